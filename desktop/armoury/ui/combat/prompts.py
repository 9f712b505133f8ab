"""A question in the middle of an action: a roll to type, a choice to make, or a form to fill in."""

from collections.abc import Callable
from typing import Any

from PySide6.QtCore import QRect, Qt, Signal
from PySide6.QtGui import QKeyEvent, QKeySequence, QPainter, QShortcut
from PySide6.QtWidgets import QFrame, QHBoxLayout, QLineEdit, QSpinBox, QStackedWidget, QWidget

from armoury.campaign.fight_session import FightSession
from armoury.core.combat.attempt import Assumption, Attempt, Chosen
from armoury.core.combat.events import Acted
from armoury.core.combat.log import log_of
from armoury.core.combat.questions import Blanks, Choice, Offer
from armoury.core.errors import InputError
from armoury.core.source import Roll
from armoury.core.typed_dice import TypedRoll, read_line
from armoury.core.values import LONGEST_NAME
from armoury.ui.theme import colours
from armoury.ui.widgets.blanks import BlankForm
from armoury.ui.widgets.fields import FlagField, NumberField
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
    reopened = Signal(object)

    def __init__(self, attempt: Attempt) -> None:
        super().__init__()
        question = attempt.question
        assert question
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
        back.setEnabled(attempt.can_go_back)
        back.setToolTip("Go back one question (Backspace)")
        foot = row(
            back,
            button("Skip (Esc)" if attempt.has_done_harm else "Cancel (Esc)", self.cancelled.emit),
            STRETCH,
            button("OK (Enter)", self.answered.emit, "primary"),
            margins=10,
        )
        deeds = [each for each in attempt.referee.events if isinstance(each, Acted)]
        context = [label(line.text, "muted", wrap=True) for line in log_of(attempt.referee.fight, deeds[-1:])]
        head = column(
            *context, label(title, "figure", wrap=True), self.problem, spacing=2, margins=(12, 10, 12, 0)
        )
        assumed = column(*map(self._assumed, attempt.assumptions), spacing=2, margins=(12, 0, 6, 6))
        styled(self, "paper").setLayout(column(head, (body, 1), assumed, rule(), foot, spacing=0))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        keys = dict.fromkeys(ENTER_KEYS, self.answered) | {
            Qt.Key.Key_Escape: self.cancelled,
            Qt.Key.Key_Backspace: self.backed,
        }
        if event.key() in keys:
            keys[Qt.Key(event.key())].emit()
        else:
            super().keyPressEvent(event)

    def _assumed(self, assumption: Assumption) -> QHBoxLayout:
        choice = assumption.choice
        text = f"{choice.prompt.rstrip('…')} {choice.describe(choice.values[assumption.place]).label}"
        change = button("Change", lambda: self.reopened.emit(assumption), "link")
        return row((label(text, "muted", wrap=True), 1), change)

    def _choice(self, choice: Choice) -> QWidget:
        options = _Options("Options", 32)
        options.show_rows(choice.offers(), [0])
        options.opened.connect(self.answered)
        options.clicked.connect(self.answered)
        always = FlagField("Always, in this fight (A)", lambda _: options.setFocus())
        self.read = lambda: Chosen(max(0, options.currentIndex().row()), always.isChecked())
        self.setFocusProxy(options)
        if not choice.topic:
            return options
        QShortcut(QKeySequence("A"), options, always.toggle, context=Qt.ShortcutContext.WidgetShortcut)
        return frame(column(row(always, STRETCH, margins=(12, 4, 12, 0)), options, spacing=4))

    def _roll(self, roll: Roll) -> QWidget:
        dice = _DiceEdit(placeholderText="Leave empty to have Armoury roll", maxLength=LONGEST_NAME)
        modifier = NumberField(None, "Modifier", -999, 999, lambda _: None)
        reading = label(role="figure", wrap=True)

        def read() -> TypedRoll:
            return read_line(roll, dice.text(), modifier.value())

        def show_reading() -> None:
            try:
                reading.setText(_in_words(roll, read()))
            except InputError:
                reading.clear()

        dice.textChanged.connect(show_reading)
        modifier.valueChanged.connect(show_reading)
        self.read = read
        self.setFocusProxy(dice)
        wanted = [roll.dice.name, *(f"{each.name} {name.lower()}" for name, each in roll.then)]
        hints = [roll.dice.hint()]
        if roll.then:
            hints.append("The other dice can follow, each after a /. They are used only if they are needed.")
        if roll.reasons and (adds := roll.reasons.working()):
            hints.append(f"Armoury adds the rest: {adds}.")
        return frame(
            column(
                label(f"Roll {'  /  '.join(wanted)}", "title", wrap=True),
                row((captioned("Dice", dice), 1), captioned("Modifier", modifier)),
                label(" ".join(hints), "muted", wrap=True),
                reading,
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


def _in_words(roll: Roll, typed: TypedRoll) -> str:
    """How a line of dice has been understood, so that a slip shows before it is entered."""
    show = roll.reasons.show if roll.reasons else str
    first = [f"Makes {show(typed.throw.total + roll.modifier + typed.modifier)}"] if typed.throw else []
    later = zip(roll.then, typed.later, strict=False)
    return " · ".join([*first, *(f"{name.lower()} {throw.total}" for (name, _), throw in later if throw)])


class Questioning(QStackedWidget):
    """Shows a page or, in its place, the question that the session is waiting on."""

    def __init__(self, session: FightSession, page: QWidget) -> None:
        super().__init__()
        self.prompt: Prompt | None = None
        self._session = session
        self._page = page
        self.addWidget(page)

    def refresh(self) -> None:
        session, old = self._session, self.prompt
        self.prompt = Prompt(session.attempt) if session.attempt and session.attempt.question else None
        if self.prompt:
            self.prompt.answered.connect(self._answer)
            self.prompt.backed.connect(session.back)
            self.prompt.cancelled.connect(session.escape)
            self.prompt.reopened.connect(session.reopen)
            self.addWidget(self.prompt)
        self.setCurrentWidget(self.prompt or self._page)
        if old:
            old.blockSignals(True)
            self.removeWidget(old)
            old.deleteLater()

    def take_keyboard(self) -> bool:
        """False if there is no question to take it."""
        if self.prompt:
            self.prompt.take_keyboard()
        return self.prompt is not None

    def _answer(self) -> None:
        if prompt := self.prompt:
            try:
                self._session.answer(prompt.read())
            except InputError as error:
                prompt.problem.setText(str(error))
                prompt.take_keyboard()
