"""The Fudge ladder and its dice."""

import re
from typing import Any

from pydantic_core import CoreSchema, core_schema

from armoury.core.dice import Dice
from armoury.core.values import refusal
from armoury.core.wording import listed

RUNGS = ("Terrible", "Poor", "Mediocre", "Fair", "Good", "Great", "Superb", "Legendary")
TERRIBLE, POOR, MEDIOCRE, FAIR, GOOD, GREAT, SUPERB, LEGENDARY = range(-3, 5)
FURTHEST_PAST_AN_END = 20

FUDGE_DICE = Dice("4dF", 4, -1, 1, show_face={-1: "−", 0: "0", 1: "+"}.__getitem__)


def rung(level: int) -> str:
    if level > LEGENDARY:
        return f"Legendary+{level - LEGENDARY}"
    if level < TERRIBLE:
        return f"Terrible-{TERRIBLE - level}"
    return RUNGS[level - TERRIBLE]


_LEVELS = {
    rung(level).lower(): level
    for level in range(TERRIBLE - FURTHEST_PAST_AN_END, LEGENDARY + FURTHEST_PAST_AN_END + 1)
}


class Level(int):
    """A trait: a number to the rules, and a ladder word wherever it is written."""

    @classmethod
    def read(cls, value: object) -> "Level":
        if isinstance(value, Level):
            return value
        word = re.sub(r"\s", "", value).lower().replace("−", "-") if isinstance(value, str) else ""
        if word not in _LEVELS:
            raise refusal(f"{listed(RUNGS, 'or')} (or past an end, as in Legendary+1)", value)
        return cls(_LEVELS[word])

    @classmethod
    def __get_pydantic_core_schema__(cls, *_: Any) -> CoreSchema:
        return core_schema.no_info_plain_validator_function(
            cls.read, serialization=core_schema.plain_serializer_function_ser_schema(rung)
        )
