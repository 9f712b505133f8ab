"""The values in a row as the fields of campaign JSON."""

from collections.abc import Mapping, Sequence
from typing import Any

from armoury.core.campaign import Campaign
from armoury.core.records import Carried, Character, Record
from armoury.core.wording import fold
from armoury.exchange.sheets import cells
from armoury.exchange.sheets.columns import Column, Shape

Values = Sequence[tuple[Column, Any]]
"""Each known column, with its cell's value or None."""

UNREAD = "\0"
"""The value of a cell that is left out, and so changes nothing."""
_LISTS = (Shape.NAMES, Shape.ITEMS, Shape.GEAR)


class RowFields:
    """A column that is left out changes nothing. An empty cell clears its field, unless that is required.

    What a cell cannot say, such as a change to one carried item, is kept from the `old` record.
    """

    def __init__(self, campaign: Campaign, old: Record | None) -> None:
        self._campaign = campaign
        self._old = old.data() if old else {}
        self._unclaimed = list(old.carried()) if isinstance(old, Character) else []

    def of(self, values: Values, members: Sequence[Values]) -> dict[str, Any]:
        fields: dict[str, Any] = {}
        for column, value in values:
            key = column.path[0]
            if value is UNREAD:
                continue
            if len(column.path) > 1:
                if value is not None or self._had(column):
                    fields.setdefault(key, {})[column.path[1]] = value
            elif value is not None:
                fields[key] = self._field(column, value)
            elif self._old and not column.is_required:
                fields[key] = column.default
        if members and (not self._old or any(map(says_anything, members))):
            fields[members[0][0][0].part_of] = self._members(members)
        return fields

    def _had(self, column: Column) -> bool:
        return bool(self._old) and fold(column.path[1]) in map(fold, self._old[column.path[0]])

    def _field(self, column: Column, value: Any) -> object:
        kind = column.item_kind
        if column.shape is Shape.ITEM:
            is_bare = fold(value) in (*cells.NOTHING, "none", "no armour", "no armor")
            return None if is_bare and not self._is_entry(kind, value) else self._item(kind, value, False)
        if column.shape not in _LISTS:
            return value
        members = [] if value in cells.NOTHING else cells.list_members(value)
        if column.shape is Shape.NAMES:
            return list(map(cells.member_name, members))
        if column.shape is Shape.GEAR:
            return [{"name": name, "count": count} for name, count in map(cells.name_and_count, members)]
        if len(members) > 1 and '"' not in value and ";" not in value and self._is_entry(kind, value):
            members = [value]
        return [self._item(kind, *cells.name_and_stowed(each)) for each in members]

    def _is_entry(self, kind: str, name: str) -> bool:
        return bool(self._campaign.named(self._campaign.system.record_types[kind], name))

    def _item(self, kind: str, reference: str, stowed: bool) -> dict[str, Any]:
        item = next(
            (each for of, each in self._unclaimed if of == kind and self._is(of, each, reference)), None
        )
        if not item:
            return {"base": reference, "stowed": stowed}
        self._unclaimed.remove((kind, item))
        return {**item.changes, "id": item.id, "base": item.base, "stowed": stowed}

    def _is(self, kind: str, item: Carried, reference: str) -> bool:
        entry = self._campaign.records[kind][item.base]
        if reference == entry.id or fold(reference) == fold(entry.name):
            return True
        return fold(reference) == fold(item.changes.get("name", "")) and not self._is_entry(kind, reference)

    def _members(self, members: Sequence[Values]) -> list[dict[str, Any]]:
        """Each row is laid over the old member with the same names, such as a use with the same skill."""
        unclaimed = list(self._old.get(members[0][0][0].part_of, ()))
        found = []
        for values in filter(says_anything, members):
            names = {each.key: fold(value) for each, value in values if each.shape is Shape.NAME and value}
            member: dict[str, Any] = next(
                (each for each in unclaimed if all(fold(each[key]) == names[key] for key in names)), {}
            )
            if member:
                unclaimed.remove(member)
            for column, value in values:
                if value is not UNREAD and (
                    value is not None or not column.is_required or len(column.path) > 1
                ):
                    _put(member, column.path, value)
            found.append(member)
        return found


def says_anything(values: Values) -> bool:
    return any(value not in (None, "") for _, value in values)


def _put(data: dict[str, Any], path: Sequence[str], value: object) -> None:
    """Set a nested key. None removes it, and any object that is left empty."""
    key, *rest = path
    if rest:
        _put(data.setdefault(key, {}), rest, value)
    else:
        data[key] = value
    if data[key] is None or data[key] == {}:
        del data[key]


def value_at(data: Mapping[str, Any], path: Sequence[str]) -> Any:
    for key in path[:-1]:
        data = data.get(key, {})
    return data.get(path[-1])
