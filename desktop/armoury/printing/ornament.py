"""Drawing a game's `Look`: the border under a title, and the emblem."""

from PySide6.QtGui import QPainterPath

from armoury.core.look import Outline
from armoury.printing.canvas import Canvas, polygon
from armoury.printing.inks import WHITE, Inks


def placed(outline: Outline, x: float, y: float, scale: float) -> QPainterPath:
    return polygon([(x + scale * across, y + scale * down) for across, down in outline])


def paint_border(
    canvas: Canvas, inks: Inks, x: float, y: float, width: float, depth: float, badge: float
) -> None:
    """`badge` is the width, at the right, that the studs must keep clear of."""
    border = inks.look.border
    fill, edge = (inks.accent, None) if inks.pale else (None, inks.dark)
    if border.zigzag:
        halves = 2 * round(width / (2.2 * depth))
        points = [(x + width * n / halves, y + (depth if n % 2 else 0.2 * depth)) for n in range(halves + 1)]
        canvas.shape(polygon([(x, y), *points, (x + width, y)]), fill, edge, 0.4)
    for middle, thickness in border.rules:
        level = y + depth * middle
        canvas.line(x, level, x + width, level, inks.accent, depth * thickness if fill else 0.3)
    across = x + width - badge - 4 * depth if border.studs_at_the_end else x + width / 2
    for stud in border.studs:
        canvas.shape(placed(stud, across, y, depth), fill or WHITE, edge, 0.4)


def paint_emblem(canvas: Canvas, inks: Inks, x: float, y: float, radius: float) -> None:
    for outlines, fill in ((inks.look.emblem, inks.pale), (inks.look.cut_from_emblem, WHITE)):
        for outline in outlines:
            canvas.shape(placed(outline, x, y, radius), fill)
