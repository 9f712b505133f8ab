"""How smart tactics size a fight up: the few on each side who matter just now, and whom to go for."""

from __future__ import annotations

import math
from collections.abc import Callable, Sequence
from itertools import islice
from typing import Any

from armoury.core.combat.actions import Command
from armoury.core.combat.battlefield import Battlefield
from armoury.core.combat.state import Fight, Fighter
from armoury.core.combat.tactics import positioning
from armoury.core.combat.tactics.duels import Arm, Duels
from armoury.core.combat.tactics.stage import Setting, Sketch
from armoury.core.combat.tactics.strengths import Bearings, Strengths
from armoury.core.combat.tactics.trials import Trials
from armoury.core.hexes import Hex, distance

_MOST_FOES, _MOST_ALLIES = 5, 4
"""Weighing more would make large fights slow, and hardly better."""
_LARGE_SIDE, _MOST_ALLIES_ON_A_LARGE_SIDE = 12, 2
"""Among so many, a fighter can do little for any one ally, and weighs only the next to act."""

Weigher = Callable[[tuple[Sketch, ...], tuple[Sketch, ...], tuple[int, int]], Strengths]


class Skirmish:
    def __init__(
        self, duels: Duels, weigh: Weigher, fight: Fight[Any], setting: Setting, only_foe: Fighter | None
    ) -> None:
        self.fight, self._duels, self._setting = fight, duels, setting
        self._actor, sketch = fight.actor, duels.stage.sketch
        actor = self._actor
        allies, foes = fight.both_sides(actor)
        self._numbers = len(allies), len(foes)
        if len(allies) > _MOST_ALLIES:
            place = allies.index(actor)
            most = _MOST_ALLIES if len(allies) < _LARGE_SIDE else _MOST_ALLIES_ON_A_LARGE_SIDE
            allies = [*allies[place:], *allies[:place]][:most]
        self._allies, self._place = allies, allies.index(actor)
        self._ours = tuple([sketch(fight, each) for each in allies])
        self._attack = self._ours[self._place].attack
        self._foes = foes if len(foes) <= _MOST_FOES else self._shortlist(foes, only_foe)
        self._theirs = tuple([sketch(fight, each) for each in self._foes])
        self._strengths = weigh(self._ours, self._theirs, self._numbers)
        self.foes = [only_foe] if only_foe else self._ranked()
        """Those worth attacking, the best first."""

    # Targets

    def arms(self, foe: Fighter) -> Sequence[Arm]:
        turn = self._duels.stage.turn(self.fight, self._actor, foe)
        return self._duels.arms(
            self._attack, self._theirs[self._foes.index(foe)].defence, turn, self._setting
        )

    def why_target(self, foe: Fighter) -> str:
        place, dangers = self._foes.index(foe), list(map(sum, self._strengths.theirs))
        if len(self.foes) == 1:
            return "It is their best attack on {target}"
        if 0.25 < self._theirs[place].severity >= max([each.severity for each in self._theirs]):
            return "{target} is the nearest to falling"
        if dangers[place] > 1.2 * min(dangers):
            return "{target} does the most harm for the effort that it takes to stop them"
        return "{target} is the easiest to put out of the fight"

    def invulnerable(self) -> list[Fighter]:
        """The foes whom no one here can hurt."""
        own = self._strengths.ours[self._place]
        if all(own) or (any(own) and self._numbers[0] > len(self._allies)):
            return []
        return [foe for foe, *rates in zip(self._foes, *self._strengths.ours, strict=True) if not any(rates)]

    def could_hurt_with(self, taker: Fighter, foe: Fighter) -> bool:
        defence = self._theirs[self._foes.index(foe)].defence
        return bool(self._duels.usual_turn[self._duels.stage.attacker(self.fight, taker)][defence])

    def _shortlist(self, foes: Sequence[Fighter], only_foe: Fighter | None) -> list[Fighter]:
        """In a crowd, those in melee with the actor, if they can hurt one of them.

        Otherwise, of those who can be hurt: the nearest, those whom allies are on, and the most promising.
        """
        actor, space, promise = self._actor, self.fight.space, self._duels.promise[self._attack]
        is_a_map = bool(self.fight.map)

        def rank(foe: Fighter) -> tuple[Any, ...]:
            own, hexes = promise[foe.profile], (distance(actor.at, foe.at) if is_a_map else 0)
            return not own, hexes, -len(foe.opponents), -own, foe.profile.label, foe.number

        found = space.engaged_with(actor)
        if not any(promise[each.profile] for each in found):
            ranked = sorted(foes, key=rank)
            within_reach = (each for each in ranked if each in found or space.can_engage(actor, each))
            found = list(islice(within_reach, _MOST_FOES)) or ranked[:_MOST_FOES]
        return [only_foe, *found] if only_foe and only_foe not in found else found

    def _ranked(self) -> list[Fighter]:
        strengths, foes = self._strengths, self._foes
        if len(foes) == 1:
            return foes
        values = strengths.targets(self._place)
        if self.fight.map:
            pace = max(1, int(self.fight.steed(self._actor).pace))
            values = [value * self._nearness(foe, pace) for value, foe in zip(values, foes, strict=True)]
        # Names settle any tie, so that the order in which the foes are listed does not.
        ranks = [(-values[place], foe.profile.label, foe.number, place) for place, foe in enumerate(foes)]
        return [foes[each[-1]] for each in sorted(ranks)]

    # Maneuvers

    def improvements(self, trials: Trials, foe: Fighter, arm: Arm | None) -> list[tuple[Command, str]]:
        """What would do better than the plain attack, the best first, each with its reason."""
        fight, actor, place = self.fight, self._actor, self._foes.index(foe)
        turn, plain = self._duels.stage.turn(fight, actor, foe), arm.command if arm else None
        us, them = self._ours[self._place], self._theirs[place]
        found = trials.between(us.attack, us.defence, them.attack, them.defence, turn, self._setting, plain)
        gap = self.least_gap(foe)
        found = [
            each for each in found if each.furthest >= gap and not each.command.action.is_used_up(actor, foe)
        ]
        if not found:
            return []
        engaged = fight.space.engaged_with(actor)
        in_melee = tuple([each in engaged for each in self._foes])
        bearings = Bearings(
            self._place, place, in_melee, fight.act_before(self._allies, foe), self._setting.are_apart
        )
        return self._strengths.improvements(found, bearings)

    # The ground

    def _nearness(self, foe: Fighter, pace: int) -> float:
        """A foe is worth less for each turn of walking, and far less if going there invites a blow."""
        hexes = distance(self._actor.at, foe.at)
        if hexes > 1 and self._setting.is_engaged:
            return 0.01
        return 1 if hexes - 1 <= pace else pace / (hexes - 1)

    def least_gap(self, foe: Fighter) -> int:
        """In hexes, after the actor's longest move. Without a map, there is none."""
        space = self.fight.space
        return space.least_gap(self._actor, foe.at) if isinstance(space, Battlefield) else 0

    def is_near(self, foe: Fighter) -> bool:
        """Melee with them could begin this turn."""
        actor, space = self._actor, self.fight.space
        if not isinstance(space, Battlefield):
            return not space.sides_are_apart
        pace: int = max(self.fight.steed(actor).pace, self.fight.steed(foe).pace)
        return space.ground.walk_to(foe.at).get(actor.at, math.inf) <= 2 * pace + 1

    def can_close_with(self, foe: Fighter) -> bool:
        actor, space = self._actor, self.fight.space
        if isinstance(space, Battlefield):
            return actor.at in space.ground.walk_to(foe.at) and not actor.behind
        return space.can_close(actor, foe)

    def chasers(self) -> list[Fighter]:
        """The foes whose best attack on the actor is in melee."""
        defence = self._ours[self._place].defence
        arms = (self._duels.arms(each.attack, defence, (), Setting()) for each in self._theirs)
        return [foe for foe, own in zip(self._foes, arms, strict=True) if own and not own[0].is_ranged]

    def posts(self, field: Battlefield) -> list[Hex]:
        """Where to hold a doorway, if the foes who must come to melee outnumber the actor's side."""
        allies, foes = self._numbers
        if foes <= allies or not field.ground.blocked:
            return []
        chasers = self.chasers()
        if len(chasers) * foes / len(self._foes) <= allies:
            return []
        return positioning.posts_at_doorway(field, self._actor, chasers, allies)
