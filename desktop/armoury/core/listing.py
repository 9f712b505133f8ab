"""What lists of characters sort and filter by."""

from functools import lru_cache
from typing import NamedTuple

from armoury.core.records import Character
from armoury.core.wording import name_order, searchable

_shared_set = lru_cache(maxsize=1024)(frozenset[str])
"""Thousands have the same tags, and one shared set is quick to compare."""


class Listing(NamedTuple):
    """Worked out once for each version of a sheet, because every edit filters thousands of them."""

    character: Character
    id: str
    order: str
    """Players first, then by name."""
    player: bool
    is_dead: bool
    tags: frozenset[str]
    text: str
    """The name, tags and notes, in the form that a search looks through."""

    @classmethod
    def of(cls, character: Character) -> "Listing":
        name, player, tags = character.name, character.player, character.tags
        text = searchable(" ".join((name, *tags, character.notes)))
        return cls(
            character,
            character.id,
            f"{not player:d}{name_order(name)}",
            player,
            character.is_dead,
            _shared_set(tags),
            text,
        )
