"""What a character has in hand, and whether they have the hands to use it.

Holding a weapon or a shield takes one hand. Using a two-handed weapon takes a free one as well.
"""

from collections.abc import Iterable
from typing import NamedTuple

from armoury.core.values import Word

SHIELD = "shield"
"""The id of a shield that is a tick on the sheet, not an item from the armoury."""


class Grip(Word):
    IN_HAND = "in hand"
    STOWED = "stowed"
    ON_THE_GROUND = "on the ground"
    TAKEN = "taken by another"


class Holdable(NamedTuple):
    """A shield, or a weapon that is not part of the body."""

    id: str
    label: str
    stowed: bool
    hands: int
    """The fewest with which it can be used."""


class Hands(NamedTuple):
    """Someone's hands at one moment."""

    usable: int
    free: int
    ready: frozenset[str]
    """The ids of all that is not put away: what is held, and natural weapons."""
    holds_a_weapon: bool
    is_overfull: bool = False
    """The sheet ticks more than fits. Until a fight sorts that out, all that is ticked counts."""

    def can_use(self, item_id: str, hands_needed: int) -> bool:
        if item_id not in self.ready or hands_needed > max(0, self.usable):
            return False
        return hands_needed <= 1 or self.free > 0 or self.is_overfull


def surplus(things: Iterable[Holdable], hands: int) -> list[Holdable]:
    """What must be put away for the rest to be usable. Earlier things keep their place."""
    found = []
    for thing in things:
        if thing.hands <= hands:
            hands -= thing.hands
        else:
            found.append(thing)
    return found
