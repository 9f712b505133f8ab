"""The size of text, and of everything that is laid out to fit it."""

import re
from functools import cache

from PySide6.QtCore import QRect, QSize
from PySide6.QtGui import QFont
from PySide6.QtWidgets import QApplication

ZOOMS = (80, 90, 100, 110, 125, 150, 175, 200)
"""Percentages."""
USUAL_ZOOM = 100
_USUAL_POINTS = 10.5
_USUAL_DPI = 96
_LENGTH = re.compile(r"([0-9.]+)(pt|px)\b")


def use_font(font: QFont, zoom: int) -> None:
    font.setPointSizeF(_USUAL_POINTS * _point() * zoom / USUAL_ZOOM)
    QApplication.setFont(font)
    for window in QApplication.topLevelWidgets():
        window.setFont(font)  # Qt tells them only later, by when new widgets have taken their old font.
    _factor.cache_clear()


def px(length: int) -> int:
    """A length that was chosen to suit text of the usual size."""
    return round(length * _factor())


def px_size(width: int, height: int) -> QSize:
    return QSize(px(width), px(height))


def unzoomed(length: int) -> int:
    return round(length / _factor())


def shifted(box: QRect, left: int = 0, top: int = 0, right: int = 0, bottom: int = 0) -> QRect:
    """`box.adjusted`, by lengths that follow the zoom."""
    return box.adjusted(px(left), px(top), px(right), px(bottom))


def from_right(box: QRect, distance: int, width: int, height: int = 0) -> QRect:
    """A column that starts so far from the right of a row. With a `height`, only the middle of it."""
    tall = px(height) or box.height()
    return QRect(box.right() - px(distance), box.top() + (box.height() - tall + 1) // 2, px(width), tall)


def zoomed_style(style: str) -> str:
    """A style sheet or inline style with its lengths zoomed. Hairlines stay hairlines."""

    def zoomed(found: re.Match[str]) -> str:
        length = float(found[1]) * _factor()
        return f"{length * _point():g}pt" if found[2] == "pt" else f"{max(1, int(length))}px"

    return _LENGTH.sub(zoomed, style)


@cache
def _factor() -> float:
    return QApplication.font().pointSizeF() / (_USUAL_POINTS * _point())


@cache
def _point() -> float:
    """One of our points in the system's. Ours assume 96 pixels to the inch, and macOS counts 72."""
    return _USUAL_DPI / QApplication.primaryScreen().logicalDotsPerInchY()
