"""Tactics with no cunning, as a yardstick for the smart ones and for foes who have none."""

from __future__ import annotations

from collections.abc import Sequence
from random import Random
from typing import Any

from armoury.core.combat.state import Fight, Fighter
from armoury.core.combat.tactics.advice import Advice, Tactics
from armoury.core.combat.tactics.duels import Arm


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
        actor, duels, stage = fight.actor, self._duels, self._duels.stage
        order = self._orders[actor.side]
        while order and not order[0].fighting:
            del order[0]
        if self._rules.duties and (duty := self._duty(fight, filter(_is_there, order))):
            return duty
        attacker, setting = stage.sketch(fight, actor).attack, self._setting(fight)
        alone = attacker, stage.turn(fight, actor, actor), setting
        can_attack = duels.can_attack(*alone)
        if not (can_attack or fight.map):
            return None
        distant = []
        for foe in filter(_is_there, order):
            can_close = fight.space.can_close(actor, foe)
            if not (can_close or duels.can_shoot(*alone)):
                continue
            arms = duels.by_blow(
                attacker, stage.sketch(fight, foe).defence, stage.turn(fight, actor, foe), setting
            )
            if not (arm := self._first_in_reach(fight, arms, foe, can_close=can_close)):
                distant.append((foe, arms))
            elif arm.can_begin:
                step = self._for_real(fight, arm.preparation or arm.command, foe)
                return (
                    None if fight.map and step.obstacle else Advice(step, "{target} is next in their order")
                )
            elif not can_attack:
                return None
        return next(filter(None, (self._advance(fight, *each) for each in distant)), None)

    def _first_in_reach(
        self, fight: Fight[Any], arms: Sequence[Arm], foe: Fighter, *, can_close: bool
    ) -> Arm | None:
        for arm in arms:
            if self._step_with(fight, arm, foe) if fight.map else can_close or arm.is_ranged:
                return arm
        return None


def _is_there(fighter: Fighter) -> bool:
    return not fighter.fled and fighter.fighting
