"""Mythmaster's two rolls: the contest of attack and defence, and the 21C."""

from functools import lru_cache
from typing import NamedTuple

from armoury.core.dice import PlainDice
from armoury.core.odds import odds
from armoury.core.source import Roll, Source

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
    return _hit_chance(attacker.modifier - defender.modifier, attacker.trained, defender.trained, ties)


@lru_cache(maxsize=4096)
def _hit_chance(lead: int, attacker_trained: bool, defender_trained: bool, ties: bool) -> float:
    contest = Contest(Side(lead, attacker_trained), Side(0, defender_trained), ties)
    rolls = Roll(TWO_D10, contest.attacker.modifier), Roll(TWO_D10, contest.defender.modifier)
    return odds(lambda source: source.opposed(*rolls, contest.hits)).get(True, 0.0)


def passes_check(source: Source, roll: Roll) -> bool:
    return bool(source.band(roll, (CHECK,)))


@lru_cache(maxsize=1024)
def check_chance(trait: int) -> float:
    return odds(lambda source: passes_check(source, Roll(TWO_D10, trait))).get(True, 0.0)
