"""The tactics of the combat dialog's star, of its NPCs, and of most forecasts."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache, partial
from itertools import chain
from typing import Any

from armoury.core.combat.actions import Action, Command
from armoury.core.combat.basics import Drop, Take
from armoury.core.combat.battlefield import Battlefield
from armoury.core.combat.rules import CombatRules
from armoury.core.combat.space import MELEE
from armoury.core.combat.state import Fight, Fighter
from armoury.core.combat.tactics import positioning
from armoury.core.combat.tactics.advice import Advice, Tactics
from armoury.core.combat.tactics.duels import Arm
from armoury.core.combat.tactics.skirmish import Skirmish
from armoury.core.combat.tactics.strengths import Strengths
from armoury.core.combat.tactics.trials import Trials
from armoury.core.hexes import Hex
from armoury.core.model import Model

_STRENGTHS_KEPT = 4096
_WORTH_WALKING_FOR = 1.5
"""On a map, a fighter closes in if melee would do this many times as much as shooting."""


class Smart(Tactics):
    """Whatever most improves what their side does to the foe in a round, over what it suffers in one."""

    def __init__(self, rules: CombatRules[Any], situation: Model | None = None) -> None:
        super().__init__(rules, situation)
        self._weigh = lru_cache(maxsize=_STRENGTHS_KEPT)(partial(Strengths, self._duels))
        self._trials = Trials(rules, self._situation, self._duels)

    def target(self, fight: Fight[Any]) -> Fighter | None:
        """The foe whom the acting fighter would go for, now or next."""
        actor, chosen = fight.actor, self(fight).action.target
        if chosen.side != actor.side or not fight.can_act or fight.decided:
            return chosen if chosen.side != actor.side else None
        return Skirmish(self._duels, self._weigh, fight, self._setting(fight), None).foes[0]

    def _fight_on(self, fight: Fight[Any], foe: Fighter | None) -> Advice | None:
        if fight.decided:
            return self._chore(fight, is_urgent=False)
        foe = foe if foe and foe.side != fight.actor.side and foe.fighting else None
        setting = self._setting(fight)
        stage, actor = self._duels.stage, fight.actor
        alone = stage.sketch(fight, actor).attack, stage.turn(fight, actor, actor), setting
        can_attack = self._duels.can_attack(*alone)
        # Many turns end so, and it is much quicker to see than to size the fight up.
        if not (can_attack or self._trials.can_maneuver(*alone) or _can_walk(fight)):
            return self._chore(fight, is_urgent=False)
        skirmish = Skirmish(self._duels, self._weigh, fight, setting, foe)
        if self._rules.duties and (
            duty := self._duty(fight, chain(skirmish.foes, () if foe else fight.foes_of(fight.actor)))
        ):
            return duty
        if errand := self._chore(fight, is_urgent=True) or self._take_a_better_weapon(skirmish):
            return errand
        field = fight.space
        posts = skirmish.posts(field) if isinstance(field, Battlefield) else []
        if isinstance(field, Battlefield) and posts and (march := self._take_a_post(fight, field, posts)):
            return march
        if can_attack and (attack := self._attack(skirmish, may_move=not posts)):
            return attack
        if maneuver := self._maneuver(skirmish, may_move=not posts):
            return maneuver
        if chore := self._chore(fight, is_urgent=False, may_move=not posts):
            return chore
        if posts:
            return self._end_turn(fight, "They are outnumbered, and hold the doorway", is_idle=True)
        advances = (self._advance(fight, each, skirmish.arms(each)) for each in skirmish.foes if fight.map)
        return next(filter(None, advances), None) or self._join_in(skirmish)

    def _attack(self, skirmish: Skirmish, *, may_move: bool) -> Advice | None:
        for foe in skirmish.foes:
            arm, step = self._plain_step(skirmish, foe, may_move=may_move)
            if arm and step and not step.obstacle:
                if not step.is_aimed:
                    return Advice(step, "It is what will do most in the next few turns")
                if arm.is_ranged and may_move and (retreat := self._keep_away(skirmish, step)):
                    return retreat
                better = self._improve(skirmish, foe, arm, may_move=may_move)
                return better or Advice(step, skirmish.why_target(foe))
        return None

    def _maneuver(self, skirmish: Skirmish, *, may_move: bool) -> Advice | None:
        """With no plain attack to make, one may still help an ally, open a way, or keep them safe."""
        fight = skirmish.fight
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
        is_waiting, is_far = False, skirmish.least_gap(foe) > MELEE.furthest
        for arm in arms:
            if (is_waiting and arm.preparation) or (is_far and not arm.is_ranged):
                continue
            melee = next((each for each in arms if not each.is_ranged), None) if arm.is_ranged else None
            if melee and may_move and skirmish.can_close_with(foe):
                is_outdone = fight.map and melee.total > _WORTH_WALKING_FOR * arm.total
                if is_outdone or (not arm.is_ready and skirmish.is_near(foe)):
                    continue
            if (step := self._step_with(fight, arm, foe)) and (may_move or not step.approach.path):
                if arm.can_begin:
                    return arm, step
                is_waiting = True  # For the next turn. Meanwhile anything else that is ready will do.
        return None, None

    def _improve(self, skirmish: Skirmish, foe: Fighter, arm: Arm | None, *, may_move: bool) -> Advice | None:
        for command, reason in skirmish.improvements(self._trials, foe, arm):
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


def _can_walk(fight: Fight[Any]) -> bool:
    field, actor = fight.space, fight.actor
    return isinstance(field, Battlefield) and bool(field.strides(actor)) and not field.engaged_with(actor)
