"""A rule's blanks, as fields to fill in."""

from collections.abc import Callable, Sequence
from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QGridLayout, QLineEdit, QWidget

from armoury.core.combat.questions import Blank
from armoury.ui.widgets.elided import ElidedLabel
from armoury.ui.widgets.fields import ChoiceField, NumberField, OnEdit
from armoury.ui.widgets.layout import literal, row

_MOST_IN_ONE_COLUMN = 8
_LONGEST_LINE = 2000


class BlankForm(QWidget):
    changed = Signal()

    def __init__(self, blanks: Sequence[Blank]) -> None:
        super().__init__()
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setHorizontalSpacing(16)
        grid.setVerticalSpacing(4)
        across = 2 if len(blanks) > _MOST_IN_ONE_COLUMN else 1
        down = -(-len(blanks) // across)
        has_long_text = any(each.hint for each in blanks)
        self._readers: dict[str, Callable[[], object]] = {}
        for number, blank in enumerate(blanks):
            widget, self._readers[blank.key] = _field(blank, lambda _: self.changed.emit())
            widget.setAccessibleName(blank.label)
            line = (
                row(widget)
                if isinstance(widget, QCheckBox)
                else row((ElidedLabel(blank.label), 1), (widget, 2 if has_long_text else 1))
            )
            grid.addLayout(line, number % down, number // down)
            grid.setColumnStretch(number // down, 1)
            if not number:
                self.setFocusProxy(widget)

    def start_typing(self) -> None:
        self.setFocus()
        if isinstance(first := self.focusProxy(), QLineEdit | NumberField):
            first.selectAll()

    def values(self) -> dict[str, Any]:
        return {key: read() for key, read in self._readers.items()}


def _field(blank: Blank, on_edit: OnEdit) -> tuple[QWidget, Callable[[], object]]:
    if isinstance(blank.value, bool):
        box = QCheckBox(literal(blank.label))
        box.setChecked(blank.value)
        box.toggled.connect(on_edit)
        return box, box.isChecked
    if isinstance(blank.value, int):
        number = NumberField(
            None, blank.label, min(blank.low, blank.value), max(blank.high, blank.value), on_edit
        )
        number.show_value(blank.value)
        return number, number.value
    if blank.words:
        choice = ChoiceField(blank.label, [(word, word) for word in blank.words], on_edit).shrinkable()
        choice.show_value(blank.value)
        return choice, lambda: choice.value
    line = QLineEdit(blank.value, placeholderText=blank.hint, maxLength=_LONGEST_LINE)
    line.textEdited.connect(on_edit)
    return line, line.text
