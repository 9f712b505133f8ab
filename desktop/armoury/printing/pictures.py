"""Users' pictures, made ready for paper. Each is kept, so that a PDF holds one copy of one that repeats."""

from functools import lru_cache

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QImage, QPainter

from armoury.core.portrait import Portrait
from armoury.core.values import picture_bytes
from armoury.printing.style import WHITE

_MOST_DOTS = 600


@lru_cache(maxsize=64)
def cropped(portrait: Portrait, *, grey: bool) -> QImage:
    """The square that the user chose."""
    image = QImage.fromData(picture_bytes(portrait.picture))
    square = image.copy(QRect(*portrait.crop.square(image.width(), image.height())))
    if square.width() > _MOST_DOTS:
        square = square.scaledToWidth(_MOST_DOTS, Qt.TransformationMode.SmoothTransformation)
    return _opaque(square, WHITE, grey=grey)


@lru_cache(maxsize=64)
def whole(picture: str, background: str, *, grey: bool) -> QImage:
    return _opaque(QImage.fromData(picture_bytes(picture)), background, grey=grey)


@lru_cache(maxsize=64)
def upright(portrait: Portrait, shape: float, background: str, *, grey: bool) -> QImage:
    """Its whole height, and as much around the crop as makes it no more than `shape` times as wide."""
    image = whole(portrait.picture, background, grey=grey)
    left, _, side, _ = portrait.crop.square(image.width(), image.height())
    width = min(image.width(), max(1, round(shape * image.height())))
    return image.copy(
        min(max(0, left + (side - width) // 2), image.width() - width), 0, width, image.height()
    )


def size_within(image: QImage, width: float, height: float) -> tuple[float, float]:
    scale = min(width / image.width(), height / image.height())
    return image.width() * scale, image.height() * scale


def _opaque(image: QImage, background: str, *, grey: bool) -> QImage:
    """A picture that cannot be read comes out as plain background."""
    if image.hasAlphaChannel() or image.isNull():
        flat = QImage(max(1, image.width()), max(1, image.height()), QImage.Format.Format_RGB32)
        flat.fill(background)
        with QPainter(flat) as painter:
            painter.drawImage(0, 0, image)
        image = flat
    # A picture with a palette takes much longer to go into a PDF.
    return image.convertToFormat(QImage.Format.Format_Grayscale8 if grey else QImage.Format.Format_RGB32)
