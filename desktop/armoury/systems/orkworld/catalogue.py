"""How Orkworld's entries read in lists."""

from armoury.core.catalogue import Catalogue, EntryLayout
from armoury.core.ladder.sheet import QUALITIES
from armoury.core.records import Entry
from armoury.core.wording import signed
from armoury.systems.orkworld.records import Armour, Weapon


def _describe(entry: Entry) -> str:
    if isinstance(entry, Weapon):
        bonus = f" {signed(entry.damage_bonus)}" if entry.damage_bonus else ""
        verb = "pierces" if entry.piercing else "matches"
        return f"{entry.potential.label}{bonus}, {verb} {entry.matches}"
    return entry.armour_class.label if isinstance(entry, Armour) else ""


_WEAPONS = EntryLayout(["skill", "matches", "potential", "damage_bonus", QUALITIES, "spear"])
CATALOGUE = Catalogue(
    _describe,
    chart_caption="Final damage potential, and what the d8 must show",
    layouts={Weapon.kind: _WEAPONS},
)
