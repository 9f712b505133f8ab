"""The key to the heat map's colours."""

from PySide6.QtCore import QRect
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from armoury.core.wording import percent
from armoury.ui.widgets.painting import CENTRE, SMALL, heat_cell, sized, write
from armoury.ui.zoom import px, px_size

CANNOT_HURT = "Cannot hurt"
_STEPS = (0.0, 0.2, 0.4, 0.6, 0.8, 1.0)
_SWATCH, _LAST_SWATCH = 42, 84


class Legend(QWidget):
    def __init__(self, hottest: float) -> None:
        super().__init__()
        self._hottest = hottest
        self.setFixedSize(px_size(_SWATCH * len(_STEPS) + _LAST_SWATCH, 20))

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            for number, step in enumerate((*_STEPS, None)):
                box = QRect(
                    px(number * _SWATCH), 0, px(_LAST_SWATCH if step is None else _SWATCH - 2), self.height()
                )
                ink = heat_cell(painter, box, step)
                write(
                    painter,
                    box,
                    CANNOT_HURT if step is None else percent(step * self._hottest),
                    sized(self.font(), SMALL),
                    ink,
                    CENTRE,
                )
