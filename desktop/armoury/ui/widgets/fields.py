"""Input widgets. Each shows a value with `show_value`, and calls back only when the user changes it."""

import re
from collections.abc import Callable, Sequence
from typing import Any

from PySide6.QtCore import QEvent, QMimeData, QObject, QSignalBlocker, Qt, QTimer
from PySide6.QtGui import QFocusEvent, QInputMethodEvent, QKeyEvent, QKeySequence, QValidator
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QDoubleSpinBox,
    QLineEdit,
    QPlainTextEdit,
    QSpinBox,
    QWidget,
)
from shiboken6 import isValid

from armoury.core.values import LONGEST_NAME, LONGEST_NOTES
from armoury.ui.document import Document

OnEdit = Callable[[Any], object]
_PAUSE_BEFORE_SAVING_MS = 400
_WHEEL = QEvent.Type.Wheel
_LONGEST_LIST = 32767


def _is_undo_or_redo(event: QEvent) -> bool:
    keys = QKeySequence.StandardKey
    return isinstance(event, QKeyEvent) and (event.matches(keys.Undo) or event.matches(keys.Redo))


class _WheelGuard(QObject):
    """Scrolling a page must not change the fields that pass under the pointer."""

    def __init__(self, field: QWidget) -> None:
        super().__init__(field)
        field.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        field.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == _WHEEL and isinstance(watched, QWidget) and not watched.hasFocus():
            event.ignore()
            return True
        return False


class _Visit(QObject):
    """One stay in a field, whose changes undo together, through the window's Undo rather than the field's."""

    def __init__(self, field: QWidget, document: Document) -> None:
        super().__init__(field)
        self.document = document
        self.gesture = object()
        field.installEventFilter(self)
        document.settling.connect(self.finish)

    def finish(self) -> None:
        self.gesture = object()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.FocusOut:
            self.finish()
        elif event.type() == QEvent.Type.ShortcutOverride and _is_undo_or_redo(event):
            self.finish()
            return True
        return False


class _Typing(_Visit):
    """Saves text at each pause. Text that is refused is let be until the user has finished."""

    def __init__(self, field: "LineField | NotesField", document: Document, on_edit: OnEdit) -> None:
        super().__init__(field, document)
        self.saves_at_pauses = True
        self._field = field
        self._on_edit = on_edit
        self._stored = ""
        self._unsaved = False
        self._saving = False
        self._pause = QTimer(self, singleShot=True, interval=_PAUSE_BEFORE_SAVING_MS)
        self._pause.timeout.connect(self._save_so_far)

    def typed(self) -> None:
        self._unsaved = True
        if self.saves_at_pauses:
            self._pause.start()

    def show_value(self, text: str) -> None:
        is_news, self._stored = text != self._stored, text
        if is_news and not (self._saving or self._unsaved):
            self._field.replace_text(text)

    def finish(self) -> None:
        self._pause.stop()
        # A field that is being destroyed still loses the focus.
        if self._saving or not isValid(self._field):
            return
        if self._unsaved:
            self._save(quietly=False)
            self._unsaved = False
        if self._field.text() != self._stored:
            self._field.replace_text(self._stored)
        super().finish()

    def _save_so_far(self) -> None:
        self._unsaved = not self._save(quietly=True)

    def _save(self, *, quietly: bool) -> bool:
        self._saving = True
        try:
            return self.document.attempt(
                lambda: self._on_edit(self._field.text()), self.gesture, quietly=quietly
            )
        finally:
            self._saving = False


class LineField(QLineEdit):
    def __init__(
        self, document: Document, name: str, on_edit: OnEdit, *, longest: int = LONGEST_NAME
    ) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setMaxLength(longest)
        self._typing = _Typing(self, document, on_edit)
        self.textEdited.connect(self._typing.typed)
        self.returnPressed.connect(self._typing.finish)

    def show_value(self, text: str) -> None:
        self._typing.show_value(text)

    def replace_text(self, text: str) -> None:
        self.setText(text)
        self.setCursorPosition(0)

    def save_only_when_finished(self) -> "LineField":
        """For text whose half-typed forms would do harm if they were saved."""
        self._typing.saves_at_pauses = False
        return self

    def start_typing(self) -> None:
        self.setFocus()
        self.selectAll()


