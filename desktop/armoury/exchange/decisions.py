"""What the user may decide about each row of an import."""

from enum import StrEnum
from typing import NamedTuple, TypeVar

from armoury.core.records import Record

R = TypeVar("R", bound=Record)
FieldPath = tuple[str, ...]
"""A record's key, and then the key inside it if that holds an object such as `skills`."""


class Resolution(StrEnum):
    UPDATE = "Update"
    KEEP_BOTH = "Keep both"
    SKIP = "Skip"


class Decision(NamedTuple):
    resolution: Resolution = Resolution.UPDATE
    kept: frozenset[FieldPath] = frozenset()
    """The fields that an update leaves as they are."""

    def applied(self, old: Record | None, new: R) -> R:
        if not old or not self.kept or self.resolution is not Resolution.UPDATE:
            return new
        before, after = old.data(), new.data()
        for key, *inner in self.kept:
            if not inner:
                after[key] = before[key]
            elif inner[0] in before[key]:
                after[key][inner[0]] = before[key][inner[0]]
            else:
                after[key].pop(inner[0], None)
        return new.edited(after)
