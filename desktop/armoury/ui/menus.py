"""The menu bar's parts. The window lists its own commands, and each page offers its own."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMenu

from armoury.ui.keys import keys_for
from armoury.ui.widgets.page import Page

Key = QKeySequence.StandardKey


def add_command(
    menu: QMenu, text: str, run: Callable[[], object], *keys: Key | str, everywhere: bool = False
) -> QAction:
    """With `everywhere`, its keys work in the combat dialog too."""
    action = menu.addAction(text)
    action.triggered.connect(lambda: run())
    choices = [keys_for(each) if isinstance(each, str) else [QKeySequence(each)] for each in keys]
    action.setShortcuts([sequence for each in choices for sequence in each])
    if everywhere:
        action.setShortcutContext(Qt.ShortcutContext.ApplicationShortcut)
    return action


class PageMenu(QMenu):
    """The commands that a page offers. It is hidden while there are none."""

    def follow(self, page: Page | None) -> None:
        self.clear()
        if page:
            self.setTitle(page.menu_title)
            self.addActions(page.commands)
        self.menuAction().setVisible(not self.isEmpty())
