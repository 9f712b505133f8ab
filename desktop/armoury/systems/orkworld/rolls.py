"""The two rules that roll dice in an attack. Fights play them, and matchups take their odds."""

from bisect import bisect_right
from functools import lru_cache
from typing import NamedTuple

from armoury.core.dice import die
from armoury.core.odds import odds
from armoury.core.source import Roll, Source
from armoury.systems.orkworld.ladder import FUDGE_DICE, POOR
from armoury.systems.orkworld.scales import LIMBS, Injury, Location, Zone
from armoury.systems.orkworld.tables import ZONE_FROM_DEGREE

D8 = die(8)
_LIMB_ROLL = Roll(die(4), purpose="Limb")
_DEGREES, _ZONES = tuple(ZONE_FROM_DEGREE), tuple(ZONE_FROM_DEGREE.values())


class Blow(NamedTuple):
    degree: int
    location: Location


class DamageRow(NamedTuple):
    """A row of the damage table: its injuries, and the total at which each after the first starts."""

    injuries: tuple[Injury, ...]
    starts: tuple[int, ...]


def rolled_degree(attack: int, defence: int) -> int:
    """By how much the attack wins, or 0 if it fails."""
    return attack - defence if attack > defence and attack >= POOR else 0


def land_blow(source: Source, attack: Roll, defence: Roll) -> Blow | None:
    degree = source.opposed(attack, defence, rolled_degree)
    if not degree:
        return None
    zone = _ZONES[bisect_right(_DEGREES, degree) - 1]
    return Blow(degree, LIMBS[source.total(_LIMB_ROLL) - 1] if zone is Zone.LIMB else Location(zone.value))


def roll_injury(source: Source, damage: Roll, row: DamageRow) -> Injury:
    return row.injuries[source.band(damage, row.starts)]


@lru_cache(maxsize=4096)
def location_odds(attack: int, defence: int) -> dict[Location | None, float]:
    """The chance of striking each location, with None for a miss."""
    rolls = Roll(FUDGE_DICE, attack), Roll(FUDGE_DICE, defence)

    def rule(source: Source) -> Location | None:
        blow = land_blow(source, *rolls)
        return blow.location if blow else None

    return odds(rule)


@lru_cache(maxsize=4096)
def injury_odds(row: DamageRow, bonus: int) -> dict[Injury, float]:
    return odds(lambda source: roll_injury(source, Roll(D8, bonus), row))
