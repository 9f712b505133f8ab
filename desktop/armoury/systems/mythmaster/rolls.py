"""Mythmaster's two rolls: the contest of attack and defence, and the 21C."""

from functools import lru_cache
from typing import NamedTuple

from armoury.core.dice import PlainDice
from armoury.core.odds import odds
from armoury.core.source import Roll, Source

TWO_D10 = PlainDice(2, 10)
CATASTROPHE, ORDINARY, CRITICAL = -1, 0, 1
CHECK = 21
PRONE = -2
STUNNED = -2
REST_STAMINA = 2


class Side(NamedTuple):
    """One side of a contest, before the dice."""

    modifier: int
    trained: bool

    def quality(self, total: int) -> int:
        natural = total - self.modifier
        return CATASTROPHE if natural == 2 else CRITICAL if natural == 20 and self.trained else ORDINARY


class Contest(NamedTuple):
    attacker: Side
    defender: Side
    attacker_wins_ties: bool

    def hits(self, attack: int, defence: int) -> bool:
        """Given the two totals."""
        quality = self.attacker.quality(attack)
        ours, theirs = (quality, attack), (self.defender.quality(defence), defence)
        return quality != CATASTROPHE and (ours > theirs or (ours == theirs and self.attacker_wins_ties))


@lru_cache(maxsize=16384)
def hit_chance(contest: Contest) -> float:
    rolls = Roll(TWO_D10, contest.attacker.modifier), Roll(TWO_D10, contest.defender.modifier)
    return odds(lambda source: source.opposed(*rolls, contest.hits)).get(True, 0.0)


def passes_check(source: Source, roll: Roll) -> bool:
    return bool(source.band(roll, (CHECK,)))


@lru_cache(maxsize=1024)
def check_chance(trait: int) -> float:
    return odds(lambda source: passes_check(source, Roll(TWO_D10, trait))).get(True, 0.0)
