"""A spreadsheet's tables as a document for the merge."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import Any

from armoury.core.campaign import Campaign
from armoury.core.records import Record
from armoury.core.wording import counted, fold, listed, quoted
from armoury.exchange.json_document import ImportDocument, Origin, RowKey
from armoury.exchange.limits import check_rows
from armoury.exchange.rows import namesakes
from armoury.exchange.sheets.cells import NOTHING, Rough, read_cell
from armoury.exchange.sheets.columns import Column, Shape
from armoury.exchange.sheets.dates import read_date, slashed_forms
from armoury.exchange.sheets.effects import read_conditions, read_effects
from armoury.exchange.sheets.fields import UNREAD, RowFields, Values, says_anything
from armoury.exchange.sheets.grid import Line, column_letters, is_blank
from armoury.exchange.sheets.headings import HeadedTable, plain

_Readers = Mapping[int, Callable[[str], object]]
_TOTALS = ("total", "totals", "grand total", "sum", "average")


def read_tables(
    campaign: Campaign, path: Path, tables: Sequence[HeadedTable], remarks: Sequence[str]
) -> ImportDocument:
    check_rows(sum(len(table.lines) for table in tables))
    content: dict[str, Any] = {}
    faults: dict[RowKey | None, list[str]] = {}
    origins: dict[RowKey, _Rows] = {}
    row_remarks: dict[RowKey, list[str]] = {}
    remarks = list(remarks)
    for table in tables:
        remarks += _remarks(table)
        if problems := list(_heading_problems(table)):
            faults.setdefault(None, []).extend(problems)
            continue
        records = content.setdefault(table.kind, [])
        guess = campaign.system.spreadsheet.guesses.get(table.kind)
        for rows in _grouped(table, remarks):
            records.append(rows.fields(campaign))
            key = table.kind, len(records)
            origins[key] = rows
            if rows.faults:
                faults[key] = rows.faults
            elif guess and not rows.old(campaign):
                rows.remarks += guess(campaign, records[-1], rows.other_cells())
            if rows.remarks:
                row_remarks[key] = rows.remarks

    def locate(key: RowKey, problem: str) -> str:
        return origins[key].locate(problem) if key in origins else problem

    return ImportDocument(
        path, campaign.system, content, tuple(remarks), faults, locate, row_remarks, Origin.TABLES
    )


def _remarks(table: HeadedTable) -> Iterator[str]:
    where = f" in {table.sheet.noun} {quoted(table.title)}" if table.title else ""
    ignored = [place for place, each in enumerate(table.columns) if not each and table.is_in_use(place)]
    if ignored:
        yield f"Columns ignored{where}: {listed(list(map(table.label, ignored)), most=40)}."
    renamed = [
        f"{table.label(place)} as {column.key}"
        for place, column in enumerate(table.columns)
        if column and not plain(column.key).endswith(plain(table.headings[place]))
    ]
    if renamed:
        yield f"Columns read{where}: {listed(renamed, most=40)}."
    if above := sum(line.number < table.top.number for line in table.sheet.lines):
        yield f"Ignored {counted(above, 'row')} above the headings{where}."
    merged = [
        f"{column_letters(place)}{number}"
        for number, place in table.sheet.merged_across
        if number > table.top.number
    ]
    if merged:
        yield f"Cells merged across columns{where} fill only the first: {listed(merged, most=12)}."


def _heading_problems(table: HeadedTable) -> Iterator[str]:
    sheet = f"{table.sheet.noun.capitalize()} {quoted(table.title)}: " if table.title else ""
    places: dict[str, int] = {}
    for place, column in enumerate(table.columns):
        if column and (first := places.setdefault(fold(column.key), place)) != place:
            both = f"{table.label(first)} and {table.label(place)}"
            yield f"{sheet}Columns {both} both give {column.key}. Keep one."
    if "name" not in places and "id" not in places:
        known = listed(list(table.vocabulary.columns), most=12)
        yield (
            f'{sheet}No column is headed "name": row {table.top.number} has {table.top.listing()}. '
            f"The headings for {table.kind} are {known}."
        )


@dataclass(slots=True)
class _Rows:
    """The row, or rows, of one record."""

    table: HeadedTable
    line: Line
    values: Values
    faults: list[str]
    remarks: list[str]
    members: list[tuple[int, Values]] = field(default_factory=list)

    @property
    def number(self) -> int:
        return self.line.number

    def other_cells(self) -> dict[str, str]:
        """The text that the fields may not hold all of, by its heading's `plain` form."""
        places = zip(self.table.headings, self.table.columns, self.line.cells, strict=False)
        return {
            plain(heading): cell
            for heading, column, cell in places
            if (not column or column.key == "range") and isinstance(cell, str)
        }

    def join(self, other: "_Rows") -> None:
        """A later row of the same record may repeat its own cells, or leave them empty."""
        values = []
        for (column, first), (_, later) in zip(self.values, other.values, strict=True):
            if first not in (None, "") and later not in (None, "") and fold(str(first)) != fold(str(later)):
                self.faults.append(
                    f"{_cell(self.table, other.number, column)}: is {quoted(later)}, "
                    f"but row {self.number} of the same {self.table.vocabulary.record_type.noun} "
                    f"has {quoted(first)}. Make them agree."
                )
            values.append((column, later if first in (None, "") else first))
        self.values = values
        self.faults += other.faults
        self.remarks += other.remarks
        self.members += other.members

    @property
    def has_only_a_name(self) -> bool:
        others = [each for each in self.values if each[0].path != ("name",)]
        return not (
            self.faults or says_anything(others) or any(says_anything(each) for _, each in self.members)
        )

    def given(self, key: str) -> str:
        return next((value or "" for column, value in self.values if column.path == (key,)), "")

    def fields(self, campaign: Campaign) -> dict[str, Any]:
        fields = RowFields(campaign, self.old(campaign)).of(self.values, [each for _, each in self.members])
        if "id" in fields and fields["id"] not in campaign.records[self.table.kind]:
            fields["id"] = fields["id"].strip()
        return fields

    def locate(self, problem: str) -> str:
        """The merge names a field by its keys, with commas between. Name its row and column too."""
        numbers = [number for number, values in self.members if says_anything(values)]
        found = []
        for column in filter(None, self.table.columns):
            rows = enumerate(numbers, 1) if column.part_of else [(0, self.number)]
            for item, number in rows:
                path = ", ".join([column.part_of, f"item {item}", *column.path] if item else column.path)
                if f", {path}:" in problem or f", {path}, item " in problem:
                    found.append((len(path), _cell(self.table, number, column)))
        return f"{max(found)[1] if found else self.table.row(self.number)}: {problem}"

    def old(self, campaign: Campaign) -> Record | None:
        record_type, id_ = self.table.vocabulary.record_type, self.given("id")
        if id_:
            return campaign.of(record_type).get(id_) or campaign.of(record_type).get(id_.strip())
        when = {key: self.given(key) for key in ("date", "day") if self.given(key)}
        found = namesakes(campaign, record_type, self.given("name"), when)
        return min(found, key=lambda each: getattr(each, "retired", False), default=None)


