"""The rules that roll dice. Fights play them, and matchups take their odds."""

from bisect import bisect_right
from functools import cache, lru_cache
from typing import NamedTuple

from armoury.core.dice import die
from armoury.core.ladder import FUDGE_DICE
from armoury.core.ladder.odds import degree_odds
from armoury.core.odds import odds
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
def location_odds(attack: int, defence: int, fixed_defence: bool = False) -> dict[Location | None, float]:
    """The chance of striking each location, with None for a miss."""
    found: dict[Location | None, float] = {}
    for degree, chance in degree_odds(attack, defence, fixed_defence).items():
        places = _places(zone_of(degree)) if degree else {None: 1.0}
        for location, share in places.items():
            found[location] = found.get(location, 0.0) + chance * share
    return found


@lru_cache(maxsize=4096)
def injury_odds(row: DamageRow, bonus: int) -> dict[Injury, float]:
    return odds(lambda source: roll_injury(source, Roll(D8, bonus), row))


@lru_cache(maxsize=256)
def margin_odds(lead: int) -> dict[int, float]:
    return odds(lambda source: contest(source, Roll(FUDGE_DICE, lead), Roll(FUDGE_DICE)))


@cache
def _places(zone: Zone) -> dict[Location | None, float]:
    return odds(lambda source: pick_location(source, zone))
