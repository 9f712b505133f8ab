"""Mythmaster's two rolls: the contest of attack and defence, and the 21C."""

from functools import cache, lru_cache

from armoury.core.dice import PlainDice
from armoury.core.odds import odds
from armoury.core.source import Roll

TWO_D10 = PlainDice(2, 10)
CATASTROPHE, ORDINARY, CRITICAL = -1, 0, 1
_QUALITIES = {True: {2: CATASTROPHE, 20: CRITICAL}, False: {2: CATASTROPHE}}
"""By whether the roller is trained, and then by what the dice show."""
CHECK = 21


def quality(dice: int, is_trained: bool) -> int:
    return _QUALITIES[is_trained].get(dice, ORDINARY)


def by_quality(attack: int, attacker_trained: bool, defence: int, defender_trained: bool) -> bool | None:
    """Whether what the two sides' dice show makes a hit whatever the totals. None if the totals decide."""
    ours, theirs = quality(attack, attacker_trained), quality(defence, defender_trained)
    return None if ours == theirs != CATASTROPHE else ours > theirs


@lru_cache(maxsize=4096)
def hit_chance(lead: int, attacker_trained: bool, defender_trained: bool) -> float:
    """Of a hit. `lead` is the attacker's modifier less the defender's, and 1 more if they win ties."""
    outright, close = _dice_table(attacker_trained, defender_trained)
    return outright + sum([chance for ahead, chance in close if lead + ahead > 0])


@cache
def _dice_table(attacker_trained: bool, defender_trained: bool) -> tuple[float, list[tuple[int, float]]]:
    """The chance of a hit on quality alone, and of each lead on the dice where the totals decide."""

    def judge(ours: int, theirs: int) -> tuple[bool | None, int]:
        return by_quality(ours, attacker_trained, theirs, defender_trained), ours - theirs

    found = odds(lambda source: source.opposed(Roll(TWO_D10), Roll(TWO_D10), judge)).items()
    close = [(ahead, chance) for (is_hit, ahead), chance in found if is_hit is None]
    return sum(chance for (is_hit, _), chance in found if is_hit), close


def check_chance(trait: int) -> float:
    return TWO_D10.at_least(CHECK - trait)
