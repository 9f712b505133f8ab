"""The picture at the head of a sheet."""

from base64 import b64encode
from pathlib import Path

from PySide6.QtCore import QBuffer, QSize, Qt
from PySide6.QtGui import (
    QDragEnterEvent,
    QDropEvent,
    QImage,
    QImageReader,
    QImageWriter,
    QPainter,
    QPaintEvent,
)
from PySide6.QtWidgets import QApplication, QFileDialog, QMenu, QToolButton

from armoury.ui.characters.subject import Subject
from armoury.ui.widgets.painting import portrait
from armoury.ui.zoom import px_size

_LONGEST_SIDE = 512
"""Enough for a card at 300 dots to the inch, and small enough to save with every edit."""
_BYTES_PER_PIXEL = 4


class PortraitButton(QToolButton):
    def __init__(self, subject: Subject) -> None:
        super().__init__()
        self._subject = subject
        self.setFixedSize(px_size(104, 104))
        self.setAccessibleName("Portrait")
        self.setToolTip("Click to choose a portrait, or drop a picture here")
        self.setAcceptDrops(True)
        self.setPopupMode(QToolButton.ToolButtonPopupMode.InstantPopup)
        menu = QMenu(self)
        menu.addAction("Choose a Picture…", self._choose)
        menu.addAction(
            "Paste", lambda: self._use(QApplication.clipboard().image(), "The clipboard has no picture.")
        )
        menu.addAction("Remove", lambda: subject.edit({"portrait": None}, "portrait"))
        self.setMenu(menu)
        subject.shown.connect(self.update)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if self._subject.id in self._subject.campaign.characters:
            with QPainter(self) as painter:
                portrait(painter, self.rect().adjusted(2, 2, -2, -2), self._subject.character)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        event.setAccepted(any(url.isLocalFile() for url in event.mimeData().urls()))

    def dropEvent(self, event: QDropEvent) -> None:
        self._load(Path(next(url for url in event.mimeData().urls() if url.isLocalFile()).toLocalFile()))

    def _choose(self) -> None:
        pictures = "Pictures (*.png *.jpg *.jpeg *.webp *.gif *.bmp *.svg);;All files (*)"
        if name := QFileDialog.getOpenFileName(self, "Choose a Portrait", filter=pictures)[0]:
            self._load(Path(name))

    def _load(self, path: Path) -> None:
        reader = QImageReader(str(path))
        reader.setAutoTransform(True)
        size, failure = reader.size(), f"{path.name} cannot be used as a portrait"
        pixels = size.width() * size.height()
        # Only a JPEG can be shrunk as it is decoded, without first taking its full size in memory.
        if reader.format() != b"jpeg" and pixels * _BYTES_PER_PIXEL > reader.allocationLimit() * 2**20:
            self._subject.document.refused.emit(
                f"{failure}: at {round(pixels / 1e6):,} megapixels it is too large. "
                "Shrink it, or save it as a JPEG."
            )
            return
        if max(size.width(), size.height()) > _LONGEST_SIDE:
            reader.setScaledSize(_stored_size(size))
        image = reader.read()
        self._use(image, f"{failure}: {reader.errorString()}. Try a PNG or JPEG.")

    def _use(self, image: QImage, complaint: str) -> None:
        if image.isNull():
            self._subject.document.refused.emit(complaint)
        else:
            self._subject.edit({"portrait": _encoded(image)}, "portrait")


def _stored_size(size: QSize) -> QSize:
    shrunk = size.scaled(_LONGEST_SIDE, _LONGEST_SIDE, Qt.AspectRatioMode.KeepAspectRatio)
    return shrunk.expandedTo(QSize(1, 1))


def _encoded(image: QImage) -> str:
    if max(image.width(), image.height()) > _LONGEST_SIDE:
        image = image.scaled(_stored_size(image.size()), mode=Qt.TransformationMode.SmoothTransformation)
    kind = "png" if image.hasAlphaChannel() else "jpeg"
    buffer = QBuffer()
    QImageWriter(buffer, kind.encode()).write(image)
    return f"data:image/{kind};base64,{b64encode(buffer.data().data()).decode()}"
