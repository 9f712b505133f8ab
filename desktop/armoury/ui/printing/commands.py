"""The File menu's printing commands."""

from collections.abc import Callable

from PySide6.QtWidgets import QMenu

from armoury.ui.workspace import Workspace


def add_print_commands(menu: QMenu, workspace: Callable[[], Workspace]) -> None:
    menu.addSeparator()
