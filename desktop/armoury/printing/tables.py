"""Tables. One that is too wide shrinks, and then is split down its length."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache, partial
from typing import NamedTuple

from armoury.core.card import Cell, Heading, Table
from armoury.printing.canvas import Canvas
from armoury.printing.lettering import SMALLEST, Type
from armoury.printing.strips import Strip, TextArea, stacked

_PADDING = 1.75
_LONGEST_UNBROKEN = 0.3
"""Of the table's width. A longer word is broken."""
_MOST_LINES = 6
"""In one strip. A deeper row may run on into the next frame."""
_SHORT = 8
"""A table of up to this many rows stays in one piece if it can."""

_Cells = Sequence[Cell | str]


class _Line(NamedTuple):
    text: str
    type: Type
    is_note: bool


def table_strips(table: Table, area: TextArea) -> Iterator[Strip]:
    if not table.rows:
        return
    least, most = _limits(table, area)
    while sum(least) > area.width and area.type.size > SMALLEST:
        area = area._replace(type=Type(max(SMALLEST, area.type.size - 0.5)))
        least, most = _limits(table, area)
    if sum(least) > area.width and len(least) > table.labels + 1:
        middle = (table.labels + len(least) + 1) // 2
        yield from table_strips(_columns(table, table.labels, middle), area)
        yield from table_strips(_columns(table, middle, len(least)), area)
        return

    widths = _widths(tuple(least), tuple(most), area.width, len(most) - 1 if table.prose else table.labels)
    header = None
    gap = 1.5 * area.air
    if any(table.header):
        titles = list(_row(table.header, widths, table, area, is_header=True))
        yield from (strip._replace(gap=0 if n else gap, sticks=True) for n, strip in enumerate(titles))
        header, gap = stacked(titles), 0
    above = header
    for number, row in enumerate(table.rows, 1):
        if isinstance(row, Heading):
            band = _band(row, area)
            yield band._replace(gap=gap, sticks=True, header=header)
            above = stacked([header, band] if header else [band])
        else:
            sticks = number < len(table.rows) <= _SHORT
            for strip in _row(row, widths, table, area):
                yield Strip(strip.height, strip.paint, gap, sticks or strip.sticks, above)
        gap = 0


def _cell(cell: Cell | str) -> Cell:
    return cell if isinstance(cell, Cell) else Cell(cell)


def _limits(table: Table, area: TextArea) -> tuple[list[float], list[float]]:
    """Each column's width with every word on its own line, and with no wrapping at all."""
    rows = [row for row in table.rows if not isinstance(row, Heading)]
    count = max(1, *map(len, (table.header, *rows)))
    longest = area.width * _LONGEST_UNBROKEN
    least, most = [], []
    for column in range(count):
        extents = [
            _extent(row[column], area.type) for row in rows if len(row) == count or column < len(row) - 1
        ]
        if table.header:
            extents.append(_extent(table.header[column], area.type.small.strong))
        least.append(min(max((each[0] for each in extents), default=0), longest) + 2 * _PADDING)
        most.append(max((each[1] for each in extents), default=0) + 2 * _PADDING)
    return least, most


@lru_cache(maxsize=16384)
def _extent(content: Cell | str, type_: Type) -> tuple[float, float]:
    cell = _cell(content)
    parts = (cell.text, type_.strong if cell.strong else type_), (cell.note, type_.small)
    words = [face.width(word) for text, face in parts for word in text.split()]
    lines = [face.width(line) for text, face in parts for line in text.splitlines()]
    return max(words, default=0), max(lines, default=0)


@lru_cache(maxsize=1024)
def _widths(least: Sequence[float], most: Sequence[float], total: float, labels: int) -> Sequence[float]:
    """Raise the narrowest columns towards one level, so that short cells stay whole and long ones wrap."""
    if sum(least) >= total:
        return [each * total / sum(least) for each in least]
    if sum(most) < total:
        first = min(labels, len(most) - 1)
        spare = total - sum(most)
        least = [each + (spare / len(most) if n < first else 0) * 0.8 for n, each in enumerate(most)]
        most = [*least[:first], *[total] * (len(most) - first)]
    # The total width grows in straight lines between the columns' limits.
    level, used = 0.0, sum(least)
    for limit in sorted({*least, *most}):
        reached = sum(_levelled(least, most, limit))
        if reached > total:
            return _levelled(least, most, level + (limit - level) * (total - used) / (reached - used))
        level, used = limit, reached
    return most


