"""A trait on a ladder: a row of pips to click, and its word."""

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent, QPen

from armoury.core.explained import Explained
from armoury.core.sheet import Ladder
from armoury.core.wording import signed
from armoury.ui.theme import colours
from armoury.ui.widgets.fields import OnEdit
from armoury.ui.widgets.layout import tip
from armoury.ui.widgets.painted_slider import PaintedSlider
from armoury.ui.widgets.painting import RIGHT, SMALL, fill_rounded, focus_ring, sized, write
from armoury.ui.zoom import px, px_size, shifted

_PIP = 13


class LadderField(PaintedSlider):
    def __init__(self, name: str, ladder: Ladder, on_edit: OnEdit) -> None:
        """`on_edit` is given the level's word."""
        super().__init__(name, lambda level: on_edit(ladder.word(level)))
        self._ladder = ladder
        self._shift = 0
        self._shown: Explained | None = None
        self.setFixedSize(px_size(_PIP * len(ladder.rungs) + 92, 23))

    def show_level(self, level: int, in_play: Explained | None) -> None:
        """`in_play` is the level with its modifiers. The pips that it loses are drawn hollow."""
        in_play = in_play or Explained.start(level, self.accessibleName(), self._ladder.word)
        if (in_play, level) == (self._shown, self.value()):
            return
        self._shown, self._shift = in_play, in_play.value - level
        self.show_step(level, self._ladder.possible, in_play.why())
        self.setToolTip(tip(f"{in_play.why()}\nClick a pip, or use the left and right arrow keys."))

    def pip(self, level: int) -> QPointF:
        return QPointF(4 + px(_PIP * (level - self._ladder.rungs[0])) + px(_PIP) / 2, self.height() / 2)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        gap, level = min(
            (abs(self.pip(each).x() - event.position().x()), each) for each in self._ladder.rungs
        )
        if event.button() == Qt.MouseButton.LeftButton and gap < px(_PIP):
            self.setValue(level)

    def paintEvent(self, event: QPaintEvent) -> None:
        theme = colours()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if self.hasFocus():
                fill_rounded(painter, self.rect(), theme.selected)
                focus_ring(painter, self.rect())
            for level in self._ladder.rungs:
                reached, lost = level <= self.value(), level > self.value() + self._shift
                colour = QColor((theme.warning if lost else theme.accent_text) if reached else theme.outline)
                painter.setPen(QPen(colour, 1.2))
                painter.setBrush(colour if reached and not lost else Qt.BrushStyle.NoBrush)
                painter.drawEllipse(self.pip(level), px(4), px(4))
            words = shifted(self.rect(), _PIP * len(self._ladder.rungs) + 10, right=-2)
            write(painter, words, self._ladder.word(self.value()), self.font(), theme.text)
            if self._shift:
                ink = theme.warning if self._shift < 0 else theme.accent_text
                write(painter, words, signed(self._shift), sized(self.font(), SMALL), ink, RIGHT)
