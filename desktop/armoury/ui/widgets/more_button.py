"""The button at the end of a row that holds its rarer commands."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QMenu, QToolButton

from armoury.ui.icons import icon
from armoury.ui.widgets.layout import literal
from armoury.ui.zoom import px_size

MORE_WIDTH = 26


@dataclass(frozen=True)
class Ticked:
    """A command that shows whether it is in force."""

    is_on: bool
    run: Callable[[], object]

    def __call__(self) -> object:
        return self.run()


class MoreButton(QToolButton):
    """Opens a menu of what can be done with the thing in its row."""

    Commands = Mapping[str, Callable[[], object]]

    def __init__(self, name: str, commands: Callable[[], Commands]) -> None:
        super().__init__()
        self.setIcon(icon("ellipsis"))
        self.setIconSize(px_size(16, 16))
        self.setToolTip(name)
        self.setAccessibleName(name)
        self.setFixedSize(px_size(MORE_WIDTH, 24))
        self._commands = commands
        self.clicked.connect(self._show_menu)

    def _show_menu(self) -> None:
        menu = QMenu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        for text, command in self._commands().items():
            action = menu.addAction(literal(text), command)
            if isinstance(command, Ticked):
                action.setCheckable(True)
                action.setChecked(command.is_on)
        menu.popup(self.mapToGlobal(self.rect().bottomLeft()))
