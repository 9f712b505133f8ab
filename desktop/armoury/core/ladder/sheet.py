"""The parts of a sheet, and of the GM screen, that every game on the ladder has."""

from typing import Any

from armoury.core.catalogue import EntryColumn
from armoury.core.ladder import FAIR, FURTHEST_PAST_AN_END, LEGENDARY, TERRIBLE, Level, rung
from armoury.core.ladder.profile import LadderProfile
from armoury.core.ladder.records import LadderWeapon
from armoury.core.sheet import Derived, Ladder, TraitList

_LADDER = Ladder(
    range(TERRIBLE, LEGENDARY + 1),
    range(TERRIBLE - FURTHEST_PAST_AN_END, LEGENDARY + FURTHEST_PAST_AN_END + 1),
    rung,
    "Roll the trait + 4dF",
)

ATTRIBUTES = TraitList[Any](
    _LADDER,
    Level(FAIR),
    lambda profile: profile.attribute_names,
    can_add=False,
    in_play=LadderProfile.attribute,
)
SKILLS = TraitList[Any](_LADDER, Level(FAIR), in_play=LadderProfile.skill, hint="Poor if not listed")
DEFENCES = (
    Derived[Any](
        "Against melee",
        lambda profile: profile.melee_defence,
        lambda _: "The best of Dodge and the weapons in hand, or bare hands.",
        short_title="vs melee",
    ),
    Derived[Any]("Against missiles", lambda profile: profile.missile_defence, short_title="vs missile"),
)


def _qualities(weapon: LadderWeapon) -> str:
    return ", ".join([*(["natural"] if weapon.natural else []), *weapon.qualities]).capitalize()


QUALITIES = EntryColumn("Qualities", _qualities)
