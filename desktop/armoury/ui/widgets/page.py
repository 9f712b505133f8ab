"""A part of the window that follows the campaign."""

from collections.abc import Callable
from typing import Self

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence, QShortcut, QShowEvent
from PySide6.QtWidgets import QWidget

from armoury.ui.document import Document
from armoury.ui.keys import keys_for


class Page(QWidget):
    """Redraws after every change while it can be seen, and catches up when it is next shown."""

    topic = "index.md"
    """Where F1 opens the manual."""

    def __init__(self, document: Document) -> None:
        super().__init__()
        self.document = document
        document.changed.connect(self._refresh_if_visible)

    def refresh(self) -> None:
        """Show the campaign as it now is."""

    def start_search(self) -> None:
        """Put the keyboard in the page's search box, if it has one."""

    def carry_on_from(self, old: Self) -> None:
        """Take up the selection, search and options of the page that this one replaces."""

    def answer_keys(
        self, duplicate: Callable[[], object], delete: Callable[[], object], rows: QWidget
    ) -> None:
        context = Qt.ShortcutContext
        QShortcut(QKeySequence("Ctrl+D"), self, duplicate, context=context.WidgetWithChildrenShortcut)
        QShortcut(QKeySequence(), rows, delete, context=context.WidgetShortcut).setKeys(keys_for("Del"))

    def showEvent(self, event: QShowEvent) -> None:
        self.refresh()

    def _refresh_if_visible(self) -> None:
        if self.isVisible():
            self.refresh()
