"""Whom the acting fighter is aimed at, and what tactics would have them do.

The star, the list of what NPCs are about to do, and playing them all ask here, so they cannot disagree.
"""

from collections.abc import Iterator
from functools import cache, partial
from random import Random
from typing import Any

from armoury.core.combat.actions import ATTACKS
from armoury.core.combat.questions import Autopilot
from armoury.core.combat.referee import Referee
from armoury.core.combat.rules import CombatRules
from armoury.core.combat.state import Fight, Fighter
from armoury.core.combat.tactics import Advice, Smart
from armoury.core.model import Model
from armoury.core.values import Word


class Aims:
    def __init__(self, rules: CombatRules[Any]) -> None:
        self._rules = rules
        self._chosen: dict[str, str] = {}
        """For each fighter, the foe that people last chose for them."""
        self._suggested: dict[tuple[int, str], str] = {}
        """By round and fighter. It is kept until someone acts, so that the GM's commands do not move it."""
        self._smart = cache(partial(Smart, rules))

    def choose(self, actor: Fighter, target: Fighter) -> None:
        if target.side != actor.side:
            self._chosen[actor.id] = target.id

    def reconsider(self) -> None:
        self._suggested.clear()
        self._smart.cache_clear()

    def foe(self, fight: Fight[Any]) -> Fighter | None:
        for id_ in (self._chosen.get(fight.acting), self._suggested.get(fight.turn)):
            foe: Fighter | None = fight.find(id_ or "")
            if foe and foe.fighting and foe.side != fight.actor.side:
                return foe
        foe = self._smart(self._rules.situation()).target(fight)
        if foe and foe.hidden and fight.actor.profile.character.player:
            foe = next((each for each in fight.foes_of(fight.actor) if not each.hidden), None)
        if foe:
            self._suggested[fight.turn] = foe.id
        return foe

    def advice(self, fight: Fight[Any], foe: Fighter | None, situation: Model) -> Advice:
        """What to do against the foe. If tactics would pick that foe, it is what a forecast would do."""
        is_their_own_choice = foe is None or foe is self._smart(self._rules.situation()).target(fight)
        return self._smart(situation)(fight, None if is_their_own_choice else foe)

    def intentions(self, fight: Fight[Any], situation: Model) -> Iterator[Advice]:
        """The first action of each NPC before the next player's turn, as things now stand."""
        referee, seen = Referee(self._rules, fight.copy(), Autopilot(Random(0))), set()
        ahead = referee.fight
        while is_npcs_turn(ahead) and ahead.acting not in seen:
            seen.add(ahead.acting)
            as_it_stands = ahead.copy()
            yield self.advice(as_it_stands, self.foe(as_it_stands), situation)
            situation = lasting(situation)
            referee.pass_turn()


def within_reach(rules: CombatRules[Any], fight: Fight[Any]) -> list[Fighter]:
    """The foes whom the acting fighter could strike or shoot now, with any move that it takes."""

    def can_reach(foe: Fighter) -> bool:
        attacks = (each for each in rules.commands(fight, foe) if each.action.group == ATTACKS)
        return any(each.target == foe.id and not each.within(fight, situation).obstacle for each in attacks)

    situation = rules.situation()
    return list(filter(can_reach, fight.foes_of(fight.actor)))


def is_npcs_turn(fight: Fight[Any]) -> bool:
    return not (fight.decided or fight.actor.profile.character.player)


def lasting(situation: Model) -> Model:
    """The situation after an action. A modifier or special attack is for one roll, and a range stays."""
    kept = {key: value for key, value in situation if isinstance(value, Word) or key == "when"}
    return type(situation).read(kept, "Situation")
