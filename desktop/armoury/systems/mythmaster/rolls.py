"""Mythmaster's two rolls: the contest of attack and defence, and the 21C."""

from functools import cache, lru_cache
from typing import NamedTuple

from armoury.core.dice import PlainDice
from armoury.core.odds import odds
from armoury.core.source import Roll

TWO_D10 = PlainDice(2, 10)
CATASTROPHE, ORDINARY, CRITICAL = -1, 0, 1
_QUALITIES = {True: {2: CATASTROPHE, 20: CRITICAL}, False: {2: CATASTROPHE}}
"""By whether the roller is trained, and then by what the dice show."""
CHECK = 21


class Side(NamedTuple):
    """One side of a contest, before the dice."""

    modifier: int
    trained: bool

    def quality(self, total: int) -> int:
        return _QUALITIES[self.trained].get(total - self.modifier, ORDINARY)


class Contest(NamedTuple):
    attacker: Side
    defender: Side
    attacker_wins_ties: bool

    def hits(self, attack: int, defence: int) -> bool:
        """Given the two totals."""
        attacker, defender, ties = self
        ours, theirs = attacker.quality(attack), defender.quality(defence)
        if ours == theirs != CATASTROPHE:
            return attack + ties > defence
        return ours > theirs


def hit_chance(contest: Contest) -> float:
    attacker, defender, ties = contest
    return _hit_chance(attacker.modifier + ties - defender.modifier, attacker.trained, defender.trained)


@lru_cache(maxsize=4096)
def _hit_chance(lead: int, attacker_trained: bool, defender_trained: bool) -> float:
    outright, close = _dice_table(attacker_trained, defender_trained)
    return outright + sum([chance for ahead, chance in close if lead + ahead > 0])


@cache
def _dice_table(attacker_trained: bool, defender_trained: bool) -> tuple[float, list[tuple[int, float]]]:
    """The chance of a hit on quality alone, and of each lead on the dice where the totals decide."""

    def judge(first: int, second: int) -> tuple[bool, int | None]:
        ours, theirs = Side(0, attacker_trained).quality(first), Side(0, defender_trained).quality(second)
        return ours > theirs, first - second if ours == theirs != CATASTROPHE else None

    found = odds(lambda source: source.opposed(Roll(TWO_D10), Roll(TWO_D10), judge))
    return found[True, None], [(ahead, chance) for (_, ahead), chance in found.items() if ahead is not None]


def check_chance(trait: int) -> float:
    return TWO_D10.at_least(CHECK - trait)
