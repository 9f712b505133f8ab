"""Tables. One that is too wide is split down its length."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache, partial
from itertools import groupby
from typing import NamedTuple

from armoury.core.card import Cell, Heading, Table, as_cell
from armoury.printing.canvas import BASELINE, Canvas, PlacedText, TextGroup
from armoury.printing.fonts import Font
from armoury.printing.strips import Strip, stacked
from armoury.printing.style import Style

_LONGEST_UNBROKEN = 0.3
"""Of the table's width. A longer word is broken."""
_MOST_LINES = 6
"""In one strip. A deeper row may run on into the next frame."""
_SHORT = 6
"""A run of up to this many rows stays in one piece if it can."""

_Cells = tuple[Cell | str, ...]


class _Columns(NamedTuple):
    widths: tuple[float, ...]
    flush_left: int
    """How many are not centred."""
    prose: bool


def table_strips(table: Table, title: Sequence[Strip], width: float, style: Style) -> Iterator[Strip]:
    """`title` goes above the header, and comes again with it wherever the table starts a new frame."""
    if not table.rows:
        return
    rows = [row if isinstance(row, Heading) else tuple(row) for row in table.rows]
    plain = tuple(row for row in rows if not isinstance(row, Heading))
    columns = _measured(tuple(table.header), plain, table.labels, table.prose, width, style)
    if not columns:
        count = max(map(len, (table.header, *plain)))
        middle = (table.labels + count + 1) // 2
        yield from table_strips(_part(table, table.labels, middle), title, width, style)
        yield from table_strips(_part(table, middle, count), (), width, style)
        return

    head = [*title, *(_row(tuple(table.header), columns, style, is_header=True) if any(table.header) else ())]
    gap = 1.5 * style.air
    for number, strip in enumerate(head):
        yield Strip(strip.height, strip.paint, strip.gap if number or title else gap, sticks=True)
    header = above = stacked(head) if head else None
    gap = 0 if head else gap
    for _, run in groupby(rows, lambda row: isinstance(row, Heading)):
        members = list(run)
        for number, row in enumerate(members, 1):
            if isinstance(row, Heading):
                *starts, last = style.body.strong.wrap(row.text, width - 2 * _padding(style, False)) or [""]
                bands = [
                    _band(each, width, style) for each in (*map(Heading, starts), replace(row, text=last))
                ]
                yield from (Strip(each.height, each.paint, gap, True, header) for each in bands)
                above = stacked([header, *bands] if header else bands)
            else:
                sticks = number < len(members) and (len(members) <= _SHORT or number in (1, len(members) - 1))
                for strip in _row(row, columns, style):
                    yield Strip(strip.height, strip.paint, gap, sticks or strip.sticks, above)
            gap = 0


@lru_cache(maxsize=512)
def _measured(
    header: _Cells, rows: tuple[_Cells, ...], labels: int, prose: bool, width: float, style: Style
) -> _Columns | None:
    """None if the table must be split."""
    count, padding = max(1, len(header), *map(len, rows)), 2 * _padding(style, prose)
    least, most = [], []
    for column in range(count):
        cells = [row[column] for row in rows if len(row) == count or column < len(row) - 1]
        extents = [_extent(cell, style.body, style.small) for cell in cells]
        extents += [_extent(cell, style.small, style.small) for cell in header[column : column + 1]]
        least.append(min(max((each[0] for each in extents), default=0), width * _LONGEST_UNBROKEN) + padding)
        most.append(max((each[1] for each in extents), default=0) + padding)
    if sum(least) > width and count > labels + 1:
        return None
    if count == 2 and not prose:
        most[0] = max(most[0], 0.55 * width)  # A list of names and values, which may be blank.
    widths = _widths(least, most, width, count - 1 if prose else labels)
    return _Columns(widths, count if prose else min(labels, 1), prose)


def _padding(style: Style, prose: bool) -> float:
    """On each side of a cell."""
    return (0.3 if prose else 0.18) * style.small.size


@lru_cache(maxsize=16384)
def _extent(content: Cell | str, font: Font, small: Font) -> tuple[float, float]:
    """The cell's width with every word on its own line, and with no wrapping at all."""
    cell = as_cell(content)
    parts = (cell.text, font.strong if cell.strong else font), (cell.note, small)
    words = [face.width(word) for text, face in parts for word in text.split()]
    lines = [face.width(line) for text, face in parts for line in text.splitlines()]
    return max(words, default=0), max(lines, default=0)


def _widths(least: Sequence[float], most: Sequence[float], total: float, labels: int) -> tuple[float, ...]:
    """Raise the narrowest columns towards one level, so that short cells stay whole and long ones wrap."""
    if sum(least) >= total:
        return tuple(each * total / sum(least) for each in least)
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
    return tuple(most)


