"""A sortable table of armoury entries."""

from collections.abc import Sequence
from typing import Any

from PySide6.QtCore import QAbstractTableModel, QItemSelection, QItemSelectionModel, Qt, Signal
from PySide6.QtGui import QColor, QPaintEvent
from PySide6.QtWidgets import QAbstractItemView, QTableView

from armoury.core.records import Entry
from armoury.ui.armoury.columns import Column
from armoury.ui.theme import colours
from armoury.ui.widgets.layout import styled
from armoury.ui.widgets.painted_list import DISPLAY, NO_INDEX, Index, paint_hint

_FOREGROUND = Qt.ItemDataRole.ForegroundRole
_WIDEST_COLUMN = 170


class EntryTable(QTableView):
    picked = Signal()

    def __init__(self, name: str, columns: Sequence[Column]) -> None:
        super().__init__()
        self.empty_text = ""
        self._model = _Model(self, columns)
        self._selecting = False
        self.setAccessibleName(name)
        self.setModel(self._model)
        self.setShowGrid(False)
        self.setWordWrap(False)
        self.setTabKeyNavigation(False)
        self.setAlternatingRowColors(True)
        self.setSelectionBehavior(QAbstractItemView.SelectionBehavior.SelectRows)
        self.verticalHeader().hide()
        self.verticalHeader().setDefaultSectionSize(27)
        header = styled(self.horizontalHeader(), "columns")
        header.setDefaultAlignment(Qt.AlignmentFlag.AlignLeft)
        header.setHighlightSections(False)
        header.setStretchLastSection(True)
        header.setDefaultSectionSize(56)
        header.setResizeContentsPrecision(50)
        header.setSortIndicatorShown(True)
        header.setSortIndicator(0, Qt.SortOrder.AscendingOrder)
        header.sortIndicatorChanged.connect(self._sort)

    @property
    def selected(self) -> list[Entry]:
        return [self._model.entries[index.row()] for index in self.selectionModel().selectedRows()]

    def show_entries(self, entries: Sequence[Entry], selected_ids: Sequence[str]) -> None:
        """If none of `selected_ids` is there, the entry in the place of the last one selected is."""
        model, header, place = self._model, self.horizontalHeader(), max(0, self.currentIndex().row())
        by, was_empty = model.columns[header.sortIndicatorSection()], not model.entries
        scrolled = self.verticalScrollBar().value()
        self._selecting = True
        model.beginResetModel()
        model.entries = sorted(
            entries,
            key=by.order or (lambda entry: by.text(entry).casefold()),
            reverse=header.sortIndicatorOrder() == Qt.SortOrder.DescendingOrder,
        )
        model.endResetModel()
        self.updateGeometries()
        self.verticalScrollBar().setValue(scrolled)
        numbers = [number for number, entry in enumerate(model.entries) if entry.id in selected_ids]
        self._select(numbers or ([min(place, len(entries) - 1)] if entries else []))
        self._selecting = False
        if was_empty:
            for number in range(len(model.columns) - 1):
                fitting = max(self.sizeHintForColumn(number) + 18, header.sectionSizeHint(number))
                self.setColumnWidth(number, min(fitting, _WIDEST_COLUMN))

    def selectionChanged(self, selected: QItemSelection, deselected: QItemSelection) -> None:
        super().selectionChanged(selected, deselected)
        if not self._selecting:
            self.picked.emit()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not self._model.entries:
            paint_hint(self, self.empty_text)

    def _select(self, numbers: Sequence[int]) -> None:
        flag = QItemSelectionModel.SelectionFlag
        for number in reversed(numbers):
            self.selectionModel().setCurrentIndex(self._model.index(number, 0), flag.Select | flag.Rows)

    def _sort(self) -> None:
        self.show_entries(self._model.entries, [entry.id for entry in self.selected])


class _Model(QAbstractTableModel):
    def __init__(self, view: EntryTable, columns: Sequence[Column]) -> None:
        super().__init__(view)
        self.columns = columns
        self.entries: Sequence[Entry] = []

    def rowCount(self, parent: Index = NO_INDEX) -> int:
        return 0 if parent.isValid() else len(self.entries)

    def columnCount(self, parent: Index = NO_INDEX) -> int:
        return 0 if parent.isValid() else len(self.columns)

    def data(self, index: Index, role: int = DISPLAY) -> Any:
        if role == DISPLAY:
            return self.columns[index.column()].text(self.entries[index.row()])
        return (
            QColor(colours().disabled) if role == _FOREGROUND and self.entries[index.row()].retired else None
        )

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = DISPLAY) -> str | None:
        return (
            self.columns[section].title
            if role == DISPLAY and orientation == Qt.Orientation.Horizontal
            else None
        )
