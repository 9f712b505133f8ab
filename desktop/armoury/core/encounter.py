"""A fight as the GM plans it."""

from typing import Annotated

from pydantic import AfterValidator, Field

from armoury.core.errors import InputError
from armoury.core.model import Model
from armoury.core.records import Character, Record
from armoury.core.references import PIECES, IdOf
from armoury.core.values import Flag, Id, Name, Text, Whole

MOST_COPIES = 50
MOST_FIGHTERS = 300
"""In one fight or forecast, counting copies and mounts."""
MOST_SIDES = 12
MOST_SHOOTING_ROUNDS = 50


def check_fighter_count(count: int) -> None:
    if count > MOST_FIGHTERS:
        raise InputError(
            f"A fight can have up to {MOST_FIGHTERS} fighters, counting mounts, and this would have "
            f"{count:,}. Leave some out, or split it into several fights."
        )


class Member(Model):
    character: Id
    count: Annotated[int, Whole(1, MOST_COPIES)] = 1
    mounted: Flag = True
    """Brings the mount on their sheet, if there is one."""


class Side(Model):
    name: Name
    members: Annotated[tuple[Member, ...], IdOf(Character.kind, at="character")] = ()
    pieces: Annotated[tuple[Id, ...], IdOf(PIECES)] = Field(default=(), alias="artillery")
    """Entries of the game's `piece_type`."""


PIECES_KEY = str(Side.model_fields["pieces"].alias)
"""How campaign JSON spells a side's pieces, in every game."""


def _enough_sides(sides: tuple[Side, ...]) -> tuple[Side, ...]:
    if not 2 <= len(sides) <= MOST_SIDES:
        raise ValueError(f"must be a list of 2 to {MOST_SIDES} sides, not {len(sides)}")
    return sides


class Encounter(Record):
    kind = "encounters"
    noun = "encounter"

    sides: Annotated[tuple[Side, ...], AfterValidator(_enough_sides)] = (
        Side(name="Party"),
        Side(name="Foes"),
    )
    first: Annotated[int, Whole(1, MOST_SIDES)] = Field(default=1)
    """The number of the side that acts first. The others follow in their order."""
    shooting_rounds: Annotated[int, Whole(0, MOST_SHOOTING_ROUNDS)] = 0
    notes: Text = ""

    @property
    def acting_order(self) -> list[int]:
        return sorted(range(len(self.sides)), key=lambda side: side != self.first - 1)

    @property
    def head_count(self) -> int:
        """Those listed, with their copies. The mounts that they bring are extra."""
        return sum(member.count for side in self.sides for member in side.members)
