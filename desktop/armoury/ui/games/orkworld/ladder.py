"""A trait on the Fudge ladder: a row of pips to click, and its word."""

from collections.abc import Callable

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent, QPen

from armoury.core.explained import Explained
from armoury.core.wording import signed
from armoury.systems.orkworld.ladder import FURTHEST_PAST_AN_END, LEGENDARY, TERRIBLE, Level, rung
from armoury.ui.theme import colours
from armoury.ui.widgets.fields import OnEdit
from armoury.ui.widgets.layout import tip
from armoury.ui.widgets.painted_slider import PaintedSlider
from armoury.ui.widgets.painting import RIGHT, SMALL, fill_rounded, focus_ring, sized, write
from armoury.ui.zoom import px, px_size, shifted

_PIP = 13
_LEVELS = range(TERRIBLE, LEGENDARY + 1)
_POSSIBLE = range(TERRIBLE - FURTHEST_PAST_AN_END, LEGENDARY + FURTHEST_PAST_AN_END + 1)


class Ladder(PaintedSlider):
    def __init__(self, name: str, on_edit: OnEdit, in_play: Callable[[str], Explained]) -> None:
        """`in_play` gives the named trait with its injury penalty."""
        super().__init__(name, lambda level: on_edit(Level(level)))
        self._name = name
        self._in_play = in_play
        self._penalty = 0
        self._shown: Explained | None = None
        self.setFixedSize(px_size(_PIP * len(_LEVELS) + 92, 23))

    def show_value(self, level: int) -> None:
        in_play = self._in_play(self._name)
        if (in_play, level) == (self._shown, self.value()):
            return
        self._shown, self._penalty = in_play, in_play.value - level
        self.show_step(level, _POSSIBLE, in_play.why())
        self.setToolTip(tip(f"{in_play.why()}\nClick a pip, or use the left and right arrow keys."))

    def pip(self, level: int) -> QPointF:
        return QPointF(4 + px(_PIP * (level - TERRIBLE)) + px(_PIP) / 2, self.height() / 2)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        level = min(_LEVELS, key=lambda each: abs(self.pip(each).x() - event.position().x()))
        if event.button() == Qt.MouseButton.LeftButton and abs(
            self.pip(level).x() - event.position().x()
        ) < px(_PIP):
            self.setValue(level)

    def paintEvent(self, event: QPaintEvent) -> None:
        theme = colours()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if self.hasFocus():
                fill_rounded(painter, self.rect(), theme.selected)
                focus_ring(painter, self.rect())
            for level in _LEVELS:
                reached, lost = level <= self.value(), level > self.value() + self._penalty
                colour = QColor((theme.warning if lost else theme.accent_text) if reached else theme.outline)
                painter.setPen(QPen(colour, 1.2))
                painter.setBrush(colour if reached and not lost else Qt.BrushStyle.NoBrush)
                painter.drawEllipse(self.pip(level), px(4), px(4))
            words = shifted(self.rect(), _PIP * len(_LEVELS) + 10, right=-2)
            write(painter, words, rung(self.value()), self.font(), theme.text)
            if self._penalty:
                write(painter, words, signed(self._penalty), sized(self.font(), SMALL), theme.warning, RIGHT)
