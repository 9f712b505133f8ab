"""Tab order. Qt's own is the order in which widgets were made, which is seldom that of reading."""

from collections.abc import Iterator
from itertools import pairwise

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLayout, QMainWindow, QScrollArea, QSplitter, QTabWidget, QWidget


def tab_in_reading_order(window: QWidget) -> None:
    """Call it just before the focus moves on, so that rows which have come and gone are allowed for."""
    for first, second in pairwise(_stops_in(window)):
        QWidget.setTabOrder(first, second)


def _stops_in(widget: QWidget) -> Iterator[QWidget]:
    for part in _parts(widget):
        if not part.isVisible():
            continue
        if part.focusPolicy() & Qt.FocusPolicy.TabFocus and not isinstance(part, QTabWidget):
            yield part
        else:
            yield from _stops_in(part)


def _parts(widget: QWidget) -> Iterator[QWidget]:
    parts: list[QWidget | None]
    match widget:
        case QMainWindow():
            parts = [widget.centralWidget()]
        case QScrollArea():
            parts = [widget.widget()]
        case QSplitter():
            parts = [widget.widget(number) for number in range(widget.count())]
        case QTabWidget():
            parts = [widget.tabBar(), widget.currentWidget()]
        case _:
            parts = list(_laid_out(widget.layout()))
    return filter(None, parts)


def _laid_out(layout: QLayout | None) -> Iterator[QWidget]:
    for number in range(layout.count() if layout else 0):
        if layout and (item := layout.itemAt(number)):
            widget = item.widget()
            yield from [widget] if widget else _laid_out(item.layout())
