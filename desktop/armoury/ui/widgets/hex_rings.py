"""Rings of hexes, coloured by the damage in each."""

import math
from collections.abc import Iterator, Sequence

from PySide6.QtCore import QPointF, QRect
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen, QPolygonF
from PySide6.QtWidgets import QWidget

from armoury.ui.theme import colours, ink_on
from armoury.ui.widgets.painting import CENTRE, sized, write
from armoury.ui.zoom import px_size

_MOST_RINGS = 12
_ROOT_3 = math.sqrt(3)


def _hexes(rings: int) -> Iterator[tuple[int, float, float]]:
    """Each hex's ring and centre, for hexes with sides of 1."""
    for q in range(-rings, rings + 1):
        for r in range(max(-rings, -q - rings), min(rings, rings - q) + 1):
            yield max(abs(q), abs(r), abs(q + r)), _ROOT_3 * (q + r / 2), 1.5 * r


class HexRings(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName("Damage in each ring")
        self.setMinimumSize(px_size(220, 160))
        self.damages: Sequence[int] = ()
        self._deadly = 1

    def show_rings(self, damages: Sequence[int], deadly: int) -> None:
        """`damages` run outwards from the middle. One that is `deadly` has the strongest colour."""
        self.damages, self._deadly = damages[:_MOST_RINGS], max(1, deadly)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self.damages:
            return
        theme, rings = colours(), len(self.damages) - 1
        side = min(self.width() / (_ROOT_3 * (2 * rings + 1)), self.height() / (3 * rings + 2), 44) * 0.98
        corners = [QPointF(math.sin(n * math.pi / 3), math.cos(n * math.pi / 3)) * side for n in range(6)]
        font = sized(self.font(), bold=True)
        font.setPixelSize(max(8, round(side * 0.7)))
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for ring, x, y in _hexes(rings):
                damage, centre = self.damages[ring], self.rect().toRectF().center() + QPointF(x, y) * side
                fill = theme.severity(0.1 + 0.9 * damage / self._deadly) if damage else QColor(theme.window)
                painter.setPen(QPen(QColor(theme.surface), 2))
                painter.setBrush(fill)
                painter.drawPolygon(QPolygonF(corners).translated(centre))
                if y == 0:
                    box = QRect(
                        round(centre.x() - side), round(centre.y() - side), round(2 * side), round(2 * side)
                    )
                    write(painter, box, str(damage), font, ink_on(fill), CENTRE)
