"""A row of steps that paints itself, such as the pips of a ladder."""

from collections.abc import Callable

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtGui import QKeyEvent, QWheelEvent
from PySide6.QtWidgets import QSlider

_STEPS = {
    **dict.fromkeys((Qt.Key.Key_Left, Qt.Key.Key_Down, Qt.Key.Key_Minus), -1),
    **dict.fromkeys((Qt.Key.Key_Right, Qt.Key.Key_Up, Qt.Key.Key_Plus), 1),
}


class PaintedSlider(QSlider):
    """It is a slider so that a screen reader can tell its value, and change it.

    A subclass paints the steps, and calls `setValue` when one is clicked.
    """

    def __init__(self, name: str, on_edit: Callable[[int], object]) -> None:
        super().__init__(Qt.Orientation.Horizontal)
        self.setAccessibleName(name)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.valueChanged.connect(on_edit)

    def show_step(self, value: int, steps: range, meaning: str) -> None:
        """Show a value without editing anything. A screen reader says `meaning` after the number."""
        with QSignalBlocker(self):
            self.setRange(steps[0], steps[-1])
            self.setSingleStep(steps.step)
            self.setValue(value)
        self.setAccessibleDescription(meaning)
        self.update()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Not Home, End or the page keys, which would jump to an extreme when someone meant to scroll."""
        if event.key() in _STEPS:
            self.setValue(self.value() + self.singleStep() * _STEPS[Qt.Key(event.key())])
        else:
            event.ignore()

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()
