"""Choosing what to do: for the dialog's star, for NPCs' turns, and in forecasts. They know no game."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import islice
from random import Random
from typing import Any, NamedTuple

from armoury.core.combat import positioning
from armoury.core.combat.actions import Action, Command
from armoury.core.combat.basics import Drop, EndTurn, Take
from armoury.core.combat.battlefield import Battlefield
from armoury.core.combat.duels import Arm, Duels, Setting
from armoury.core.combat.movement import Flee, Walk
from armoury.core.combat.referee import Referee
from armoury.core.combat.rules import CombatRules
from armoury.core.combat.skirmish import Skirmish
from armoury.core.combat.state import FOE, SELF, Fight, Fighter
from armoury.core.combat.strengths import Strengths
from armoury.core.hexes import Hex
from armoury.core.model import Model

_STRENGTHS_KEPT = 4096
_WORTH_WALKING_FOR = 1.5
"""On a map, a fighter closes in if melee would do this many times as much as shooting."""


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
        waiting = None
        for foe in foes:
            kinds = self._rules.duties
            commands = [each for kind in kinds for each in kind.commands(fight, fight.actor, foe)]
            if not commands:
                break
            for action in (each.within(fight, self._situation) for each in commands):
                if action.is_due and not action.obstacle:
                    return Advice(action, "It is what they are here to do")
                waiting = waiting or (action.is_due and action.thing)
        return self._end_turn(fight, f"They stay with the {waiting}") if waiting else None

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


class Basic(Tactics):
    """Plain attacks on the first foe who can be reached and hurt, and only what keeps those coming."""

    def draw_lots(self, fight: Fight[Any], random: Random) -> None:
        """Call at the start of each fight, for each side's order of its foes."""
        self._orders = {}
        for side in sorted({each.side for each in fight.fighters}):
            foes = [each for each in fight.fighters if each.side != side and not each.is_mount]
            foes.sort(key=lambda each: (each.side, each.name))
            random.shuffle(foes)
            self._orders[side] = foes

    def _fight_on(self, fight: Fight[Any], foe: Fighter | None) -> Advice | None:
        actor, duels = fight.actor, self._duels
        order = self._orders[actor.side]
        while order and not order[0].fighting:
            del order[0]
        if self._rules.duties and (duty := self._duty(fight, filter(_is_there, order))):
            return duty
        attacker, setting = duels.attacker(fight, actor), _setting(fight)
        can_attack = duels.can_attack(attacker, duels.turn(fight, actor, actor), setting)
        if not (can_attack or fight.map):
            return None
        distant = []
        for foe in filter(_is_there, order):
            arms = duels.by_blow(attacker, duels.defender(fight, foe), duels.turn(fight, actor, foe), setting)
            if not (usable := self._in_reach(fight, arms, foe)):
                distant.append((foe, arms))
            elif (arm := usable[0]).can_begin:
                step = self._for_real(fight, arm.preparation or arm.command, foe)
                return (
                    None if fight.map and step.obstacle else Advice(step, "{target} is next in their order")
                )
            elif not can_attack:
                return None
        return next(filter(None, (self._advance(fight, *each) for each in distant)), None)

    def _in_reach(self, fight: Fight[Any], arms: Sequence[Arm], foe: Fighter) -> Sequence[Arm]:
        if fight.map:
            return list(islice((arm for arm in arms if self._step_with(fight, arm, foe)), 1))
        return arms if fight.space.can_close(fight.actor, foe) else [arm for arm in arms if arm.is_ranged]


