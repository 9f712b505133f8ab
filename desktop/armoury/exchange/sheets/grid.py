"""Cells as a spreadsheet holds them, before anything is known of their meaning."""

from collections.abc import Iterable
from typing import NamedTuple

from armoury.exchange.limits import MOST_COLUMNS, LimitError, check_cells, check_rows


class Spoilt(NamedTuple):
    """A cell that no longer holds what its author typed."""

    cause: str


Cell = str | Spoilt
Written = str | int | bool | None


class Line(NamedTuple):
    number: int
    """As the spreadsheet numbers it."""
    cells: list[Cell]


def is_blank(cell: Cell) -> bool:
    return isinstance(cell, str) and not cell.strip()


def turned_into_a_date(shown: str) -> str:
    return (
        f"holds the date {shown}. A spreadsheet turns a range such as 2-12 or 3/6/12 into a date: "
        "format the column as text, and type the value again"
    )


def lines_of(rows: Iterable[list[Cell]]) -> list[Line]:
    """The rows that hold anything, within the limits."""
    lines: list[Line] = []
    cells_seen = 0
    for number, cells in enumerate(rows, 1):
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
