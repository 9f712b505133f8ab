"""What is printed on whole pages: sheets and matchups, stat blocks in columns, and the GM screen."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice

from armoury.core.card import Card, dotted
from armoury.printing.canvas import Canvas
from armoury.printing.faces import FOOTER, Frame, faces, paint_footer
from armoury.printing.lettering import SMALLEST
from armoury.printing.page import Page, Press
from armoury.printing.setup import MM
from armoury.printing.strips import Strip, pour, stacked

_MARGIN, _GUTTER, _BETWEEN_PANELS = 12 * MM, 6 * MM, 3.5 * MM
_SCREEN_COLUMNS = 3


def whole_pages(card: Card, press: Press) -> Iterator[Page]:
    found = faces(
        card, Frame(*_room(press, 1), 9.5, 22 if card.portrait or not card.title else 18), press.inks
    )
    for number, face in enumerate(found, 1):
        yield _page([face], len(found) > 1 and f"{number} of {len(found)}", press, 1)


def stat_block_pages(cards: Iterable[Card], press: Press) -> Iterator[Page]:
    frame = Frame(*_room(press, 2), 7.5, 10)
    columns = _columns(_panels(cards, frame, press), frame.height)
    while batch := list(islice(columns, 2)):
        yield _page(batch, "Stat blocks", press, 2)


def screen_pages(cards: Sequence[Card], press: Press) -> Iterator[Page]:
    """In the largest type that takes no more pages than the smallest, with the columns evened out."""
    width, height = _room(press, _SCREEN_COLUMNS, landscape=True)

    def page_count(panels: list[Strip], depth: float = height) -> int:
        return -(-len(list(_columns(panels, depth))) // _SCREEN_COLUMNS)

    sizes = (SMALLEST + step / 2 for step in range(9, -1, -1))
    panels = min(
        (list(_panels(cards, Frame(width, height, size, 11), press)) for size in sizes), key=page_count
    )
    depths = range(int(max(each.height for each in panels)) + 1, int(height), 10)
    depth = next((each for each in depths if page_count(panels, each) == page_count(panels)), height)
    columns = _columns(panels, depth)
    while batch := list(islice(columns, _SCREEN_COLUMNS)):
        yield _page(batch, "GM screen", press, _SCREEN_COLUMNS, landscape=True)


def _room(press: Press, columns: int, *, landscape: bool = False) -> tuple[float, float]:
    width, height = press.setup.paper.size(landscape=landscape)
    return (width - 2 * _MARGIN + _GUTTER) / columns - _GUTTER, height - 2 * _MARGIN - FOOTER.line - 4


def _panels(cards: Iterable[Card], frame: Frame, press: Press) -> Iterator[Strip]:
    """Each card is one strip, unless it is taller than a whole column even in the smallest type."""
    return (face._replace(gap=_BETWEEN_PANELS) for card in cards for face in faces(card, frame, press.inks))


def _columns(panels: Iterable[Strip], depth: float) -> Iterator[Strip]:
    return map(stacked, filter(None, pour(panels, depth, depth)))


def _page(
    columns: Sequence[Strip], caption: object, press: Press, count: int, *, landscape: bool = False
) -> Page:
    width = _room(press, count, landscape=landscape)[0]

    def paint(canvas: Canvas) -> None:
        for number, column in enumerate(columns):
            column.paint(canvas, _MARGIN + number * (width + _GUTTER), _MARGIN)
        across, down = _room(press, 1, landscape=landscape)
        footer = dotted(press.game, caption)
        paint_footer(canvas, _MARGIN, _MARGIN + down + 4, across, footer, press.date, press.inks)

    return Page(press.setup.paper, paint, landscape)
