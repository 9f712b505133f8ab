"""How each kind of block looks."""

from collections.abc import Iterator, Sequence
from functools import lru_cache, partial
from math import ceil

from armoury.core.card import (
    Beside,
    Block,
    Heading,
    Pair,
    Paragraph,
    Ruled,
    Table,
    Tiles,
    Track,
    Tracks,
    Traits,
)
from armoury.printing.canvas import Canvas, TextGroup, boxes
from armoury.printing.fonts import Font
from armoury.printing.strips import Strip, height_of, stacked
from armoury.printing.style import Style
from armoury.printing.tables import table_strips

_TALLEST_SIDE_BY_SIDE = 400
_BOXES_IN_A_GROUP = 5


def block_strips(blocks: Sequence[Block], width: float, style: Style) -> list[Strip]:
    strips: list[Strip] = []
    for block in blocks:
        match block:
            case Heading():
                strips += _heading(block, width, style)
            case Paragraph():
                strips += _paragraph(block, width, style)
            case Tiles():
                strips += _tiles(block.pairs, width, style)
            case Traits():
                strips += _traits(block, width, style)
            case Table():
                title = _heading(block.title, width, style) if block.title else ()
                strips += table_strips(block, title, width, style)
            case Tracks():
                strips += _tracks(tuple(block.tracks), width, style)
            case Ruled():
                strips += [ruled_line(width, style)] * block.lines
            case Beside():
                strips += _beside(block, width, style)
    return strips


def ruled_line(width: float, style: Style) -> Strip:
    height = style.body.size * 1.9

    def paint(canvas: Canvas, x: float, y: float) -> None:
        canvas.line(x, y + height - 0.5, x + width, y + height - 0.5, style.rule)

    return Strip(height, paint)


@lru_cache(maxsize=1024)
def _heading(heading: Heading, width: float, style: Style) -> list[Strip]:
    font, small = style.small.strong, style.small
    lines = font.wrap(heading.text.upper(), width) or [""]
    start = font.width(lines[-1]) + 3 if heading.text else 0
    is_beside = start + small.width(heading.aside) <= width
    aside = heading.aside if is_beside else ""
    end = width - (small.width(aside) + 3 if aside else 0)

    def paint(canvas: Canvas, x: float, y: float) -> None:
        for number, line in enumerate(lines):
            canvas.text(x, y + number * font.line, line, font, style.accent)
        y += (len(lines) - 1) * font.line
        canvas.text(x + width, y, aside, small, style.muted, 1)
        if start + 3 < end:
            canvas.line(x + start, y + font.line / 2, x + end, y + font.line / 2, style.accent)

    below = [] if is_beside else _paragraph(Paragraph(heading.aside, small_print=True), width, style)
    return [
        Strip(len(lines) * font.line, paint, 2 * style.air, sticks=True),
        *(strip._replace(gap=0, sticks=True) for strip in below),
    ]


@lru_cache(maxsize=1024)
def _paragraph(paragraph: Paragraph, width: float, style: Style) -> list[Strip]:
    font, colour = (style.small, style.muted) if paragraph.small_print else (style.prose, style.text)
    font, strong = font._replace(italic=paragraph.is_note), font.strong
    leads = strong.wrap(paragraph.lead, width)
    indent = strong.width(leads[-1]) + font.size * 0.45 if leads else 0
    first_word = next(iter(paragraph.text.split(maxsplit=1)), "")
    if leads and indent + font.width(first_word) >= width:
        leads, indent = [*leads, ""], 0
    texts = [""] * (len(leads) - 1) + (font.wrap(paragraph.text.strip(), width, indent) or [""])

    def paint(lead: str, text: str, canvas: Canvas, x: float, y: float) -> None:
        canvas.text(x, y, lead, strong, style.accent)
        canvas.text(x + (indent if lead else 0), y, text, font, colour)

    gap = style.air * (1.2 if paragraph.small_print else 1.8)
    return [
        Strip(
            font.line,
            partial(paint, leads[number] if number < len(leads) else "", text),
            0 if number else gap,
            sticks=number in (0, len(texts) - 2) and len(texts) > 1,
        )
        for number, text in enumerate(texts)
    ]


