"""A table of coloured cells that also say their result in words. Only visible cells are worked out."""

from collections.abc import Callable, Sequence
from functools import cache
from typing import NamedTuple

from PySide6.QtCore import QAbstractTableModel, QRect, Qt
from PySide6.QtGui import QColor, QFontMetrics, QPainter, QPen, QResizeEvent
from PySide6.QtWidgets import (
    QAbstractItemView,
    QApplication,
    QHeaderView,
    QStyledItemDelegate,
    QStyleOptionViewItem,
)

from armoury.ui.theme import colours
from armoury.ui.widgets.layout import tip
from armoury.ui.widgets.painting import CENTRE, FOOT, LEFT, SMALL, heat_cell, sized, write, write_wrapped
from armoury.ui.widgets.table import DISPLAY, FOCUSED, NO_INDEX, SELECTED, TOOLTIP, Index, TableView
from armoury.ui.zoom import px

_HORIZONTAL = Qt.Orientation.Horizontal


class HeatHeading(NamedTuple):
    key: str
    """Keeps the selection on the same thing when rows or columns come and go."""
    title: str
    detail: str = ""


class HeatCell(NamedTuple):
    lines: Sequence[str]
    """The first is the headline."""
    severity: float | None
    why: Callable[[], str]


class HeatGrid(TableView):
    def __init__(self, name: str, *, row_height: int, least_width: int, heading_width: int) -> None:
        super().__init__(name, row_height)
        self._least_width = px(least_width)
        self._model = _Model(self)
        self.setHorizontalHeader(_Headings(_HORIZONTAL, self._model))
        self.setVerticalHeader(_Headings(Qt.Orientation.Vertical, self._model))
        self.setModel(self._model)
        self.setItemDelegate(_Delegate(self._model))
        self.setCornerButtonEnabled(False)
        self.setSelectionMode(QAbstractItemView.SelectionMode.SingleSelection)
        self.setVerticalScrollMode(QAbstractItemView.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollMode(QAbstractItemView.ScrollMode.ScrollPerPixel)
        self.horizontalHeader().setFixedHeight(px(56))
        self.verticalHeader().setFixedWidth(px(heading_width))
        self.verticalHeader().setDefaultSectionSize(self.row_height)
        self.selectionModel().currentChanged.connect(self.picked)

    def show_cells(
        self,
        rows: Sequence[HeatHeading],
        columns: Sequence[HeatHeading],
        cell: Callable[[int, int], HeatCell | None],
    ) -> None:
        model, place = self._model, self.place
        keys = (model.rows[place[0]].key, model.columns[place[1]].key) if place else ("", "")
        scrolled = [(bar, bar.value()) for bar in (self.horizontalScrollBar(), self.verticalScrollBar())]
        model.beginResetModel()
        model.rows, model.columns = (rows, columns) if rows and columns else ([], [])
        model.cell = cache(cell)
        model.endResetModel()
        self._fit_columns()
        self.updateGeometries()
        if model.rows:
            self.setCurrentIndex(model.index(_position(rows, keys[0]), _position(columns, keys[1])))
        else:
            self.picked.emit()
        for bar, value in scrolled:
            bar.setValue(value)

    @property
    def place(self) -> tuple[int, int] | None:
        """The row and column of the current cell."""
        index = self.currentIndex()
        return (index.row(), index.column()) if index.isValid() else None

    def go_to(self, place: tuple[int, int] | None) -> None:
        if place:
            self.setCurrentIndex(self._model.index(*place))

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit_columns()

    def _fit_columns(self) -> None:
        room = self.width() - self.verticalHeader().width() - self.verticalScrollBar().sizeHint().width()
        share = room // max(1, len(self._model.columns))
        self.horizontalHeader().setDefaultSectionSize(
            max(self._least_width, min(share, 2 * self._least_width))
        )


def _position(headings: Sequence[HeatHeading], key: str) -> int:
    return next((number for number, heading in enumerate(headings) if heading.key == key), 0)


class _Model(QAbstractTableModel):
    def __init__(self, view: HeatGrid) -> None:
        super().__init__(view)
        self.rows: Sequence[HeatHeading] = []
        self.columns: Sequence[HeatHeading] = []
        self.cell: Callable[[int, int], HeatCell | None] = lambda _row, _column: None

    def rowCount(self, parent: Index = NO_INDEX) -> int:
        return 0 if parent.isValid() else len(self.rows)

    def columnCount(self, parent: Index = NO_INDEX) -> int:
        return 0 if parent.isValid() else len(self.columns)

    def data(self, index: Index, role: int = DISPLAY) -> str | None:
        cell = self.cell(index.row(), index.column()) if role in (DISPLAY, TOOLTIP) else None
        if not cell:
            return None
        return ", ".join(cell.lines) if role == DISPLAY else tip(cell.why())

    def heading(self, orientation: Qt.Orientation, section: int) -> HeatHeading:
        return (self.columns if orientation == _HORIZONTAL else self.rows)[section]

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = DISPLAY) -> str | None:
        if role not in (DISPLAY, TOOLTIP) or not self.rows:
            return None
        _, title, detail = self.heading(orientation, section)
        return title if role == DISPLAY else tip(f"{title}\n{detail}".strip())


class _Headings(QHeaderView):
    def __init__(self, orientation: Qt.Orientation, model: _Model) -> None:
        super().__init__(orientation)
        self._model = model
        self.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)

    def paintSection(self, painter: QPainter, rect: QRect, logicalIndex: int) -> None:
        theme, across = colours(), self.orientation() == _HORIZONTAL
        _, title, detail = self._model.heading(self.orientation(), logicalIndex)
        painter.fillRect(rect, QColor(theme.surface))
        box = rect.adjusted(2, 0, -2, -2) if across else rect.adjusted(12, 0, -4, 0)
        font, small = sized(self.font(), 0.93 if across else 1, bold=True), sized(self.font(), SMALL)
        line = self.fontMetrics().height() - px(3)
        if across:
            write_wrapped(painter, box.adjusted(0, 0, 0, -line), title, font, theme.text, FOOT)
            write(painter, box, detail, small, theme.muted, FOOT)
        else:
            shift = line if detail else 0
            write(painter, box.adjusted(0, 0, 0, -shift), title, font, theme.text, LEFT)
            write(painter, box.adjusted(0, shift, 0, 0), detail, small, theme.muted, LEFT)


class _Delegate(QStyledItemDelegate):
    def __init__(self, model: _Model) -> None:
        super().__init__(model)
        self._model = model
        font = QApplication.font()
        self._headline, self._detail = sized(font, 0.96, bold=True), sized(font, 0.82)
        self._line = QFontMetrics(font).height() - px(5)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        theme, cell = colours(), self._model.cell(index.row(), index.column())
        place, state = option.rect, option.state
        painter.save()
        painter.fillRect(place, theme.surface)
        if cell:
            box = place.adjusted(2, 2, -2, -2)
            ink = heat_cell(painter, box, cell.severity)
            top = box.center().y() - self._line * len(cell.lines) // 2
            line = QRect(box.left() + 2, top, box.width() - 4, self._line)
            for number, text in enumerate(cell.lines):
                write(painter, line, text, self._detail if number else self._headline, ink, CENTRE)
                line.translate(0, self._line)
        if SELECTED in state:
            ring = QPen(QColor(theme.text), 2.5) if FOCUSED in state else QPen(QColor(theme.muted), 1)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.setPen(ring)
            painter.drawRoundedRect(place.adjusted(1, 1, -1, -1), 6, 6)
        painter.restore()
