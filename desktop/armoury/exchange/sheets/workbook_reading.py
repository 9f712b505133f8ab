"""The cells of an XLSX workbook."""

import io
import zipfile
from bisect import bisect_right
from collections.abc import Iterator
from datetime import date, time, timedelta

from python_calamine import CalamineSheet, SheetTypeEnum, SheetVisibleEnum, load_workbook

from armoury.core.errors import InputError
from armoury.exchange.limits import LimitError, check_unpacked_size
from armoury.exchange.sheets.grid import Cell, Line, Sheet, Spoilt, lines_of, turned_into_a_date
from armoury.exchange.sheets.spoilt_cells import SpoiltCells, spoilt_cells


def read_workbook(data: bytes) -> list[Sheet]:
    """Each visible sheet that holds anything. A formula gives its saved result."""
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            check_unpacked_size(archive)
            spoilt = spoilt_cells(archive)
        with load_workbook(io.BytesIO(data)) as book:
            titles = [
                each.name
                for each in book.sheets_metadata
                if each.typ == SheetTypeEnum.WorkSheet and each.visible == SheetVisibleEnum.Visible
            ]
            sheets = [_sheet(book.get_sheet_by_name(title), spoilt.get(title, {})) for title in titles]
    except InputError:
        raise
    except Exception as error:  # A malformed part can raise nearly anything from the zip and XML readers.
        if "Cell limit exceeded" in str(error):
            raise LimitError(
                "a sheet's values are spread over more than the limit of 100,000,000 cells. "
                "Delete any that stand far from the table."
            ) from None
        raise InputError("it is damaged, or is not an XLSX workbook. Save it as XLSX or CSV.") from error
    return [each for each in sheets if each.lines]


def _sheet(sheet: CalamineSheet, spoilt: SpoiltCells) -> Sheet:
    """A merged value fills each row that it spans, unless the row has nothing else."""
    lines = lines_of(_rows(sheet, spoilt))
    numbers = [line.number for line in lines]
    merged_across = []
    for (top, left), (bottom, right) in sheet.merged_cell_ranges or ():
        spanned = lines[bisect_right(numbers, top) : bisect_right(numbers, bottom + 1)]
        if not spanned or spanned[0].number != top + 1 or not any(spanned[0].cells[left : left + 1]):
            continue
        for line in spanned[1:]:
            _put(line, left, spanned[0].cells[left])
        if right > left:
            merged_across.append((top + 1, left))
    return Sheet(sheet.name, lines, merged_across, is_in_a_workbook=True)


def _rows(sheet: CalamineSheet, spoilt: SpoiltCells) -> Iterator[Line]:
    """The reader's rows start at row 1, but at the first column that holds anything."""
    margin: list[Cell] = [""] * (sheet.start[1] if sheet.start else 0)
    for number, values in enumerate(sheet.iter_rows(), 1):
        if number in spoilt or values.count("") < len(values):
            line = Line(number, margin + [_cell(each) for each in values])
            for place, cell in spoilt.get(number, {}).items():
                _put(line, place, cell)
            while not line.cells[-1]:
                line.cells.pop()
            yield line


def _put(line: Line, place: int, cell: Cell) -> None:
    line.cells.extend([""] * (place + 1 - len(line.cells)))
    line.cells[place] = cell


def _cell(value: object) -> Cell:
    if isinstance(value, str):
        return value
    if isinstance(value, date | time | timedelta):
        return Spoilt(turned_into_a_date(str(value)), f"{value:%Y-%m-%d}" if isinstance(value, date) else "")
    return str(int(value) if isinstance(value, float) and value.is_integer() else value)