def _tiles(pairs: Sequence[Pair], width: float, style: Style) -> Iterator[Strip]:
    """Each is as wide as its words need, plus an equal share of what is left. Too many make two rows."""
    small, large, between = style.small, style.figure, style.air

    def font_for(value: str) -> Font:
        return large if any(map(str.isdigit, value)) else style.figure_in_words

    needs = [max(small.width(label), font_for(value).width(value)) + 1.5 for label, value in pairs]
    spare = width - sum(needs) - between * (len(pairs) - 1)
    if spare < 0 and len(pairs) > 1:
        middle = (len(pairs) + 1) // 2
        yield from _tiles(pairs[:middle], width, style)
        yield from _tiles(pairs[middle:], width, style)
    elif spare < 0:
        yield from _paragraph(Paragraph(*pairs[0]), width, style)
    elif pairs:
        even = (sum(needs) + spare) / len(pairs)
        widths = [even if max(needs) <= even else need + spare / len(pairs) for need in needs]
        height = large.size + small.line + 1.3 * style.air

        def paint(canvas: Canvas, x: float, y: float) -> None:
            for (label, value), across in zip(pairs, widths, strict=True):
                font, middle = font_for(value), x + across / 2
                canvas.box(x, y, across, height, style.pale, None if style.pale else style.rule)
                top = y + 0.5 * style.air + 0.75 * (large.size - font.size)
                canvas.text(middle, top, value, font, style.dark, 0.5)
                canvas.text(middle, y + 0.5 * style.air + large.size, label, small, style.muted, 0.5)
                x += across + between

        yield Strip(height, paint, 1.5 * style.air)


def _traits(traits: Traits, width: float, style: Style) -> Iterator[Strip]:
    font, strong = style.body, style.body.strong
    space, between = 0.22 * font.size, 0.7 * font.size
    line: list[tuple[float, str, Font, str]] = [(0, traits.lead, strong, style.accent)]
    used, gap = strong.width(traits.lead) + 2 * space if traits.lead else 0, 1.8 * style.air

    def paint(line: list[tuple[float, str, Font, str]], canvas: Canvas, x: float, y: float) -> None:
        for left, text, face, colour in line:
            canvas.text(x + left, y, text, face, colour)

    for label, value in traits.pairs:
        to_value = font.width(label) + space
        needed = to_value + strong.width(value)
        if used and used + needed > width:
            yield Strip(font.line, partial(paint, line), gap)
            line, used, gap = [], 0, 0
        if needed > width:
            yield from _paragraph(Paragraph(f"{label} {value}"), width, style)
        else:
            line += [(used, label, font, style.text), (used + to_value, value, strong, style.text)]
            used += needed + between
    if used and traits.pairs:
        yield Strip(font.line, partial(paint, line), gap)


@lru_cache(maxsize=256)
def _tracks(tracks: tuple[Track, ...], width: float, style: Style) -> list[Strip]:
    """Each follows its label, and a short one shares a line with the one before."""
    font, gutter = style.small, 4 * style.air
    widest = max(max(font.width(each.label), _least_width(each, style)) for each in tracks)
    if len(tracks) > 3 and 2 * widest + gutter <= width:
        return _track_grid(tracks, int((width + gutter / 2) / (widest + gutter / 2)), width, style)
    indent = min(max(font.width(each.label) for each in tracks) + 3, width / 2)

    def paint(parts: list[tuple[float, str, float, Strip]], canvas: Canvas, x: float, y: float) -> None:
        for left, label, start, line in parts:
            down = (parts[0][3].height - line.height) / 2
            canvas.text(x + left, y + down + (line.height - font.line) / 2, label, font, style.text)
            line.paint(canvas, x + start, y + down)

    strips: list[Strip] = []
    parts: list[tuple[float, str, float, Strip]] = []
    end = width
    for track in tracks:
        label, lines = track.label, _boxes(track, width - indent, style)
        start = end + gutter + font.width(label) + 3
        if start + _least_width(track, style) <= width and not any(track.marks):
            parts.append((end + gutter, label, start, lines[0]))
            end = start + _least_width(track, style)
            continue
        if font.width(label) > indent:
            label, strips = "", strips + _paragraph(Paragraph(label, small_print=True), width, style)
        for number, line in enumerate(lines):
            parts = [(0, "" if number else label, indent, line)]
            gap = style.air * (0.8 if number else 1.7)
            strips.append(Strip(line.height, partial(paint, parts), gap, sticks=number < len(lines) - 1))
        end = indent + _least_width(track, style)
    return strips


