"""What the user may decide about each row of an import."""

from collections.abc import Mapping
from enum import StrEnum
from typing import NamedTuple, TypeVar

from armoury.core.records import Record
from armoury.exchange.parts import PartPath, parts_of, with_parts

R = TypeVar("R", bound=Record)


class Resolution(StrEnum):
    UPDATE = "Update"
    KEEP_BOTH = "Keep both"
    SKIP = "Skip"


class Whose(StrEnum):
    """Whose value one part of a record gets."""

    MINE = "mine"
    THEIRS = "theirs"
    BOTH = "both"
    """Both sides' changes: added up for a running total such as money, and one after the other for notes."""


class Decision(NamedTuple):
    resolution: Resolution = Resolution.UPDATE
    takes: Mapping[PartPath, Whose] = {}
    """For an update. Any other part gets its newer value, which without a history is the file's."""

    def applied(self, old: Record | None, new: R) -> R:
        if not old or not self.takes or self.resolution is not Resolution.UPDATE:
            return new
        mine = parts_of(old)
        return with_parts(
            new, {path: mine.get(path) for path, take in self.takes.items() if take is Whose.MINE}
        )