def _grouped(table: HeadedTable, remarks: list[str]) -> list[_Rows]:
    known = [(place, column) for place, column in enumerate(table.columns) if column]
    is_padded = any(each != each.strip() for each in table.headings)
    readers = _readers(table, known)
    every_row = [_read_line(table, line, known, readers, is_padded) for line in table.lines]
    if bare := [str(each.number) for each in every_row if len(known) > 3 and each.has_only_a_name]:
        remarks.append(
            f"Check that these rows are not headings, as they hold only a name: {listed(bare, most=12)}."
        )
    last = every_row[-1] if len(every_row) > 1 else None
    if last and not last.given("id") and fold(last.given("name")).rstrip(":") in _TOTALS:
        remarks.append(f"Check that row {last.number} is not a total: it was read like the others.")
    if not any(column.part_of for column in table.vocabulary.columns.values()):
        return every_row
    records: dict[tuple[str, str], _Rows] = {}
    latest, continued = None, []
    for rows in every_row:
        id_, name = rows.given("id").strip(), fold(rows.given("name"))
        if latest and not says_anything(rows.values) and not rows.faults:
            continued.append(str(rows.number))
        else:
            latest = records.setdefault((id_, "") if id_ else ("", name or f"\0{rows.number}"), rows)
        if latest is not rows:
            latest.join(rows)
    if continued:
        remarks.append(f"Rows with no name were read as part of the one above: {listed(continued, most=12)}.")
    return list(records.values())


def _readers(table: HeadedTable, known: Sequence[tuple[int, Column]]) -> _Readers:
    """By a column's place, what reads its text, if that has a grammar of its own."""
    dated = [place for place, column in known if column.shape is Shape.DATE]
    slashed = slashed_forms(
        str(each) for place in dated for line in table.lines for each in line.cells[place : place + 1]
    )
    by_shape: dict[Shape, Callable[[str], object]] = {
        Shape.EFFECTS: read_effects,
        Shape.CONDITIONS: read_conditions,
        Shape.DATE: partial(read_date, slashed=slashed),
    }
    return {place: by_shape[column.shape] for place, column in known if column.shape in by_shape}


def _read_line(
    table: HeadedTable, line: Line, known: Sequence[tuple[int, Column]], readers: _Readers, is_padded: bool
) -> _Rows:
    own: list[tuple[Column, Any]] = []
    member: list[tuple[Column, Any]] = []
    faults, remarks, width = [], [], len(line.cells)
    for place, column in known:
        cell, value = line.cells[place] if place < width else "", None
        try:
            if cell:
                value = read_cell(cell.strip() if is_padded and isinstance(cell, str) else cell, column)
            if isinstance(value, Rough):
                remarks.append(f"{_cell(table, line.number, column)}: {value.remark}.")
                value = UNREAD if value.number is None else value.number
            elif value and place in readers:
                value = None if value in NOTHING else readers[place](str(value))
        except ValueError as error:
            faults.append(f"{_cell(table, line.number, column)}: {error}.")
        (member if column.part_of else own).append((column, value))
    if not all(map(is_blank, line.cells[len(table.headings) :])):
        faults = [
            f"{table.row(line.number)}: has {width} cells under {counted(len(table.headings), 'heading')}. "
            "Put quotation marks round any cell that holds the separator, or in Markdown, \\ before a |."
        ]
    return _Rows(table, line, own, faults, remarks, [(line.number, member)] if member else [])


def _cell(table: HeadedTable, number: int, column: Column) -> str:
    return f"{table.row(number)}, column {table.label(table.columns.index(column))}"
