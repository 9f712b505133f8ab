"""The few marks from which every page is made. Lengths are in points.

Most are rounded to whole painter units, since a PDF of short numbers is quicker to write.
"""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from functools import cache, cached_property, lru_cache

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QGlyphRun, QImage, QPainter, QPainterPath, QPen, QPolygonF
from PySide6.QtSvg import QSvgRenderer

from armoury.core.icons import icon_svg
from armoury.printing.fonts import GRAIN, Font, glyphs

BASELINE = 0.86
"""Of the font's size, down from the top of its line."""
_HAIRLINE, _ICON_OUTLINE = 0.45, 0.7
Point = tuple[float, float]


PlacedText = tuple[float, float, str, Font, str]
"""The left and top of one line, and its text, font and colour."""


class TextGroup:
    """Texts that are drawn together. A PDF takes a few long runs of glyphs much faster than many short."""

    def __init__(self, texts: Iterable[PlacedText]) -> None:
        self._texts = list(texts)

    @cached_property
    def runs(self) -> list[tuple[str, QGlyphRun]]:
        """Each with its colour. Only neighbours are joined, so the PDF's text keeps its order."""
        joined: list[tuple[str, QGlyphRun]] = []
        for left, top, text, font, colour in self._texts:
            runs, ascent = glyphs(text, font)
            corner = _corner(left, top, font, ascent)
            for run in runs:
                if not (joined and joined[-1][0] == colour and joined[-1][1].rawFont() == run.rawFont()):
                    joined.append((colour, QGlyphRun()))
                    joined[-1][1].setRawFont(run.rawFont())
                whole = joined[-1][1]
                whole.setGlyphIndexes(whole.glyphIndexes() + run.glyphIndexes())
                whole.setPositions(whole.positions() + [each + corner for each in run.positions()])
        return joined


class Canvas:
    def __init__(self, painter: QPainter, dots_per_point: float) -> None:
        self._painter = painter
        self._pen: QPen | None = None
        painter.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform)
        painter.scale(dots_per_point / GRAIN, dots_per_point / GRAIN)

    @contextmanager
    def moved(self, x: float, y: float, *, upside_down: bool = False) -> Iterator[None]:
        before = self._painter.transform()
        self._painter.translate(x * GRAIN, y * GRAIN)
        if upside_down:
            self._painter.rotate(180)
        yield
        self._painter.setTransform(before)

    def text(self, x: float, top: float, text: str, font: Font, colour: str, align: float = 0) -> None:
        """One line. `align` is 0 to start at `x`, 0.5 to centre on it and 1 to end there."""
        if not text:
            return
        if align:
            x -= align * font.width(text)
        self._use(_pen(colour, _HAIRLINE))
        runs, ascent = glyphs(text, font)
        corner = _corner(x, top, font, ascent)
        for run in runs:
            self._painter.drawGlyphRun(corner, run)

    def texts(self, x: float, y: float, group: TextGroup) -> None:
        corner = QPointF(round(x * GRAIN), round(y * GRAIN))
        for colour, run in group.runs:
            self._use(_pen(colour, _HAIRLINE))
            self._painter.drawGlyphRun(corner, run)

    def line(self, x1: float, y1: float, x2: float, y2: float, colour: str, weight: float = 0.35) -> None:
        self._use(_pen(colour, weight))
        self._painter.drawLine(QLineF(x1 * GRAIN, y1 * GRAIN, x2 * GRAIN, y2 * GRAIN))

    def box(
        self, x: float, y: float, width: float, height: float, fill: str | None, edge: str | None = None
    ) -> None:
        if edge:
            self._use(_pen(edge, _HAIRLINE))
            self._painter.setBrush(_colour(fill) if fill else Qt.BrushStyle.NoBrush)
            self._painter.drawRect(QRectF(x * GRAIN, y * GRAIN, width * GRAIN, height * GRAIN))
        elif fill:
            box = round(x * GRAIN), round(y * GRAIN), round(width * GRAIN), round(height * GRAIN)
            self._painter.fillRect(*box, _colour(fill))

    def shape(
        self,
        x: float,
        y: float,
        shape: QPainterPath,
        fill: str | None,
        edge: str | None = None,
        weight: float = _HAIRLINE,
    ) -> None:
        """`shape` is from `polygon`, `rounded` or `boxes`, and is drawn with its origin at that place."""
        placed = shape.translated(round(x * GRAIN), round(y * GRAIN))
        if fill:
            self._painter.fillPath(placed, _colour(fill))
        if edge:
            self._painter.strokePath(placed, _pen(edge, weight))

    def picture(self, x: float, y: float, outline: QPainterPath, image: QImage) -> None:
        """Stretched over the outline's bounds, and clipped to it."""
        placed = outline.translated(round(x * GRAIN), round(y * GRAIN))
        self._painter.save()
        self._painter.setClipPath(placed, Qt.ClipOperation.IntersectClip)
        self._painter.drawImage(placed.boundingRect(), image)
        self._painter.restore()

    def icon(self, x: float, y: float, side: float, name: str, colour: str, *, filled: bool = True) -> None:
        """Centred on that place."""
        corner, size = QPointF(x - side / 2, y - side / 2) * GRAIN, side * GRAIN
        _icon(name, colour, 0 if filled else _ICON_OUTLINE / side).render(
            self._painter, QRectF(corner.x(), corner.y(), size, size)
        )

    def _use(self, pen: QPen) -> None:
        if pen is not self._pen:
            self._pen = pen
            self._painter.setPen(pen)


Paint = Callable[[Canvas, float, float], None]
"""Draws something with its top left corner at the given place."""


def polygon(points: Iterable[Point], scale: float = 1) -> QPainterPath:
    path = QPainterPath()
    path.addPolygon(
        QPolygonF([QPointF(round(x * scale * GRAIN), round(y * scale * GRAIN)) for x, y in points])
    )
    path.closeSubpath()
    return path


@lru_cache(maxsize=512)
def rounded(width: float, height: float, radius: float) -> QPainterPath:
    path = QPainterPath()
    path.addRoundedRect(0, 0, width * GRAIN, height * GRAIN, radius * GRAIN, radius * GRAIN)
    return path


def boxes(lefts: Iterable[float], width: float, height: float) -> QPainterPath:
    path = QPainterPath()
    for left in lefts:
        path.addRect(round(left * GRAIN), 0, round(width * GRAIN), round(height * GRAIN))
    return path


def _corner(left: float, top: float, font: Font, ascent: float) -> QPointF:
    return QPointF(round(left * GRAIN), round((top + BASELINE * font.size) * GRAIN) - ascent)


@cache
def _colour(name: str) -> QColor:
    return QColor(name)


@cache
def _pen(colour: str, weight: float) -> QPen:
    return QPen(_colour(colour), weight * GRAIN, Qt.PenStyle.SolidLine, Qt.PenCapStyle.FlatCap)


@lru_cache(maxsize=256)
def _icon(name: str, colour: str, outline: float) -> QSvgRenderer:
    return QSvgRenderer(icon_svg(name, colour, outline).encode())
