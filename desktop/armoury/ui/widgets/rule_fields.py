"""Controls for the house rules that are lists."""

from collections.abc import Sequence

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtWidgets import QAbstractItemView, QListWidget, QListWidgetItem, QWidget

from armoury.core.attributes import MOST_ATTRIBUTES
from armoury.core.values import NumberForEach
from armoury.ui.widgets.fields import NumberField, OnEdit
from armoury.ui.widgets.layout import STRETCH, button, captioned, column, row
from armoury.ui.zoom import px

_FIRST_NAME = Qt.ItemDataRole.UserRole
_ROWS_SHOWN = 6


class NumbersField(QWidget):
    """A row of numbers, each under its word."""

    def __init__(self, name: str, kind: NumberForEach, on_edit: OnEdit) -> None:
        super().__init__()

        def edited(_: int) -> None:
            on_edit([each.value() for each in self.numbers])

        low, high, labels = kind.limits.low, kind.limits.high, kind.words.labels()
        self.numbers = [NumberField(None, each, low, high, edited) for each in labels]
        self.setLayout(row(*((captioned(*each), 1) for each in zip(labels, self.numbers, strict=True))))
        for field in self.numbers:
            field.setAccessibleName(f"{name}: {field.accessibleName()}")

    def show_value(self, values: Sequence[int]) -> None:
        for field, value in zip(self.numbers, values, strict=True):
            field.show_value(value)


class AttributesField(QWidget):
    """Names to add, retype, drag into order and remove. Each row remembers what it was first called."""

    def __init__(self, name: str, on_edit: OnEdit) -> None:
        super().__init__()
        self._on_edit = on_edit
        self.list = QListWidget()
        self.list.setAccessibleName(name)
        self.list.setDragDropMode(QAbstractItemView.DragDropMode.InternalMove)
        self.list.setFixedHeight(_ROWS_SHOWN * (self.fontMetrics().height() + px(9)))
        self.list.itemChanged.connect(self._edited)
        self.list.model().rowsMoved.connect(self._edited)
        self._add = button("Add", self._add_one)
        tools = [self._add, button("Rename", self._rename), button("Remove", self._remove)]
        self.setLayout(row((self.list, 1), column(*tools, STRETCH, spacing=4)))

    @property
    def renamed(self) -> dict[str, str]:
        """What each of the attributes that were first shown is now called."""
        return {old: item.text() for item in self._items() if (old := item.data(_FIRST_NAME))}

    def show_value(self, names: Sequence[str]) -> None:
        if list(names) != [each.text() for each in self._items()]:
            with QSignalBlocker(self.list):
                self.list.clear()
                for name in names:
                    self._append(name).setData(_FIRST_NAME, name)
            self.list.setCurrentRow(0)
        self._add.setEnabled(len(names) < MOST_ATTRIBUTES)

    def _items(self) -> list[QListWidgetItem]:
        return [self.list.item(place) for place in range(self.list.count())]

    def _append(self, name: str) -> QListWidgetItem:
        item = QListWidgetItem(name)
        item.setFlags(item.flags() | Qt.ItemFlag.ItemIsEditable)
        self.list.addItem(item)
        return item

    def _add_one(self) -> None:
        self.list.setCurrentItem(self._append("New attribute"))
        self._edited()
        self._rename()

    def _rename(self) -> None:
        if self.list.currentRow() >= 0:
            self.list.setFocus()
            self.list.editItem(self.list.currentItem())

    def _remove(self) -> None:
        self.list.takeItem(self.list.currentRow())
        self._edited()

    def _edited(self) -> None:
        self._on_edit([each.text() for each in self._items()])
