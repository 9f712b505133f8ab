"""Choosing a command: for the dialog's suggestion, for NPCs' turns, and in forecasts.

Tactics always weigh things as they stand, with no modifier or special attack unless one is passed.
"""

from collections.abc import Callable, Hashable, Iterable, Iterator
from typing import Any

from armoury.core.combat.actions import Action, Command
from armoury.core.combat.basics import EndTurn, WeaponAttack
from armoury.core.combat.rules import CombatRules
from armoury.core.combat.state import Fight, Fighter
from armoury.core.model import Model

Tactics = Callable[[Fight[Any]], Command]
"""Gives the acting fighter's next command, which is always allowed."""


class _Planner:
    """What both kinds of tactics know: upkeep comes first, and how to bring a weapon to bear."""

    def __init__(self, rules: CombatRules[Any], situation: Model | None = None) -> None:
        self._rules = rules
        self._situation = situation or rules.situation()

    def _actions(
        self, fight: Fight[Any], kinds: Iterable[type[Action[Any]]], target: Fighter | None
    ) -> Iterator[Action[Any]]:
        for kind in kinds:
            for command in kind.commands(fight, fight.actor, target):
                yield command.within(fight, self._situation)

    def _upkeep(self, fight: Fight[Any]) -> Command | None:
        for action in self._actions(fight, self._rules.upkeep, None):
            if action.is_due and not action.obstacle:
                return action.command
        return None

    def _duty(self, fight: Fight[Any], foe: Fighter) -> Action[Any] | None:
        """One that can be done if there is one, or else one to wait for."""
        due = [
            each for each in self._actions(fight, self._rules.duties, foe) if each.is_in_reach and each.is_due
        ]
        return min(due, key=lambda each: bool(each.obstacle), default=None)

    def _hurting(self, fight: Fight[Any], foe: Fighter) -> list[WeaponAttack[Any]]:
        """The plain attacks that could hurt a foe, now or once readied. Bare hands are a last resort."""
        actor, kind = fight.actor, self._rules.attack
        own = {item.id for item in actor.profile.weapons}
        every = [kind(fight, command, self._situation) for command in kind.commands(fight, actor, foe)]
        attacks = [each for each in every if not each.is_lost]
        for_melee = {each.weapon.id for each in attacks if each.weapon.id in own and not each.is_ranged}
        usable = [
            each
            for each in attacks
            # No one throws away the only thing that they have to fight with.
            if each.is_in_reach and not (each.is_ranged and for_melee == {each.weapon.id})
            if not (step := self._preparation(each)) or step.is_in_reach
        ]
        armed = [each for each in usable if each.weapon.id in own and each.blow.is_possible]
        is_armed = any(each.blow.harm or not each.is_ranged for each in armed)
        return [each for each in (armed if is_armed else usable) if each.blow.harm]

    def _press(self, attacks: list[WeaponAttack[Any]]) -> Action[Any] | None:
        """The best attack with what is ready. If nothing that hurts is ready, ready the best weapon."""
        ranked = sorted(attacks, key=lambda each: -each.blow.harm)
        if allowed := next((each for each in ranked if not each.obstacle), None):
            return allowed
        steps = [self._preparation(each) for each in ranked]
        return steps[0] if all(steps) and steps and steps[0] and not steps[0].obstacle else None

    def _preparation(self, attack: WeaponAttack[Any]) -> Action[Any] | None:
        step = attack.preparation()
        return step.within(attack.fight, self._situation) if step else None


class Basic(_Planner):
    """Plain attacks on the first foe who can be hurt, and nothing else but what keeps them coming.

    It remembers its choices, so use each for one set of fighters.
    """

    def __init__(self, rules: CombatRules[Any]) -> None:
        super().__init__(rules)
        self._choices: dict[Hashable, Command | None] = {}

    def __call__(self, fight: Fight[Any]) -> Command:
        if upkeep := self._upkeep(fight):
            return upkeep
        actor, are_apart = fight.actor, fight.space.sides_are_apart
        attack_key = actor.attack_key(fight)
        for foe in fight.foes_of(actor):
            if are_apart and (duty := self._duty(fight, foe)) and not duty.obstacle:
                return duty.command
            key = actor.id, attack_key, foe.id, foe.defence_key(), are_apart
            if key not in self._choices:
                self._choices[key] = self._against(fight, foe)
            if choice := self._choices[key]:
                return choice
        return _end_turn(fight)

    def _against(self, fight: Fight[Any], foe: Fighter) -> Command | None:
        if not (attacks := self._hurting(fight, foe)):
            return None
        action = self._press(attacks)
        return action.command if action else _end_turn(fight)


class Smart(_Planner):
    """The most promising action on the most promising target."""

    def __call__(self, fight: Fight[Any]) -> Command:
        return self.against(fight, self.target(fight))

    def target(self, fight: Fight[Any]) -> Fighter | None:
        def promise(foe: Fighter) -> float:
            return max((each.worth() for each in self._hurting(fight, foe)), default=0.0)

        return max(fight.foes_of(fight.actor), key=promise, default=None)

    def against(self, fight: Fight[Any], foe: Fighter | None) -> Command:
        """The best command, given which foe is to be fought."""
        if not fight.can_act:
            return _end_turn(fight)
        if upkeep := self._upkeep(fight):
            return upkeep
        if foe and (duty := self._duty(fight, foe)):
            if not duty.obstacle:
                return duty.command
            foe = None
        attacks = self._hurting(fight, foe) if foe else []
        if (plain := self._press(attacks)) and plain not in attacks:
            return plain.command
        others = (each for each in self._actions(fight, self._rules.other_actions, foe) if each.is_in_reach)
        worths = [(each.worth(), each.command) for each in (*attacks, *others) if not each.obstacle]
        worth, best = max(worths, key=lambda pair: pair[0], default=(0.0, None))
        return best if best and worth > 0 else _end_turn(fight)


def _end_turn(fight: Fight[Any]) -> Command:
    return Command(EndTurn, fight.actor.id)
