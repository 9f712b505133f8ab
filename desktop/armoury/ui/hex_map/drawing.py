"""How a map looks. Lengths are in the scene's unit, which is the side of a hex."""

import math
from collections.abc import Collection, Iterable, Mapping, Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from PySide6.QtCore import QLineF, QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen, QPixmap, QPolygonF

from armoury.core.ground import TERRAINS, Map
from armoury.core.hexes import Hex, neighbours
from armoury.core.records import Character
from armoury.core.values import picture_bytes
from armoury.ui.theme import DARK, Colours, ink_on
from armoury.ui.widgets.painting import CENTRE, fill_rounded, portrait, sized, write

WIDTH, ROW_HEIGHT = math.sqrt(3), 1.5
_CORNERS = [QPointF(math.cos(turn), math.sin(turn)) for turn in ((n - 0.5) * math.pi / 3 for n in range(7))]
"""Clockwise, so that the edge from each to the next faces one of `neighbours` in turn."""
_HEXAGON = QPolygonF(_CORNERS[:6])
_LEAST_FOR_DETAIL = 7
"""In pixels to a side. Any smaller, and symbols and numbers would only be specks."""
_TOKEN, _SMALL_TOKEN = 0.86, 0.52
_NO_PEN, _NO_BRUSH = Qt.PenStyle.NoPen, Qt.BrushStyle.NoBrush


class Token(NamedTuple):
    id: str
    name: str
    at: Hex
    side: int
    likeness: Character
    number: int = 0
    """Tells copies apart."""
    mount: Character | None = None
    """The one that they are riding."""
    is_standing: bool = True
    """They take up their hex, as the fallen and loose mounts do not."""
    is_down: bool = False
    is_hidden: bool = False
    is_acting: bool = False
    hurt: float = 0.0
    detail: str = ""


class Marks(NamedTuple):
    """What is drawn over the ground to show what could be done."""

    zones: Sequence[Collection[Hex]] = ()
    """Where someone can go, for ever more cost."""
    within_reach: Collection[Hex] = ()
    target: Hex | None = None
    path: Sequence[Hex] = ()
    """From where it starts."""
    shot: tuple[Hex, Hex] | None = None
    blast: Mapping[Hex, float] = {}
    """How fierce it is in each hex, up to 1."""


def centre(at: Hex) -> QPointF:
    return QPointF(WIDTH * (at[0] + (at[1] & 1) / 2), ROW_HEIGHT * at[1])


def hex_under(point: QPointF) -> Hex:
    row = round(point.y() / ROW_HEIGHT)
    guess = round(point.x() / WIDTH - (row & 1) / 2), row
    return min((guess, *neighbours(guess)), key=lambda at: QLineF(centre(at), point).length())


def extent(columns: int, rows: int) -> QRectF:
    return QRectF(-WIDTH / 2, -1, WIDTH * (columns + (rows > 1) / 2), ROW_HEIGHT * rows + 0.5)


def rows_to_show(picture: str, columns: int) -> int:
    """How many rows the picture covers, when it is as wide as the map."""
    pixmap = _decoded(picture)
    height = extent(columns, 2).width() * pixmap.height() / max(1, pixmap.width())
    return max(1, round((height - 0.5) / ROW_HEIGHT))


@lru_cache(maxsize=2)
def _decoded(picture: str) -> QPixmap:
    pixmap = QPixmap()
    pixmap.loadFromData(picture_bytes(picture))
    return pixmap


@cache
def _symbol(terrain: str) -> QPainterPath:
    """So that no terrain is told by its colour alone: hatching, broken ground, and a bush."""
    path = QPainterPath()
    if terrain == "cover":
        path.setFillRule(Qt.FillRule.WindingFill)
        for x, y, radius in ((-0.26, 0.12, 0.24), (0.26, 0.12, 0.24), (0, -0.1, 0.3), (0, 0.14, 0.22)):
            path.addEllipse(QPointF(x, y), radius, radius)
        return path.simplified()
    strokes = (
        [
            [(x - 0.17, y + 0.1), (x, y - 0.1), (x + 0.17, y + 0.1)]
            for x, y in ((-0.32, 0.2), (0, -0.3), (0.32, 0.2))
        ]
        if terrain == "rough"
        else [[(-0.42, 0.14), (0.14, -0.42)], [(-0.14, 0.42), (0.42, -0.14)]]
    )
    for stroke in strokes:
        path.addPolygon(QPolygonF([QPointF(x, y) for x, y in stroke]))
    return path


def _faded(colour: QColor | str, opacity: float) -> QColor:
    made = QColor(colour)
    made.setAlphaF(opacity)
    return made