class OptionalField(LineField):
    """Left empty, it stands for null."""

    def __init__(self, document: Document, name: str, on_edit: OnEdit) -> None:
        super().__init__(document, name, lambda text: on_edit(text.strip() or None))

    def show_value(self, text: object) -> None:
        super().show_value("" if text is None else str(text))


class ListField(LineField):
    """Names with commas between."""

    def __init__(self, document: Document, name: str, on_edit: OnEdit) -> None:
        def split(text: str) -> object:
            return on_edit([each for each in text.split(",") if each.strip()])

        super().__init__(document, name, split, longest=_LONGEST_LIST)

    def show_value(self, text: Sequence[str]) -> None:
        super().show_value(", ".join(text))


class NotesField(QPlainTextEdit):
    def __init__(self, document: Document, name: str, on_edit: OnEdit) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setTabChangesFocus(True)
        self.setMinimumHeight(self.fontMetrics().lineSpacing() * 3)
        self._typing = _Typing(self, document, on_edit)
        self._shown = self._shown_as = ""
        self.textChanged.connect(self._typing.typed)

    def show_value(self, text: str) -> None:
        self._typing.show_value(text)

    def text(self) -> str:
        # Qt rewrites some line ends and spaces, which must not count as the user's edit.
        return self._shown if self.toPlainText() == self._shown_as else self.toPlainText()

    def replace_text(self, text: str) -> None:
        with QSignalBlocker(self):
            self.setPlainText(text)
        self._shown, self._shown_as = text, self.toPlainText()

    def insertFromMimeData(self, source: QMimeData) -> None:
        if self._admits(source.text().replace("\r\n", "\n")):
            super().insertFromMimeData(source)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        is_typing = event.text().isprintable() or event.text() == "\r"
        if not is_typing or self._admits(event.text()):
            super().keyPressEvent(event)

    def inputMethodEvent(self, event: QInputMethodEvent) -> None:
        if self._admits(event.commitString()):
            super().inputMethodEvent(event)

    def _admits(self, addition: str) -> bool:
        """Whether there is room for it in place of the selection. If not, the user is told."""
        if not addition:
            return True
        length = len(self.toPlainText()) - len(self.textCursor().selectedText()) + len(addition)
        if length > LONGEST_NOTES:
            self._typing.document.refused.emit(
                f"Notes can hold up to {LONGEST_NOTES:,} characters, and that would make {length:,}. "
                "Nothing was added. Shorten them, or keep the rest in another place."
            )
        return length <= LONGEST_NOTES


class NumberField(QSpinBox):
    """With a document, its edits go to the campaign. Without, it is only a control."""

    def __init__(self, document: Document | None, name: str, low: int, high: int, on_edit: OnEdit) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setRange(low, high)
        _WheelGuard(self)
        self._on_edit = on_edit
        self._visit = _Visit(self, document) if document else None
        self.valueChanged.connect(self._edited)

    def show_value(self, value: int) -> None:
        if value != self.value():
            with QSignalBlocker(self):
                self.setValue(value)

    def focusInEvent(self, event: QFocusEvent) -> None:
        """Focus that is given, as to a new row, selects the number as Tab does. Typing then replaces it."""
        super().focusInEvent(event)
        if event.reason() == Qt.FocusReason.OtherFocusReason:
            self.selectAll()

    def validate(self, input: str, pos: int) -> tuple[QValidator.State, str, int]:
        """Qt would drop the mark in 2.5 as it is typed, and so make 25 of it."""
        if self._has_decimals(input):
            return QValidator.State.Intermediate, input, pos
        return super().validate(input, pos)

    def fixup(self, text: str, /) -> str:
        if not self._has_decimals(text):
            return super().fixup(text)
        if self._visit:
            self._visit.document.refused.emit(
                f"{self.accessibleName()} must be a whole number; you typed {text}."
            )
        return text

    def _has_decimals(self, text: str) -> bool:
        without_thousands = re.sub(rf"{re.escape(self.locale().groupSeparator())}(?=\d{{3}}\b)", "", text)
        return "." in without_thousands or "," in without_thousands

    def _edited(self, value: int) -> None:
        if self._visit:
            self._visit.document.attempt(lambda: self._on_edit(value), self._visit.gesture)
        else:
            self._on_edit(value)


