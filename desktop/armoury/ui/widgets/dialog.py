"""What every dialog does alike: it fits the screen, tabs in reading order, and has a page in the manual."""

from PySide6.QtCore import QEvent, QObject, QPoint, QRect, QSize, Qt
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QDialog, QLayout, QWidget

from armoury.ui.widgets.layout import column, frame, scrolling
from armoury.ui.widgets.tabbing import tab_on
from armoury.ui.zoom import px, px_size

_WINDOW_FRAME = QSize(16, 44)


class Dialog(QDialog):
    def __init__(self, parent: QWidget | None, title: str, topic: str = "") -> None:
        """`topic` is where F1 opens the manual."""
        super().__init__(parent)
        self.setWindowTitle(title)
        self.topic = topic
        self._sheet: QWidget | None = None
        self._wanted = QSize()
        if topic:
            QShortcut(QKeySequence("F1"), self, self._open_manual)

    def delete_when_closed(self) -> None:
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)

    def lay_out(self, layout: QLayout, width: int, height: int = 0) -> None:
        """It opens at least this large if the screen allows, and scrolls if the screen is too small."""
        self._sheet, self._wanted = frame(layout), QSize(px(width), px(height))
        self.setLayout(column(scrolling(self._sheet, sideways=True)))
        self._sheet.installEventFilter(self)

    def grow_to(self, width: int, height: int) -> None:
        self._wanted = px_size(width, height)
        self._fit()

    def setVisible(self, visible: bool) -> None:
        if visible and not self.testAttribute(Qt.WidgetAttribute.WA_Resized):
            self._fit()
        super().setVisible(visible)

    def focusNextPrevChild(self, next: bool) -> bool:
        return tab_on(self, forwards=next) or super().focusNextPrevChild(next)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if watched is self._sheet and event.type() == QEvent.Type.LayoutRequest:
            self.setMinimumSize(self._needed(self.width()).boundedTo(self._room))
        return super().eventFilter(watched, event)

    def _fit(self) -> None:
        self.resize(self._wanted.expandedTo(self._needed(self._wanted.width())).boundedTo(self._room))
        # Left to Qt, a tall dialog can have its title bar above the screen.
        screen, parent = self.screen().availableGeometry(), self.parentWidget()
        place = QRect(QPoint(), self.size() + _WINDOW_FRAME)
        place.moveCenter((parent.window().frameGeometry() if parent else screen).center())
        self.move(
            max(screen.left(), min(place.left(), screen.right() - place.width())),
            max(screen.top(), min(place.top(), screen.bottom() - place.height())),
        )

    def _needed(self, width: int) -> QSize:
        assert self._sheet
        self._sheet.ensurePolished()
        least = self._sheet.minimumSizeHint()
        if not self._wanted.height() and self._sheet.hasHeightForWidth():
            least.setHeight(self._sheet.heightForWidth(max(width, least.width())))
        return least

    @property
    def _room(self) -> QSize:
        return self.screen().availableSize() - _WINDOW_FRAME

    def _open_manual(self) -> None:
        from armoury.ui.manual import open_manual  # The manual is a dialog too.

        open_manual(self, self.topic)
