"""Lasting Injuries. A sheet writes each as its name and how long it lasts: "Scar (permanent)".

Any other text there is the user's own note, which changes no figure.
"""

from collections.abc import Sequence
from enum import StrEnum

from armoury.core.wording import fold

DUE = "Injury due"
"""Starts one that is yet to be rolled."""

ARMS = ("Right arm unusable", "Left arm unusable")
LIMPS = ("Limp in the left leg", "Limp in the right leg")
DOWN_A_DIE = {name: f"{name} down a die" for name in ("Agility", "Vigor", "Strength")}
TABLE = {
    1: "Groin injury",
    11: ARMS[0],
    21: ARMS[1],
    31: DOWN_A_DIE["Agility"],
    44: DOWN_A_DIE["Vigor"],
    58: DOWN_A_DIE["Strength"],
    71: LIMPS[0],
    81: LIMPS[1],
    91: "Scar",
    95: "Head injury",
}
"""By the lowest d100 that gives each."""


class Lasts(StrEnum):
    """For a Vigor roll that fails, succeeds, and has a Raise."""

    PERMANENT = "(permanent)"
    UNTIL_HEALED = "(until healed)"
    FOR_A_DAY = "(for a day)"


def times_had(injuries: Sequence[str], name: str) -> int:
    return sum(fold(each.partition("(")[0]) == fold(name) for each in injuries) if injuries else 0
