"""Records that are parsed only when they are first wanted, so that a long journal does not slow a start."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, MutableMapping, ValuesView
from typing import cast

from armoury.core.records import Record

Stored = tuple[str, str]
"""A record's name, and its other fields as JSON."""


class UnreadRecords(MutableMapping[str, Record]):
    """By id. Only a `Campaign` changes one, and only a fresh `copy`."""

    def __init__(self, held: dict[str, Record | Stored], read: Callable[[str, Stored], Record]) -> None:
        """`read` makes a record from its id and its stored form. It must never fail."""
        self._held = held
        self._read = read

    def copy(self) -> UnreadRecords:
        return UnreadRecords(self._held.copy(), self._read)

    def latest_that_may_hold(self, text: str) -> Iterator[Record]:
        """From the last backwards, passing over those that are stored without the text."""
        for id_, held in reversed(self._held.items()):
            if not isinstance(held, tuple):
                yield held
            elif text in held[1]:
                yield self[id_]

    def values(self) -> ValuesView[Record]:
        self._held.update(
            {id_: self._read(id_, held) for id_, held in self._held.items() if isinstance(held, tuple)}
        )
        return cast("ValuesView[Record]", self._held.values())

    def __getitem__(self, id_: str) -> Record:
        held = self._held[id_]
        if isinstance(held, tuple):
            held = self._held[id_] = self._read(id_, held)
        return held

    def __setitem__(self, id_: str, record: Record) -> None:
        self._held[id_] = record

    def __delitem__(self, id_: str) -> None:
        del self._held[id_]

    def __contains__(self, id_: object) -> bool:
        return id_ in self._held

    def __iter__(self) -> Iterator[str]:
        return iter(self._held)

    def __len__(self) -> int:
        return len(self._held)


def editable_copy(records: Mapping[str, Record]) -> MutableMapping[str, Record]:
    return records.copy() if isinstance(records, UnreadRecords) else dict(records)


def as_held(records: Mapping[str, Record]) -> Mapping[str, object]:
    """The records as they are held, parsed or not. The same object means the same record."""
    return records._held if isinstance(records, UnreadRecords) else records
