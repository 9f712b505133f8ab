"""A record as the parts that can change independently: a field, one skill, one tag, one carried item."""

from collections import Counter
from collections.abc import Mapping
from typing import Any, TypeVar

from armoury.core.records import Character, Record

R = TypeVar("R", bound=Record)
PartPath = tuple[str, ...]
"""A record's key, and then the name or id inside it, if it has parts of its own."""
Parts = dict[PartPath, Any]
"""A part that the record lacks is left out."""

WORN, SUITS = "armour", "spare_armour"
"""Among a character's parts, every suit of armour is under `SUITS`, and `WORN` is only the id of one."""


def parts_of(record: Record) -> Parts:
    data = record.data()
    parts: Parts = {}
    del data["id"]
    if isinstance(record, Character) and record.armour:
        data |= {WORN: record.armour.id, SUITS: [data[WORN], *data[SUITS]]}
    objects = _objects(record)
    for key, value in data.items():
        members = value if key in objects else _members(value)
        if members is None:
            parts[key,] = value
        else:
            parts |= {(key, inner): each for inner, each in members.items()}
    return {path: value for path, value in parts.items() if value is not None}


def with_parts(record: R, parts: Mapping[PartPath, Any]) -> R:
    """The record with these parts in place of its own. None removes one."""
    if not parts:
        return record
    data: dict[str, Any] = {
        key: None if _members(value) is None else [] for key, value in record.data().items()
    }
    data |= {key: {} for key in _objects(record)}
    for (key, *inner), value in {**parts_of(record), **parts}.items():
        if value is None:
            continue
        if not inner:
            data[key] = value
        elif isinstance(data[key], list):
            data[key].append(value)
        else:
            data[key][inner[0]] = value
    if isinstance(record, Character):
        suits = data[SUITS]
        worn = next((each for each in suits if each["id"] == data[WORN]), None)
        data |= {WORN: worn, SUITS: [each for each in suits if each is not worn]}
    return record.edited({**data, "id": record.id})


def _objects(record: Record) -> set[str]:
    """The keys that, like `skills`, hold any number of names with a value for each."""
    fields = type(record).model_fields.items()
    return {info.alias or name for name, info in fields if isinstance(getattr(record, name), dict)}


def _members(value: Any) -> dict[str, Any] | None:
    """Those of a list of names, or of things with ids. Anything else is one part."""
    if not isinstance(value, list):
        return None
    if all(isinstance(each, dict) and "id" in each for each in value):
        return {each["id"]: each for each in value}
    if not all(isinstance(each, str) for each in value):
        return None
    members, seen = {}, Counter[str]()
    for name in value:
        seen[name] += 1
        members[f"{name}/{seen[name]}"] = name
    return members
