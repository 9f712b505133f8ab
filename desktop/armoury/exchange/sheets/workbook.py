"""XLSX. Importing this module loads openpyxl, which is slow, so it is imported on first use."""

import io
import re
import warnings
import zipfile
from collections.abc import Iterator, Mapping, Sequence
from contextlib import closing
from datetime import date, time, timedelta
from typing import Any

from openpyxl import Workbook, load_workbook
from openpyxl.cell import WriteOnlyCell
from openpyxl.styles import Font

from armoury.core.errors import InputError
from armoury.core.wording import quoted
from armoury.exchange.limits import LARGEST_UNPACKED_WORKBOOK, MEGABYTE, LimitError, check_rows
from armoury.exchange.sheets.grid import (
    Cell,
    Line,
    Spoilt,
    Written,
    column_letters,
    lines_of,
    turned_into_a_date,
)

_LONGEST_CELL = 32_767
_LAST_ROW = 1_048_576
_WIDEST_COLUMN = 40
_END_OF_A_FULL_ROW = b"</c></row>"
_INLINE_STRING = re.compile(rb't="inlineStr"><is><t>([^<]*)</t></is>')
_CODE = r"x(00[01][0-9A-Fa-f]|005[Ff]|FFF[EF])"
_UNWRITABLE = re.compile(rf"[\x00-\x08\x0b-\x1f\ufffe\uffff]|_(?={_CODE})")
_ESCAPE = re.compile(rf"_{_CODE}_")
"""How XLSX holds a character that XML cannot."""
_UNCALCULATED = Spoilt("holds a formula with no saved result. Open the file in a spreadsheet and save it")


def read_workbook(data: bytes) -> dict[str, list[Line]]:
    """The lines of each visible sheet, by title. A formula gives its saved result."""
    try:
        _check_size(data)
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            _check_rows(archive)
            data = _with_plain_text_cells(archive)
        with warnings.catch_warnings(action="ignore"):  # They are about styles and extensions.
            sheets = _sheets(data)
            if any(_UNCALCULATED in line.cells for lines in sheets.values() for line in lines):
                _fill_in_results(sheets, data)
        return sheets
    except InputError:
        raise
    except Exception as error:  # openpyxl lets through whatever a malformed part happens to cause.
        raise InputError("it is damaged, or is not an XLSX workbook. Save it as XLSX or CSV.") from error


def workbook_bytes(sheets: Mapping[str, Sequence[Sequence[Written]]]) -> bytes:
    for rows in sheets.values():
        _check_lengths(rows)
    book, bold = Workbook(write_only=True), Font(bold=True)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title.capitalize())
        sheet.freeze_panes = "B2"
        for place, values in enumerate(zip(*rows[:200], strict=True)):
            widest = max(len(str(value or "")) for value in values)
            sheet.column_dimensions[column_letters(place)].width = min(widest + 3, _WIDEST_COLUMN)
        headings = [_text_cell(sheet, str(each)) for each in rows[0]]
        for heading in headings:
            heading.font = bold
        sheet.append(headings)
        for row in rows[1:]:
            sheet.append([_text_cell(sheet, each) if isinstance(each, str) else each for each in row])
    data = io.BytesIO()
    book.save(data)
    _check_size(data.getvalue())
    return data.getvalue()


def _check_size(data: bytes) -> None:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        # zipfile stops at the size that an entry declares, so a false one gains nothing.
        size = sum(each.file_size for each in archive.infolist())
    if size > LARGEST_UNPACKED_WORKBOOK:
        raise LimitError(f"it unpacks to more than the limit of {LARGEST_UNPACKED_WORKBOOK // MEGABYTE} MB.")


def _check_rows(archive: zipfile.ZipFile) -> None:
    """Refuse at a glance what would take a minute to parse."""
    for name in archive.namelist():
        if name.startswith("xl/worksheets/"):
            check_rows(archive.read(name).count(_END_OF_A_FULL_ROW) - 1)


def _check_lengths(rows: Sequence[Sequence[Written]]) -> None:
    for row in rows:
        for heading, value in zip(rows[0], row, strict=True):
            if isinstance(value, str) and len(_escaped(value)) > _LONGEST_CELL:
                raise InputError(
                    f"{quoted(row[0])}, {heading}: is longer than the {_LONGEST_CELL:,} characters "
                    "that an XLSX cell holds. Export as CSV or JSON."
                )


def _escaped(text: str) -> str:
    return _UNWRITABLE.sub(lambda found: f"_x{ord(found[0]):04X}_", text)


def _text_cell(sheet: Any, text: str) -> Any:
    cell = WriteOnlyCell(sheet, _escaped(text))
    cell.data_type = "s"
    if text.startswith(("=", "+", "-", "@")):
        cell.quotePrefix = True  # So that it stays text when the user edits it.
    return cell


def _with_plain_text_cells(archive: zipfile.ZipFile) -> bytes:
    """The same workbook, with unstyled inline strings as plain values, which openpyxl reads faster."""
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as copy:
        for name in dict.fromkeys(archive.namelist()):
            part = archive.read(name)
            copy.writestr(
                name, _INLINE_STRING.sub(rb't="str"><v>\1</v>', part) if "sheets/" in name else part
            )
    return data.getvalue()


def _sheets(data: bytes) -> dict[str, list[Line]]:
    with closing(load_workbook(io.BytesIO(data), read_only=True, keep_links=False)) as book:
        return {
            each.title: lines_of(_rows(each)) for each in book.worksheets if each.sheet_state == "visible"
        }


def _fill_in_results(sheets: Mapping[str, list[Line]], data: bytes) -> None:
    with closing(load_workbook(io.BytesIO(data), read_only=True, data_only=True, keep_links=False)) as book:
        for title, lines in sheets.items():
            by_number = {line.number: line.cells for line in lines}
            for number, row in _numbered(book[title]):
                cells = by_number.get(number, [])
                for place, (cell, result) in enumerate(zip(cells, row, strict=False)):
                    if cell is _UNCALCULATED and (result.value is not None or result.data_type == "str"):
                        cells[place] = _cell(result)
            lines[:] = [line for line in lines if any(line.cells)]


def _numbered(sheet: Any) -> Iterator[tuple[int, Any]]:
    sheet.reset_dimensions()  # Some programs declare a wrong size.
    for number, row in enumerate(sheet.iter_rows(), 1):
        if number > _LAST_ROW:
            raise ValueError("no sheet has so many rows")
        yield number, row


def _rows(sheet: Any) -> Iterator[list[Cell]]:
    return ([_cell(each) for each in row] for _, row in _numbered(sheet))


def _cell(cell: Any) -> Cell:
    value = cell.value
    if value is None:
        return ""
    if cell.data_type == "f":
        return _UNCALCULATED
    if cell.data_type == "e":
        return Spoilt(f"holds the spreadsheet's error {value}")
    if isinstance(value, str):
        return _ESCAPE.sub(lambda found: chr(int(found[1], 16)), value) if "_x" in value else value
    if isinstance(value, date | time | timedelta):
        return Spoilt(turned_into_a_date(str(value).removesuffix(" 00:00:00")))
    return str(int(value) if isinstance(value, float) and value.is_integer() else value)