class Drawing:
    def __init__(self, painter: QPainter, theme: Colours) -> None:
        self._painter, self._theme = painter, theme
        self._scale = painter.worldTransform().m11()
        painter.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform)

    # The ground

    def ground(self, map_: Map, exposed: QRectF) -> None:
        painter, theme, whole = self._painter, self._theme, extent(map_.columns, map_.rows)
        painter.fillRect(whole, QColor(theme.ground))
        if map_.picture and not (pixmap := _decoded(map_.picture)).isNull():
            to_pixels = pixmap.width() / whole.width()
            shown = QRectF(0, 0, pixmap.width(), min(pixmap.height(), whole.height() * to_pixels))
            painter.drawPixmap(QRectF(whole.topLeft(), shown.size() / to_pixels), pixmap, shown)
        (left, top), (right, bottom) = hex_under(exposed.topLeft()), hex_under(exposed.bottomRight())
        columns, rows = range(left - 1, right + 2), range(top - 1, bottom + 2)
        for terrain in reversed(TERRAINS):
            seen = [at for at in getattr(map_, terrain) if at[0] in columns and at[1] in rows]
            self.terrain(terrain, seen, opacity=0.55 if map_.picture else 1.0)
        self._grid(map_, [row for row in rows if 0 <= row < map_.rows])

    def terrain(self, terrain: str | None, hexes: Iterable[Hex], opacity: float = 1.0) -> None:
        """None is open ground."""
        painter, fill = self._painter, QColor(getattr(self._theme, terrain or "ground"))
        ink = _faded(ink_on(fill), 0.3)
        centres = list(map(centre, hexes))
        self._fill(centres, _faded(fill, opacity))
        if terrain and self._scale >= _LEAST_FOR_DETAIL:
            painter.setPen(_NO_PEN if terrain == "cover" else self._pen(ink, 0.07))
            painter.setBrush(ink if terrain == "cover" else _NO_BRUSH)
            for each in centres:
                painter.drawPath(_symbol(terrain).translated(each))

    def _grid(self, map_: Map, rows: Iterable[int]) -> None:
        """A row at a time, since ten thousand separate hexagons would lag. No edge is drawn twice."""
        painter, columns = self._painter, range(map_.columns)
        colour = "#000000" if map_.picture else self._theme.text
        painter.setPen(QPen(_faded(colour, min(0.3 if map_.picture else 0.16, self._scale / 50)), 0))
        sides = [QLineF((n - 0.5) * WIDTH, -0.5, (n - 0.5) * WIDTH, 0.5) for n in range(map_.columns + 1)]
        above, below = (
            QPolygonF([centre((n, 0)) + _CORNERS[corner] for n in columns for corner in corners])
            for corners in ((4, 5, 0), (3, 2, 1))
        )
        for row in rows:
            painter.save()
            painter.translate(centre((0, row)))
            painter.drawLines(sides)
            painter.drawPolyline(above)
            if row == map_.rows - 1:
                painter.drawPolyline(below)
            else:
                painter.drawLine(*((below.last(), below.at(below.size() - 2)) if row & 1 else _CORNERS[2:4]))
            painter.restore()

    # What could be done

    def marks_beneath(self, marks: Marks) -> None:
        theme, so_far = self._theme, set[Hex]()
        for number, zone in enumerate(marks.zones):
            so_far.update(zone)
            self._fill(map(centre, zone), _faded(theme.accent_text, 0.24 / (1 + 1.2 * number)))
            self.outline(so_far, _faded(theme.accent_text, 0.5 if number else 0.9), 0.07)
        for at, strength in marks.blast.items():
            self._fill([centre(at)], _faded(theme.danger, 0.1 + 0.55 * strength))
        self.outline(marks.blast.keys(), theme.danger, 0.07)
        for at in marks.within_reach:
            self._disc(centre(at), 1.12, theme.reach)
        if marks.shot:
            pen = self._pen(theme.danger, 0.13)
            pen.setDashPattern([2, 2])
            self._painter.setPen(pen)
            self._painter.drawLine(*map(centre, marks.shot))
        if marks.path:
            self._painter.setPen(self._pen(theme.text, 0.14))
            self._painter.drawPolyline(list(map(centre, marks.path)))
            self._disc(centre(marks.path[-1]), 0.3, theme.text)

    def sights(self, at: Hex) -> None:
        """The four ticks that mark the target."""
        painter, middle = self._painter, centre(at)
        painter.setPen(self._pen(self._theme.text, 0.2))
        for way in (QPointF(1, 0), QPointF(0, 1), QPointF(-1, 0), QPointF(0, -1)):
            painter.drawLine(middle + way * 0.75, middle + way * 1.3)

    def outline(self, hexes: Collection[Hex], colour: QColor | str, width: float) -> None:
        self._painter.setPen(self._pen(colour, width))
        self._painter.drawLines(
            [
                QLineF(_CORNERS[edge], _CORNERS[edge + 1]).translated(centre(at))
                for at in hexes
                for edge, beside in enumerate(neighbours(at))
                if beside not in hexes
            ]
        )

    # Fighters

    def token(self, token: Token, *, is_crowded: bool = False) -> None:
        """One that does not take up its hex is small, and moves aside for any other that is there."""
        theme, middle = self._theme, centre(token.at)
        side, radius = theme.side(token.side), _TOKEN if token.is_standing else _SMALL_TOKEN
        if is_crowded and not token.is_standing:
            middle += QPointF(-0.5, -0.5)
        if token.is_acting:
            self._disc(middle, 1.25, _faded(side, 0.4))
            self._disc(middle, 1.0, theme.text)
        self._face(middle, radius, token.likeness, theme.disabled if token.is_down else side)
        if token.is_down or token.is_hidden:
            self._disc(middle, radius, _faded(theme.ground, 0.5))
        if token.is_hidden:
            self._painter.setPen(QPen(QColor(theme.text), 0.08, Qt.PenStyle.DashLine))
            self._painter.drawEllipse(middle, radius, radius)
        if token.is_down:
            self._painter.setPen(self._pen(side, 0.12))
            for way in (QPointF(0.36, 0.36), QPointF(0.36, -0.36)):
                self._painter.drawLine(middle - way, middle + way)

    def badges(self, token: Token) -> None:
        """Draw these after every token, since they reach into the next hex."""
        if token.is_down or not token.is_standing or self._scale < _LEAST_FOR_DETAIL:
            return
        painter, theme = self._painter, self._theme
        middle, side = centre(token.at), theme.side(token.side)
        if token.hurt:
            bar = QRectF(middle.x() - 0.6, middle.y() - 0.92, 1.2, 0.18)
            fill_rounded(painter, bar.adjusted(-0.05, -0.05, 0.05, 0.05), theme.rail, 0.12)
            fill_rounded(painter, bar, theme.danger, 0.08)
            bar.setWidth(bar.width() * max(0.0, 1 - token.hurt))  # What they have left.
            fill_rounded(painter, bar, DARK.accent_text, 0.08)
        if token.mount:
            self._face(middle + QPointF(-0.56, 0.56), 0.44, token.mount, side)
        if token.number:
            corner, font = middle + QPointF(0.55, 0.55), sized(painter.font(), bold=True)
            self._disc(corner, 0.44, side)
            font.setPixelSize(max(1, round(self._scale * (0.8 if token.number < 10 else 0.62))))
            painter.save()
            write(
                painter, self._in_pixels(corner, 0.8), str(token.number), font, ink_on(QColor(side)), CENTRE
            )
            painter.restore()

    def _face(self, middle: QPointF, radius: float, character: Character, rim: str) -> None:
        painter, inner = self._painter, radius * 0.86
        self._disc(middle, radius, rim)
        if self._scale < _LEAST_FOR_DETAIL:
            return
        circle = QPainterPath()
        circle.addEllipse(middle, inner, inner)
        painter.save()
        painter.setClipPath(circle, Qt.ClipOperation.IntersectClip)
        portrait(painter, self._in_pixels(middle, inner), character)
        painter.restore()
        painter.setBrush(_NO_BRUSH)
        painter.setPen(QPen(QColor(rim), radius * 0.2))
        painter.drawEllipse(middle, radius * 0.9, radius * 0.9)

    def _in_pixels(self, middle: QPointF, radius: float) -> QRect:
        """A square in which text and portraits are sharp. Restore the painter afterwards."""
        self._painter.translate(middle)
        self._painter.scale(1 / self._scale, 1 / self._scale)
        half = math.ceil(radius * self._scale)
        return QRect(-half, -half, 2 * half, 2 * half)

    def _fill(self, centres: Iterable[QPointF], colour: QColor) -> None:
        """Without smoothing, which would leave seams between neighbours."""
        painter = self._painter
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
        painter.setPen(_NO_PEN)
        painter.setBrush(colour)
        for each in centres:
            painter.drawConvexPolygon(_HEXAGON.translated(each))
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)

    def _disc(self, middle: QPointF, radius: float, colour: QColor | str) -> None:
        self._painter.setPen(_NO_PEN)
        self._painter.setBrush(QColor(colour))
        self._painter.drawEllipse(middle, radius, radius)
        self._painter.setBrush(_NO_BRUSH)

    def _pen(self, colour: QColor | str, width: float) -> QPen:
        """Never thinner than a pixel."""
        pen = QPen(QColor(colour), max(width, 1 / self._scale))
        pen.setCapStyle(Qt.PenCapStyle.RoundCap)
        pen.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
        return pen