class Smart(Tactics):
    """Whatever most improves what their side does to the foe in a round, over what it suffers in one."""

    def __init__(self, rules: CombatRules[Any], situation: Model | None = None) -> None:
        super().__init__(rules, situation)
        self._weigh = lru_cache(maxsize=_STRENGTHS_KEPT)(Strengths)

    def target(self, fight: Fight[Any]) -> Fighter | None:
        """The foe whom the acting fighter would go for, now or next."""
        actor, chosen = fight.actor, self(fight).action.target
        if chosen.side != actor.side or not fight.can_act or fight.decided:
            return chosen if chosen.side != actor.side else None
        return Skirmish(self._duels, self._weigh, fight, _setting(fight), None).foes[0]

    def _fight_on(self, fight: Fight[Any], foe: Fighter | None) -> Advice | None:
        if fight.decided:
            return self._chore(fight, is_urgent=False)
        foe = foe if foe and foe.side != fight.actor.side and foe.fighting else None
        setting = _setting(fight)
        if self._is_out_of_moves(fight, setting):
            return self._chore(fight, is_urgent=False)
        skirmish = Skirmish(self._duels, self._weigh, fight, setting, foe)
        if self._rules.duties and (duty := self._duty(fight, skirmish.foes)):
            return duty
        if errand := self._chore(fight, is_urgent=True) or self._take_a_better_weapon(skirmish):
            return errand
        field = fight.space
        posts = skirmish.posts(field) if isinstance(field, Battlefield) else []
        if isinstance(field, Battlefield) and posts and (march := self._take_a_post(fight, field, posts)):
            return march
        if attack := self._attack(skirmish, may_move=not posts):
            return attack
        if chore := self._chore(fight, is_urgent=False, may_move=not posts):
            return chore
        if posts:
            return self._end_turn(fight, "They are outnumbered, and hold the doorway", is_idle=True)
        advances = (self._advance(fight, each, skirmish.arms(each)) for each in skirmish.foes if fight.map)
        return next(filter(None, advances), None) or self._join_in(skirmish)

    def _is_out_of_moves(self, fight: Fight[Any], setting: Setting) -> bool:
        """Many turns end so, and it is much quicker to see than to size the fight up."""
        actor, space, duels = fight.actor, fight.space, self._duels
        state = duels.sketches(fight, [actor])[0].attack, duels.turn(fight, actor, actor), setting
        if duels.can_attack(*state) or duels.can_maneuver(*state):
            return False
        return not (isinstance(space, Battlefield) and space.strides(actor) and not space.engaged_with(actor))

    def _attack(self, skirmish: Skirmish, *, may_move: bool) -> Advice | None:
        fight = skirmish.fight
        for foe in skirmish.foes:
            arm, step = self._plain_step(skirmish, foe, may_move=may_move)
            if arm and step and not step.obstacle:
                if not step.is_aimed:
                    return Advice(step, "It is what will do most in the next few turns")
                if arm.is_ranged and may_move and (retreat := self._keep_away(skirmish, step)):
                    return retreat
                better = self._improve(skirmish, foe, arm, may_move=may_move)
                return better or Advice(step, skirmish.why_target(foe))
        # With no plain attack to make, a maneuver may still help an ally, open a way, or keep them safe.
        for foe in [each for each in skirmish.foes if not fight.map or skirmish.is_near(each)][:2]:
            may_close = skirmish.can_close_with(foe) and (
                may_move or foe in fight.space.engaged_with(fight.actor)
            )
            ready = (each for each in skirmish.arms(foe) if each.is_ready and (each.is_ranged or may_close))
            arm = next(ready, None)
            if better := self._improve(skirmish, foe, arm, may_move=may_move):
                return better
        return None

    def _plain_step(
        self, skirmish: Skirmish, foe: Fighter, *, may_move: bool
    ) -> tuple[Arm | None, Action[Any] | None]:
        """The best weapon that the ground allows against the foe, and the next thing to do with it."""
        fight, arms = skirmish.fight, skirmish.arms(foe)
        melee = next((each for each in arms if not each.is_ranged), None)
        is_waiting = False
        for arm in arms:
            if is_waiting and arm.preparation:
                continue
            if arm.is_ranged and melee and may_move and skirmish.can_close_with(foe):
                is_outdone = fight.map and melee.total > _WORTH_WALKING_FOR * arm.total
                if is_outdone or (not arm.is_ready and skirmish.is_near(foe)):
                    continue
            if (step := self._step_with(fight, arm, foe)) and (may_move or not step.approach.path):
                if arm.can_begin:
                    return arm, step
                is_waiting = True  # For the next turn. Meanwhile anything else that is ready will do.
        return None, None

    def _improve(self, skirmish: Skirmish, foe: Fighter, arm: Arm | None, *, may_move: bool) -> Advice | None:
        for command, reason in skirmish.improvements(foe, arm):
            action = self._for_real(skirmish.fight, command, foe)
            if not action.obstacle and action.is_sensible and (may_move or not action.approach.path):
                return Advice(action, reason)
        return None

    def _chore(self, fight: Fight[Any], *, is_urgent: bool, may_move: bool = True) -> Advice | None:
        for kind in self._rules.chores:
            for command in kind.commands(fight, fight.actor, None):
                action = command.within(fight, self._situation)
                is_wanted = action.is_urgent if is_urgent else action.is_due
                if is_wanted and not action.obstacle and (may_move or not action.approach.path):
                    return Advice(action, "It cannot wait" if is_urgent else "They have the time to spare")
        return None

    def _take_a_better_weapon(self, skirmish: Skirmish) -> Advice | None:
        """One that the fallen have left, if it can hurt a foe whom no ally can."""
        fight, actor = skirmish.fight, skirmish.fight.actor
        for foe in skirmish.invulnerable():
            owners = (each for each in fight.fighters if not each.fighting)
            for command in (each for owner in owners for each in Take.commands(fight, actor, owner)):
                take = Take(fight, command, self._situation)
                if not skirmish.could_hurt_with(take.as_the_taker(), foe):
                    continue
                step: Action[Any] = take
                if actor.hands.free < 1 and (held := actor.in_hand()):
                    step = Drop(fight, Command(Drop, actor.id, using=held[0].id), self._situation)
                if not (step.obstacle or take.cost.obstacle(actor) or take.approach.obstacle):
                    return Advice(step, f"Only {take.holdable.label} can hurt {foe.name}")
        return None

    # On a map

    def _keep_away(self, skirmish: Skirmish, shot: Action[Any]) -> Advice | None:
        fight, field = skirmish.fight, skirmish.fight.space
        if (
            not isinstance(field, Battlefield)
            or fight.actor.hexes_moved
            or field.is_held_in_melee(fight.actor)
        ):
            return None
        to = positioning.out_of_reach(field, shot, skirmish.chasers())
        return self._walk(fight, to, "It keeps them at range, with time left to shoot")

    def _take_a_post(self, fight: Fight[Any], field: Battlefield, posts: Sequence[Hex]) -> Advice | None:
        actor, taken = fight.actor, field.standing()
        free = [each for each in posts if each not in taken]
        if actor.at in posts or not free or field.engaged_with(actor):
            return None
        walk = min(map(field.ground.walk_to, free), key=lambda each: each[actor.at])
        to = positioning.towards(field, actor, walk)
        return self._walk(fight, to, "They are outnumbered, and few can come at them in the doorway")

    def _join_in(self, skirmish: Skirmish) -> Advice | None:
        """Someone who can hurt no one goes to help with a foe whom an ally can."""
        fight, field = skirmish.fight, skirmish.fight.space
        if not isinstance(field, Battlefield) or any(map(skirmish.arms, skirmish.foes)):
            return None
        wanted = [each for each in skirmish.foes if each not in skirmish.invulnerable()]
        if not wanted or field.engaged_with(fight.actor):
            return None
        to = positioning.nearer_to(field, fight.actor, wanted[0], None)
        return self._walk(fight, to, "They cannot hurt {target}, but can help those who can", wanted[0])


def _setting(fight: Fight[Any]) -> Setting:
    return Setting(fight.space.is_held_in_melee(fight.actor), fight.space.sides_are_apart)


def _is_there(fighter: Fighter) -> bool:
    return not fighter.fled and fighter.fighting