def _levelled(least: Sequence[float], most: Sequence[float], level: float) -> list[float]:
    return [min(max(level, floor), ceiling) for floor, ceiling in zip(least, most, strict=True)]


def _columns(table: Table, start: int, end: int) -> Table:
    def cut(row: _Cells) -> _Cells:
        return [*row[: table.labels], *(row[start:end] or row[table.labels :][-1:])]

    rows = [row if isinstance(row, Heading) else cut(row) for row in table.rows]
    return replace(table, header=cut(table.header), rows=rows)


@lru_cache(maxsize=16384)
def _lines(cell: Cell, type_: Type, width: float) -> tuple[_Line, ...]:
    face, small = type_.strong if cell.strong else type_, type_.small
    return (
        *(_Line(text, face, False) for text in face.wrap(cell.text, width)),
        *(_Line(text, small, True) for text in small.wrap(cell.note, width)),
    )


@lru_cache(maxsize=16384)
def _depth(lines: tuple[_Line, ...]) -> float:
    return sum(line.type.line for line in lines)


def _row(
    row: _Cells, widths: Sequence[float], table: Table, area: TextArea, *, is_header: bool = False
) -> Iterator[Strip]:
    inks, type_ = area.inks, area.type.small.strong if is_header else area.type
    cells = list(map(_cell, row))
    widths = [*widths[: len(cells) - 1], sum(widths[len(cells) - 1 :])]
    lines = [_lines(cell, type_, width - 2 * _PADDING) for cell, width in zip(cells, widths, strict=True)]
    deepest = max(map(len, lines))
    colour = inks.dark if is_header else inks.text

    def paint(part: list[tuple[_Line, ...]], height: float, canvas: Canvas, x: float, y: float) -> None:
        left = x
        for column, (cell, width, texts) in enumerate(zip(cells, widths, part, strict=True)):
            if fill := inks.heat(cell.severity):
                canvas.box(left + 0.3, y + 0.3, width - 0.6, height - 0.6, fill)
            if not deepest and column:
                canvas.line(left, y, left, y + height, inks.rule)
            align = 0 if table.prose or column < min(table.labels, 1) else 0.5
            slack = height - _depth(texts)
            top = y + (slack - area.air / 2 if is_header else area.air / 2 if table.prose else slack / 2)
            for text, face, is_note in texts:
                ink = inks.muted if is_note and not fill else colour
                canvas.text(left + (width / 2 if align else _PADDING), top, text, face, ink, align)
                top += face.line
            left += width
        rule, weight = (inks.dark, 0.6) if is_header else (inks.rule, 0.35)
        canvas.line(x, y + height, x + area.width, y + height, rule, weight)

    for start in range(0, max(deepest, 1), _MOST_LINES):
        part = [each[start : start + _MOST_LINES] for each in lines]
        height = max(map(_depth, part)) + area.air
        height = height if deepest else 1.9 * type_.size
        yield Strip(height, partial(paint, part, height), sticks=start + _MOST_LINES < deepest)


def _band(heading: Heading, area: TextArea) -> Strip:
    inks, type_, width = area.inks, area.type, area.width - 2 * _PADDING
    names, asides = type_.strong.wrap(heading.text, width), type_.wrap(heading.aside, width)
    shares_a_line = len(asides) == 1 and type_.strong.width(names[-1]) + type_.width(asides[0]) + 4 <= width
    first_aside = len(names) - shares_a_line
    height = (first_aside + len(asides)) * type_.line + area.air

    def paint(canvas: Canvas, x: float, y: float) -> None:
        canvas.box(x, y + 0.3, area.width, height - 0.3, inks.pale)
        y += area.air / 2
        for number, text in enumerate(names):
            canvas.text(x + _PADDING, y + number * type_.line, text, type_.strong, inks.dark)
        for number, text in enumerate(asides, first_aside):
            canvas.text(x + _PADDING + width, y + number * type_.line, text, type_, inks.text, 1)

    return Strip(height, paint)
