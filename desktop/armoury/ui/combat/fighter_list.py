"""The turn order, with everyone's state. Selecting a fighter makes them the target."""

from PySide6.QtCore import QRect
from PySide6.QtGui import QFontMetrics, QPainter

from armoury.core.combat.state import Fighter
from armoury.ui.theme import colours, ink_on
from armoury.ui.widgets.painted_list import PaintedList
from armoury.ui.widgets.painting import CENTRE, RIGHT, SMALL, fill_rounded, portrait, sized, write
from armoury.ui.zoom import px

_TEXT_LEFT, _CHIP_HEIGHT, _BASE_HEIGHT = 50, 19, 46


class FighterList(PaintedList[Fighter]):
    uneven = True

    def __init__(self) -> None:
        super().__init__("Turn order", _BASE_HEIGHT)
        self.acting = ""

    def text_of(self, value: Fighter) -> str:
        return ", ".join(
            filter(None, [value.name, value.resources(), *(each.text for each in value.conditions())])
        )

    def tip_of(self, value: Fighter) -> str:
        return value.profile.summary()

    def height_of(self, value: Fighter) -> int:
        chips = self._chips(value, self.viewport().width() - 20)
        return chips[-1].bottom() + px(8) if chips else self.row_height

    def paint_row(self, painter: QPainter, box: QRect, value: Fighter) -> None:
        theme, small = colours(), sized(self.font(), SMALL)
        side = theme.sides[value.side % len(theme.sides)]
        painter.setOpacity(1.0 if value.fighting else 0.75)
        fill_rounded(painter, QRect(box.left(), box.top() + 5, 4, box.height() - 10), side, 2)
        portrait(
            painter, QRect(box.left() + px(10), box.top() + px(6), px(32), px(32)), value.profile.character
        )
        line = QRect(box.left() + px(_TEXT_LEFT), box.top() + px(3), box.width() - px(_TEXT_LEFT), px(20))
        is_acting, is_target = value.id == self.acting, value is self.current
        mark = "ACTING" if is_acting else "TARGET" if is_target else ""
        used = write(painter, line, mark, sized(small, bold=True), side if is_acting else theme.muted, RIGHT)
        write(
            painter, line.adjusted(0, 0, -used - 4, 0), value.name, sized(self.font(), bold=True), theme.text
        )
        write(painter, line.translated(0, px(18)), value.resources(), small, theme.muted)
        painter.setOpacity(1.0)
        for condition, chip in zip(value.conditions(), self._chips(value, box.width()), strict=True):
            fill, place = theme.severity(condition.severity), chip.translated(box.topLeft())
            fill_rounded(painter, place, fill, 4)
            write(painter, place, condition.text, small, ink_on(fill), CENTRE)

    def _chips(self, fighter: Fighter, width: int) -> list[QRect]:
        metrics = QFontMetrics(sized(self.font(), SMALL))
        indent, height = px(_TEXT_LEFT), px(_CHIP_HEIGHT)
        left, top = indent, px(42 if fighter.resources() else 24)
        chips = []
        for condition in fighter.conditions():
            length = min(metrics.horizontalAdvance(condition.text) + 12, width - indent)
            if left + length > width:
                left, top = indent, top + height + 3
            chips.append(QRect(left, top, length, height))
            left += length + 3
        return chips
