"""Telling and asking the user. The text is always plain, since it holds names that users typed."""

from collections.abc import Sequence

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QLabel, QMessageBox, QWidget

from armoury.ui.widgets.layout import literal, styled
from armoury.ui.zoom import px

_TOAST_MS = 8000


def tell(parent: QWidget, title: str, text: str) -> None:
    box = _box(parent, title, text)
    box.exec()
    box.deleteLater()


def ask(
    parent: QWidget, title: str, text: str, answers: Sequence[str], refusal: str = "Cancel"
) -> str | None:
    """The answer chosen, or None for `refusal`. The first is the default."""
    box = _box(parent, title, text)
    buttons = [box.addButton(literal(answer), QMessageBox.ButtonRole.AcceptRole) for answer in answers]
    box.addButton(refusal, QMessageBox.ButtonRole.RejectRole)
    box.setDefaultButton(styled(buttons[0], "primary"))
    box.exec()
    chosen = box.clickedButton()
    box.deleteLater()
    return next((answer for answer, each in zip(answers, buttons, strict=True) if each is chosen), None)


def _box(parent: QWidget, title: str, text: str) -> QMessageBox:
    box = QMessageBox(parent)
    box.setWindowTitle(title)
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setText(text)
    return box


class Toast(QLabel):
    """A passing message over the bottom of a window, such as why an edit was refused. It takes no focus."""

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        styled(self, "toast").setTextFormat(Qt.TextFormat.PlainText)
        self.setWordWrap(True)
        self.hide()
        self._timer = QTimer(self, singleShot=True, interval=_TOAST_MS)
        self._timer.timeout.connect(self.hide)

    def announce(self, text: str) -> None:
        """For news that is no warning."""
        self.say(text, "news")

    def say(self, text: str, role: str = "toast") -> None:
        window = self.window()
        self.style().polish(styled(self, role))
        self.setText(text)
        width = min(px(560), window.width() - 32)
        self.resize(width, self.heightForWidth(width))
        self.move((window.width() - width) // 2, window.height() - self.height() - 44)
        self.show()
        self.raise_()
        self._timer.start()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.hide()
