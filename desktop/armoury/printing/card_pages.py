"""Cards on the page: edge to edge, centred, with crop marks, and each back behind its front."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from itertools import islice
from typing import NamedTuple

from armoury.printing.canvas import Canvas, Point
from armoury.printing.cards import Face, PrintedCard
from armoury.printing.pages import PrintedPage
from armoury.printing.setup import MM, Flip, Setup, Sides
from armoury.printing.style import BLACK

CUT = "#a8a8a8"
"""The colour of lines to cut or fold along."""
_LEAST_MARGIN = 7 * MM
_MARK_FROM, _MARK_TO = 1 * MM, 5 * MM
_SPREAD = 1.5 * MM
"""How far the colour of the backs runs past their edges, so that a slight drift leaves no white."""


class Grid(NamedTuple):
    """The places on a page. A fold-over card takes one place, twice as wide."""

    page: tuple[float, float]
    place: tuple[float, float]
    """As it is cut."""
    bleed: float
    columns: int
    rows: int

    @classmethod
    def of(cls, setup: Setup) -> "Grid":
        width, height = setup.card_size.size
        folds, bleed = setup.sides is Sides.FOLD, setup.bleed * MM
        place = (2 * width if folds else width, height)

        def on(page: tuple[float, float]) -> Grid:
            across, down = (
                int((side - 2 * _LEAST_MARGIN) / (size + 2 * bleed))
                for side, size in zip(page, place, strict=True)
            )
            return cls(page, place, bleed, across, down)

        upright, on_its_side = on(setup.paper.size()), on(setup.paper.size(landscape=True))
        return on_its_side if folds and on_its_side.capacity > upright.capacity else upright

    @property
    def capacity(self) -> int:
        return self.columns * self.rows

    def corner(self, column: int, row: int) -> Point:
        """Of the card itself, inside its bleed."""
        (page_width, page_height), (width, height) = self.page, self.place
        return (
            page_width / 2 + (column - self.columns / 2) * (width + 2 * self.bleed) + self.bleed,
            page_height / 2 + (row - self.rows / 2) * (height + 2 * self.bleed) + self.bleed,
        )

    def corners(self, *, mirrored: bool = False) -> list[Point]:
        """In reading order, or as those places lie when the paper is turned like a page of a book."""
        columns = range(self.columns)[:: -1 if mirrored else 1]
        return [self.corner(column, row) for row in range(self.rows) for column in columns]

    def paint_ground(
        self, canvas: Canvas, face: Face, at: Point, past: float, edge: str | None = None
    ) -> None:
        (x, y), (width, height) = at, self.place
        canvas.box(x - past, y - past, width + 2 * past, height + 2 * past, face.ground, edge)


def card_pages(cards: Iterable[PrintedCard], setup: Setup) -> Iterator[PrintedPage]:
    grid, waiting = Grid.of(setup), iter(cards)
    while batch := list(islice(waiting, grid.capacity)):
        if setup.sides is not Sides.BACKS:
            paint = partial(_paint_fronts, grid, batch, setup.sides is Sides.FOLD)
            yield PrintedPage(setup.paper, paint, landscape=grid.page[0] > grid.page[1])
        if setup.sides in (Sides.BOTH, Sides.BACKS):
            yield back_page(setup, partial(_paint_backs, grid, batch))


def back_page(setup: Setup, paint: Callable[[Canvas], None]) -> PrintedPage:
    """`paint` draws for a long-edge flip. For a short-edge flip, the same page is turned upside down."""

    def shifted(canvas: Canvas) -> None:
        turned = setup.flip is Flip.SHORT
        with (
            canvas.moved(*(setup.paper.size() if turned else (0, 0)), upside_down=turned),
            canvas.moved(setup.back_right * MM, setup.back_down * MM),
        ):
            paint(canvas)

    return PrintedPage(setup.paper, shifted)


def paint_fold(canvas: Canvas, start: Point, end: Point) -> None:
    (x, y), across, down = start, end[0] - start[0], end[1] - start[1]
    dashes = round((across + down) / 6)
    for number in range(dashes):
        begin, stop = (number + 0.3) / dashes, (number + 0.7) / dashes
        canvas.line(x + across * begin, y + down * begin, x + across * stop, y + down * stop, CUT)


def _paint_fronts(grid: Grid, batch: Sequence[PrintedCard], folds: bool, canvas: Canvas) -> None:
    """With a bleed there are only the crop marks to cut by, since a line might be left on the card."""
    width, height = grid.place
    _paint_crop_marks(canvas, grid)
    for card, (x, y) in zip(batch, grid.corners(), strict=False):
        grid.paint_ground(canvas, card.front, (x, y), grid.bleed, None if grid.bleed else CUT)
        card.front.paint(canvas, x, y)
        if folds and card.back:
            card.back.paint(canvas, x + width / 2, y)
            paint_fold(canvas, (x + width / 2, y), (x + width / 2, y + height))


def _paint_backs(grid: Grid, batch: Sequence[PrintedCard], canvas: Canvas) -> None:
    """With no cutting lines, which would show on the cards if the printer is a little out."""
    backs = [
        (card.back, at) for card, at in zip(batch, grid.corners(mirrored=True), strict=False) if card.back
    ]
    for back, at in backs if grid.bleed < _SPREAD else ():
        grid.paint_ground(canvas, back, at, _SPREAD)
    for back, at in backs:
        grid.paint_ground(canvas, back, at, grid.bleed)
        back.paint(canvas, *at)


def _paint_crop_marks(canvas: Canvas, grid: Grid) -> None:
    (width, height), corners = grid.place, grid.corners()
    across = sorted({round(x + side, 3) for x, _ in corners for side in (0, width)})
    down = sorted({round(y + side, 3) for _, y in corners for side in (0, height)})
    near, far = grid.bleed + _MARK_FROM, grid.bleed + _MARK_TO
    for x in across:
        canvas.line(x, down[0] - far, x, down[0] - near, BLACK)
        canvas.line(x, down[-1] + near, x, down[-1] + far, BLACK)
    for y in down:
        canvas.line(across[0] - far, y, across[0] - near, y, BLACK)
        canvas.line(across[-1] + near, y, across[-1] + far, y, BLACK)
