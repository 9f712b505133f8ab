"""Panes side by side or one above another, which keep the sizes that the user drags them to."""

from PySide6.QtCore import QEvent, QSize, Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QLayout, QSplitter, QTabBar, QWidget

from armoury.ui.preferences import Place
from armoury.ui.widgets.layout import STRETCH, column, row
from armoury.ui.zoom import px, unzoomed

_CHANGES_OF_ROOM = (QEvent.Type.Resize, QEvent.Type.LayoutRequest)
Pane = tuple[QWidget, int]
"""With its size until the user changes it."""


class Panes(QSplitter):
    def __init__(self, place: Place, name: str, *panes: Pane, growing: int, upright: bool = False) -> None:
        """The pane at index `growing` takes any spare room, and gives up a fifth before all shrink alike."""
        super().__init__(Qt.Orientation.Vertical if upright else Qt.Orientation.Horizontal)
        self._place = place.everywhere
        self.setObjectName(name)
        self.setHandleWidth(1)
        self.setChildrenCollapsible(False)
        for pane, _ in panes:
            self.addWidget(pane)
        self._growing = growing
        self._take_up(name, [size for _, size in panes])
        self.splitterMoved.connect(self._remember)

    def use_sizes(self, name: str, *sizes: int) -> None:
        """Change to another arrangement, which is remembered under a name of its own."""
        if self._key != f"panes/{name}":
            self._take_up(name, list(sizes))
            self.share_out()

    def _take_up(self, name: str, sizes: list[int]) -> None:
        self._key = f"panes/{name}"
        self._wanted = [px(size) for size in self._place.lengths(self._key, sizes)]

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.share_out()

    def share_out(self) -> None:
        sizes = list(self._wanted)
        room = self.height() if self.orientation() == Qt.Orientation.Vertical else self.width()
        spare = room - sum(sizes) - self.handleWidth() * (len(sizes) - 1)
        sizes[self._growing] += max(spare, -sizes[self._growing] // 5)
        self.setSizes(sizes)

    def _remember(self) -> None:
        self._wanted = self.sizes()
        self._place.remember_lengths(self._key, map(unzoomed, self.sizes()))


class PanesOrTabs(QWidget):
    """Where there is too little room for the panes side by side, it shows one at a time."""

    def __init__(self, panes: Panes, titles: tuple[str, ...]) -> None:
        super().__init__()
        self._panes = panes
        self._tabs = QTabBar(expanding=False, drawBase=False)
        self._tabs.setAccessibleName(" or ".join(titles))
        for title in titles:
            self._tabs.addTab(title)
        self._tabs.hide()
        self._offered = len(titles)
        self._tabs.currentChanged.connect(self._arrange)
        layout = column(self._tabs, (panes, 1), spacing=0)
        layout.setSizeConstraint(QLayout.SizeConstraint.SetNoConstraint)
        self.setLayout(layout)

    def show_first(self) -> None:
        self._tabs.setCurrentIndex(0)

    def show_last(self) -> None:
        self._tabs.setCurrentIndex(self._offered - 1)

    def offer_last(self, is_offered: bool) -> None:
        """Whether the last pane is there at all."""
        count = self._panes.count() if is_offered else self._panes.count() - 1
        if count != self._offered:
            self._offered = count
            self.show_first()
            self._arrange()

    def minimumSizeHint(self) -> QSize:
        return QSize(max(self._least_widths()), super().minimumSizeHint().height())

    def event(self, event: QEvent) -> bool:
        if event.type() in _CHANGES_OF_ROOM and self._is_narrow == self._tabs.isHidden():
            self._arrange()
        return super().event(event)

    @property
    def _is_narrow(self) -> bool:
        return self._offered > 1 and self.width() <= sum(self._least_widths())

    def _arrange(self) -> None:
        is_narrow = self._is_narrow
        self._tabs.setVisible(is_narrow)
        for number, pane in enumerate(self._each_pane()):
            pane.setHidden(number >= self._offered or (is_narrow and number != self._tabs.currentIndex()))
        self._panes.share_out()

    def _least_widths(self) -> list[int]:
        return [max(pane.minimumWidth(), pane.minimumSizeHint().width()) for pane in self._each_pane()]

    def _each_pane(self) -> list[QWidget]:
        return [pane for number in range(self._panes.count()) if (pane := self._panes.widget(number))]


class Folding(QWidget):
    """Two rows of controls on one line, or on two where one is too short."""

    def __init__(self, first: QLayout, second: QLayout) -> None:
        super().__init__()
        self._halves = first, second
        self._layout = row(row(first, STRETCH), second, spacing=6)
        self._layout.setStretch(0, 1)
        self._layout.setAlignment(second, Qt.AlignmentFlag.AlignLeft)
        self._layout.setSizeConstraint(QLayout.SizeConstraint.SetNoConstraint)
        self.setLayout(self._layout)

    def minimumSizeHint(self) -> QSize:
        widest = max(each.minimumSize().width() for each in self._halves)
        return QSize(widest, super().minimumSizeHint().height())

    def resizeEvent(self, event: QResizeEvent) -> None:
        needed = sum(each.minimumSize().width() for each in self._halves) + self._layout.spacing()
        way = QBoxLayout.Direction
        self._layout.setDirection(way.LeftToRight if needed <= self.width() else way.TopToBottom)
