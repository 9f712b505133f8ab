"""How Primal Dawn's entries read in lists."""

from armoury.core.catalogue import Catalogue
from armoury.core.records import Entry
from armoury.core.wording import signed
from armoury.systems.primal_dawn.records import Armour, Weapon


def _describe(entry: Entry) -> str:
    if isinstance(entry, Weapon):
        return f"{entry.skill}, {entry.damage}"
    return f"Toughness {signed(entry.bonus)}" if isinstance(entry, Armour) else ""


CATALOGUE = Catalogue(
    _describe,
    chart_caption="What a hit without a Raise does to a fresh target",
    note="The starter weapons and armour have house figures, not the game's own.",
)
