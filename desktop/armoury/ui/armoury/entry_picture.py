"""An entry's picture, or the icon that its cards have for want of one."""

from PySide6.QtCore import QPointF, QRectF, QSize, QSizeF, Qt
from PySide6.QtGui import QImage, QPainter, QPaintEvent
from PySide6.QtSvg import QSvgRenderer

from armoury.core.icons import icon_for, icon_svg
from armoury.core.records import Entry
from armoury.core.values import picture_bytes
from armoury.ui.document import Document
from armoury.ui.theme import colours
from armoury.ui.widgets.fields import OnEdit
from armoury.ui.widgets.picture_button import PictureButton
from armoury.ui.zoom import px_size


class EntryPicture(PictureButton):
    def __init__(self, document: Document, on_edit: OnEdit) -> None:
        super().__init__(document, "picture", on_edit)
        self.setFixedSize(px_size(44, 30))
        self._look: tuple[str | None, str] | None = None

    def show_entry(self, entry: Entry) -> None:
        self.removal.setEnabled(bool(entry.picture))
        if (look := (entry.picture, icon_for(entry))) != self._look:
            self._look = look
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not self._look:
            return
        picture, icon = self._look
        image = QImage.fromData(picture_bytes(picture)) if picture else None
        room = QSizeF(self.size() - QSize(4, 4))
        shape = QSizeF(image.size()) if image else QSizeF(1, 1)
        box = QRectF(QPointF(), shape.scaled(room, Qt.AspectRatioMode.KeepAspectRatio))
        box.moveCenter(QRectF(self.rect()).center())
        with QPainter(self) as painter:
            painter.setRenderHints(
                QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform
            )
            if image:
                painter.drawImage(box, image)
            else:
                QSvgRenderer(icon_svg(icon, colours().text).encode()).render(painter, box)
