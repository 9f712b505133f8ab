"""A column of row widgets kept in step with a list, so that focus stays put when one row changes."""

from collections.abc import Callable, Sequence
from typing import Generic, TypeVar

from PySide6.QtWidgets import QWidget

from armoury.ui.widgets.layout import column, label

W = TypeVar("W", bound=QWidget)
_MOST_SPARE = 60


class Rows(QWidget, Generic[W]):
    def __init__(self, make_row: Callable[[str], W], empty_text: str = "", spacing: int = 2) -> None:
        super().__init__()
        self._make_row = make_row
        self._empty = label(empty_text, "muted", wrap=True)
        self._column = column(self._empty, spacing=spacing)
        self.setLayout(self._column)
        self.rows: dict[str, W] = {}
        self._spare: dict[str, W] = {}
        """Making a row is slow, and the next character usually needs the same ones."""

    def keep(self, keys: Sequence[str]) -> list[W]:
        """Have one row for each key, in order, and return them."""
        self._empty.setVisible(not keys and bool(self._empty.text()))
        if list(keys) != list(self.rows):
            for key in self.rows.keys() - keys:
                self._put_aside(key)
            self.rows = {
                key: self.rows.get(key) or self._spare.pop(key, None) or self._make_row(key) for key in keys
            }
            self._column.setEnabled(False)  # Or showing each row would lay out all the others again.
            for place, each in enumerate(self.rows.values()):
                if self._column.indexOf(each) != place:
                    self._column.removeWidget(each)
                    self._column.insertWidget(place, each)
                    each.show()
            self._column.setEnabled(True)
            self._column.activate()
            while len(self._spare) > _MOST_SPARE:
                self._spare.pop(next(iter(self._spare))).deleteLater()
        return list(self.rows.values())

    def keep_count(self, count: int) -> list[W]:
        """For rows that can show any item. Each has its place for a key."""
        return self.keep([str(number) for number in range(count)])

    def _put_aside(self, key: str) -> None:
        gone = self._spare[key] = self.rows[key]
        self._column.removeWidget(gone)
        gone.hide()
