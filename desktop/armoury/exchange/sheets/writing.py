"""Records as the rows of a spreadsheet."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import Any

from armoury.core.campaign import Campaign
from armoury.core.records import Ability, Character, Record
from armoury.core.values import LONGEST_OTHER_TEXT
from armoury.exchange.limits import MOST_COLUMNS, LimitError, check_cells, check_rows, check_values
from armoury.exchange.sheets.cells import list_text, member_text
from armoury.exchange.sheets.columns import Column, Shape, columns_of
from armoury.exchange.sheets.effects import conditions_text, effects_text
from armoury.exchange.sheets.fields import value_at
from armoury.exchange.sheets.grid import Written


def sheet_rows(
    campaign: Campaign, kind: str, records: Iterable[Record], leaving_out: Collection[str] = ()
) -> list[list[Written]]:
    """The headings, then the records."""
    columns = columns_of(campaign, campaign.system.record_types[kind])
    columns = [each for each in columns if each.key not in leaving_out]
    spread = next((each.part_of for each in columns if each.part_of), "")
    rows: list[list[Written]] = [[each.key for each in columns]]
    for record in records:
        data = record.data()
        if isinstance(record, Character) and record.ability_names_key:
            data[record.ability_names_key] = [
                campaign.of(Ability)[each.base].name for each in record.abilities
            ]
        for member in data.get(spread) or [{}]:
            rows.append([_cell(campaign, each, member if each.part_of else data) for each in columns])
    return rows


def check_sheets(sheets: Collection[Sequence[Sequence[Written]]]) -> None:
    """Refuse what is past the limits of an import."""
    check_rows(sum(len(rows) - 1 for rows in sheets))
    for headings, *rows in sheets:
        if len(headings) > MOST_COLUMNS:
            raise LimitError(f"it has more than the limit of {MOST_COLUMNS:,} columns.")
        check_cells((len(rows) + 1) * (len(headings) + 1))
        for row in rows:
            if any(isinstance(each, str) and len(each) > LONGEST_OTHER_TEXT for each in row):
                check_values(dict(zip(headings, row, strict=True)))


def _cell(campaign: Campaign, column: Column, data: Mapping[str, Any]) -> Written:
    value = value_at(data, column.path)
    if value is None and column.path[0] in ("attributes", "skills"):
        wanted = column.path[1].casefold()
        value = next((each for name, each in data[column.path[0]].items() if name.casefold() == wanted), None)
    if value in (None, "", []):
        return None
    match column.shape:
        case Shape.NAMES if column.key == Character.kind:
            return list_text(member_text(_reference(campaign, Character.kind, each)) for each in value)
        case Shape.EFFECTS:
            return effects_text(value)
        case Shape.CONDITIONS:
            return conditions_text(value)
        case Shape.NAMES:
            return list_text(map(member_text, value))
        case Shape.GEAR:
            return list_text(member_text(each["name"], count=each["count"]) for each in value)
        case Shape.ITEM:
            return _reference(campaign, column.item_kind, value["base"])
        case Shape.ITEMS:
            return list_text(
                member_text(_reference(campaign, column.item_kind, each["base"]), stowed=each["stowed"])
                for each in value
            )
    written: Written = _reference(campaign, Character.kind, value) if column.key == "mount" else value
    return written


def _reference(campaign: Campaign, kind: str, id_: str) -> str:
    """The record's name, unless that could mean another."""
    record = campaign.records[kind][id_]
    is_clear = (
        len(campaign.named(type(record), record.name)) == 1 and record.name not in campaign.records[kind]
    )
    return record.name if is_clear else id_
