"""Damage results as table cells."""

from collections.abc import Sequence

from armoury.core.campaign import Campaign
from armoury.core.card import Cell
from armoury.core.explained import Explained
from armoury.systems.mythmaster import chart
from armoury.systems.mythmaster.matchup import after_protection

_DEEPEST_SHADE_AT = 14


def through(damages: Sequence[Explained], protection: int) -> Cell:
    amounts = [after_protection(damage, protection).value for damage in damages]
    return Cell("/".join(map(str, amounts)), severity=max(amounts) / _DEEPEST_SHADE_AT or None)


def protect_columns(campaign: Campaign) -> list[Cell]:
    """Each level of Protection, over the armours that give it."""
    return [Cell(str(level), "\n".join(names) or "None") for level, names in chart.levels(campaign).items()]
