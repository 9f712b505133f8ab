"""The motifs that make each game's cards its own: a portrait's outline, and the edge under a title."""

from math import cos, pi, sin

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainterPath

from armoury.core.card import Motif
from armoury.printing.canvas import Canvas, polygon
from armoury.printing.inks import WHITE, Inks

_HALF_A_SPEAR = ((0.025, -0.46), (0.025, 0.14), (0.09, 0.24), (0, 0.5))


def portrait_outline(motif: Motif, x: float, y: float, side: float) -> QPainterPath:
    if motif is Motif.HEXES:
        return _hexagon(x + side / 2, y + side / 2, side / 2)
    if motif is Motif.TEETH:
        cut, far = side / 7, side * 6 / 7
        corners = [(cut, 0), (far, 0), (side, cut), (side, far), (far, side), (cut, side), (0, far), (0, cut)]
        return polygon([(x + across, y + down) for across, down in corners])
    path = QPainterPath()
    path.addEllipse(x, y, side, side)
    return path


def paint_edge(
    canvas: Canvas, inks: Inks, x: float, y: float, width: float, depth: float, badge: float
) -> None:
    """`badge` is the width, at the right, that an ornament must keep clear of."""
    fill, edge = (inks.accent, None) if inks.pale else (None, inks.dark)
    if inks.motif is Motif.TEETH:
        halves = 2 * round(width / (2.2 * depth))
        teeth = [(x + width * n / halves, y + (depth if n % 2 else 0.2 * depth)) for n in range(halves + 1)]
        canvas.shape(polygon([(x, y), *teeth, (x + width, y)]), fill, edge, 0.4)
    elif inks.motif is Motif.HEXES:
        middle = y + depth * 0.55
        canvas.line(x, y + 0.4, x + width, y + 0.4, inks.accent, 0.8)
        canvas.line(x, middle + 0.3, x + width, middle + 0.3, inks.accent, 0.3)
        for step, radius in ((-1, 0.5), (0, 0.75), (1, 0.5)):
            hexagon = _hexagon(x + width / 2 + step * 1.6 * depth, y + depth * 0.3, radius * depth)
            canvas.shape(hexagon, fill or WHITE, edge or WHITE, 0.4)
    else:
        for top, weight in ((0.2, 0.4), (0.62, 0.2), (0.92, 0.1)):
            thickness = depth * weight if fill else 0.3
            canvas.line(x, y + depth * top, x + width, y + depth * top, inks.accent, thickness)
        _paint_sun(canvas, inks, x + width - badge - 4 * depth, y, 1.5 * depth)


def paint_emblem(canvas: Canvas, inks: Inks, x: float, y: float, radius: float) -> None:
    """A pale device, centred on the place given, for a card with room to spare."""
    if inks.motif is Motif.TEETH:
        reach = [radius * (1 if n % 2 else 0.76) for n in range(28)]
        rim = [(x + far * sin(n * pi / 14), y + far * cos(n * pi / 14)) for n, far in enumerate(reach)]
        canvas.shape(polygon(rim), inks.pale)
        spear = [*_HALF_A_SPEAR, *((-across, along) for across, along in reversed(_HALF_A_SPEAR))]
        leaning = [(across + along, across - along) for across, along in spear]
        for side in (-1, 1):
            canvas.shape(polygon([(x + side * radius * dx, y + radius * dy) for dx, dy in leaning]), WHITE)
    elif inks.motif is Motif.HEXES:
        ring = [(cos(n * pi / 3), sin(n * pi / 3)) for n in range(6)]
        for across, down in [(0, 0), *ring]:
            canvas.shape(
                _hexagon(x + 0.68 * radius * across, y + 0.68 * radius * down, 0.36 * radius), inks.pale
            )
    else:
        y += radius / 2
        _paint_sun(canvas, inks._replace(accent=inks.pale or WHITE), x, y, 0.62 * radius)
        for ray in range(1, 8):
            corners = ((0.74, -0.1), (1.3, 0), (0.74, 0.1))
            turned = [(far * radius, ray * pi / 8 + aside) for far, aside in corners]
            canvas.shape(polygon([(x + far * cos(at), y - far * sin(at)) for far, at in turned]), inks.pale)


def _paint_sun(canvas: Canvas, inks: Inks, x: float, horizon: float, radius: float) -> None:
    sun = QPainterPath()
    sun.moveTo(x, horizon + 0.1)
    sun.arcTo(QRectF(x - radius, horizon + 0.1 - radius, 2 * radius, 2 * radius), 0, 180)
    sun.closeSubpath()
    canvas.shape(sun, inks.accent if inks.pale else None, None if inks.pale else inks.dark, 0.4)


def _hexagon(x: float, y: float, radius: float) -> QPainterPath:
    return polygon([(x + radius * sin(n * pi / 3), y + radius * cos(n * pi / 3)) for n in range(6)])
