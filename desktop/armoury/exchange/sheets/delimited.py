"""CSV and TSV text."""

import csv
import io
import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import islice

from armoury.core.errors import InputError
from armoury.exchange.limits import LARGEST_FILE
from armoury.exchange.sheets.grid import Cell, Line, Spoilt, Written, lines_of

SEPARATORS = ("\t", ",", ";", "|")
_ERROR = r"#(?:NAME\?|VALUE!|REF!|DIV/0!|NUM!|NULL!|N/A|ERROR!)\Z"
_SPREADSHEET_ERROR = re.compile(_ERROR)
_NEEDS_A_GUARD = re.compile(rf"'*(?:[-=+@\s]|{_ERROR})")
"""Text that a spreadsheet would not leave alone. It is written after an apostrophe, which reading removes."""
_SAMPLE_LENGTH, _SAMPLE_ROWS = 500_000, 200

csv.field_size_limit(LARGEST_FILE)


def delimited_text(rows: Iterable[Sequence[Written]], separator: str) -> str:
    text = io.StringIO()
    csv.writer(text, delimiter=separator).writerows([_guarded(value) for value in row] for row in rows)
    return text.getvalue()


def opening_lines(text: str, separator: str) -> list[Line]:
    """The first rows, read leniently, to judge whether this is the separator."""
    rows = csv.reader(
        io.StringIO(text[:_SAMPLE_LENGTH], newline=""), delimiter=separator, skipinitialspace=True
    )
    return lines_of(list(cells) for cells in islice(rows, _SAMPLE_ROWS))


def all_lines(text: str, separator: str) -> list[Line]:
    with suppress(csv.Error):
        return lines_of(_rows(text, separator))
    try:
        padding = rf'(?<=") +(?={re.escape(separator)}|\r|\n|\Z)'
        return lines_of(_rows(re.sub(padding, "", text), separator))
    except csv.Error as error:
        if separator == "\t" and _is_bare(text):
            return lines_of(_rows(text, separator, quoted=False))
        raise InputError(
            f"row {error} has a quotation mark that does not pair up. Put a cell that holds one "
            'inside quotation marks and double it: "6"" knife".'
        ) from None


def _is_bare(text: str) -> bool:
    """Whether quotation marks are just text, as some programs leave them in copied cells."""
    return all(cell.count('"') % 2 == 0 for cell in re.split(r"[\t\r\n]", text) if cell.startswith('"'))


def _rows(text: str, separator: str, *, quoted: bool = True) -> Iterator[list[Cell]]:
    """Raises a `csv.Error` that holds the number of the row."""
    reader = csv.reader(
        io.StringIO(text, newline=""),
        delimiter=separator,
        quoting=csv.QUOTE_MINIMAL if quoted else csv.QUOTE_NONE,
        skipinitialspace=True,
        strict=True,
    )
    number = 1
    try:
        for cells in reader:
            yield [_unguarded(cell) if cell.startswith(("'", "#")) else cell for cell in cells]
            number += 1
    except csv.Error:
        raise csv.Error(number) from None


def _guarded(value: Written) -> Written:
    if isinstance(value, bool):
        return str(value).lower()
    return f"'{value}" if isinstance(value, str) and _NEEDS_A_GUARD.match(value) else value


def _unguarded(cell: str) -> Cell:
    if _SPREADSHEET_ERROR.match(cell):
        return Spoilt(f"holds the spreadsheet's error {cell}")
    return cell[1:] if _NEEDS_A_GUARD.match(cell) else cell
