"""The rules that roll dice. Fights play them, and matchups take their odds."""

from bisect import bisect_right
from functools import cache, lru_cache
from typing import NamedTuple

from armoury.core.dice import die
from armoury.core.ladder import FUDGE_DICE
from armoury.core.ladder.odds import degree_odds
from armoury.core.odds import band_odds, odds
from armoury.core.records import Body
from armoury.core.source import Roll, Source
from armoury.systems.orkworld.scales import LIMBS, Injury, Location, Zone
from armoury.systems.orkworld.tables import ZONE_FROM_DEGREE

D8 = die(8)
_D4 = die(4)
DICE_FOR_A_HIT = (("Damage", D8), ("Limb", _D4))
_DEGREES, _ZONES = tuple(ZONE_FROM_DEGREE), tuple(ZONE_FROM_DEGREE.values())
_LIMB_ROLL = {body: f"Limb ({', '.join(limb.on(body) for limb in LIMBS)})" for body in Body}


class DamageRow(NamedTuple):
    """A row of the damage table: its injuries, and the total at which each after the first starts."""

    injuries: tuple[Injury, ...]
    starts: tuple[int, ...]


def zone_of(degree: int) -> Zone:
    return _ZONES[bisect_right(_DEGREES, degree) - 1]


def pick_location(source: Source, zone: Zone, by: str = "", body: Body = Body.BIPED) -> Location:
    if zone is not Zone.LIMB:
        return Location(zone.value)
    roll = Roll(_D4, purpose=_LIMB_ROLL[body], by=by, then=DICE_FOR_A_HIT[:1])
    return LIMBS[source.band(roll, (2, 3, 4))]


def roll_injury(source: Source, damage: Roll, row: DamageRow) -> Injury:
    return row.injuries[source.band(damage, row.starts)]


def contest(source: Source, ours: Roll, theirs: Roll) -> int:
    """An opposed roll that is not an attack: by how much we win, or 0."""
    return source.opposed(ours, theirs, lambda first, second: max(0, first - second))


@lru_cache(maxsize=4096)
def zone_odds(attack: int, defence: int, fixed_defence: bool) -> tuple[float, dict[Zone, float]]:
    """The chance of a miss, and of striking each zone."""
    degrees, zones = degree_odds(attack, defence, fixed_defence), dict.fromkeys(_ZONES, 0.0)
    for degree, chance in degrees.items():
        if degree:
            zones[zone_of(degree)] += chance
    # Rounding in the sums can take a certainty a hair past 1.
    return degrees.get(0, 0.0), zones if 0 in degrees else {key: min(x, 1.0) for key, x in zones.items()}


@lru_cache(maxsize=4096)
def injury_odds(row: DamageRow, bonus: int) -> dict[Injury, float]:
    return {row.injuries[band]: chance for band, chance in band_odds(D8, bonus, row.starts).items()}


@lru_cache(maxsize=256)
def margin_odds(lead: int) -> dict[int, float]:
    return odds(lambda source: contest(source, Roll(FUDGE_DICE, lead), Roll(FUDGE_DICE)))


@cache
def share_of_zone(location: Location) -> float:
    """The chance that a blow to its zone strikes this location."""
    return odds(lambda source: pick_location(source, location.zone))[location]
