"""Tab order. Qt's own is the order in which widgets were made, which is seldom that of reading."""

from collections.abc import Iterator
from contextlib import contextmanager

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLayout, QMainWindow, QScrollArea, QSplitter, QTabWidget, QWidget


def tab_on(window: QWidget, *, forwards: bool) -> bool:
    """Move the focus to the next input as they are laid out now. False if it is not on one of them."""
    stops, focused = list(_stops_in(window)), window.focusWidget()
    if focused not in stops:
        return False
    stop = stops[(stops.index(focused) + (1 if forwards else -1)) % len(stops)]
    stop.setFocus(Qt.FocusReason.TabFocusReason if forwards else Qt.FocusReason.BacktabFocusReason)
    for area in window.findChildren(QScrollArea):
        if area.isAncestorOf(stop):
            area.ensureWidgetVisible(stop)
    return True


@contextmanager
def keeping_focus(window: QWidget) -> Iterator[None]:
    """For when the window's inputs are replaced by others like them."""
    focused = window.focusWidget()
    kind = type(focused), focused and focused.accessibleName()

    def alike() -> list[QWidget]:
        return [each for each in _stops_in(window) if (type(each), each.accessibleName()) == kind]

    place = next((number for number, each in enumerate(alike()) if each is focused), 0)
    yield
    for successor in alike()[place : place + 1]:
        successor.setFocus()


def _stops_in(widget: QWidget) -> Iterator[QWidget]:
    for part in _parts(widget):
        if not (part.isVisible() and part.isEnabled()):
            continue
        if part.focusPolicy() & Qt.FocusPolicy.TabFocus and not part.focusProxy():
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
            parts = list(
                _laid_out(widget.layout(), [each for each in widget.children() if isinstance(each, QWidget)])
            )
    return filter(None, parts)


def _laid_out(layout: QLayout | None, widgets: list[QWidget]) -> Iterator[QWidget]:
    """Without `itemAt`: PySide keeps a dangling pointer to the item of a widget that is later deleted."""
    if layout:
        nested = [each for each in layout.children() if isinstance(each, QLayout)]
        places: dict[int, QWidget | QLayout] = {layout.indexOf(each): each for each in widgets}
        places |= {layout.indexOf(each): each for each in nested}
        for part in (places[place] for place in sorted(places) if place >= 0):
            yield from [part] if isinstance(part, QWidget) else _laid_out(part, widgets)
