"""Round tokens and fold-up standees, from portraits."""

from collections.abc import Iterable, Iterator
from itertools import islice
from typing import NamedTuple

from armoury.core.portrait import Portrait
from armoury.core.wording import initials
from armoury.printing.canvas import Canvas, Paint, rounded
from armoury.printing.card_pages import CUT, paint_fold
from armoury.printing.fonts import Font
from armoury.printing.pages import PrintedPage, page_of, room_on_a_page
from armoury.printing.pictures import cropped, size_within, upright
from armoury.printing.setup import MM
from armoury.printing.strips import Strip, pour, stacked
from armoury.printing.style import WHITE, PrintRun, Style

_BETWEEN = 3 * MM
_STANDEE_HEIGHT, _STANDEE_FOOT = 1.45, 0.5
"""Of its width."""


class Miniature(NamedTuple):
    """One token or standee."""

    name: str
    portrait: Portrait | None
    number: int | None
    """Which copy it is, if there are several."""
    style: Style

    @property
    def label(self) -> str:
        return f"{self.name} {self.number}" if self.number else self.name


class Cutout(NamedTuple):
    title: str
    width: float
    height: float
    paint: Paint
    caption: Strip | None = None
    """Printed beneath it, and cut away."""


def token(miniature: Miniature, side: float) -> Cutout:
    style, ring = miniature.style, 0.06 * side
    inner = side - 2 * ring
    lines = style.small.shortened(miniature.name, side, 2)

    def paint(canvas: Canvas, x: float, y: float) -> None:
        fill, edge = (style.dark, None) if style.pale else (WHITE, style.dark)
        canvas.shape(x, y, rounded(side, side, side / 2), fill, edge)
        disc = rounded(inner, inner, inner / 2)
        if miniature.portrait:
            canvas.picture(x + ring, y + ring, disc, cropped(miniature.portrait, grey=style.saves_ink))
        else:
            canvas.shape(x + ring, y + ring, disc, style.pale)
            _paint_initials(canvas, x + side / 2, y + side / 2, side, miniature)
        canvas.shape(x + ring, y + ring, disc, None, style.pale or style.dark, 0.7)
        _paint_number(canvas, x + side / 2, y + side - 0.02 * side, side, miniature)

    def paint_name(canvas: Canvas, x: float, y: float) -> None:
        for number, line in enumerate(lines):
            canvas.text(x + side / 2, y + 1 + number * style.small.line, line, style.small, style.muted, 0.5)

    return Cutout(miniature.label, side, side, paint, Strip(2 * style.small.line + 1, paint_name))


def standee(miniature: Miniature, width: float) -> Cutout:
    """The character twice, head to head, with a foot at each end to fold outwards."""
    style, height, foot = miniature.style, _STANDEE_HEIGHT * width, _STANDEE_FOOT * width
    font, border = style.small.strong, 0.04 * width
    lines = font.shortened(miniature.name, width - 2 * border, 2)
    window = width - 2 * border, height - len(lines) * font.line - 3 * border
    length = 2 * (height + foot)

    def paint_side(canvas: Canvas) -> None:
        canvas.box(0, 0, width, height + foot, style.dark if style.pale else None)
        middle = border + window[1] / 2
        if not miniature.portrait:
            canvas.box(border, border, *window, style.pale)
            _paint_initials(canvas, width / 2, middle, width, miniature)
        else:
            shape = window[0] / window[1]
            image = upright(miniature.portrait, shape, style.pale or WHITE, grey=style.saves_ink)
            across, down = size_within(image, *window)
            canvas.picture((width - across) / 2, middle - down / 2, rounded(across, down, 0), image)
        _paint_number(canvas, 0.8 * width, window[1], width, miniature)
        for number, line in enumerate(lines):
            top = window[1] + 2 * border + number * font.line
            canvas.text(width / 2, top, line, font, WHITE if style.pale else style.dark, 0.5)

    def paint(canvas: Canvas, x: float, y: float) -> None:
        with canvas.moved(x, y + length / 2):
            paint_side(canvas)
        with canvas.moved(x + width, y + length / 2, upside_down=True):
            paint_side(canvas)
        canvas.box(x, y, width, length, None, CUT)
        for down in (foot, length / 2, length - foot):
            paint_fold(canvas, (x, y + down), (x + width, y + down))

    return Cutout(miniature.label, width, length, paint)


def cutout_pages(cutouts: Iterable[Cutout], caption: str, run: PrintRun) -> Iterator[PrintedPage]:
    """They are all of one size."""
    width, height = room_on_a_page(run)
    step = run.setup.token_size * MM + _BETWEEN
    waiting = iter(cutouts)

    def row(batch: list[Cutout]) -> Strip:
        def paint(canvas: Canvas, x: float, y: float) -> None:
            for number, each in enumerate(batch):
                each.paint(canvas, x + number * step, y)
                if each.caption:
                    each.caption.paint(canvas, x + number * step, y + each.height)

        return Strip(batch[0].height + (batch[0].caption.height if batch[0].caption else 0), paint, _BETWEEN)

    batches = iter(lambda: list(islice(waiting, int((width + _BETWEEN) / step))), [])
    for rows in filter(None, pour(map(row, batches), height, height)):
        yield page_of([stacked(rows)], caption, run)


def _paint_initials(canvas: Canvas, x: float, y: float, side: float, miniature: Miniature) -> None:
    font = Font(round(0.38 * side), for_titles=True)
    canvas.text(x, y - 0.56 * font.size, initials(miniature.name), font, miniature.style.dark, 0.5)


def _paint_number(canvas: Canvas, x: float, bottom: float, side: float, miniature: Miniature) -> None:
    if miniature.number:
        style = miniature.style
        font = Font(max(style.small.size, round(0.18 * side)), bold=True)
        across = 1.35 * font.size
        canvas.shape(
            x - across / 2, bottom - across, rounded(across, across, across / 2), WHITE, style.dark, 1
        )
        canvas.text(x, bottom - across / 2 - 0.54 * font.size, str(miniature.number), font, style.dark, 0.5)
