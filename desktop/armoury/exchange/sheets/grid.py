"""Cells as a spreadsheet holds them, before anything is known of their meaning."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from armoury.core.wording import listed, quoted
from armoury.exchange.limits import MOST_COLUMNS, LimitError, check_cells, check_rows


class Spoilt(NamedTuple):
    """A cell that no longer holds what its author typed."""

    cause: str
    date: str = ""
    """If it holds one, which suits only a column of dates."""


Cell = str | Spoilt
Written = str | int | bool | None


class Line(NamedTuple):
    number: int
    """As the spreadsheet numbers it."""
    cells: list[Cell]

    @property
    def filled(self) -> list[Cell]:
        return [each for each in self.cells if not is_blank(each)]

    def listing(self) -> str:
        """Its cells, for a message."""
        return listed([quoted(each.strip()) for each in self.filled if isinstance(each, str)], most=12)


class Sheet(NamedTuple):
    """A workbook's sheet, a Markdown table, or a whole CSV file, which has no title."""

    title: str
    lines: Sequence[Line]
    merged_across: Sequence[tuple[int, int]] = ()
    """The row's number and the column's place of each value that is merged over several columns."""
    is_in_a_workbook: bool = False

    @property
    def noun(self) -> str:
        return "sheet" if self.is_in_a_workbook else "table"


def is_blank(cell: Cell) -> bool:
    return isinstance(cell, str) and not cell.strip()


def error_cell(shown: str) -> Spoilt:
    return Spoilt(f"holds the spreadsheet's error {shown}")


def turned_into_a_date(shown: str) -> str:
    return (
        f"holds the date {shown}. A spreadsheet turns a range such as 2-12 or 3/6/12 into a date: "
        "format the column as text, and type the value again"
    )


def lines_of(rows: Iterable[tuple[int, list[Cell]]]) -> list[Line]:
    """Of these numbered rows, those that hold anything, within the limits."""
    lines: list[Line] = []
    cells_seen = 0
    for number, cells in rows:
        cells_seen += len(cells) + 1
        check_cells(cells_seen)
        if all(map(is_blank, cells)):
            continue
        if not all(map(is_blank, cells[MOST_COLUMNS:])):
            raise LimitError(f"row {number} has more than the limit of {MOST_COLUMNS:,} columns.")
        check_rows(len(lines))  # Not counting the headings.
        lines.append(Line(number, cells[:MOST_COLUMNS]))
    return lines


def column_letters(place: int) -> str:
    """A for 0, and AA for 26."""
    return (column_letters(place // 26 - 1) if place >= 26 else "") + chr(ord("A") + place % 26)


def column_place(letters: str) -> int:
    """0 for A, and 26 for AA."""
    return (column_place(letters[:-1]) + 1 if letters[:-1] else 0) * 26 + ord(letters[-1]) - ord("A")