def _levelled(least: Sequence[float], most: Sequence[float], level: float) -> tuple[float, ...]:
    return tuple(min(max(level, floor), ceiling) for floor, ceiling in zip(least, most, strict=True))


def _part(table: Table, start: int, end: int) -> Table:
    def cut(row: Sequence[Cell | str]) -> list[Cell | str]:
        return [*row[: table.labels], *(row[start:end] or row[table.labels :][-1:])]

    rows = [row if isinstance(row, Heading) else cut(row) for row in table.rows]
    return replace(table, header=cut(table.header), rows=rows)


@lru_cache(maxsize=4096)
def _row(row: _Cells, columns: _Columns, style: Style, *, is_header: bool = False) -> list[Strip]:
    font, small, padding = (
        style.small if is_header else style.body,
        style.small,
        _padding(style, columns.prose),
    )
    cells = list(map(as_cell, row))
    widths = [*columns.widths[: len(cells) - 1], sum(columns.widths[len(cells) - 1 :])]
    lefts = [sum(widths[:column]) for column in range(len(widths))]
    fills = [style.heat(cell.severity) for cell in cells]
    wrapped = []
    for cell, width in zip(cells, widths, strict=True):
        face, room = font.strong if cell.strong else font, width - 2 * padding
        colour = style.muted if is_header and not cell.strong else style.text
        lines = [(text, face, colour) for text in face.wrap(cell.text, room)]
        quiet = style.text if style.heat(cell.severity) else style.muted
        wrapped.append(lines + [(text, small, quiet) for text in small.wrap(cell.note, room)])
    deepest = max(map(len, wrapped))
    air = style.air * (1.4 if columns.prose or deepest > 1 else 0.6)
    is_ruled = not is_header and (style.saves_ink or not any(fills))

    def strip(start: int) -> Strip:
        part = [each[start : start + _MOST_LINES] for each in wrapped]
        depths = [sum(face.line for _, face, _ in lines) for lines in part]
        height = max(depths) + (0 if is_header else air) if deepest else 1.9 * font.size
        texts = []
        for column, lines in enumerate(part):
            align = 0 if column < columns.flush_left else 0.5
            slack = height - depths[column]
            top = slack if is_header else air / 2 if columns.prose else slack / 2
            for text, face, colour in lines:
                start_at = widths[column] / 2 - face.width(text) / 2 if align else padding
                texts.append((lefts[column] + start_at, top, text, face, colour))
                top += face.line
        return Strip(height, partial(paint, TextGroup(texts), height), sticks=start + _MOST_LINES < deepest)

    def paint(texts: TextGroup, height: float, canvas: Canvas, x: float, y: float) -> None:
        for left, width, fill in zip(lefts, widths, fills, strict=True):
            if fill:
                canvas.box(x + left + 0.3, y + 0.3, width - 0.6, height - 0.6, fill)
            elif left and not deepest:
                canvas.line(x + left, y, x + left, y + height, style.rule)
        canvas.texts(x, y, texts)
        if is_ruled:
            canvas.line(x, y + height, x + sum(widths), y + height, style.rule)

    return list(map(strip, range(0, max(deepest, 1), _MOST_LINES)))


@lru_cache(maxsize=1024)
def _band(heading: Heading, width: float, style: Style) -> Strip:
    """One line of a heading across the table. Its aside and its note share it if there is room."""
    font, small, padding = style.body.strong, style.small, _padding(style, False)
    room, space = width - 2 * padding, font.size / 2
    top, used = 0.4 * style.air, font.width(heading.text) + space
    texts: list[PlacedText] = [(0, top, heading.text, font, style.dark)]
    end = room
    for text in font.wrap(heading.aside, room):
        if used + font.width(text) > end:
            top, used = top + font.line, 0
        texts.append((room - font.width(text), top, text, font, style.text))
        end = room - font.width(text) - space if text == heading.aside else 0
    drop = BASELINE * (font.size - small.size)
    if used + small.width(heading.note) <= end:
        texts.append((used, top + drop, heading.note, small, style.muted))
    else:
        for text in small.wrap(heading.note, room):
            top += small.line
            texts.append((0, top + drop, text, small, style.muted))
    height, group = top + font.line + 0.3 * style.air, TextGroup(texts)

    def paint(canvas: Canvas, x: float, y: float) -> None:
        if style.pale:
            canvas.box(x, y + 0.3, width, height - 0.6, style.pale)
        else:
            canvas.line(x, y, x + width, y, style.dark, 0.6)
        canvas.texts(x + padding, y, group)

    return Strip(height, paint)
