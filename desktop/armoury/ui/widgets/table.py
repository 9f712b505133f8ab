"""What the window's lists, tables and grids have in common."""

from collections.abc import Sequence

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, Qt, Signal
from PySide6.QtGui import QKeyEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractItemView, QStyle, QTableView

from armoury.ui.preferences import Place
from armoury.ui.theme import colours
from armoury.ui.widgets.layout import styled
from armoury.ui.widgets.painting import CENTRE, focus_ring, write_wrapped
from armoury.ui.zoom import px, unzoomed

Index = QModelIndex | QPersistentModelIndex
NO_INDEX = QModelIndex()
# Looking a role up on Qt inside `data` makes painting several times slower.
DISPLAY, TOOLTIP = Qt.ItemDataRole.DisplayRole, Qt.ItemDataRole.ToolTipRole
FOREGROUND = Qt.ItemDataRole.ForegroundRole
SELECTED, FOCUSED = QStyle.StateFlag.State_Selected, QStyle.StateFlag.State_HasFocus
ENTER_KEYS = (Qt.Key.Key_Return, Qt.Key.Key_Enter)


class TableView(QTableView):
    picked = Signal()
    """The user changed the selection."""
    opened = Signal()
    """The user pressed Enter or double-clicked."""

    def __init__(self, name: str, row_height: int) -> None:
        super().__init__()
        self.empty_text = ""
        """Says what to do next."""
        self.row_height = px(row_height)
        self.setAccessibleName(name)
        self.setShowGrid(False)
        self.setWordWrap(False)
        self.setTabKeyNavigation(False)
        self.verticalHeader().setMinimumSectionSize(1)
        self.verticalHeader().setDefaultSectionSize(self.row_height)
        self.doubleClicked.connect(self.opened)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER_KEYS:
            self.opened.emit()
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not self.model().rowCount():
            with QPainter(self.viewport()) as painter:
                box = self.viewport().rect()
                inside = box.adjusted(20, 0, -20, 0)
                write_wrapped(painter, inside, self.empty_text, self.font(), colours().muted, CENTRE)
                if self.hasFocus():
                    focus_ring(painter, box.adjusted(4, 4, -4, -4))


class ColumnTable(TableView):
    """Whole rows under headings. Its columns keep the widths that the user drags them to."""

    def __init__(self, name: str, place: Place, key: str) -> None:
        super().__init__(name, 27)
        self._place, self._key = place.everywhere, f"columns/{key}"
        styled(self, "columns").setSelectionBehavior(QAbstractItemView.SelectionBehavior.SelectRows)
        self.verticalHeader().hide()
        header = styled(self.horizontalHeader(), "columns")
        header.setDefaultAlignment(Qt.AlignmentFlag.AlignLeft)
        header.setHighlightSections(False)
        header.setStretchLastSection(True)
        self._is_fitted = False
        header.sectionResized.connect(self._remember_widths)

    def fit_columns(self, widths: Sequence[int]) -> None:
        """Of all but the last, which takes the rest. Any that the user has chosen come first."""
        self._is_fitted = False
        for number, width in enumerate(self._place.lengths(self._key, widths)):
            self.setColumnWidth(number, px(width))
        self._is_fitted = True

    def _remember_widths(self, resized: int) -> None:
        last = self.model().columnCount() - 1
        if self._is_fitted and resized < last:
            self._place.remember_lengths(
                self._key, (unzoomed(self.columnWidth(each)) for each in range(last))
            )
