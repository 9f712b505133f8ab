"""What every dialog does alike: it fits the screen, tabs in reading order, and has a page in the manual."""

from PySide6.QtCore import QSize, Qt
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
        self.setLayout(column(scrolling(self._sheet)))

    def grow_to(self, width: int, height: int) -> None:
        self._wanted = px_size(width, height)
        self._fit()
        self.move(self.screen().availableGeometry().center() - self.rect().center())

    def setVisible(self, visible: bool) -> None:
        if visible and not self.testAttribute(Qt.WidgetAttribute.WA_Resized):
            self._fit()
        super().setVisible(visible)

    def focusNextPrevChild(self, next: bool) -> bool:
        return tab_on(self, forwards=next) or super().focusNextPrevChild(next)

    def _fit(self) -> None:
        if sheet := self._sheet:
            sheet.ensurePolished()
            size = self._wanted.expandedTo(sheet.minimumSizeHint())
            if not self._wanted.height():
                size.setHeight(max(size.height(), sheet.heightForWidth(size.width())))
            self.resize(size.boundedTo(self.screen().availableSize() - _WINDOW_FRAME))

    def _open_manual(self) -> None:
        from armoury.ui.manual import open_manual  # The manual is a dialog too.

        open_manual(self, self.topic)
