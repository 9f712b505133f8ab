"""The picture at the head of a sheet, and the dialog that crops it."""

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QImage, QKeyEvent, QMouseEvent, QPainter, QPainterPath, QPaintEvent, QPen
from PySide6.QtWidgets import QSlider, QWidget

from armoury.core.portrait import CLOSEST_ZOOM, Crop, Portrait
from armoury.core.values import picture_bytes
from armoury.ui.characters.subject import Subject
from armoury.ui.widgets.dialog import Dialog
from armoury.ui.widgets.layout import STRETCH, button, column, label, row
from armoury.ui.widgets.painting import focus_ring, portrait, portrait_look
from armoury.ui.widgets.picture_button import PictureButton
from armoury.ui.zoom import px_size

_STEPS = {Qt.Key.Key_Left: (-5, 0), Qt.Key.Key_Right: (5, 0), Qt.Key.Key_Up: (0, -5), Qt.Key.Key_Down: (0, 5)}


class PortraitButton(PictureButton):
    def __init__(self, subject: Subject) -> None:
        super().__init__(
            subject.document,
            "portrait",
            lambda picture: subject.edit({"portrait": picture, "portrait_crop": None}, "portrait"),
        )
        self._subject = subject
        self._look: object = None
        self.setFixedSize(px_size(104, 104))
        self._cropping = self.menu().addAction("Move the Crop…", self._crop)
        self.menu().insertAction(self.removal, self._cropping)
        subject.shown.connect(self._show)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if self._subject.id in self._subject.campaign.characters:
            with QPainter(self) as painter:
                portrait(painter, self.rect().adjusted(2, 2, -2, -2), self._subject.character)

    def _show(self) -> None:
        character = self._subject.character
        for action in (self._cropping, self.removal):
            action.setEnabled(bool(character.portrait))
        if (look := portrait_look(character)) != self._look:
            self._look = look
            self.update()

    def _crop(self) -> None:
        dialog = CropDialog(self._subject.character.cropped_portrait, self)
        if dialog.exec():
            self._subject.edit({"portrait_crop": dialog.view.crop.data()}, "portrait's crop")
        dialog.deleteLater()


class CropDialog(Dialog):
    def __init__(self, shown: Portrait, parent: QWidget) -> None:
        super().__init__(parent, "Move the Crop", "window.md")
        self.view = _CropView(shown)
        zoom = QSlider(Qt.Orientation.Horizontal)
        zoom.setAccessibleName("Zoom")
        zoom.setRange(100, CLOSEST_ZOOM)
        zoom.setSingleStep(10)
        zoom.setPageStep(50)
        zoom.setValue(shown.crop.zoom)
        zoom.valueChanged.connect(lambda value: self.view.change(zoom=value))
        keep = button("Crop", self.accept, "primary")
        keep.setDefault(True)
        hint = label("Drag the square, or move it with the arrow keys.", "muted")
        foot = row(STRETCH, button("Cancel", self.reject), keep)
        self.lay_out(column((self.view, 1), hint, row(label("Zoom"), (zoom, 1)), foot, margins=14), 400)


class _CropView(QWidget):
    def __init__(self, shown: Portrait) -> None:
        super().__init__()
        self.crop: Crop = shown.crop
        self._image = QImage.fromData(picture_bytes(shown.picture))
        self._held_at = QPointF()
        self.setAccessibleName("Crop")
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setCursor(Qt.CursorShape.SizeAllCursor)
        self.setMinimumSize(px_size(320, 320))

    def change(self, **fields: int) -> None:
        self.crop = self.crop.edited(fields, "Crop")
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        whole, square = self._boxes()
        outside = QPainterPath()
        outside.addRect(whole)
        outside.addRect(square)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            painter.drawImage(whole, self._image)
            painter.fillPath(outside, QColor(0, 0, 0, 150))
            painter.setPen(QPen(QColor("#ffffff"), 1.5))
            painter.drawRect(square)
            if self.hasFocus():
                focus_ring(painter, self.rect())

    def mousePressEvent(self, event: QMouseEvent) -> None:
        square, at = self._boxes()[1], event.position()
        self._held_at = (at if square.contains(at) else square.center()) - square.topLeft()
        self.mouseMoveEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        whole, square = self._boxes()
        slid, room = event.position() - self._held_at - whole.topLeft(), whole.size() - square.size()
        self._slide_to(
            100 * slid.x() / room.width() if room.width() > 1 else self.crop.across,
            100 * slid.y() / room.height() if room.height() > 1 else self.crop.down,
        )

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if step := _STEPS.get(Qt.Key(event.key())):
            self._slide_to(self.crop.across + step[0], self.crop.down + step[1])
        else:
            super().keyPressEvent(event)

    def _slide_to(self, across: float, down: float) -> None:
        self.change(across=round(min(max(across, 0), 100)), down=round(min(max(down, 0), 100)))

    def _boxes(self) -> tuple[QRectF, QRectF]:
        """Where the whole picture is drawn, and the square on it."""
        width, height = max(1, self._image.width()), max(1, self._image.height())
        scale = min((self.width() - 8) / width, (self.height() - 8) / height)
        whole = QRectF(QPointF(), QSizeF(width, height) * scale)
        whole.moveCenter(QRectF(self.rect()).center())
        square = QRectF(*(scale * each for each in self.crop.square(width, height)))
        return whole, square.translated(whole.topLeft())
