"""A small read-only table whose every cell gives its reason as a tooltip."""

from collections.abc import Iterator, Sequence

from PySide6.QtCore import QEvent, QRect
from PySide6.QtGui import QHelpEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QToolTip, QWidget

from armoury.core.sheet import Slot
from armoury.ui.theme import colours
from armoury.ui.widgets.layout import tip
from armoury.ui.widgets.painting import CENTRE, LEFT, SMALL, fill_rounded, sized, write
from armoury.ui.zoom import px, shifted

_ROW_HEIGHT = 36


class FigureTable(QWidget):
    def __init__(self, name: str, headings: Sequence[Slot], widths: Sequence[int]) -> None:
        """`widths` are for the columns after the first, which takes the rest."""
        super().__init__()
        self.setAccessibleName(name)
        self.setMinimumWidth(px(sum(widths) + 100))
        self._headings = headings
        self._widths = [px(each) for each in widths]
        self._row_height = px(_ROW_HEIGHT)
        self.rows: Sequence[Sequence[Slot]] = []

    def show_rows(self, rows: Sequence[Sequence[Slot]]) -> None:
        if rows and rows == self.rows:
            return
        self.rows = rows
        self.setFixedHeight(self._row_height * (len(rows) + 1))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, small = colours(), sized(self.font(), SMALL)
        with QPainter(self) as painter:
            for number in range(1, len(self.rows) + 1, 2):
                fill_rounded(
                    painter, QRect(0, number * self._row_height, self.width(), self._row_height), theme.window
                )
            for slot, box in self._slots():
                is_heading, align = box.top() == 0, LEFT if box.left() == 0 else CENTRE
                box.adjust(6 if align == LEFT else 0, 0, 0, 0)
                font = sized(small if is_heading else self.font(), bold=True)
                upper = shifted(box, bottom=-14) if slot.beneath else box
                write(painter, upper, slot.text, font, theme.muted if is_heading else theme.text, align)
                write(painter, shifted(box, top=16), slot.beneath, small, theme.muted, align)

    def event(self, event: QEvent) -> bool:
        if event.type() != QEvent.Type.ToolTip or not isinstance(event, QHelpEvent):
            return super().event(event)
        for slot, box in self._slots():
            if box.contains(event.pos()):
                QToolTip.showText(event.globalPos(), tip(slot.reason), self, box)
        return True

    def _slots(self) -> Iterator[tuple[Slot, QRect]]:
        widths = [self.width() - sum(self._widths), *self._widths]
        for number, slots in enumerate([self._headings, *self.rows]):
            for place, slot in enumerate(slots):
                left, top = sum(widths[:place]), number * self._row_height
                yield slot, QRect(left, top, widths[place], self._row_height)
