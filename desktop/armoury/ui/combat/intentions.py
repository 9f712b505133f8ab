"""What each NPC is about to do, up to the next player's turn."""

from collections.abc import Iterable
from itertools import islice
from typing import Any

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QPainter

from armoury.core.combat.actions import Action
from armoury.core.combat.tactics import Advice
from armoury.ui.combat.action_list import odds_text
from armoury.ui.theme import colours
from armoury.ui.widgets.painted_list import PaintedList
from armoury.ui.widgets.painting import RIGHT, SMALL, sized, write

_MOST_WORKED_OUT, _MOST_SHOWN = 20, 5
_SHARE_FOR_THE_NAME = 0.3


class Intentions(PaintedList[Advice]):
    def __init__(self) -> None:
        super().__init__("About to act", 21)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)

    def show_intentions(self, intentions: Iterable[Advice]) -> None:
        self.show_rows(list(islice(intentions, _MOST_WORKED_OUT)))
        self.setFixedHeight(min(len(self.rows), _MOST_SHOWN) * self.row_height + 4)

    def can_select(self, value: Advice) -> bool:
        return False

    def text_of(self, value: Advice) -> str:
        return f"{value.action.actor.name}: {_deed(value.action)}"

    def tip_of(self, value: Advice) -> str:
        return f"{self.text_of(value)}\n{value.why}."

    def paint_row(self, painter: QPainter, box: QRect, value: Advice) -> None:
        theme, small, action = colours(), sized(self.font(), SMALL), value.action
        split = round(box.width() * _SHARE_FOR_THE_NAME)
        used = write(painter, box, odds_text(action), small, theme.muted, RIGHT)
        write(painter, box.adjusted(0, 0, split - box.width() - 6, 0), action.actor.name, small, theme.muted)
        write(painter, box.adjusted(split, 0, -used - 6, 0), _deed(action), small, theme.text)


def _deed(action: Action[Any]) -> str:
    return f"→ {action.target.name}: {action.label}" if action.is_aimed else action.label
