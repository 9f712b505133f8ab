"""A carried item as the rules see it: its armoury entry with the carrier's changes laid over it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

from armoury.core.records import Carried, Entry
from armoury.core.wording import distinct

E_co = TypeVar("E_co", bound=Entry, covariant=True)
E = TypeVar("E", bound=Entry)


@dataclass(slots=True)
class Item(Generic[E_co]):
    """Never changed. It is not frozen only because that makes it several times as slow to make."""

    id: str
    label: str
    """The name, numbered if the same character has another of that name."""
    stowed: bool
    entry: E_co
    stats: E_co

    def __hash__(self) -> int:
        """Hashing the entries too would be slow."""
        return hash(self.id)


def with_changes(entry: E, carried: Carried) -> E:
    return entry.edited(carried.changes) if carried.changes else entry


def items(entries: Mapping[str, E], carried: Sequence[Carried]) -> list[Item[E]]:
    found = []
    for each in carried:
        entry = entries[each.base]
        stats = with_changes(entry, each)
        found.append(Item(each.id, stats.name, each.stowed, entry, stats))
    if len(found) > 1 and len({item.label for item in found}) < len(found):
        for item, label in zip(found, distinct([item.label for item in found]), strict=True):
            item.label = label
    return found


def worn(entries: Mapping[str, E], armour: Carried | None) -> Item[E] | None:
    return items(entries, [armour])[0] if armour else None


def unowned(entry: E) -> Item[E]:
    """An entry as an item that no one carries, for charts and bare hands."""
    return Item(entry.id, entry.name, False, entry, entry)
