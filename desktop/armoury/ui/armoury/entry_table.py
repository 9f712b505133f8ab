"""A sortable table of armoury entries."""

from collections.abc import Sequence
from itertools import compress, count
from operator import attrgetter, is_not
from typing import Any

from PySide6.QtCore import QAbstractTableModel, QItemSelection, QItemSelectionModel, Qt
from PySide6.QtGui import QColor

from armoury.core.catalogue import EntryColumn
from armoury.core.records import Entry
from armoury.core.wording import name_order
from armoury.ui.preferences import Place
from armoury.ui.theme import colours
from armoury.ui.widgets.table import DISPLAY, FOREGROUND, NO_INDEX, ColumnTable, Index
from armoury.ui.zoom import unzoomed

_DESCENDING = Qt.SortOrder.DescendingOrder
_identity = attrgetter("id", "name")
"""The name counts, since a new one can renumber its namesakes."""
_WIDEST_COLUMN = 170
_SHARED_WIDTH = 1100
"""A table with few columns lets each be wider, up to its share of this."""


class EntryTable(ColumnTable):
    def __init__(self, name: str, columns: Sequence[EntryColumn], place: Place, key: str) -> None:
        super().__init__(name, place, key)
        self._model = _Model(self, columns)
        self._selecting = False
        self._order_place, self._order_key = place.everywhere, f"order/{key}"
        self.setModel(self._model)
        self.setAlternatingRowColors(True)
        header = self.horizontalHeader()
        header.setResizeContentsPrecision(50)
        header.setSortIndicatorShown(True)
        title, *descending = self._order_place.words(self._order_key) or [""]
        by = next((number for number, each in enumerate(columns) if each.title == title), 0)
        header.setSortIndicator(by, _DESCENDING if descending else Qt.SortOrder.AscendingOrder)
        header.sortIndicatorChanged.connect(self._sort)

    @property
    def selected(self) -> list[Entry]:
        return [self._model.entries[index.row()] for index in self.selectionModel().selectedRows()]

    def show_entries(self, entries: Sequence[Entry], selected_ids: Sequence[str]) -> None:
        """If none of `selected_ids` is there, the entry in the place of the last one selected is."""
        model, header, place = self._model, self.horizontalHeader(), max(0, self.currentIndex().row())
        by, was_empty = model.columns[header.sortIndicatorSection()], not model.entries
        entries = sorted(
            entries,
            key=by.order or (lambda entry: name_order(by.text(entry))),
            reverse=header.sortIndicatorOrder() == _DESCENDING,
        )
        is_selected = bool(selected_ids) and {each.id for each in self.selected} == set(selected_ids)
        if is_selected and list(map(_identity, entries)) == list(map(_identity, model.entries)):
            model.show_edits(entries)
            return
        scrolled = self.verticalScrollBar().value()
        self._selecting = True
        model.beginResetModel()
        model.entries = entries
        model.endResetModel()
        self.updateGeometries()
        self.verticalScrollBar().setValue(scrolled)
        numbers = [number for number, entry in enumerate(model.entries) if entry.id in selected_ids]
        self._select(numbers or ([min(place, len(entries) - 1)] if entries else []))
        self._selecting = False
        if was_empty:
            self.fit_columns([self._width_for(number) for number in range(len(model.columns) - 1)])

    def selectionChanged(self, selected: QItemSelection, deselected: QItemSelection) -> None:
        super().selectionChanged(selected, deselected)
        if not self._selecting:
            self.picked.emit()

    def _width_for(self, column: int) -> int:
        needed = max(self.sizeHintForColumn(column) + 18, self.horizontalHeader().sectionSizeHint(column))
        return min(unzoomed(needed), max(_WIDEST_COLUMN, _SHARED_WIDTH // self.model().columnCount()))

    def _select(self, numbers: Sequence[int]) -> None:
        flag = QItemSelectionModel.SelectionFlag
        for number in reversed(numbers):
            self.selectionModel().setCurrentIndex(self._model.index(number, 0), flag.Select | flag.Rows)

    def _sort(self, column: int, order: Qt.SortOrder) -> None:
        descending = ["descending"] if order == _DESCENDING else []
        self._order_place.remember(self._order_key, self._model.columns[column].title, *descending)
        self.show_entries(self._model.entries, [entry.id for entry in self.selected])


class _Model(QAbstractTableModel):
    def __init__(self, view: EntryTable, columns: Sequence[EntryColumn]) -> None:
        super().__init__(view)
        self.columns = columns
        self.entries: Sequence[Entry] = []

    def show_edits(self, entries: Sequence[Entry]) -> None:
        """The same entries in the same order. Only those that were edited are painted again."""
        before, self.entries = self.entries, entries
        for number in compress(count(), map(is_not, before, entries)):
            self.dataChanged.emit(self.index(number, 0), self.index(number, len(self.columns) - 1))

    def rowCount(self, parent: Index = NO_INDEX) -> int:
        return 0 if parent.isValid() else len(self.entries)

    def columnCount(self, parent: Index = NO_INDEX) -> int:
        return 0 if parent.isValid() else len(self.columns)

    def data(self, index: Index, role: int = DISPLAY) -> Any:
        if role == DISPLAY:
            return self.columns[index.column()].text(self.entries[index.row()])
        return (
            QColor(colours().disabled) if role == FOREGROUND and self.entries[index.row()].retired else None
        )

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = DISPLAY) -> str | None:
        return (
            self.columns[section].title
            if role == DISPLAY and orientation == Qt.Orientation.Horizontal
            else None
        )
