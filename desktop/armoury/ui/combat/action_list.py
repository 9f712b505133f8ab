"""What the acting fighter can do, with cost and odds, and why not the rest."""

from typing import Any

from PySide6.QtCore import QRect
from PySide6.QtGui import QPainter

from armoury.core.fight import Action
from armoury.core.wording import percent
from armoury.ui.theme import colours
from armoury.ui.widgets.painted_list import PaintedList
from armoury.ui.widgets.painting import RIGHT, SMALL, outcome_bar, sized, write


class ActionList(PaintedList[Action[Any]]):
    def __init__(self) -> None:
        super().__init__("Actions", 44)

    def text_of(self, value: Action[Any]) -> str:
        return f"{value.label}: {value.obstacle or value.cost}"

    def paint_row(self, painter: QPainter, box: QRect, value: Action[Any]) -> None:
        theme, small = colours(), sized(self.font(), SMALL)
        ink = theme.disabled if value.obstacle else theme.text
        upper, lower = box.adjusted(0, 2, 0, -18), box.adjusted(0, 20, 0, -2)
        room = 0
        if (matchup := value.matchup) and not value.obstacle:
            room = write(
                painter, upper, f"{matchup.headline} · hit {percent(matchup.hit)}", self.font(), ink, RIGHT
            )
            outcome_bar(painter, QRect(box.right() - 120, lower.top() + 5, 120, 9), matchup.shares())
        write(painter, upper.adjusted(0, 0, -room - 8, 0), value.label, sized(self.font(), bold=True), ink)
        write(painter, lower, value.obstacle or f"Costs {value.cost}", small, theme.muted)
