"""The few marks from which every page is made."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import cache, lru_cache

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPainterPath, QPen, QPolygonF, QTransform

from armoury.core.values import picture_bytes
from armoury.printing.inks import WHITE
from armoury.printing.lettering import GRAIN, Type, font

_BASELINE = 0.9
_PICTURE_DOTS_PER_POINT = 5
_TO_UNITS = QTransform.fromScale(GRAIN, GRAIN)
Point = tuple[float, float]


class Canvas:
    def __init__(self, painter: QPainter, dots_per_point: float) -> None:
        self._painter = painter
        self._type: Type | None = None
        self._pen: QPen | None = None
        painter.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform)
        painter.setLayoutDirection(Qt.LayoutDirection.LeftToRight)
        painter.scale(dots_per_point / GRAIN, dots_per_point / GRAIN)

    @contextmanager
    def moved(self, x: float, y: float, *, upside_down: bool = False) -> Iterator[None]:
        before = self._painter.transform()
        self._painter.translate(x * GRAIN, y * GRAIN)
        if upside_down:
            self._painter.rotate(180)
        yield
        self._painter.setTransform(before)

    def text(self, x: float, top: float, text: str, type_: Type, colour: str, align: float = 0) -> None:
        """One line. `align` is 0 to start at `x`, 0.5 to centre on it and 1 to end there."""
        if not text:
            return
        if type_ != self._type:
            self._type = type_
            self._painter.setFont(font(type_))
        if align:
            x -= align * type_.width(text)
        self._use(_pen(colour, 0.45))
        self._painter.drawText(QPointF(x * GRAIN, (top + _BASELINE * type_.size) * GRAIN), text)

    def line(self, x1: float, y1: float, x2: float, y2: float, colour: str, weight: float = 0.35) -> None:
        self._use(_pen(colour, weight))
        self._painter.drawLine(QLineF(x1 * GRAIN, y1 * GRAIN, x2 * GRAIN, y2 * GRAIN))

    def box(
        self, x: float, y: float, width: float, height: float, fill: str | None, edge: str | None = None
    ) -> None:
        box = QRectF(x * GRAIN, y * GRAIN, width * GRAIN, height * GRAIN)
        if fill:
            self._painter.fillRect(box, _colour(fill))
        if edge:
            self._use(_pen(edge, 0.45))
            self._painter.drawRect(box)

    def shape(
        self, path: QPainterPath, fill: str | None, edge: str | None = None, weight: float = 0.5
    ) -> None:
        if fill:
            self._painter.fillPath(_TO_UNITS.map(path), _colour(fill))
        if edge:
            self._painter.strokePath(_TO_UNITS.map(path), _pen(edge, weight))

    def picture(self, outline: QPainterPath, picture: str, *, grey: bool) -> None:
        outline = _TO_UNITS.map(outline)
        box = outline.boundingRect()
        square = QRectF(0, 0, *[max(box.width(), box.height())] * 2)
        square.moveCenter(box.center())
        dots = round(square.width() / GRAIN * _PICTURE_DOTS_PER_POINT)
        self._painter.save()
        self._painter.setClipPath(outline, Qt.ClipOperation.IntersectClip)
        self._painter.drawImage(square, _square_image(picture, dots, grey))
        self._painter.restore()

    def _use(self, pen: QPen) -> None:
        if pen is not self._pen:
            self._pen = pen
            self._painter.setPen(pen)


Paint = Callable[[Canvas, float, float], None]
"""Draws something with its top left corner at the given place."""


def polygon(points: Sequence[Point]) -> QPainterPath:
    path = QPainterPath()
    path.addPolygon(QPolygonF([QPointF(x, y) for x, y in points]))
    path.closeSubpath()
    return path


@cache
def _colour(name: str) -> QColor:
    return QColor(name)


@cache
def _pen(colour: str, weight: float) -> QPen:
    return QPen(_colour(colour), weight * GRAIN, Qt.PenStyle.SolidLine, Qt.PenCapStyle.FlatCap)


@lru_cache(maxsize=64)
def _square_image(picture: str, most_dots: int, grey: bool) -> QImage:
    """The middle of the picture, on white. Kept, so that a PDF holds one copy of a picture that repeats."""
    image = QImage.fromData(picture_bytes(picture))
    if min(image.width(), image.height()) > most_dots:
        cover, smooth = (
            Qt.AspectRatioMode.KeepAspectRatioByExpanding,
            Qt.TransformationMode.SmoothTransformation,
        )
        image = image.scaled(most_dots, most_dots, cover, smooth)
    side = max(1, min(image.width(), image.height()))
    left, top = (image.width() - side) // 2, (image.height() - side) // 2
    if image.hasAlphaChannel() or image.isNull():
        square = QImage(side, side, QImage.Format.Format_RGB32)
        square.fill(_colour(WHITE))
        with QPainter(square) as painter:
            painter.drawImage(-left, -top, image)
    else:
        square = image.copy(left, top, side, side)
    return square.convertToFormat(QImage.Format.Format_Grayscale8) if grey else square
