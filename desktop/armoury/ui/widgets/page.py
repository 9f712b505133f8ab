"""A part of the window that follows the campaign."""

from collections.abc import Callable
from typing import Self

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QIcon, QKeySequence, QShortcut, QShowEvent
from PySide6.QtWidgets import QWidget

from armoury.ui.document import Document
from armoury.ui.icons import icon
from armoury.ui.keys import keys_for


class Page(QWidget):
    """Redraws after every change while it can be seen, and catches up when it is next shown."""

    topic = "index.md"
    """Where F1 opens the manual."""
    menu_title = ""
    """Of the menu in which the window lists the page's `commands`."""

    def __init__(self, document: Document) -> None:
        super().__init__()
        self.document = document
        self.commands: list[QAction] = []
        document.changed.connect(self._refresh_if_visible)

    def refresh(self) -> None:
        """Show the campaign as it now is."""

    def start_search(self) -> None:
        """Put the keyboard in the page's search box, if it has one."""

    def carry_on_from(self, old: Self) -> None:
        """Take up the selection, search and options of the page that this one replaces."""

    def offer(self, text: str, run: Callable[[], object], keys: str = "", icon_name: str = "") -> QAction:
        """Add a command to the page's menu, and so to Go To. What is being typed is saved before it runs."""

        def settle_and_run() -> None:
            self.document.settle()
            run()

        command = QAction(icon(icon_name) if icon_name else QIcon(), text, self)
        command.setShortcuts(keys_for(keys))
        shortcut = command.shortcut().toString(QKeySequence.SequenceFormat.NativeText)
        command.setToolTip(f"{command.iconText()} ({shortcut})" if shortcut else "")
        command.triggered.connect(settle_and_run)
        self.commands.append(command)
        return command

    def separate_commands(self) -> None:
        self.commands.append(QAction(self))
        self.commands[-1].setSeparator(True)

    def add_duplicate_and_delete_keys(
        self, duplicate: Callable[[], object] | None, delete: Callable[[], object], rows: QWidget
    ) -> None:
        """Ctrl+D works anywhere on the page, and Del only while `rows` has the focus."""
        context = Qt.ShortcutContext
        if duplicate:
            QShortcut(QKeySequence("Ctrl+D"), self, duplicate, context=context.WidgetWithChildrenShortcut)
        QShortcut(QKeySequence(), rows, delete, context=context.WidgetShortcut).setKeys(keys_for("Del"))

    def showEvent(self, event: QShowEvent) -> None:
        self.refresh()

    def _refresh_if_visible(self) -> None:
        if self.isVisible():
            self.refresh()
