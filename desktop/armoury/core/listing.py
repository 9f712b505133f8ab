"""What lists of characters sort and filter by."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import compress, count
from operator import attrgetter, is_not
from typing import NamedTuple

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


class Listings(NamedTuple):
    """Everyone's, in a campaign."""

    as_stored: Sequence[Listing] = ()
    in_order: Sequence[Listing] = ()
    tags: frozenset[str] = frozenset()
    """Every spelling that is in use."""

    def changed_to(self, listings: Sequence[Listing]) -> "Listings":
        """Most edits are to one sheet, and leave its place and tags alone, so little needs doing again."""
        if len(listings) == len(self.as_stored):
            edited = list(compress(count(), map(is_not, self.as_stored, listings)))
            if not edited:
                return self
            old, new = self.as_stored[edited[0]], listings[edited[0]]
            if len(edited) == 1 and (old.order, old.tags) == (new.order, new.tags):
                in_order = list(self.in_order)
                in_order[in_order.index(old)] = new
                return Listings(listings, in_order, self.tags)
        tags = frozenset[str]().union(*set(map(attrgetter("tags"), listings)))
        return Listings(listings, sorted(listings, key=attrgetter("order")), tags)
