"""What Mythmaster's spreadsheets need beyond the records' own fields."""

from armoury.core.system import Spreadsheet
from armoury.systems.mythmaster.entries import Kind

SPREADSHEET = Spreadsheet(
    headings={
        "weapons": {
            **{f"block.{kind}": (f"{kind} block",) for kind in Kind},
            **{f"attacks.{kind}.adjust": (f"{kind} adjustment", f"{kind} adj") for kind in Kind},
        },
        "armour": {"protect": ("protection",), **{f"dodge.{kind}": (f"{kind} dodge",) for kind in Kind}},
        "artillery": {
            "full_crew": ("crew",),
            "min_range": ("minimum range",),
            "max_range": ("maximum range",),
        },
        "characters": {"species": ("race",), "health": ("hp", "hit points")},
    },
    unused=[f"attacks.{kind}.{end}_range" for kind in Kind if not kind.is_ranged for end in ("min", "max")],
)
