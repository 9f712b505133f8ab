"""What is printed on whole pages: sheets and matchups, stat blocks in columns, and the GM screen."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import islice
from typing import NamedTuple

from armoury.core.card import Card, Ruled
from armoury.core.wording import dotted
from armoury.printing.blocks import block_strips, ruled_line
from armoury.printing.canvas import Canvas
from armoury.printing.fonts import Font
from armoury.printing.setup import MM, Paper
from armoury.printing.strips import Strip, height_of, pour, stacked
from armoury.printing.style import PrintRun, Style
from armoury.printing.title import banner, with_short_title

MARGIN = 12 * MM
_GUTTER, _BETWEEN_PANELS = 6 * MM, 3.5 * MM
_SCREEN_COLUMNS = 3
_ON_A_SHEET, _ON_THE_SCREEN = 8.5, 9.5
"""The size of the small print when there is room."""


class PrintedPage(NamedTuple):
    paper: Paper
    paint: Callable[[Canvas], None]
    landscape: bool = False

    @property
    def size(self) -> tuple[float, float]:
        return self.paper.size(landscape=self.landscape)


def whole_pages(card: Card, run: PrintRun) -> Iterator[PrintedPage]:
    """In the largest type that takes no more pages than the smallest."""
    width, height = room_on_a_page(run)
    found: list[Strip] = []
    for style in _styles(run, _ON_A_SHEET):
        roomy = replace(style, title=style.title._replace(size=22), air=1.5 * style.air)
        attempt = panels(card, width, height, roomy)
        found = attempt if len(attempt) < len(found) or not found else found
        if len(found) == 1:
            break
    for number, panel in enumerate(found, 1):
        yield page_of([panel], len(found) > 1 and f"{number} of {len(found)}", run)


def stat_block_pages(cards: Iterable[Card], run: PrintRun) -> Iterator[PrintedPage]:
    width, height = room_on_a_page(run, 2)
    style = run.style(run.setup.smallest_type)
    columns = _columns((each for card in cards for each in panels(card, width, height, style)), height)
    while batch := list(islice(columns, 2)):
        yield page_of(batch, "Stat blocks", run, 2)


def screen_pages(cards: Sequence[Card], run: PrintRun) -> Iterator[PrintedPage]:
    """In the largest type that takes no more pages than the smallest, with the columns evened out."""
    width, height = room_on_a_page(run, _SCREEN_COLUMNS, landscape=True)

    def page_count(strips: list[Strip], depth: float = height) -> int:
        return -(-len(list(_columns(strips, depth))) // _SCREEN_COLUMNS)

    attempts = (
        [each for card in cards for each in panels(card, width, height, style)]
        for style in _styles(run, _ON_THE_SCREEN)
    )
    best = min(attempts, key=page_count)
    depths = range(int(max(each.height for each in best)) + 1, int(height), 10)
    depth = next((each for each in depths if page_count(best, each) == page_count(best)), height)
    columns = _columns(best, depth)
    while batch := list(islice(columns, _SCREEN_COLUMNS)):
        yield page_of(batch, "GM screen", run, _SCREEN_COLUMNS, landscape=True)


def panels(card: Card, width: float, height: float, style: Style) -> list[Strip]:
    """The card under a banner: one strip, unless it is taller than `height`."""
    card = with_short_title(card, width - style.title.size, style)
    heads = banner(card, width, style), banner(Card(card.title, "Continued"), width, style)
    gap, blocks = 2 * style.air, [*card.blocks, *card.notes]
    depths = [height - each.height - gap for each in heads]
    bodies = list(pour(block_strips(blocks, width, style), *depths))
    if blocks and isinstance(blocks[-1], Ruled):
        line = ruled_line(width, style)
        bodies[-1] += [line] * int((depths[len(bodies) > 1] - height_of(bodies[-1])) / line.height)
    return [
        stacked([heads[number > 0], stacked(body)._replace(gap=gap)])._replace(gap=_BETWEEN_PANELS)
        for number, body in enumerate(bodies)
    ]


def room_on_a_page(run: PrintRun, columns: int = 1, *, landscape: bool = False) -> tuple[float, float]:
    """The width and height of each column."""
    width, height = run.setup.paper.size(landscape=landscape)
    footer = Font(run.setup.smallest_type).line + 4
    return (width - 2 * MARGIN + _GUTTER) / columns - _GUTTER, height - 2 * MARGIN - footer


def page_of(
    columns: Sequence[Strip], caption: object, run: PrintRun, count: int = 1, *, landscape: bool = False
) -> PrintedPage:
    """With room for `count` columns, and a footer."""
    width = room_on_a_page(run, count, landscape=landscape)[0]
    across, down = room_on_a_page(run, landscape=landscape)
    style = run.style(run.setup.smallest_type)

    def paint(canvas: Canvas) -> None:
        for number, column in enumerate(columns):
            column.paint(canvas, MARGIN + number * (width + _GUTTER), MARGIN)
        canvas.text(MARGIN, MARGIN + down + 4, dotted(run.game, caption), style.small, style.muted)
        canvas.text(MARGIN + across, MARGIN + down + 4, run.date, style.small, style.muted, 1)

    return PrintedPage(run.setup.paper, paint, landscape)


def _styles(run: PrintRun, largest: float) -> Iterator[Style]:
    """From the largest type down to the smallest that is allowed."""
    smallest = run.setup.smallest_type
    return (run.style(smallest + step / 2) for step in range(max(0, int(2 * (largest - smallest))), -1, -1))


def _columns(strips: Iterable[Strip], depth: float) -> Iterator[Strip]:
    return map(stacked, filter(None, pour(strips, depth, depth)))
