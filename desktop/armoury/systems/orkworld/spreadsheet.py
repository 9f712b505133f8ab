"""What Orkworld's spreadsheets need beyond the records' own fields."""

from armoury.core.system import Spreadsheet

SPREADSHEET = Spreadsheet(
    headings={
        "weapons": {
            "potential": ("damage potential",),
            "matches": (
                "match",
                "matches armour",
                "armour matched",
                "armour match",
                "armour class",
                "armour",
            ),
            "piercing": ("armour piercing", "ap"),
            "damage_bonus": ("bonus", "damage modifier"),
            "missile": ("ranged",),
        },
        "armour": {"class": ("armour class", "armour type", "type")},
        "characters": {"rank": ("zhoosha rank",)},
    },
)