def _track_grid(tracks: Sequence[Track], most_columns: int, width: float, style: Style) -> list[Strip]:
    """Many short tracks, each under its label. Alike ones, such as a body's, go down and then across."""
    font, gutter, rows = style.small, 2 * style.air, ceil(len(tracks) / min(most_columns, 3))
    columns = ceil(len(tracks) / rows)
    step, are_alike = (width + gutter) / columns, len({each.marks for each in tracks}) == 1

    def strip(number: int) -> Strip:
        row = tracks[number::rows] if are_alike else tracks[number * columns : (number + 1) * columns]
        cells = [(each.label, stacked(_boxes(each, step - gutter, style, fills=True))) for each in row]

        def paint(canvas: Canvas, x: float, y: float) -> None:
            for column, (label, lines) in enumerate(cells):
                canvas.text(x + column * step, y, label, font, style.text)
                lines.paint(canvas, x + column * step, y + font.line)

        height = font.line + max(lines.height for _, lines in cells)
        return Strip(height, paint, style.air * (0.5 if number else 1.2), sticks=number < rows - 1)

    return list(map(strip, range(rows)))


def _box_side(style: Style) -> float:
    return style.small.size + 1.5


def _box_width(track: Track, style: Style) -> float:
    return max(_box_side(style), *(style.small.width(mark) + 2 for mark in track.marks))


def _least_width(track: Track, style: Style) -> float:
    """To fit on one line."""
    return len(track.marks) * (_box_width(track, style) if any(track.marks) else 0.9 * style.small.size)


@lru_cache(maxsize=1024)
def _boxes(track: Track, width: float, style: Style, *, fills: bool = False) -> list[Strip]:
    """Its lines of boxes. Plain ones are smaller, and in groups of five."""
    count, font = len(track.marks), style.small
    if any(track.marks):
        height, least, between = _box_side(style), _box_width(track, style), 0.0
        across = max(1, int(width / least + 0.01))
        side = max(least, min(1.7 * least, width / count)) if fills else least
    else:
        height = side = 0.84 * font.size
        between = 0.35 * side
        groups = int((width + between) / (_BOXES_IN_A_GROUP * side + between))
        across = _BOXES_IN_A_GROUP * groups or int(width / side)

    def line(start: int) -> Strip:
        marks = track.marks[start : start + across]
        lefts = [n * side + n // _BOXES_IN_A_GROUP * between for n in range(len(marks))]
        outlines = boxes(lefts, side, height)
        letters = TextGroup(
            (left + (side - font.width(mark)) / 2, (height - font.line) / 2, mark, font, style.muted)
            for left, mark in zip(lefts, marks, strict=True)
            if mark
        )

        def paint(canvas: Canvas, x: float, y: float) -> None:
            canvas.shape(x, y, outlines, None, style.muted, 0.4)
            canvas.texts(x, y, letters)
            for left in lefts[: max(0, track.ticked - start)]:
                canvas.line(x + left, y + height, x + left + side, y, style.accent, 1)

        return Strip(height, paint)

    return list(map(line, range(0, count, across)))


def _beside(block: Beside, width: float, style: Style) -> list[Strip]:
    gutter = 7 * style.air
    split = (width - gutter) * block.share
    left = block_strips(block.left, split, style)
    right = block_strips(block.right, width - gutter - split, style)
    height = max(height_of(left), height_of(right))
    if height > _TALLEST_SIDE_BY_SIDE:
        return block_strips([*block.left, *block.right], width, style)

    def paint(canvas: Canvas, x: float, y: float) -> None:
        stacked(left).paint(canvas, x, y)
        stacked(right).paint(canvas, x + split + gutter, y)

    return [Strip(height, paint, 3 * style.air)]
