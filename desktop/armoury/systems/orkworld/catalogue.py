"""How Orkworld's entries read in lists."""

from armoury.core.catalogue import Catalogue, EntryColumn, EntryLayout
from armoury.core.records import Entry
from armoury.core.wording import signed
from armoury.systems.orkworld.records import Armour, Weapon
from armoury.systems.orkworld.sheet import qualities


def _describe(entry: Entry) -> str:
    if isinstance(entry, Weapon):
        bonus = f" {signed(entry.damage_bonus)}" if entry.damage_bonus else ""
        verb = "pierces" if entry.piercing else "matches"
        return f"{entry.potential.label}{bonus}, {verb} {entry.matches}"
    return entry.armour_class.label if isinstance(entry, Armour) else ""


def _qualities(weapon: Weapon) -> str:
    others = [word for word, applies in (("spear", weapon.spear), ("natural", weapon.natural)) if applies]
    return ", ".join([*others, *qualities(weapon)]).capitalize()


_WEAPONS = EntryLayout(
    ["skill", "matches", "potential", "damage_bonus", EntryColumn("Qualities", _qualities)]
)
CATALOGUE = Catalogue(
    _describe,
    chart_caption="Final damage potential, and what the d8 must show",
    layouts={Weapon.kind: _WEAPONS},
)
