"""An edit as data: the records before and after it, under a name that the user can read."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import compress, filterfalse
from operator import is_not
from typing import NamedTuple

from armoury.core.campaign import Campaign
from armoury.core.records import Record
from armoury.core.unread import as_held


class Edit(NamedTuple):
    """One record's part in a change. It was added if `before` is None, and deleted if `after` is."""

    kind: str
    id: str
    before: Record | None
    after: Record | None


@dataclass(frozen=True)
class Change:
    label: str
    edits: tuple[Edit, ...]

    @classmethod
    def between(cls, label: str, before: Campaign, after: Campaign) -> Change:
        return cls(label, tuple(_differences(before, after)))

    def applied_to(self, campaign: Campaign) -> Campaign:
        deleted = [edit.before for edit in self.edits if edit.before and not edit.after]
        return campaign.without(deleted).with_records(edit.after for edit in self.edits if edit.after)

    def reversed(self) -> Change:
        return Change(self.label, tuple(Edit(kind, id_, new, old) for kind, id_, old, new in self.edits))

    def then(self, later: Change) -> Change:
        """This change and the one that followed it, as one."""
        edits = {(edit.kind, edit.id): edit for edit in self.edits}
        for edit in later.edits:
            key = edit.kind, edit.id
            edits[key] = edit._replace(before=edits.get(key, edit).before)
        return Change(later.label, tuple(edit for edit in edits.values() if edit.before != edit.after))

    def added(self) -> list[Record]:
        return [edit.after for edit in self.edits if edit.after and not edit.before]


def _differences(before: Campaign, after: Campaign) -> Iterator[Edit]:
    for kind, new in after.records.items():
        old = before.records[kind]
        if new is old:
            continue
        # This is many times quicker than a plain loop, and leaves unread what has not changed.
        was, now = as_held(old), as_held(new)
        has_same_ids = list(was) == list(now)
        earlier = was.values() if has_same_ids else map(was.get, now)
        for id_ in list(compress(now, map(is_not, earlier, now.values()))):
            if old.get(id_) != new[id_]:
                yield Edit(kind, id_, old.get(id_), new[id_])
        if not has_same_ids:
            yield from (Edit(kind, id_, old[id_], None) for id_ in filterfalse(now.__contains__, was))
