"""CSV and TSV text."""

import csv
import io
import re
from collections.abc import Iterable, Iterator, Sequence

from armoury.core.errors import InputError
from armoury.core.values import LONGEST_NOTES
from armoury.exchange.limits import LARGEST_FILE
from armoury.exchange.sheets.grid import Cell, Line, Written, error_cell, lines_of

_SEPARATORS = "\t,;|"
_QUOTED = r'"(?:[^"]++|"")*+"'
_ERROR = r"#(?:NAME\?|VALUE!|REF!|DIV/0!|NUM!|NULL!|N/A|ERROR!)\Z"
_SPREADSHEET_ERROR = re.compile(_ERROR)
_NEEDS_A_GUARD = re.compile(rf"'*(?:[-=+@\s]|{_ERROR})")
"""Text that a spreadsheet would not leave alone. It is written after an apostrophe, which reading removes."""
_SAMPLE_LENGTH = 10_000

csv.field_size_limit(LARGEST_FILE)


def delimited_text(rows: Iterable[Sequence[Written]], separator: str) -> str:
    text = io.StringIO()
    csv.writer(text, delimiter=separator).writerows([_guarded(value) for value in row] for row in rows)
    return text.getvalue()


def separator_of(text: str) -> str:
    """A comma, if the text has only one column."""
    from clevercsv import Detector

    # Long notes would fill the sample, and the detector is slow on long cells and refuses a NUL.
    long_cell = rf"(?<![^{_SEPARATORS}\r\n])(?:{_QUOTED}|[^{_SEPARATORS}\r\n]{{60,}})|\0"
    sample = re.sub(long_cell, "text", text[: 3 * LONGEST_NOTES]).lstrip()[:_SAMPLE_LENGTH]
    dialect = Detector().detect(sample, delimiters=_SEPARATORS)
    return dialect.delimiter if dialect and dialect.delimiter else ","


def delimited_lines(text: str, separator: str) -> list[Line]:
    return lines_of(enumerate(_rows(_with_regular_quotes(text, separator), separator), 1))


def _with_regular_quotes(text: str, separator: str) -> str:
    """People type spaces after a closing quotation mark, and names such as `"Red" Rolf`. CSV has neither."""

    def regular(cell: re.Match[str]) -> str:
        quoted, rest = cell.groups()
        if not rest.strip():
            return quoted
        if re.search(rf"[{separator}\r\n]", quoted):
            return cell[0]  # A mark is missing, which the reader will report.
        return '"' + (quoted + rest).replace('"', '""') + '"'

    return re.sub(rf"(?<![^{separator}\r\n]) *+({_QUOTED})([^{separator}\r\n]*)", regular, text)


def _rows(text: str, separator: str) -> Iterator[list[Cell]]:
    reader = csv.reader(
        io.StringIO(text, newline=""), delimiter=separator, skipinitialspace=True, strict=True
    )
    number = 1
    try:
        for cells in reader:
            yield [_unguarded(cell) if cell.startswith(("'", "#")) else cell for cell in cells]
            number += 1
    except csv.Error:
        raise InputError(
            f"row {number} has a quotation mark that does not pair up. Put a cell that holds one "
            'inside quotation marks and double it: "6"" knife".'
        ) from None


def _guarded(value: Written) -> Written:
    if isinstance(value, bool):
        return str(value).lower()
    return f"'{value}" if isinstance(value, str) and _NEEDS_A_GUARD.match(value) else value


def _unguarded(cell: str) -> Cell:
    if _SPREADSHEET_ERROR.match(cell):
        return error_cell(cell)
    return cell[1:] if _NEEDS_A_GUARD.match(cell) else cell
