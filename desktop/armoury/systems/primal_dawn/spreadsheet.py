"""What Primal Dawn's spreadsheets need beyond the records' own fields."""

from armoury.core.system import Spreadsheet
from armoury.systems.primal_dawn import records

SPREADSHEET = Spreadsheet(
    attributes=records.ATTRIBUTES,
    headings={
        "armour": {"bonus": ("armour bonus", "toughness bonus", "protection")},
        "characters": {"attributes.Vigor": ("vigour",)},
    },
)
