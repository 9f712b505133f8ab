"""How smart tactics size a fight up: the few on each side who matter just now, and what each could do.

Strength is counted as it is for two forces that wear each other down. A side is doing well if the share of
the enemy that it puts out in a round is large, and the share of itself that it loses is small.
"""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from typing import Any

from armoury.core.combat import positioning
from armoury.core.combat.actions import Command
from armoury.core.combat.battlefield import Battlefield
from armoury.core.combat.duels import Arm, Duels, Option, Outline, Setting
from armoury.core.combat.state import Fight, Fighter
from armoury.core.hexes import Hex

_MOST_FOES, _MOST_ALLIES = 5, 4
"""Weighing more would make large fights slow, and hardly better."""
_FOR_BEING_THERE = 0.15
"""The part of a fighter's importance that does not come from the harm that they do."""
_SAVED_BY_INJURY = 0.75
"""The part of the work of putting someone out that the worst injuries have already done."""
_SHARE_OF_OTHER_TARGETS = 0.25
"""How likely an ally is to turn on a foe who is not their own best target."""
_LEAST_GAIN = 0.12
"""A maneuver must gain this part of what the actor does in a turn. Its points have other uses."""
_TINY = 1e-9


class Skirmish:
    def __init__(self, duels: Duels, fight: Fight[Any], only_foe: Fighter | None) -> None:
        self.fight, self._duels = fight, duels
        self._actor = actor = fight.actor
        space = fight.space
        self._engaged = space.engaged_with(actor)
        self._setting = Setting(bool(self._engaged) and space.is_held_in_melee(actor), space.sides_are_apart)
        self._all_allies, self._all_foes = fight.both_sides(actor)
        self._allies = self._all_allies[:_MOST_ALLIES]
        self._foes = self._shortlist(only_foe)
        self._seen = {each: duels.sketch(fight, each) for each in (*self._allies, *self._foes)}
        self._ours = self._rates(self._allies, self._foes)
        self._theirs = self._rates(self._foes, self._allies)
        self._weights = self._weigh(self._theirs)
        """What progress against each fighter is worth."""
        self.foes = [only_foe] if only_foe else self._ranked()
        """Those worth attacking, the best first."""

    # Targets

    def arms(self, foe: Fighter) -> Sequence[Arm]:
        actor = self._actor
        turn = self._duels.turn(self.fight, actor, foe)
        return self._duels.arms(self._seen[actor].attack, self._seen[foe].defence, turn, self._setting)

    def why_target(self, foe: Fighter) -> str:
        if len(self._all_foes) == 1 or len(self.foes) == 1:
            return "It is their best attack on {target}"
        if 0.25 < self._seen[foe].severity >= max(self._seen[each].severity for each in self.foes):
            return "{target} is the nearest to falling"
        if sum(self._theirs[foe]) > min(sum(self._theirs[each]) for each in self.foes) * 1.2:
            return "{target} does the most harm for the effort that it takes to stop them"
        return "{target} is the easiest to put out of the fight"

    def invulnerable(self) -> list[Fighter]:
        """The foes whom no one here can hurt."""
        if len(self._all_allies) > len(self._allies) and any(self._ours[self._actor]):
            return []
        rates = self._ours.values()
        return [foe for place, foe in enumerate(self._foes) if not any(each[place] for each in rates)]

    def could_hurt_with(self, taker: Fighter, foe: Fighter) -> bool:
        return bool(
            self._duels.rates(self._duels.sketch(self.fight, taker).attack, self._seen[foe].defence)[1]
        )

    def _shortlist(self, only_foe: Fighter | None) -> list[Fighter]:
        """Those who can be reached and hurt, and of them the nearest and the most hurt."""
        foes = sorted(self._all_foes, key=lambda each: each.name)
        if len(foes) > _MOST_FOES:
            fight, actor, duels = self.fight, self._actor, self._duels
            near = fight.space.hexes_between
            foes.sort(key=lambda each: (near(actor, each) or math.inf, -len(each.opponents)))
            kinds: dict[int, int] = {}
            chosen: list[Fighter] = []
            others: list[Fighter] = []
            for foe in foes:
                # Two of a kind are enough to choose from, so that a crowd does not hide its leader.
                is_new = kinds.get(id(foe.profile), 0) < 2 or foe in self._engaged
                if is_new and not fight.space.why_not_engage(actor, foe):
                    kinds[id(foe.profile)] = kinds.get(id(foe.profile), 0) + 1
                    can_hurt = duels.rates(
                        duels.sketch(fight, actor).attack, duels.sketch(fight, foe).defence
                    )[1]
                    (chosen if can_hurt else others).append(foe)
            foes = [*chosen, *others][:_MOST_FOES] or foes[:_MOST_FOES]
        return foes if not only_foe or only_foe in foes else [only_foe, *foes]

    def _ranked(self) -> list[Fighter]:
        actor, space = self._actor, self.fight.space
        ours = dict(zip(self._foes, self._ours[actor], strict=True))
        # An ally's rate breaks the tie among those whom the actor cannot hurt.
        anyone = dict(zip(self._foes, map(sum, zip(*self._ours.values(), strict=True)), strict=True))
        is_held = self._setting.is_engaged and bool(self.fight.map)
        pace = max(1, self.fight.steed(actor).pace) if isinstance(space, Battlefield) else 0

        def promise(foe: Fighter) -> tuple[bool, float]:
            turns = max(0.0, (space.hexes_between(actor, foe) - 1) / pace - 1) if pace else 0.0
            value = (ours[foe] + anyone[foe] * _TINY) * self._weights[foe] / (1 + turns)
            return is_held and foe in self._engaged and bool(ours[foe]), value

        return sorted(self._foes, key=promise, reverse=True)

    def _rates(self, attackers: Sequence[Fighter], targets: Sequence[Fighter]) -> dict[Fighter, list[float]]:
        rates, defences = self._duels.rates, [self._seen[each].defence for each in targets]
        return {each: [rates(self._seen[each].attack, to)[1] for to in defences] for each in attackers}

    def _weigh(self, rates: dict[Fighter, list[float]]) -> dict[Fighter, float]:
        dangers = {each: sum(against) for each, against in rates.items()}
        usual = sum(dangers.values()) / max(1, len(dangers)) + _TINY
        return {
            each: (_FOR_BEING_THERE + (1 - _FOR_BEING_THERE) * danger / usual)
            / (1 - _SAVED_BY_INJURY * self._seen[each].severity)
            for each, danger in dangers.items()
        }

    # Maneuvers

    def improvements(self, foe: Fighter, arm: Arm | None) -> Iterator[tuple[Command, str]]:
        """What would do better than the plain attack, the best first, each with its reason."""
        actor, duels = self._actor, self._duels
        setting = (
            self._setting._replace(is_engaged=bool(self._engaged)) if not self.fight.map else self._setting
        )
        turn = duels.turn(self.fight, actor, foe)
        options = duels.options(
            self._seen[actor].attack, self._seen[foe].defence, turn, setting, arm and arm.command
        )
        if not options:
            return
        self._weights |= self._weigh(self._ours)
        best = {each: max(self._worths(rates, self._foes)) for each, rates in self._ours.items()}
        dealt = sum(best.values()) * len(self._all_allies) / len(self._allies)
        worths = [worth for rates in self._theirs.values() for worth in self._worths(rates, self._allies)]
        taken = sum(worths) / len(self._allies)
        taken = taken * len(self._all_foes) / len(self._foes) + dealt / 20 + _TINY
        least = _LEAST_GAIN * max(best[actor], dealt / len(self._all_allies) / 4) + _TINY
        place, weight = self._foes.index(foe), self._weights[foe]
        helpers = {
            each: 1.0 if rates[place] * weight >= best[each] else _SHARE_OF_OTHER_TARGETS
            for each, rates in self._ours.items()
            if each is not actor
        }
        found = []
        for option in options:
            for_later, spared = self._after(option, foe, helpers)
            now, later, spared = option.gain * weight, for_later * weight, spared * self._weights[actor]
            gain = (dealt + now + later) * taken / max(taken - spared, taken / 4) - dealt
            if gain > least:
                found.append((gain, option.command, _reason(now, later, spared * dealt / taken)))
        yield from (each[1:] for each in sorted(found, key=lambda each: -each[0]))

    def _worths(self, rates: Sequence[float], targets: Sequence[Fighter]) -> list[float]:
        return [rate * self._weights[each] for rate, each in zip(rates, targets, strict=True)]

    def _after(self, option: Option, foe: Fighter, helpers: dict[Fighter, float]) -> tuple[float, float]:
        """After this turn: the further progress against the foe, and that which the actor is spared."""
        actor, changed, apart = self._actor, self._duels.changed, self._setting.are_apart
        seen, lasts = self._seen, option.command.action.lasts

        def next_turn(attacker: Outline, defender: Outline) -> float:
            return self._duels.rates(attacker, defender, apart)[0]

        later = spared = 0.0
        for chance, own_attack, own_defence, foe_attack, foe_defence in option.outcomes:
            span, opened = chance * max(1, lasts), changed(seen[foe].defence, foe_defence)
            for ally, share in helpers.items() if foe_defence else ():
                if lasts or self.fight.acts_before(ally, foe):
                    later += (
                        span
                        * share
                        * (
                            next_turn(seen[ally].attack, opened)
                            - next_turn(seen[ally].attack, seen[foe].defence)
                        )
                    )
            if own_attack or (lasts and foe_defence):
                then = next_turn(
                    changed(seen[actor].attack, own_attack), opened if lasts else seen[foe].defence
                )
                later += span * (then - next_turn(seen[actor].attack, seen[foe].defence))
            if foe_attack:
                then = next_turn(changed(seen[foe].attack, foe_attack), seen[actor].defence)
                spared += span * (next_turn(seen[foe].attack, seen[actor].defence) - then)
            if own_defence:
                exposed = changed(seen[actor].defence, own_defence)
                for each, share in self._threats():
                    spared += (
                        chance
                        * share
                        * (
                            next_turn(seen[each].attack, seen[actor].defence)
                            - next_turn(seen[each].attack, exposed)
                        )
                    )
        return later, spared

    def _threats(self) -> list[tuple[Fighter, float]]:
        """Each foe, with how many like them should be expected to attack the actor next."""
        others = len(self._all_foes) - len(self._engaged)
        listed = max(1, sum(each not in self._engaged for each in self._foes))
        stray = others / listed / len(self._all_allies)
        return [(each, 0.8 if each in self._engaged else stray) for each in self._foes]

    # The ground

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
        return not (space.sides_are_apart or space.is_screened(actor) or space.why_not_engage(actor, foe))

    def chasers(self) -> list[Fighter]:
        """The foes whose best attack on the actor is in melee."""
        defence = self._seen[self._actor].defence
        arms = (
            (each, self._duels.arms(self._seen[each].attack, defence, (), Setting())) for each in self._foes
        )
        return [each for each, found in arms if found and not found[0].is_ranged]

    def posts(self, field: Battlefield) -> list[Hex]:
        """Where to hold a doorway, if the foes who must come to melee outnumber the actor's side."""
        allies, foes = len(self._all_allies), len(self._all_foes)
        if foes <= allies or not field.ground.blocked:
            return []
        chasers = self.chasers()
        if len(chasers) * foes / len(self._foes) <= allies:
            return []
        return positioning.posts_at_doorway(field, self._actor, chasers, allies)


def _reason(now: float, later: float, spared: float) -> str:
    if spared > max(now, later):
        return "It spares their side more than a plain attack would gain"
    if later > now:
        return "It sets {target} up for the blows that follow" if later else ""
    return "It does more this turn than a plain attack" + (", and is worth the risk" if spared < 0 else "")
