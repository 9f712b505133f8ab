"""What all tactics give, and what they all know: to flee, to keep ready, and to close in."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from armoury.core.combat.actions import Action, Command
from armoury.core.combat.basics import EndTurn
from armoury.core.combat.battlefield import Battlefield
from armoury.core.combat.movement import Flee, Walk
from armoury.core.combat.referee import Referee
from armoury.core.combat.rules import CombatRules
from armoury.core.combat.state import FOE, SELF, Fight, Fighter
from armoury.core.combat.tactics import positioning
from armoury.core.combat.tactics.duels import Arm, Duels
from armoury.core.combat.tactics.stage import Setting
from armoury.core.hexes import Hex
from armoury.core.model import Model

_SETTINGS = [[Setting(is_engaged, are_apart) for are_apart in (False, True)] for is_engaged in (False, True)]


class Advice(NamedTuple):
    action: Action[Any]
    """It is always allowed."""
    reason: str
    """With {target} for the name of whoever it is done to."""
    is_idle: bool = False
    """They have nothing to do, and nothing to wait for."""

    def step(self, referee: Referee) -> None:
        """For a referee of the very fight that was advised on. Any other takes the action's command."""
        referee.carry_out(self.action)

    @property
    def why(self) -> str:
        return self.reason.replace("{target}", self.action.target.name)


class Tactics(ABC):
    """Keep one for a whole fight or forecast: it remembers what it has worked out."""

    def __init__(self, rules: CombatRules[Any], situation: Model | None = None) -> None:
        self._rules = rules
        self._situation = situation or rules.situation()
        self._duels = Duels(rules, self._situation)

    def __call__(self, fight: Fight[Any], foe: Fighter | None = None) -> Advice:
        """What the acting fighter should do next, against a given foe or one of their choosing."""
        if not fight.can_act:
            return self._end_turn(fight, "They can do nothing more")
        if fight.flees_at and fight.is_broken(fight.actor.side) and (flight := self._flee(fight)):
            return flight
        if action := self._rules.due(fight, self._situation):
            return Advice(action, "This comes before attacking")
        return self._fight_on(fight, foe) or self._end_turn(fight, "Nothing else would help", is_idle=True)

    @abstractmethod
    def _fight_on(self, fight: Fight[Any], foe: Fighter | None) -> Advice | None: ...

    def _end_turn(self, fight: Fight[Any], reason: str, *, is_idle: bool = False) -> Advice:
        return Advice(EndTurn(fight, Command(EndTurn, fight.actor.id), self._situation), reason, is_idle)

    def _flee(self, fight: Fight[Any]) -> Advice | None:
        actor, field, reason = fight.actor, fight.space, "Their side has lost too many, and is fleeing"
        flight = Flee(fight, Command(Flee, actor.id), self._situation)
        if not flight.obstacle:
            return Advice(flight, reason)
        if isinstance(field, Battlefield):
            return self._walk(fight, positioning.towards(field, actor, field.ground.walk_to_edge), reason)
        return None

    def _walk(
        self, fight: Fight[Any], to: Hex | None, reason: str, foe: Fighter | None = None
    ) -> Advice | None:
        command = Command(Walk, fight.actor.id, foe.id if foe else "", to=to)
        return Advice(Walk(fight, command, self._situation), reason) if to else None

    def _duty(self, fight: Fight[Any], foes: Iterable[Fighter]) -> Advice | None:
        """Someone who has a duty does it, or waits until they can."""
        waiting: list[Action[Any]] = []
        for foe in foes:
            kinds = self._rules.duties
            commands = [each for kind in kinds for each in kind.commands(fight, fight.actor, foe)]
            if not commands:
                break
            for action in (each.within(fight, self._situation) for each in commands):
                if action.is_due and action.is_sensible and not action.obstacle:
                    return Advice(action, "It is what they are here to do")
                waiting += [action] if action.is_due else []
        if not waiting:
            return None
        is_idle = all(each.approach.obstacle for each in waiting)
        return self._end_turn(fight, f"They stay with the {waiting[0].thing}", is_idle=is_idle)

    def _for_real(self, fight: Fight[Any], command: Command, foe: Fighter) -> Any:
        """A stand-in's command, as the acting fighter would give it."""
        actor, (kind, _, target, using, way, _) = fight.actor, command
        using = actor.mount if using == f"{SELF}'s mount" else using
        return kind(
            fight, Command(kind, actor.id, foe.id if target == FOE else "", using, way), self._situation
        )

    def _step_with(self, fight: Fight[Any], arm: Arm, foe: Fighter) -> Action[Any] | None:
        """The attack, or the next thing that it needs, if the ground allows it. It may cost too much."""
        attack = self._for_real(fight, arm.command, foe)
        if not attack.is_sensible or attack.why_not_strike():
            return None
        step: Action[Any] | None = arm.preparation and self._for_real(fight, arm.preparation, foe)
        if attack.approach.obstacle and (fight.map or not (step and step.makes_room)):
            return None
        if fight.map and arm.is_ranged and not attack.progress:
            return None
        return step or attack

    def _advance(self, fight: Fight[Any], foe: Fighter, arms: Sequence[Arm]) -> Advice | None:
        """On a map, towards a foe whom the best of the `arms` cannot reach yet."""
        actor, field = fight.actor, fight.space
        if not (arms and isinstance(field, Battlefield) and field.strides(actor)):
            return None
        can_walk = actor.at in field.ground.walk_to(foe.at)
        if not (arm := next((each for each in arms if can_walk or each.is_ranged), None)):
            return None
        attack = self._for_real(fight, arm.command, foe)
        if not attack.approach.obstacle and attack.progress:
            return None
        to = positioning.nearer_to(field, actor, foe, attack if arm.is_ranged else None)
        return self._walk(fight, to, "{target} is out of reach this turn", foe)

    @staticmethod
    def _setting(fight: Fight[Any]) -> Setting:
        return _SETTINGS[fight.space.is_held_in_melee(fight.actor)][fight.space.sides_are_apart]
