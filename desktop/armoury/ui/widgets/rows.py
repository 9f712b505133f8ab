"""A column of row widgets kept in step with a list, so that focus stays put when one row changes."""

from collections.abc import Callable, Sequence
from typing import Generic, TypeVar

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from armoury.ui.widgets.layout import column, label

W = TypeVar("W", bound=QWidget)


class Rows(QWidget, Generic[W]):
    rearranged = Signal()

    def __init__(self, make_row: Callable[[str], W], empty_text: str = "", spacing: int = 2) -> None:
        super().__init__()
        self._make_row = make_row
        self._empty = label(empty_text, "muted", wrap=True)
        self._column = column(self._empty, spacing=spacing)
        self.setLayout(self._column)
        self.rows: dict[str, W] = {}

    def keep(self, keys: Sequence[str]) -> list[W]:
        """Have one row for each key, in order, and return them."""
        self._empty.setVisible(not keys and bool(self._empty.text()))
        if list(keys) != list(self.rows):
            old = self.rows
            self.rows = {key: old.pop(key) if key in old else self._make_row(key) for key in keys}
            for gone in old.values():
                self._column.removeWidget(gone)
                gone.hide()
                gone.deleteLater()
            for place, each in enumerate(self.rows.values()):
                self._column.removeWidget(each)
                self._column.insertWidget(place, each)
                each.show()
            self.rearranged.emit()
        return list(self.rows.values())
