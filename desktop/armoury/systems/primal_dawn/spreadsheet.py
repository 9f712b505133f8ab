"""What Primal Dawn's spreadsheets need beyond the records' own fields."""

from armoury.systems.primal_dawn import records

ATTRIBUTES = records.ATTRIBUTES
HEADINGS = {
    "armour": {"bonus": ("armour bonus", "toughness bonus", "protection")},
    "characters": {"attributes.Vigor": ("vigour",)},
}
