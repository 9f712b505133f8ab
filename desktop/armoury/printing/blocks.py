"""How each kind of block looks."""

from collections.abc import Iterator, Sequence
from functools import partial

from armoury.core.card import Beside, Block, Heading, Pair, Paragraph, Ruled, Table, Tiles, Tracks, Traits
from armoury.printing.canvas import Canvas
from armoury.printing.lettering import SMALLEST, Type
from armoury.printing.strips import Strip, TextArea, height_of, stacked
from armoury.printing.tables import table_strips
from armoury.printing.tracks import track_strips

_TALLEST_SIDE_BY_SIDE = 400


def set_blocks(blocks: Sequence[Block], area: TextArea) -> list[Strip]:
    strips: list[Strip] = []
    for block in blocks:
        strips += _strips(block, area)
    return strips


def ruled_line(area: TextArea) -> Strip:
    height = area.type.size * 2

    def paint(canvas: Canvas, x: float, y: float) -> None:
        canvas.line(x, y + height - 0.5, x + area.width, y + height - 0.5, area.inks.rule)

    return Strip(height, paint)


def _strips(block: Block, area: TextArea) -> Iterator[Strip]:
    match block:
        case Heading():
            return _heading(block, area)
        case Paragraph():
            return _paragraph(block, area)
        case Tiles():
            return _tiles(block.pairs, area)
        case Traits():
            return _traits(block.pairs, area)
        case Table():
            return table_strips(block, area)
        case Tracks():
            return track_strips(block, area)
        case Ruled():
            return iter([ruled_line(area)] * block.lines)
        case Beside():
            return _beside(block, area)


def _heading(heading: Heading, area: TextArea) -> Iterator[Strip]:
    width, inks, type_, small = area.width, area.inks, area.type.strong, area.type.small
    lines = type_.wrap(heading.text.upper(), width)
    start = type_.width(lines[-1]) + 4
    beside = start + small.width(heading.aside) <= width
    aside = heading.aside if beside else ""
    end = width - (small.width(aside) + 4 if aside else 0)

    def paint(canvas: Canvas, x: float, y: float) -> None:
        for number, line in enumerate(lines):
            canvas.text(x, y + number * type_.line, line, type_, inks.accent)
        y += (len(lines) - 1) * type_.line
        canvas.text(x + width, y + 0.9 * (type_.size - small.size), aside, small, inks.muted, 1)
        if start < end:
            canvas.line(x + start, y + type_.line / 2, x + end, y + type_.line / 2, inks.accent)

    yield Strip(len(lines) * type_.line, paint, 2.5 * area.air, sticks=True)
    if not beside:
        for strip in _paragraph(Paragraph(heading.aside, small_print=True), area):
            yield strip._replace(gap=0, sticks=True)


def _paragraph(paragraph: Paragraph, area: TextArea) -> Iterator[Strip]:
    inks, width = area.inks, area.width
    type_, colour = (area.type.small, inks.muted) if paragraph.small_print else (area.type, inks.text)
    type_ = type_._replace(italic=paragraph.is_note)
    leads = type_.strong.wrap(paragraph.lead, width)
    indent = type_.strong.width(leads[-1]) + type_.size * 0.45 if leads else 0
    first_word = next(iter(paragraph.text.split(maxsplit=1)), "")
    if leads and indent + type_.width(first_word) >= width:
        leads, indent = [*leads, ""], 0
    texts = [""] * (len(leads) - 1) + (type_.wrap(paragraph.text.strip(), width, indent) or [""])

    def paint(lead: str, text: str, canvas: Canvas, x: float, y: float) -> None:
        canvas.text(x, y, lead, type_.strong, inks.dark)
        canvas.text(x + (indent if lead else 0), y, text, type_, colour)

    for number, text in enumerate(texts):
        lead = leads[number] if number < len(leads) else ""
        gap = 0 if number else area.air * (2.2 if paragraph.is_note else 1 if paragraph.small_print else 1.3)
        yield Strip(type_.line, partial(paint, lead, text), gap, sticks=number == 0 and len(texts) > 1)


def _tiles(pairs: Sequence[Pair], area: TextArea) -> Iterator[Strip]:
    """Each is as wide as its words need, plus an equal share of what is left."""
    inks, small, air = area.inks, area.type.small, area.air
    large = Type(round(area.type.size * 3) / 2, bold=True)
    between = 1.2 * air
    while True:
        needs = [max(small.width(label), large.width(value)) + 2 for label, value in pairs]
        spare = area.width - sum(needs) - between * (len(pairs) - 1)
        if spare >= 0 or large.size <= SMALLEST:
            break
        large, small = Type(large.size - 0.5, bold=True), Type(max(SMALLEST, small.size - 0.25))
    if spare < 0:
        yield from _traits(pairs, area)
        return
    even = (sum(needs) + spare) / len(pairs)
    widths = [even if max(needs) <= even else need + spare / len(pairs) for need in needs]
    height = large.line + small.line + 1.4 * air

    def paint(canvas: Canvas, x: float, y: float) -> None:
        for (label, value), width in zip(pairs, widths, strict=True):
            canvas.box(x, y, width, height, inks.pale, None if inks.pale else inks.rule)
            canvas.text(x + width / 2, y + 0.7 * air, value, large, inks.dark, 0.5)
            canvas.text(x + width / 2, y + 0.5 * air + large.line, label, small, inks.muted, 0.5)
            x += width + between

    yield Strip(height, paint, 1.5 * air)


def _traits(pairs: Sequence[Pair], area: TextArea) -> Iterator[Strip]:
    type_, inks = area.type, area.inks
    space, between = type_.size * 0.22, type_.size * 0.65

    def paint(line: list[tuple[float, Pair]], canvas: Canvas, x: float, y: float) -> None:
        for start, (label, value) in line:
            canvas.text(x + start, y, label, type_, inks.muted)
            canvas.text(x + start + type_.width(label) + space, y, value, type_.strong, inks.text)

    line: list[tuple[float, Pair]] = []
    used, gap = 0.0, 1.5 * area.air
    for label, value in pairs:
        needed = type_.width(label) + space + type_.strong.width(value)
        if line and used + needed > area.width:
            yield Strip(type_.line, partial(paint, line), gap)
            line, used, gap = [], 0, 0
        if needed > area.width:
            yield from _paragraph(Paragraph(f"{label} {value}"), area)
        else:
            line.append((used, (label, value)))
            used += needed + between
    if line:
        yield Strip(type_.line, partial(paint, line), gap)


def _beside(block: Beside, area: TextArea) -> Iterator[Strip]:
    gutter = 7 * area.air
    width = (area.width - gutter) * block.share
    left = set_blocks(block.left, area._replace(width=width))
    right = set_blocks(block.right, area._replace(width=area.width - gutter - width))
    height = max(height_of(left), height_of(right))
    if height > _TALLEST_SIDE_BY_SIDE:
        yield from set_blocks([*block.left, *block.right], area)
        return

    def paint(canvas: Canvas, x: float, y: float) -> None:
        stacked(left).paint(canvas, x, y)
        stacked(right).paint(canvas, x + width + gutter, y)

    yield Strip(height, paint, 3 * area.air)
