"""Choosing, pasting or dropping a picture, which is shrunk to be stored."""

from base64 import b64encode
from pathlib import Path

from PySide6.QtCore import QBuffer, QSize, Qt
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QImage, QImageReader, QImageWriter
from PySide6.QtWidgets import QApplication, QFileDialog, QMenu, QToolButton

from armoury.core.values import LARGEST_PICTURE
from armoury.ui.document import Document
from armoury.ui.widgets.fields import OnEdit

_USUAL_PIXELS = 512
"""Enough for a card at 300 dots to the inch, and small enough to save with every edit."""
_BYTES_PER_PIXEL = 4


class PictureButton(QToolButton):
    def __init__(
        self, document: Document, noun: str, on_edit: OnEdit, longest_side: int = _USUAL_PIXELS
    ) -> None:
        """`on_edit` is given the picture as a record holds it, or None when it is removed."""
        super().__init__()
        self._document, self._noun, self._on_edit = document, noun, on_edit
        self._longest_side = longest_side
        self.setAccessibleName(noun.capitalize())
        self.setToolTip(f"Click to choose a {noun}, or drop one here")
        self.setAcceptDrops(True)
        self.setPopupMode(QToolButton.ToolButtonPopupMode.InstantPopup)
        menu = QMenu(self)
        menu.addAction("Choose a Picture…", self._choose)
        menu.addAction(
            "Paste", lambda: self._use(QApplication.clipboard().image(), "The clipboard has no picture.")
        )
        self.removal = menu.addAction("Remove", lambda: on_edit(None))
        self.setMenu(menu)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        event.setAccepted(any(url.isLocalFile() for url in event.mimeData().urls()))

    def dropEvent(self, event: QDropEvent) -> None:
        self._load(Path(next(url for url in event.mimeData().urls() if url.isLocalFile()).toLocalFile()))

    def _choose(self) -> None:
        pictures = "Pictures (*.png *.jpg *.jpeg *.webp *.gif *.bmp *.svg);;All files (*)"
        name, _ = QFileDialog.getOpenFileName(self, f"Choose a {self._noun.capitalize()}", filter=pictures)
        if name:
            self._load(Path(name))

    def _load(self, path: Path) -> None:
        reader = QImageReader(str(path))
        reader.setAutoTransform(True)
        size, failure = reader.size(), f"{path.name} cannot be used as a {self._noun}"
        pixels = size.width() * size.height()
        # Only a JPEG can be shrunk as it is decoded, without first taking its full size in memory.
        if reader.format() != b"jpeg" and pixels * _BYTES_PER_PIXEL > reader.allocationLimit() * 2**20:
            self._document.refused.emit(
                f"{failure}: at {round(pixels / 1e6):,} megapixels it is too large. "
                "Shrink it, or save it as a JPEG."
            )
            return
        if max(size.width(), size.height()) > self._longest_side:
            reader.setScaledSize(_stored_size(size, self._longest_side))
        image = reader.read()
        self._use(image, f"{failure}: {reader.errorString()}. Try a PNG or JPEG.")

    def _use(self, image: QImage, complaint: str) -> None:
        if image.isNull():
            self._document.refused.emit(complaint)
        else:
            self._on_edit(_encoded(image, self._longest_side))


def _stored_size(size: QSize, longest_side: int) -> QSize:
    shrunk = size.scaled(longest_side, longest_side, Qt.AspectRatioMode.KeepAspectRatio)
    return shrunk.expandedTo(QSize(1, 1))


def _encoded(image: QImage, longest_side: int) -> str:
    """As a JPEG, unless any of it is transparent. One too large to store is shrunk further."""
    if max(image.width(), image.height()) > longest_side:
        image = image.scaled(
            _stored_size(image.size(), longest_side), mode=Qt.TransformationMode.SmoothTransformation
        )
    kind = "png" if _has_transparency(image) else "jpeg"
    buffer = QBuffer()
    QImageWriter(buffer, kind.encode()).write(image)
    if buffer.size() > LARGEST_PICTURE:
        return _encoded(image, longest_side * 3 // 4)
    return f"data:image/{kind};base64,{b64encode(buffer.data().data()).decode()}"


def _has_transparency(image: QImage) -> bool:
    """Many a PNG has an alpha channel that it does not use."""
    with_alpha = QImage.Format.Format_ARGB32
    opaque = image.convertToFormat(QImage.Format.Format_RGB32)
    return image.convertToFormat(with_alpha) != opaque.convertToFormat(with_alpha)
