"""Fields that refer to other records.

A field says so once, with `NameOf` or `IdOf` in its annotation. Checking, renaming, deleting, importing and
exporting all find references through `relinked`, and forms offer the entries that a name can be.
"""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from enum import Enum, auto
from functools import cache
from itertools import chain, groupby
from operator import attrgetter
from typing import Any, TypeVar, get_args

from armoury.core.model import Model

M = TypeVar("M", bound=Model)

ANY_ENTRY = "entries"
"""The kind for a name that follows whichever entry has it, as a speciality follows its weapon."""
PIECES = "pieces"
"""The kind for an entry of the game's `piece_type`."""

Link = Callable[[Any, str], str]
"""Given a field's mark and a name or id in it, the one to use instead, or "" to leave it out."""


@dataclass(frozen=True)
class Reference:
    """Marks a field that holds one reference, a list of them, or an object with them as its keys."""

    kind: str

    def follow(self, value: Any, link: Link) -> Any:
        """The field's value, with each reference passed through `link`."""
        if isinstance(value, tuple):
            return tuple([new for each in value if (new := self.follow(each, link))])
        if isinstance(value, dict):
            return {link(self, key): each for key, each in value.items()}
        return link(self, value) or None


class Unlisted(Enum):
    """What becomes of a name that no entry has."""

    REFUSED = auto()
    ADDED = auto()
    """The armoury gains an entry with that name."""
    ALLOWED = auto()
    TRAIT = auto()
    """It must be an attribute, or one of the rolls that an effect can be on."""


@dataclass(frozen=True)
class NameOf(Reference):
    unlisted: Unlisted = Unlisted.REFUSED


@dataclass(frozen=True)
class IdOf(Reference):
    at: str = ""
    """If the field holds models, their field with the id. One whose id is left out is left out whole."""

    def follow(self, value: Any, link: Link) -> Any:
        if not self.at or isinstance(value, tuple):
            return super().follow(value, link)
        old = getattr(value, self.at)
        new = link(self, old)
        if new == old:
            return value
        return value.model_copy(update={self.at: new}) if new else None


def relinked(model: M, sort: type, link: Link, kind: str = "") -> M:
    """The model with each reference of one `sort` (`NameOf` or `IdOf`), however deep, passed through `link`.

    With a `kind`, only those to that kind of record. It is the same object if none changes.
    """
    changes: dict[str, Any] = {}
    for name, mark in _referring_fields(type(model), sort, kind):
        if not (old := getattr(model, name)):
            continue
        if mark:
            new = mark.follow(old, link)
        elif isinstance(old, tuple):
            new = tuple([relinked(each, sort, link, kind) for each in old])
        else:
            new = relinked(old, sort, link, kind)
        if new != old:
            changes[name] = new
    return model.model_copy(update=changes) if changes else model


def ids_in(models: Iterable[Model]) -> Iterator[tuple[str, set[str]]]:
    """The ids that the models hold, however deep: for each field, the kind of record and all its ids."""
    for model_type, run in groupby(models, type):
        alike = list(run)
        for name, mark in _referring_fields(model_type, IdOf, ""):
            values = list(filter(None, map(attrgetter(name), alike)))
            held = chain.from_iterable(values) if values and isinstance(values[0], tuple) else values
            if isinstance(mark, IdOf):
                yield mark.kind, set(map(attrgetter(mark.at), held) if mark.at else held)
            else:
                yield from ids_in(held)


def can_refer(model: type[Model], sort: type, kind: str = "") -> bool:
    return bool(_referring_fields(model, sort, kind))


@cache
def _referring_fields(model: type[Model], sort: type, kind: str) -> list[tuple[str, Reference | None]]:
    """Each with its mark, or with None if it holds models that have such fields."""
    found: list[tuple[str, Reference | None]] = []
    for name, info in model.model_fields.items():
        # A game that narrows a field's type does not have to mark it again.
        versions = (each.model_fields.get(name) for each in model.__mro__ if issubclass(each, Model))
        marks: list[Any] = [mark for each in versions if each for mark in each.metadata]
        if mark := next((each for each in marks if issubclass(type(each), sort)), None):
            found += [(name, mark)] if kind in ("", mark.kind) else []
        elif _holds_references(info.annotation, sort, kind):
            found.append((name, None))
    return found


def _holds_references(annotation: Any, sort: type, kind: str) -> bool:
    if isinstance(annotation, type) and issubclass(annotation, Model):
        return can_refer(annotation, sort, kind)
    return any(_holds_references(each, sort, kind) for each in get_args(annotation))
