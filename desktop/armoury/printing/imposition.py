"""Cards on the page: edge to edge, centred, with crop marks, and each back behind its front."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from itertools import islice
from typing import NamedTuple

from armoury.printing.canvas import Canvas, Point
from armoury.printing.deck import Leaf
from armoury.printing.page import Page
from armoury.printing.setup import MM, Flip, Setup, Sides

_LEAST_MARGIN = 7 * MM
_MARK_FROM, _MARK_TO = 1 * MM, 5 * MM
_MARKS, _CUT = "#000000", "#c8c8c8"


class Grid(NamedTuple):
    """The places on a page. A fold-over card takes one place, twice as wide."""

    page: tuple[float, float]
    place: tuple[float, float]
    columns: int
    rows: int

    @classmethod
    def of(cls, setup: Setup) -> "Grid":
        width, height = setup.card_size.size
        folds = setup.sides is Sides.FOLD
        place = (2 * width if folds else width, height)

        def on(page: tuple[float, float]) -> Grid:
            across, down = (
                int((side - 2 * _LEAST_MARGIN) / size) for side, size in zip(page, place, strict=True)
            )
            return cls(page, place, across, down)

        upright, on_its_side = on(setup.paper.size()), on(setup.paper.size(landscape=True))
        return on_its_side if folds and on_its_side.capacity > upright.capacity else upright

    @property
    def capacity(self) -> int:
        return self.columns * self.rows

    def corner(self, column: int, row: int) -> Point:
        (page_width, page_height), (width, height) = self.page, self.place
        return page_width / 2 + (column - self.columns / 2) * width, page_height / 2 + (
            row - self.rows / 2
        ) * height

    def corners(self, *, mirrored: bool = False) -> list[Point]:
        """In reading order, or as those places lie when the paper is turned like a page of a book."""
        columns = range(self.columns)[:: -1 if mirrored else 1]
        return [self.corner(column, row) for row in range(self.rows) for column in columns]


def card_pages(leaves: Iterable[Leaf], setup: Setup) -> Iterator[Page]:
    grid, waiting = Grid.of(setup), iter(leaves)
    while batch := list(islice(waiting, grid.capacity)):
        if setup.sides is not Sides.BACKS:
            paint = partial(_paint_fronts, grid, batch, setup.sides is Sides.FOLD)
            yield Page(setup.paper, paint, landscape=grid.page[0] > grid.page[1])
        if setup.sides in (Sides.BOTH, Sides.BACKS):
            yield back_page(setup, partial(_paint_backs, grid, batch))


def back_page(setup: Setup, paint: Callable[[Canvas], None]) -> Page:
    """`paint` draws for a long-edge flip. For a short-edge flip, the same page is turned upside down."""

    def shifted(canvas: Canvas) -> None:
        turned = setup.flip is Flip.SHORT
        with (
            canvas.moved(*(setup.paper.size() if turned else (0, 0)), upside_down=turned),
            canvas.moved(setup.back_right * MM, setup.back_down * MM),
        ):
            paint(canvas)

    return Page(setup.paper, shifted)


def _paint_fronts(grid: Grid, batch: Sequence[Leaf], folds: bool, canvas: Canvas) -> None:
    width, height = grid.place
    _paint_crop_marks(canvas, grid)
    for leaf, (x, y) in zip(batch, grid.corners(), strict=False):
        canvas.box(x, y, width, height, None, _CUT)
        leaf.front(canvas, x, y)
        if folds and leaf.back:
            leaf.back(canvas, x + width / 2, y)
            for top in range(0, int(height) - 2, 6):
                canvas.line(x + width / 2, y + top, x + width / 2, y + top + 2, _CUT)


def _paint_backs(grid: Grid, batch: Sequence[Leaf], canvas: Canvas) -> None:
    """With no cutting lines, which would show on the cards if the printer is a little out."""
    for leaf, (x, y) in zip(batch, grid.corners(mirrored=True), strict=False):
        if leaf.back:
            leaf.back(canvas, x, y)


def _paint_crop_marks(canvas: Canvas, grid: Grid) -> None:
    (left, top), (right, bottom) = grid.corner(0, 0), grid.corner(grid.columns, grid.rows)
    for column in range(grid.columns + 1):
        x = grid.corner(column, 0)[0]
        canvas.line(x, top - _MARK_TO, x, top - _MARK_FROM, _MARKS)
        canvas.line(x, bottom + _MARK_FROM, x, bottom + _MARK_TO, _MARKS)
    for row in range(grid.rows + 1):
        y = grid.corner(0, row)[1]
        canvas.line(left - _MARK_TO, y, left - _MARK_FROM, y, _MARKS)
        canvas.line(right + _MARK_FROM, y, right + _MARK_TO, y, _MARKS)
