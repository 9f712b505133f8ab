"""A fight as the GM plans it."""

from collections.abc import Callable
from typing import Annotated

from pydantic import BeforeValidator, Field

from armoury.core.errors import InputError
from armoury.core.ground import Hexes, Map
from armoury.core.hexes import Hex
from armoury.core.model import Model
from armoury.core.records import Character, Record
from armoury.core.references import PIECES, IdOf
from armoury.core.values import Flag, Id, Name, Text, Whole, refusal

MOST_COPIES = 50
MOST_FIGHTERS = 300
"""In one fight or forecast, counting copies and mounts."""
MOST_SIDES = 12
USUAL_BREAKING_POINT = 0.5
"""The `flees_at` of a new side of NPCs."""
MOST_SHOOTING_ROUNDS = 50


def check_fighter_count(count: int) -> None:
    if count > MOST_FIGHTERS:
        raise InputError(
            f"A fight can have up to {MOST_FIGHTERS} fighters, counting mounts, and this would have "
            f"{count:,}. Leave some out, or split it into several fights."
        )


def _one_or_more(value: object) -> object:
    """One hex may be written without a list around it."""
    if isinstance(value, list | tuple) and value and not isinstance(value[0], list | tuple):
        return [value]
    return () if value is None else value


def _share(value: object) -> object:
    if isinstance(value, bool) or not isinstance(value, int | float) or not 0 < value <= 1:
        raise refusal("a share above 0 and up to 1, such as 0.5, or null for never", value)
    return value


class Member(Model):
    character: Id
    count: Annotated[int, Whole(1, MOST_COPIES)] = 1
    mounted: Flag = True
    """Brings the mount on their sheet, if there is one."""
    at: Annotated[Hexes, BeforeValidator(_one_or_more)] = ()
    """On a map, a hex for each copy. Any that has none starts along the side's own edge."""
    behind: Flag = False
    hidden: Flag = False

    @property
    def places(self) -> tuple[Hex, ...]:
        return self.at[: self.count]


class Side(Model):
    name: Name
    members: Annotated[tuple[Member, ...], IdOf(Character.kind, at="character")] = ()
    pieces: Annotated[tuple[Id, ...], IdOf(PIECES)] = Field(default=(), alias="artillery")
    """Entries of the game's `piece_type`."""
    flees_at: Annotated[float, BeforeValidator(_share)] | None = None
    """The share of the side that must be down for the rest to flee."""


PIECES_KEY = str(Side.model_fields["pieces"].alias)
"""How campaign JSON spells a side's pieces, in every game."""


def _enough_sides(sides: object) -> object:
    if isinstance(sides, list | tuple) and not 2 <= len(sides) <= MOST_SIDES:
        raise ValueError(f"must be a list of 2 to {MOST_SIDES} sides, not {len(sides)}")
    return sides


class Encounter(Record):
    kind = "encounters"
    noun = "encounter"

    sides: Annotated[tuple[Side, ...], BeforeValidator(_enough_sides)] = (
        Side(name="Party"),
        Side(name="Foes", flees_at=USUAL_BREAKING_POINT),
    )
    first: Annotated[int, Whole(1, MOST_SIDES)] = 1
    """The number of the side that acts first. The others follow in their order."""
    shooting_rounds: Annotated[int, Whole(0, MOST_SHOOTING_ROUNDS)] = 0
    map: Map | None = None
    notes: Text = ""

    @property
    def acting_order(self) -> list[int]:
        return sorted(range(len(self.sides)), key=lambda side: side != self.first - 1)

    @property
    def head_count(self) -> int:
        """Those listed, with their copies. The mounts that they bring are extra."""
        return sum(member.count for side in self.sides for member in side.members)

    def check_places(self, name_of: Callable[[str], str]) -> None:
        """Refuse anyone placed off the map, in a wall or on another. `name_of` takes a character's id."""
        taken: dict[Hex, str] = {}
        for member in (each for side in self.sides for each in side.members):
            for at in member.places if self.map else ():
                name, other = name_of(member.character), taken.get(at)
                if problem := (self.map and self.map.why_not_stand(at)) or (
                    other and f"where {other} stands"
                ):
                    raise InputError(
                        f"{self.called(self.name)}: {name} is at {list(at)}, which is {problem}."
                    )
                taken[at] = name
