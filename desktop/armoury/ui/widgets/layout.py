"""Short ways to lay out and label widgets. A `role` picks a look from `resources/style.qss`."""

import html
from collections.abc import Callable
from typing import TypeVar

from PySide6.QtCore import QEvent, QSize, Qt
from PySide6.QtWidgets import (
    QBoxLayout,
    QFrame,
    QHBoxLayout,
    QLabel,
    QLayout,
    QPushButton,
    QScrollArea,
    QTabWidget,
    QToolButton,
    QVBoxLayout,
    QWidget,
)

from armoury.ui.icons import icon
from armoury.ui.zoom import px_size

W = TypeVar("W", bound=QWidget)
B = TypeVar("B", bound=QBoxLayout)
STRETCH = None
Part = QWidget | QLayout | tuple[QWidget | QLayout, int] | None
"""A widget or layout, one paired with its share of spare room, or `STRETCH`."""
_LAYOUT_REQUEST = QEvent.Type.LayoutRequest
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


class _Scrolling(QScrollArea):
    def __init__(self, widget: QWidget, sideways: bool) -> None:
        super().__init__()
        self._sideways = sideways
        self._least = QSize()
        self.setWidgetResizable(True)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setWidget(widget)

    def minimumSizeHint(self) -> QSize:
        least, widget = super().minimumSizeHint(), self.widget()
        if widget and not self._sideways:
            least.setWidth(widget.minimumSizeHint().width() + self.verticalScrollBar().sizeHint().width())
        return least

    def viewportEvent(self, event: QEvent) -> bool:
        if event.type() == _LAYOUT_REQUEST and (least := self.minimumSizeHint()) != self._least:
            self._least = least
            self.updateGeometry()
        return super().viewportEvent(event)


def scrolling(widget: QWidget, *, sideways: bool = False) -> QScrollArea:
    """Up and down only, so that it asks its neighbours for the width that it needs, unless `sideways`."""
    return _Scrolling(widget, sideways)


def tabs(name: str) -> QTabWidget:
    made = QTabWidget()
    made.tabBar().setAccessibleName(name)
    return made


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
    made.setIconSize(px_size(16, 16))
    made.setToolTip(name)
    made.setAccessibleName(name)
    made.clicked.connect(lambda: clicked())
    return made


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
