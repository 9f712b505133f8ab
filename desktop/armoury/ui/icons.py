"""The bundled line icons."""

from functools import cache

from PySide6.QtGui import QIcon, QPixmap

from armoury.core.bundle import bundled

_GREY_FOR_BOTH_THEMES = "#857f73"


@cache
def icon(name: str, colour: str = _GREY_FOR_BOTH_THEMES) -> QIcon:
    drawing = bundled("icons", f"{name}.svg").read_text("utf-8").replace("currentColor", colour)
    pixmap = QPixmap()
    pixmap.loadFromData(
        drawing.replace('width="24"', 'width="64"').replace('height="24"', 'height="64"').encode()
    )
    return QIcon(pixmap)
