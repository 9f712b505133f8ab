"""What a few fighters on each side can do to each other, and so what an action is worth.

Strength is counted as it is for two forces that wear each other down. A side is doing well if the share of
the enemy that it puts out in a round is large, and the share of itself that it loses is small.
"""

from __future__ import annotations

from collections.abc import Sequence
from operator import mul
from typing import NamedTuple

from armoury.core.combat.actions import Command
from armoury.core.combat.tactics.duels import Duels
from armoury.core.combat.tactics.stage import Outline, Sketch
from armoury.core.combat.tactics.trials import Trial

_FOR_BEING_THERE = 0.15
"""The part of a fighter's importance that does not come from the harm that they do."""
_SAVED_BY_INJURY = 0.75
"""The part of the work of putting someone out that the worst injuries have already done."""
_OWN_SAY = 0.3
"""How far a fighter goes by their own odds in choosing a target. The rest goes by their whole side's."""
_SHARE_OF_OTHER_TARGETS = 0.25
"""How likely an ally is to turn on a foe who is not their own best target."""
_STAYS_ON_TARGET = 0.8
"""How likely a foe in melee with the actor is to attack them next."""
_LEAST_GAIN = 0.12
"""A maneuver must gain this part of what the actor does in a turn. Its points have other uses."""
_HASTE = 0.25
"""What a longer fight costs even a side that cannot be hurt, as a share of what it deals."""
_TINY = 1e-9


class Bearings(NamedTuple):
    """Where the actor and their target are among the `Strengths`, by their places in its lists."""

    actor: int
    foe: int
    in_melee: tuple[bool, ...]
    """For each foe: with the actor."""
    act_first: tuple[bool, ...]
    """For each ally: before the target's next turn."""
    are_apart: bool


class Strengths:
    def __init__(
        self, duels: Duels, allies: Sequence[Sketch], foes: Sequence[Sketch], numbers: tuple[int, int]
    ) -> None:
        """`numbers` are how many each side has in all, of whom the sketches are a sample."""
        self._duels, self._allies, self._foes, self._numbers = duels, allies, foes, numbers
        self.ours, self.theirs = self._rates(allies, foes), self._rates(foes, allies)
        """For each attacker, their progress in a turn against each target."""
        self.weights = _weights(self.theirs, foes)
        """What progress against each foe is worth."""
        self._together = list(map(sum, zip(*self.ours, strict=True)))
        self._targets: dict[int, list[float]] = {}
        self._totals: tuple[list[float], list[float], float, float] | None = None

    def targets(self, actor: int) -> list[float]:
        """What it is worth for one ally to go for each foe. Blows tell most when they fall together."""
        if actor not in self._targets:
            self._targets[actor] = [
                # Someone who cannot hurt a foe can best help where their allies can.
                weight * (mine**_OWN_SAY * ours ** (1 - _OWN_SAY) if mine else ours * _TINY)
                for mine, ours, weight in zip(self.ours[actor], self._together, self.weights, strict=True)
            ]
        return self._targets[actor]

    def improvements(self, trials: Sequence[Trial], at: Bearings) -> list[tuple[Command, str]]:
        """Those that would do better than the plain attack, the best first, each with its reason."""
        own_weights, best, dealt, taken = self._totals or self._add_up()
        weight, own_weight = self.weights[at.foe], own_weights[at.actor]
        least = _LEAST_GAIN * max(best[at.actor], dealt / self._numbers[0] / 4) + _TINY
        # What keeping safe is worth assumes that the side goes on striking its best targets. If the actor
        # cannot, nor may the others, and they would all stand and defend.
        striking = self.ours[at.actor][at.foe] * weight / best[at.actor] if best[at.actor] else 1.0
        helped: dict[tuple[Outline, bool], float] = {}
        found = []
        for command, now, later, spared, openings, exposures, leaves, _ in trials:
            for span, opening in openings:
                if opening not in helped:
                    helped[opening] = self._gain_for_allies(*opening, at)
                later += span * helped[opening]
            for chance, exposed in exposures:
                danger = self._further_danger(exposed, at)
                spared -= chance * (danger if danger > 0 else danger * striking)
            now, later, spared = now * weight, later * weight, spared * own_weight * dealt / taken
            if (gain := now + later + spared) > least:
                found.append((gain, command, _reason(now, later, spared), leaves))
        found.sort(key=lambda each: -each[0])
        # What leaves room for the best blow comes before it, so that both are had.
        if len(found) > 1:
            best_blow = found[0][1]
            found.sort(key=lambda each: best_blow not in each[3])
        return [each[1:3] for each in found]

    def _add_up(self) -> tuple[list[float], list[float], float, float]:
        """Each ally's weight and best worth, and what their side deals and takes in a round."""
        (allies, foes), own_weights = self._numbers, _weights(self.ours, self._allies)
        best = [max(map(mul, rates, self.weights)) for rates in self.ours]
        dealt = sum(best) / len(best) * allies
        taken = sum([sum(map(mul, rates, own_weights)) for rates in self.theirs])
        taken = taken / len(self.theirs) / len(best) * foes
        self._totals = own_weights, best, dealt, taken + dealt * _HASTE + _TINY
        return self._totals

    def _gain_for_allies(self, opened: Outline, lasts: bool, at: Bearings) -> float:
        gain, before = 0.0, self._foes[at.foe].defence
        for place, ally in enumerate(self._allies):
            if place != at.actor and (lasts or at.act_first[place]):
                rates = self._duels.next_turn[at.are_apart][ally.attack]
                if more := rates[opened] - rates[before]:
                    targets = self.targets(place)
                    gain += more if targets[at.foe] >= max(targets) else more * _SHARE_OF_OTHER_TARGETS
        return gain

    def _further_danger(self, exposed: Outline, at: Bearings) -> float:
        """Foes who are not yet on the actor are taken to spread their attacks evenly."""
        danger, before, engaged = 0.0, self._allies[at.actor].defence, sum(at.in_melee)
        stray = (self._numbers[1] - engaged) / max(1, len(self._foes) - engaged) / self._numbers[0]
        for foe, is_engaged in zip(self._foes, at.in_melee, strict=True):
            rates = self._duels.next_turn[at.are_apart][foe.attack]
            danger += (rates[exposed] - rates[before]) * (_STAYS_ON_TARGET if is_engaged else stray)
        return danger

    def _rates(self, attackers: Sequence[Sketch], targets: Sequence[Sketch]) -> list[list[float]]:
        defences, rates = [each.defence for each in targets], self._duels.usual_turn
        return [list(map(rates[each.attack].__getitem__, defences)) for each in attackers]


def _weights(rates: Sequence[Sequence[float]], fighters: Sequence[Sketch]) -> list[float]:
    dangers = list(map(sum, rates))
    scale = (1 - _FOR_BEING_THERE) * len(dangers) / (sum(dangers) + _TINY)
    return [
        (_FOR_BEING_THERE + danger * scale) * each.staying_power / (1 - _SAVED_BY_INJURY * each.severity)
        for danger, each in zip(dangers, fighters, strict=True)
    ]


def _reason(now: float, later: float, spared: float) -> str:
    if spared > max(now, later):
        return "It spares their side more than a plain attack would gain"
    if later > now:
        return "It sets {target} up for the blows that follow"
    if spared < 0:
        return "It does more this turn than a plain attack, and is worth the risk"
    return "It does more this turn than a plain attack"
