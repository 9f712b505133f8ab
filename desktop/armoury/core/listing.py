"""What lists of characters sort and filter by."""

from functools import lru_cache
from itertools import compress, count
from operator import attrgetter, is_not

from armoury.core.records import Character
from armoury.core.remembering import lazy
from armoury.core.wording import name_order, searchable

_shared_set = lru_cache(maxsize=1024)(frozenset[str])
"""Thousands have the same tags, and one shared set is quick to compare."""


class Listing:
    """Worked out once for each version of a sheet, because every edit filters thousands of them."""

    def __init__(self, character: Character) -> None:
        self.character = character
        self.id = character.id
        self.player = character.player
        self.order = ("0" if self.player else "1") + name_order(character.name)
        """Players first, then by name."""
        self.is_dead = character.is_dead
        self.tags = _shared_set(character.tags)

    @lazy
    def text(self) -> str:
        """The name, tags and notes, in the form that a search looks through."""
        return searchable(" ".join((self.character.name, *self.character.tags, self.character.notes)))


def in_order(listings: list[Listing], before: list[Listing], before_in_order: list[Listing]) -> list[Listing]:
    """Most edits are to one sheet, and leave it in its place, so the last result needs only mending."""
    edited = list(compress(count(), map(is_not, before, listings)))
    if len(listings) == len(before) and not edited:
        return before_in_order
    if len(listings) == len(before) and len(edited) == 1:
        old, new = before[edited[0]], listings[edited[0]]
        if old.order == new.order:
            mended = before_in_order.copy()
            mended[mended.index(old)] = new
            return mended
    return sorted(listings, key=attrgetter("order"))
