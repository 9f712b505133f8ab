"""A question in the middle of an action: a roll to type, a choice to make, or a form to fill in."""

from collections.abc import Callable
from typing import Any

from PySide6.QtCore import QRect, Qt, Signal
from PySide6.QtGui import QKeyEvent, QPainter
from PySide6.QtWidgets import QFrame, QLineEdit, QSpinBox, QWidget

from armoury.core.combat.attempt import TypedRoll
from armoury.core.combat.questions import Blanks, Choice, Offer, Question
from armoury.core.source import Roll
from armoury.ui.theme import colours
from armoury.ui.widgets.blanks import BlankForm
from armoury.ui.widgets.fields import NumberField
from armoury.ui.widgets.layout import (
    STRETCH,
    button,
    captioned,
    column,
    frame,
    label,
    row,
    rule,
    scrolling,
    styled,
)
from armoury.ui.widgets.painted_list import PaintedList
from armoury.ui.widgets.painting import RIGHT, SMALL, sized, write
from armoury.ui.widgets.table import ENTER_KEYS
from armoury.ui.zoom import px


class _Options(PaintedList[Offer]):
    def text_of(self, value: Offer) -> str:
        return value.label

    def paint_row(self, painter: QPainter, box: QRect, value: Offer) -> None:
        theme, small = colours(), sized(self.font(), SMALL)
        write(painter, box, str(self.rows.index(value) + 1), small, theme.muted)
        used = write(painter, box, value.detail, small, theme.muted, RIGHT)
        write(painter, box.adjusted(px(18), 0, -used - 8, 0), value.label, self.font(), theme.text)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if 0 <= (number := event.key() - Qt.Key.Key_1) < min(9, len(self.rows)):
            self.select([number])
            self.opened.emit()
        elif event.key() == Qt.Key.Key_Backspace:
            event.ignore()
        else:
            super().keyPressEvent(event)


class Prompt(QFrame):
    answered = Signal()
    backed = Signal()
    cancelled = Signal()

    def __init__(self, question: Question, *, can_go_back: bool) -> None:
        super().__init__()
        self.problem = label(role="warning", wrap=True)
        self.read: Callable[[], Any]
        """Gives the answer, or raises `InputError`."""
        if isinstance(question, Choice):
            title, body = question.prompt, self._choice(question)
        elif isinstance(question, Blanks):
            title, body = question.prompt, self._form(question)
        else:
            title, body = question.purpose, self._roll(question)
        back = button("Back", self.backed.emit)
        back.setEnabled(can_go_back)
        back.setToolTip("Go back one question (Backspace)")
        foot = row(
            back,
            button("Cancel (Esc)", self.cancelled.emit),
            STRETCH,
            button("OK (Enter)", self.answered.emit, "primary"),
            margins=10,
        )
        head = column(label(title, "figure", wrap=True), self.problem, spacing=2, margins=(12, 10, 12, 0))
        styled(self, "paper").setLayout(column(head, (body, 1), rule(), foot, spacing=0))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        keys = dict.fromkeys(ENTER_KEYS, self.answered) | {
            Qt.Key.Key_Escape: self.cancelled,
            Qt.Key.Key_Backspace: self.backed,
        }
        if event.key() in keys:
            keys[Qt.Key(event.key())].emit()
        else:
            super().keyPressEvent(event)

    def _choice(self, choice: Choice) -> QWidget:
        options = _Options("Options", 32)
        options.show_rows(choice.offers(), [0])
        options.opened.connect(self.answered)
        options.clicked.connect(self.answered)
        self.read = lambda: max(0, options.currentIndex().row())
        self.setFocusProxy(options)
        return options

    def _roll(self, roll: Roll) -> QWidget:
        dice = _DiceEdit(placeholderText="Leave empty to have Armoury roll")
        modifier = NumberField(None, "Modifier", -999, 999, lambda _: None)
        self.read = lambda: TypedRoll(
            roll.dice.read(dice.text()) if dice.text().strip() else None, modifier.value()
        )
        self.setFocusProxy(dice)
        adds = roll.reasons.working() if roll.reasons else ""
        return frame(
            column(
                label(f"Roll {roll.dice.name}", "title"),
                row((captioned("Dice", dice), 1), captioned("Modifier", modifier)),
                label(
                    roll.dice.hint() + (f" Armoury adds the rest: {adds}." if adds else ""),
                    "muted",
                    wrap=True,
                ),
                STRETCH,
                margins=12,
            )
        )

    def _form(self, form: Blanks) -> QWidget:
        fields = BlankForm(form.blanks)
        self.read = fields.values
        self.setFocusProxy(fields.focusProxy() or fields)
        return scrolling(frame(column(fields, STRETCH, margins=12), "paper"))

    def take_keyboard(self) -> None:
        self.setFocus(Qt.FocusReason.TabFocusReason)
        if isinstance(first := self.focusProxy(), QLineEdit | QSpinBox):
            first.selectAll()


class _DiceEdit(QLineEdit):
    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Backspace and not self.text() and not event.isAutoRepeat():
            event.ignore()
        else:
            super().keyPressEvent(event)
