"""The base of every dialog that has a page in the manual."""

from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QWidget

from armoury.ui.document import Document
from armoury.ui.keys import keys_for
from armoury.ui.widgets.fitted_dialog import FittedDialog


def open_manual(parent: QWidget, topic: str) -> None:
    from armoury.ui.widgets import manual

    manual.show_topic(parent, topic)


class Dialog(FittedDialog):
    def __init__(self, parent: QWidget | None, title: str, topic: str = "") -> None:
        """`topic` is where F1 opens the manual."""
        super().__init__(parent, title)
        self._topic = topic
        if topic:
            QShortcut(QKeySequence(), self, self._open_manual).setKeys(keys_for("F1"))

    def _open_manual(self) -> None:
        open_manual(self, self._topic)


class EditingDialog(Dialog):
    """Its edits take effect at once, like any other, and Undo and Redo work in it."""

    def __init__(self, document: Document, parent: QWidget, title: str, topic: str) -> None:
        super().__init__(parent, title, topic)
        self.document = document
        self.delete_when_closed()
        self.warn_when_unsaved(document)
        QShortcut(QKeySequence.StandardKey.Undo, self, document.undo)
        QShortcut(QKeySequence.StandardKey.Redo, self, document.redo)

    def done(self, result: int) -> None:
        self.document.settle()
        super().done(result)
