"""The rules that roll dice in an attack. Fights play them, and matchups take their odds."""

from functools import lru_cache
from typing import NamedTuple

from armoury.core.acing import AcingDice, AcingDie
from armoury.core.dice import Dice
from armoury.core.odds import odds
from armoury.core.source import Roll, Source

MISS, HIT, RAISE = range(3)
RAISE_STEP = 4
_MOST_RAISES = 7
"""More wounds than even Vigor d12 endures, so no further Raise could matter."""


class Harm(NamedTuple):
    wounds: int = 0
    shakes: bool = False
    tires: bool = False

    @property
    def outcome(self) -> str:
        if self.wounds:
            return f"wounds_{min(self.wounds, 3)}"
        return "shaken" if self.shakes else "fatigue" if self.tires else "unscathed"


def roll_to_hit(source: Source, attack: Roll, difficulty: int) -> int:
    return source.band(attack, (difficulty, difficulty + RAISE_STEP))


def with_bonus_die(dice: AcingDice) -> AcingDice:
    """However many Raises, they add one d6."""
    return AcingDice((*dice.dice, AcingDie(6)))


def roll_damage(source: Source, damage: Roll, toughness: int, already_shaken: bool) -> Harm:
    raises = (
        source.band(damage, tuple(range(toughness, toughness + RAISE_STEP * _MOST_RAISES + 1, RAISE_STEP)))
        - 1
    )
    if raises < 0:
        return Harm(tires=already_shaken)
    return Harm(wounds=raises + already_shaken, shakes=True)


def wins_contest(source: Source, ours: Roll, theirs: Roll) -> bool:
    """They need only reach our total, so a tie is theirs."""
    return not source.band(theirs, (source.total(ours),))


@lru_cache(maxsize=8192)
def hit_odds(dice: AcingDice, difficulty: int) -> dict[int, float]:
    return odds(lambda source: roll_to_hit(source, Roll(dice), difficulty))


@lru_cache(maxsize=8192)
def damage_odds(dice: AcingDice, toughness: int, already_shaken: bool) -> dict[str, float]:
    roll = Roll(dice)
    return odds(lambda source: roll_damage(source, roll, toughness, already_shaken).outcome)


@lru_cache(maxsize=1024)
def contest_chance(ours: Dice, theirs: Dice, lead: int) -> float:
    """`lead` is our modifier less theirs. Tactics ask often, so it is summed here and not replayed."""
    return sum(chance * (1 - theirs.at_least(total + lead)) for total, chance in ours.chances.items())
