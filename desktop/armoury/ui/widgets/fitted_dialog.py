"""A dialog that fits the screen and tabs in reading order. All but the manual use it through `Dialog`."""

from PySide6.QtCore import QEvent, QMargins, QObject, QPoint, QRect, QSize, Qt
from PySide6.QtWidgets import QDialog, QFrame, QLayout, QWidget

from armoury.ui.document import Document
from armoury.ui.widgets.banner import Banner
from armoury.ui.widgets.layout import column, scrolling
from armoury.ui.widgets.tabbing import tab_on
from armoury.ui.zoom import px_size

_WINDOW_FRAME = QMargins(8, 36, 8, 8)


class FittedDialog(QDialog):
    def __init__(self, parent: QWidget | None, title: str) -> None:
        super().__init__(parent)
        self.setWindowTitle(title)
        self._sheet: QWidget | None = None
        self._wanted = QSize()
        self._outer = column(spacing=0)
        self._watched_document: Document | None = None
        self._saving_banner: Banner | None = None

    def delete_when_closed(self) -> None:
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)

    def warn_when_unsaved(self, document: Document, *, with_remedies: bool = False) -> None:
        """For a dialog that edits the campaign: it shows a banner while saving has stopped."""
        self._watched_document = document
        banner = self._saving_banner = Banner(lambda: document, with_remedies=with_remedies)
        banner.setParent(self)
        self._outer.insertWidget(0, banner)
        document.saving_tried.connect(banner.refresh)
        banner.installEventFilter(self)
        banner.refresh()

    def lay_out(self, layout: QLayout, width: int, height: int = 0) -> None:
        """It opens at least this large if the screen allows, and scrolls if the screen is too small."""
        self._sheet, self._wanted = QFrame(), px_size(width, height)
        self._outer.addWidget(scrolling(self._sheet, sideways=True), 1)
        self.setLayout(self._outer)
        self._sheet.setLayout(layout)  # Last, since Qt styles every widget again at each nesting.
        self._sheet.installEventFilter(self)

    def grow_to(self, width: int, height: int) -> None:
        self._wanted = px_size(width, height)
        self._fit()

    def setVisible(self, visible: bool) -> None:
        if visible and not self.testAttribute(Qt.WidgetAttribute.WA_Resized):
            self._fit()
        super().setVisible(visible)

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.ActivationChange and self.isActiveWindow() and self._watched_document:
            self._watched_document.save()
        super().changeEvent(event)

    def focusNextPrevChild(self, next: bool) -> bool:
        return tab_on(self, forwards=next) or super().focusNextPrevChild(next)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.LayoutRequest, QEvent.Type.ShowToParent) and self._sheet:
            self.setMinimumSize(self._needed(self.width()).boundedTo(self._room.size()))
        return super().eventFilter(watched, event)

    def _fit(self) -> None:
        """Left to Qt, a tall dialog can have its title bar above the screen."""
        room, parent = self._room, self.parentWidget()
        size = self._wanted.expandedTo(self._needed(self._wanted.width())).boundedTo(room.size())
        centre = (parent.window().geometry() if parent else room).center()
        left = max(room.left(), min(centre.x() - size.width() // 2, room.right() - size.width()))
        top = max(room.top(), min(centre.y() - size.height() // 2, room.bottom() - size.height()))
        self.setGeometry(QRect(QPoint(left, top), size))

    def _needed(self, width: int) -> QSize:
        assert self._sheet
        self._sheet.ensurePolished()
        least = self._sheet.minimumSizeHint()
        if not self._wanted.height() and self._sheet.hasHeightForWidth():
            least.setHeight(self._sheet.heightForWidth(max(width, least.width())))
        if self._saving_banner and self._saving_banner.isVisibleTo(self):
            least += QSize(0, self._saving_banner.heightForWidth(max(width, least.width())))
        return least

    @property
    def _room(self) -> QRect:
        return self.screen().availableGeometry().marginsRemoved(_WINDOW_FRAME)