class NumberOrNoneField(NumberField):
    """Its step below its lowest number is None, which it calls `nothing`. Emptying it also gives that."""

    def __init__(
        self, document: Document | None, name: str, low: int, high: int, nothing: str, on_edit: OnEdit
    ) -> None:
        super().__init__(document, name, low - 1, high, lambda value: on_edit(None if value < low else value))
        self.setSpecialValueText(nothing)

    def fixup(self, text: str, /) -> str:
        return super().fixup(text) if text.strip() else str(self.minimum())

    def show_value(self, value: int | None) -> None:
        super().show_value(self.minimum() if value is None else value)


class DecimalField(QDoubleSpinBox):
    """Takes a point or a comma for the decimal mark, and shows the one that the user's language has."""

    def __init__(self, name: str, low: float, high: float, unit: str, on_edit: OnEdit) -> None:
        super().__init__(suffix=f" {unit}", decimals=1, singleStep=0.5)
        self.setAccessibleName(name)
        self.setRange(low, high)
        _WheelGuard(self)
        self.valueChanged.connect(on_edit)

    def show_value(self, value: float) -> None:
        with QSignalBlocker(self):
            self.setValue(value)

    def validate(self, input: str, pos: int) -> tuple[QValidator.State, str, int]:
        return super().validate(re.sub("[.,]", self.locale().decimalPoint(), input), pos)


class ChoiceField(QComboBox):
    def __init__(self, name: str, choices: Sequence[tuple[str, object]], on_edit: OnEdit) -> None:
        """Each choice is its label and its value."""
        super().__init__()
        self.setAccessibleName(name)
        _WheelGuard(self)
        self.setMaxVisibleItems(20)
        self._choices: list[tuple[str, object]] = []
        self.offer(choices)
        self.activated.connect(lambda index: on_edit(self._choices[index][1]))

    @property
    def value(self) -> Any:
        return self._choices[self.currentIndex()][1]

    def offer(self, choices: Sequence[tuple[str, object]]) -> None:
        if list(choices) != self._choices:
            self._choices = list(choices)
            self.clear()
            self.addItems([text for text, _ in choices])

    def offer_keeping(self, choices: Sequence[tuple[str, object]]) -> None:
        """Keep the current choice if it is still offered, and otherwise take the first."""
        current = self.value if self._choices else None
        self.offer(choices)
        self.show_value(current)
        self.setCurrentIndex(max(0, self.currentIndex()))

    def show_value(self, value: object) -> None:
        values = [each for _, each in self._choices]
        self.setCurrentIndex(values.index(value) if value in values else -1)

    def shrinkable(self) -> "ChoiceField":
        """Stop the longest choice, which the user may have named, from setting the width."""
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.setMinimumContentsLength(6)
        return self


class FlagField(QCheckBox):
    def __init__(self, name: str, on_edit: OnEdit, *, show_name: bool = True) -> None:
        super().__init__(name if show_name else "")
        self.setAccessibleName(name)
        self.clicked.connect(lambda: on_edit(self.isChecked()))

    def show_value(self, value: bool) -> None:
        self.setChecked(value)
