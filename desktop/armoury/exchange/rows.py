"""Which record each imported row is about, and the record's fields once the row is laid over them."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from armoury.core.campaign import Campaign
from armoury.core.errors import InputError
from armoury.core.records import Entry, Record
from armoury.core.values import read_id, read_name
from armoury.core.wording import fold, listed, quoted


class Row(NamedTuple):
    id: str
    name: str
    where: str
    """How a message names the row."""
    fields: Mapping[str, Any]


def identify(
    campaign: Campaign, record_type: type[Record], number: int, fields: object, make_id: Callable[[], str]
) -> Row:
    """A row with an id is about that id. One without is about the one record with its name, or a new one."""
    where = f"{record_type.noun.capitalize()} number {number}"
    if not isinstance(fields, dict):
        raise InputError(f'{where}: must be an object in curly brackets with a "name", not {quoted(fields)}.')
    name = _checked(read_name, fields["name"], f"{where}, name") if "name" in fields else None
    where = record_type.called(name) if name else where
    id_ = _checked(read_id, fields["id"], f"{where}, id") if fields.get("id") is not None else None
    existing = campaign.of(record_type).get(id_ or "")
    if existing:
        return Row(existing.id, name or existing.name, record_type.called(name or existing.name), fields)
    if not name:
        raise InputError(f"{where}, name: is missing.")
    # Two campaigns that each added the same skill gave it different ids, but skills go by name.
    if not id_ or (issubclass(record_type, Entry) and record_type.goes_by_name):
        id_ = the_one(campaign.named(record_type, name), where, 'Give the "id" of the one to update') or id_
    return Row(id_ or make_id(), name, where, fields)


def the_one(namesakes: list[Any], where: str, remedy: str) -> str | None:
    """The id of the only record, passing over retired entries. Several are refused."""
    ids = [each.id for each in namesakes if not getattr(each, "retired", False)] or [
        each.id for each in namesakes
    ]
    if len(ids) > 1:
        raise InputError(f"{where}: {len(ids)} records have that name. {remedy}: {listed(ids, 'or', 10)}.")
    return ids[0] if ids else None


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


def _loosely(key: str) -> str:
    return fold(key.replace("_", " "))


def _checked(read: Callable[[object], str], value: object, where: str) -> str:
    try:
        return read(value)
    except ValueError as error:
        raise InputError(f"{where}: {error}.") from None
