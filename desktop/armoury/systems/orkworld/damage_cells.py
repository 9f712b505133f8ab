"""Damage results as table cells."""

from collections.abc import Mapping, Sequence
from itertools import pairwise

from armoury.core.card import Cell, Table
from armoury.core.wording import signed
from armoury.systems.orkworld.chart import ARMOUR_OF_CLASS
from armoury.systems.orkworld.impact import Impact, impact
from armoury.systems.orkworld.options import HouseRules
from armoury.systems.orkworld.records import Weapon
from armoury.systems.orkworld.rolls import injury_odds
from armoury.systems.orkworld.scales import ArmourClass, Injury, Potential, Range, Size
from armoury.systems.orkworld.tables import BONUS_FOR_OLD_INJURY, ZONE_FROM_DEGREE

INJURIES = [each for each in Injury if each is not Injury.NONE]
LEGEND = "H1 W3 M7: d8 of 1+ Hurts, 3+ Wounds, 7+ Maims."
OLD_INJURIES = ", ".join(f"{each.state} {signed(BONUS_FOR_OLD_INJURY[each])}" for each in INJURIES)


def spans_from(starts: Sequence[int]) -> list[str]:
    """ "1–2", "3–4" and "5+", for bands that start at 1, 3 and 5."""
    closed = [
        str(first) if first == after - 1 else f"{first}–{after - 1}" for first, after in pairwise(starts)
    ]
    return [*closed, f"{starts[-1]}+"]


LOCATIONS = Table(
    ["Win by", *spans_from(list(ZONE_FROM_DEGREE))],
    [["To hit", *(each.label for each in ZONE_FROM_DEGREE.values())]],
)


def impacts(
    weapon: Weapon, rules: HouseRules, distance: Range = Range.NORMAL
) -> Mapping[ArmourClass, Impact]:
    """On a target of human size."""
    return {
        each: impact(weapon, armour, Size.HUMAN, distance, rules) for each, armour in ARMOUR_OF_CLASS.items()
    }


def severity(potential: Potential | None) -> float | None:
    return potential.step / Potential.MORE_THAN_VERY_LARGE.step if potential else None


def thresholds(result: Impact) -> str:
    """ "H1 W3 M7": where each injury starts, for those that the d8 can reach with no further bonus."""
    reached = injury_odds(result.row, result.weapon.damage_bonus) if result.row else {}
    starts = {injury: span.rstrip("+").partition("–")[0] for injury, span in result.faces().items()}
    return " ".join(f"{each.label[0]}{starts[each]}" for each in INJURIES if each in reached)


def summary(result: Impact) -> Cell:
    if not result.potential:
        return Cell(result.headline)
    return Cell(result.potential.label, thresholds(result), severity(result.potential))
