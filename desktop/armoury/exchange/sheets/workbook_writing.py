"""Rows as an XLSX workbook. This module loads openpyxl, which is slow, so import it on first use."""

import io
import re
import tempfile
import zipfile
from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import Any

from openpyxl import Workbook
from openpyxl.cell import WriteOnlyCell
from openpyxl.styles import Font

from armoury.core.errors import FileError, InputError
from armoury.core.wording import quoted
from armoury.exchange.limits import check_unpacked_size
from armoury.exchange.sheets.grid import Written, column_letters

_LONGEST_CELL = 32_767
_WIDEST_COLUMN = 40
_UNWRITABLE = re.compile(r"[\x00-\x08\x0b-\x1f\ufffe\uffff]|_(?=x[0-9A-Fa-f]{4})|\A\s(?=\s*\Z)")
"""Written as a code such as `_x000D_`: what XML cannot hold, what looks like such a code, and blank text."""


def workbook_bytes(sheets: Mapping[str, Sequence[Sequence[Written]]]) -> bytes:
    for rows in sheets.values():
        _check_lengths(rows)
    book, data = Workbook(write_only=True), io.BytesIO()
    try:
        for title, rows in sheets.items():
            _fill(book.create_sheet(title.capitalize()), rows)
        book.save(data)
    except OSError as error:  # openpyxl writes each sheet to a temporary file.
        for sheet in book.worksheets:
            _abandon(sheet)
        raise FileError(
            f"Nothing was exported, since the workbook could not be put together in "
            f"{tempfile.tempdir or 'the temporary folder'}: {error.strerror}. Make room on that disk."
        ) from None
    with zipfile.ZipFile(data) as archive:
        check_unpacked_size(archive)
    return data.getvalue()


def _fill(sheet: Any, rows: Sequence[Sequence[Written]]) -> None:
    sheet.freeze_panes = "B2"
    for place, values in enumerate(zip(*rows[:200], strict=True)):
        widest = max(len(str(value or "")) for value in values)
        sheet.column_dimensions[column_letters(place)].width = min(widest + 3, _WIDEST_COLUMN)
    headings = [_text_cell(sheet, str(each)) for each in rows[0]]
    for heading in headings:
        heading.font = Font(bold=True)
    sheet.append(headings)
    for row in rows[1:]:
        sheet.append([_text_cell(sheet, each) if isinstance(each, str) else each for each in row])
    sheet.close()


def _abandon(sheet: Any) -> None:
    """Close and delete a sheet's temporary file. Left open, it would fail again when it is collected."""
    if writer := sheet._writer:
        for step in (writer.close, writer.cleanup):
            with suppress(OSError, ValueError):
                step()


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
