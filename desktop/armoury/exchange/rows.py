"""Which record each imported row is about, and the record's fields once the row is laid over them."""

from collections.abc import Callable, Mapping
from functools import lru_cache
from random import Random
from typing import Any, NamedTuple

from armoury.core.campaign import Campaign
from armoury.core.errors import InputError
from armoury.core.records import Entry, JournalEntry, Record
from armoury.core.values import read_id, read_name
from armoury.core.wording import fold, listed, quoted

RENAME_THEM = "Give each a name of its own, in the campaign and in the file, and import it again"


class Row(NamedTuple):
    id: str
    name: str
    where: str
    """How a message names the row."""
    fields: Mapping[str, Any]
    old: Record | None = None
    """The record that the row is laid over."""
    is_held: bool = False
    """The campaign's record stays as it is, and whatever refers to the row gets that one."""

    def held(self) -> "Row":
        assert self.old
        return self._replace(name=self.old.name, is_held=True)


def identify(
    campaign: Campaign,
    record_type: type[Record],
    number: int,
    fields: object,
    make_id: Callable[[], str],
    *,
    by_name_too: bool = False,
    may_be_ambiguous: bool = False,
    can_hold_ids: bool = True,
) -> Row:
    """A row with an id is about that id. One without is about the one record with its name, or a new one."""
    where = f"{record_type.noun.capitalize()} number {number}"
    if not isinstance(fields, dict):
        raise InputError(f'{where}: must be an object in curly brackets with a "name", not {quoted(fields)}.')
    name = _checked(read_name, fields["name"], f"{where}, name") if "name" in fields else None
    where = record_type.called(name) if name else where
    id_ = _checked(read_id, fields["id"], f"{where}, id") if fields.get("id") is not None else None
    known = campaign.of(record_type)
    if old := known.get(id_ or ""):
        return Row(old.id, name or old.name, where if name else record_type.called(old.name), fields, old)
    if not name:
        raise InputError(f"{where}, name: is missing.")
    # Two campaigns that each added the same skill gave it different ids, but skills go by name.
    if not id_ or by_name_too or goes_by_name(record_type):
        found = namesakes(campaign, record_type, name, fields)[: 1 if may_be_ambiguous else None]
        if len(found) > 1 and not can_hold_ids and not issubclass(record_type, Entry):
            raise InputError(f"{where}: {len(found)} in the campaign have that name. {RENAME_THEM}.")
        id_ = the_one(found, where, 'Give the "id" of the one to update') or id_
    return Row(id_ or make_id(), name, where, fields, known.get(id_ or ""))


def namesakes(
    campaign: Campaign, record_type: type[Record], name: str, fields: Mapping[str, Any]
) -> list[Any]:
    """Many journal entries share a title, so they must also agree on when they were written."""
    found = campaign.named(record_type, name)
    keys = [key for key in ("date", "day") if key in fields] if record_type is JournalEntry else []
    return (
        [each for each in found if all(getattr(each, key) == fields[key] for key in keys)] if keys else found
    )


def repeatable_ids(seed: str) -> Callable[[], str]:
    random = Random(seed)
    return lambda: f"{random.getrandbits(64):016x}"


def goes_by_name(record_type: type[Record]) -> bool:
    return issubclass(record_type, Entry) and record_type.goes_by_name


def the_one(namesakes: list[Any], where: str, remedy: str) -> str | None:
    """The id of the only record, passing over retired entries. Several are refused."""
    if len(namesakes) < 2:
        return namesakes[0].id if namesakes else None
    ids = [each.id for each in namesakes if not getattr(each, "retired", False)] or [
        each.id for each in namesakes
    ]
    if len(ids) > 1:
        raise InputError(f"{where}: {len(ids)} records have that name. {remedy}: {listed(ids, 'or', 10)}.")
    return str(ids[0])


def overlaid(old: Mapping[str, Any], new: Mapping[str, Any], where: str) -> dict[str, Any]:
    """`old` with the keys of `new`. In a nested object too, a key left out stays; null removes one."""
    result = {**old, **new}
    for key, inner in new.items():
        if isinstance(inner, dict):
            kept = old.get(key)
            result[key] = _overlaid_inner(kept if isinstance(kept, dict) else {}, inner, f"{where}, {key}")
    return result


def _overlaid_inner(old: Mapping[str, Any], new: Mapping[str, Any], where: str) -> dict[str, Any]:
    spelt: dict[str, str] = {}
    for key in new:
        if spelt.setdefault(_loosely(key), key) != key:
            raise InputError(
                f"{where}: {quoted(spelt[_loosely(key)])} and {quoted(key)} are the same. Keep one."
            )
    merged = {spelt.get(_loosely(key), key): value for key, value in old.items()} | dict(new)
    return {key: value for key, value in merged.items() if value is not None}


@lru_cache(maxsize=4096)
def _loosely(key: str) -> str:
    return fold(key.replace("_", " "))


def _checked(read: Callable[[object], str], value: object, where: str) -> str:
    try:
        return read(value)
    except ValueError as error:
        raise InputError(f"{where}: {error}.") from None
