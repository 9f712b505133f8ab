"""A list of Python values, each painted by the view's own method."""

from collections.abc import Sequence
from typing import Any, Generic, TypeVar

from PySide6.QtCore import (
    QAbstractListModel,
    QItemSelection,
    QItemSelectionModel,
    QModelIndex,
    QRect,
    QSignalBlocker,
    Qt,
)
from PySide6.QtGui import QPainter, QResizeEvent
from PySide6.QtWidgets import QAbstractItemView, QStyledItemDelegate, QStyleOptionViewItem

from armoury.ui.theme import colours
from armoury.ui.widgets.layout import tip
from armoury.ui.widgets.painting import fill_rounded, focus_ring
from armoury.ui.widgets.table import DISPLAY, FOCUSED, NO_INDEX, SELECTED, TOOLTIP, Index, TableView

T = TypeVar("T")


class PaintedList(TableView, Generic[T]):
    """A table of one column underneath, since that handles thousands of rows faster than a QListView."""

    uneven = False

    def __init__(self, name: str, row_height: int) -> None:
        super().__init__(name, row_height)
        self.rows: Sequence[T] = []
        self._selecting = False
        self._model = _Model(self)
        self.setModel(self._model)
        self.setItemDelegate(_Delegate(self))
        self.setSelectionMode(QAbstractItemView.SelectionMode.SingleSelection)
        self.setVerticalScrollMode(QAbstractItemView.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.horizontalHeader().hide()
        self.horizontalHeader().setDefaultSectionSize(1)
        self.horizontalHeader().setStretchLastSection(True)
        self.verticalHeader().hide()
        self.verticalScrollBar().setSingleStep(self.row_height // 2)

    def paint_row(self, painter: QPainter, box: QRect, value: T) -> None:
        raise NotImplementedError

    def text_of(self, value: T) -> str:
        """The row in words, for screen readers and for typing to jump."""
        raise NotImplementedError

    def tip_of(self, value: T) -> str:
        return ""

    def height_of(self, value: T) -> int | None:
        """Only for lists whose rows differ in height, and which set `uneven`."""
        return None

    def can_select(self, value: T) -> bool:
        return True

    def show_rows(self, rows: Sequence[T], selected: Sequence[int] = ()) -> None:
        """Replace the rows, keeping the scroll position."""
        scrolled = self.verticalScrollBar().value()
        self._model.beginResetModel()
        self.rows = rows
        self._model.endResetModel()
        with QSignalBlocker(self.verticalHeader()):  # Or a row's new height has the list painted twice.
            self._fit_rows()
        self.select(selected, scroll=False)
        self.updateGeometries()
        self.verticalScrollBar().setValue(scrolled)

    def add_rows(self, rows: Sequence[T]) -> None:
        if rows:
            self._model.beginInsertRows(NO_INDEX, len(self.rows), len(self.rows) + len(rows) - 1)
            self.rows = [*self.rows, *rows]
            self._model.endInsertRows()
            self._fit_rows()

    def select(self, numbers: Sequence[int], *, scroll: bool = True) -> None:
        selection = QItemSelection()
        for number in numbers:
            selection.select(self._model.index(number), self._model.index(number))
        self._selecting = True
        self.setAutoScroll(scroll)
        if numbers:
            flag = QItemSelectionModel.SelectionFlag.NoUpdate
            self.selectionModel().setCurrentIndex(self._model.index(numbers[0]), flag)
        self.selectionModel().select(selection, QItemSelectionModel.SelectionFlag.ClearAndSelect)
        self.setAutoScroll(True)
        self._selecting = False

    @property
    def selected(self) -> list[T]:
        """The selected values, the current one first."""
        current = self.currentIndex().row()
        numbers = sorted((index.row() for index in self.selectedIndexes()), key=lambda n: (n != current, n))
        return [self.rows[number] for number in numbers]

    @property
    def current(self) -> T | None:
        return next(iter(self.selected), None)

    def selectionChanged(self, selected: QItemSelection, deselected: QItemSelection) -> None:
        super().selectionChanged(selected, deselected)
        if not self._selecting:
            self.picked.emit()

    def moveCursor(
        self, cursorAction: QAbstractItemView.CursorAction, modifiers: Qt.KeyboardModifier
    ) -> QModelIndex:
        """With Ctrl, a table's Home and End go to the first and last row, as a list's should."""
        return super().moveCursor(cursorAction, modifiers | Qt.KeyboardModifier.ControlModifier)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit_rows()

    def _fit_rows(self) -> None:
        for number, value in enumerate(self.rows if self.uneven else ()):
            self.setRowHeight(number, self.height_of(value) or self.row_height)


class _Model(QAbstractListModel):
    def __init__(self, view: PaintedList[Any]) -> None:
        super().__init__(view)
        self._view = view

    def rowCount(self, parent: Index = NO_INDEX) -> int:
        return 0 if parent.isValid() else len(self._view.rows)

    def data(self, index: Index, role: int = DISPLAY) -> str | None:
        if role == DISPLAY:
            return self._view.text_of(self._view.rows[index.row()])
        return tip(self._view.tip_of(self._view.rows[index.row()])) if role == TOOLTIP else None

    def flags(self, index: Index) -> Qt.ItemFlag:
        if index.isValid() and self._view.can_select(self._view.rows[index.row()]):
            return Qt.ItemFlag.ItemIsEnabled | Qt.ItemFlag.ItemIsSelectable
        return Qt.ItemFlag.NoItemFlags


class _Delegate(QStyledItemDelegate):
    def __init__(self, view: PaintedList[Any]) -> None:
        super().__init__(view)
        self._view = view

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        place, state = option.rect, option.state
        box = place.adjusted(4, 1, -4, -1)
        painter.save()
        # Qt has painted the whole row as selected already.
        painter.fillRect(place, self._view.viewport().palette().base())
        if SELECTED in state:
            fill_rounded(painter, box, colours().selected)
        if FOCUSED in state:
            focus_ring(painter, box)
        self._view.paint_row(painter, box.adjusted(6, 0, -6, 0), self._view.rows[index.row()])
        painter.restore()
