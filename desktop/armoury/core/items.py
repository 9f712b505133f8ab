"""A carried item as the rules see it: its armoury entry with the carrier's changes laid over it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

from armoury.core.records import Carried, Entry
from armoury.core.wording import distinct

E_co = TypeVar("E_co", bound=Entry, covariant=True)
E = TypeVar("E", bound=Entry)


@dataclass(frozen=True, slots=True)
class Item(Generic[E_co]):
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


def items(entries: Mapping[str, E], carried: Sequence[Carried]) -> tuple[Item[E], ...]:
    stats = [with_changes(entries[each.base], each) for each in carried]
    labels = distinct([each.name for each in stats])
    return tuple(
        Item(each.id, label, each.stowed, entries[each.base], own)
        for each, own, label in zip(carried, stats, labels, strict=True)
    )


def worn(entries: Mapping[str, E], armour: Carried | None) -> Item[E] | None:
    return items(entries, [armour])[0] if armour else None


def unowned(entry: E) -> Item[E]:
    """An entry as an item that no one carries, for charts and bare hands."""
    return Item(entry.id, entry.name, False, entry, entry)
