"""Short ways to lay out and label widgets. A `role` picks a look from `resources/style.qss`."""

import html
from collections.abc import Callable, Iterator
from itertools import pairwise
from typing import TypeVar

from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QBoxLayout,
    QFrame,
    QHBoxLayout,
    QLabel,
    QLayout,
    QPushButton,
    QScrollArea,
    QSplitter,
    QToolButton,
    QVBoxLayout,
    QWidget,
)

from armoury.ui.icons import icon

W = TypeVar("W", bound=QWidget)
B = TypeVar("B", bound=QBoxLayout)
STRETCH = None
Part = QWidget | QLayout | tuple[QWidget | QLayout, int] | None
"""A widget or layout, one paired with its share of spare room, or `STRETCH`."""
Margins = int | tuple[int, int, int, int]


def styled(widget: W, role: str) -> W:
    widget.setProperty("role", role)
    return widget


def row(*parts: Part, spacing: int = 8, margins: Margins = 0) -> QHBoxLayout:
    return _filled(QHBoxLayout(), parts, spacing, margins)


def column(*parts: Part, spacing: int = 8, margins: Margins = 0) -> QVBoxLayout:
    return _filled(QVBoxLayout(), parts, spacing, margins)


def frame(layout: QLayout, role: str = "") -> QFrame:
    made = styled(QFrame(), role)
    made.setLayout(layout)
    return made


def rule() -> QFrame:
    line = styled(QFrame(), "rule")
    line.setFixedHeight(1)
    return line


def scrolling(widget: QWidget) -> QScrollArea:
    area = QScrollArea()
    area.setWidgetResizable(True)
    area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    area.setWidget(widget)
    return area


def split(orientation: Qt.Orientation, *panes: tuple[QWidget, int], growing: int) -> QSplitter:
    """Panes with their starting sizes. The one at index `growing` takes any change in size."""
    splitter = QSplitter(orientation)
    splitter.setHandleWidth(1)
    splitter.setChildrenCollapsible(False)
    for pane, _ in panes:
        splitter.addWidget(pane)
    splitter.setStretchFactor(growing, 1)
    splitter.setSizes([size for _, size in panes])
    return splitter


def label(text: str = "", role: str = "", *, wrap: bool = False) -> QLabel:
    """Always plain text: Qt would otherwise take a name such as <b>Grok for markup."""
    made = styled(QLabel(), role)
    made.setTextFormat(Qt.TextFormat.PlainText)
    made.setWordWrap(wrap)
    made.setText(text)
    return made


def captioned(caption: str, widget: QWidget) -> QVBoxLayout:
    widget.setAccessibleName(caption)
    return column(label(caption, "small"), widget, spacing=1)


def tip(text: str) -> str:
    """Plain text as a tooltip that wraps."""
    return f"<qt>{html.escape(text).replace(chr(10), '<br>')}</qt>" if text else ""


def literal(text: str) -> str:
    """Text for a button or menu, where a single & would mark a shortcut."""
    return text.replace("&", "&&")


def button(text: str, clicked: Callable[[], object], role: str = "") -> QPushButton:
    made = styled(QPushButton(text), role)
    made.setAutoDefault(False)
    made.clicked.connect(lambda: clicked())
    return made


def icon_button(icon_name: str, name: str, clicked: Callable[[], object]) -> QToolButton:
    made = QToolButton()
    made.setIcon(icon(icon_name))
    made.setToolTip(name)
    made.setAccessibleName(name)
    made.clicked.connect(lambda: clicked())
    return made


def tab_in_reading_order(widget: QWidget) -> None:
    """Qt tabs in the order that widgets were made, which is wrong once rows come and go."""
    stops = list(_tab_stops(widget.layout()))
    for first, second in pairwise(stops):
        QWidget.setTabOrder(first, second)


def _tab_stops(layout: QLayout | None) -> Iterator[QWidget]:
    if layout is None:
        return
    for index in range(layout.count()):
        item = layout.itemAt(index)
        child = item.widget() if item else None
        if child and child.focusPolicy() & Qt.FocusPolicy.TabFocus:
            yield child
        elif item:
            yield from _tab_stops(child.layout() if child else item.layout())


def _filled(layout: B, parts: tuple[Part, ...], spacing: int, margins: Margins) -> B:
    layout.setSpacing(spacing)
    layout.setContentsMargins(*((margins,) * 4 if isinstance(margins, int) else margins))
    for part in parts:
        item, share = part if isinstance(part, tuple) else (part, 0)
        if item is None:
            layout.addStretch(1)
        elif isinstance(item, QLayout):
            layout.addLayout(item, share)
        else:
            layout.addWidget(item, share)
    return layout
