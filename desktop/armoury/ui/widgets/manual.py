"""The manual, shown from the same Markdown files that the repository holds."""

import re
from collections.abc import Iterator

from PySide6.QtCore import Qt, QUrl
from PySide6.QtGui import (
    QColor,
    QImage,
    QKeySequence,
    QResizeEvent,
    QShortcut,
    QTextBlock,
    QTextCursor,
    QTextDocument,
    QTextFormat,
    QTextFrame,
    QTextFrameFormat,
    QTextTable,
)
from PySide6.QtWidgets import QTextBrowser, QWidget

from armoury.core.bundle import bundled
from armoury.ui.theme import colours
from armoury.ui.widgets.fitted_dialog import FittedDialog
from armoury.ui.widgets.layout import STRETCH, button, column, row, rule
from armoury.ui.widgets.picker import search_box
from armoury.ui.zoom import px

CONTENTS = "index.md"
_MARGIN = 18


def show_topic(parent: QWidget, topic: str) -> None:
    """`topic` is a page, and perhaps a heading, written as a link to it: "window.md#keys"."""
    direct = Qt.FindChildOption.FindDirectChildrenOnly
    dialog = parent.findChild(ManualDialog, options=direct) or ManualDialog(parent)
    dialog.show()
    dialog.browser.go_to(topic)
    dialog.activateWindow()


class ManualDialog(FittedDialog):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, "Armoury Manual")
        self.delete_when_closed()
        self.browser = _Browser()
        back = button("Back", self.browser.backward)
        back.setEnabled(False)
        self.browser.backwardAvailable.connect(back.setEnabled)
        search = search_box("Find on this page")
        search.textEdited.connect(lambda text: self.browser.find_next(text, from_the_top=True))
        search.returnPressed.connect(lambda: self.browser.find_next(search.text()))
        QShortcut(QKeySequence.StandardKey.Find, self, search.setFocus)
        tools = row(
            back, button("Contents", lambda: self.browser.go_to(CONTENTS)), STRETCH, search, margins=8
        )
        self.lay_out(column(tools, rule(), self.browser, spacing=0), 900, 680)
        self.browser.setFocus()


class _Browser(QTextBrowser):
    """Qt's Markdown has no anchors for headings, no padding in tables, and no limit to a picture's width."""

    def __init__(self) -> None:
        super().__init__(openExternalLinks=True)
        self.setAccessibleName("Manual")
        self.sourceChanged.connect(self._dress)

    def go_to(self, topic: str) -> None:
        page, _, heading = topic.partition("#")
        address = QUrl.fromLocalFile(bundled("manual", page))
        if heading:
            address.setFragment(heading)
        self.setSource(address)

    def find_next(self, text: str, *, from_the_top: bool = False) -> None:
        if from_the_top or not self.find(text):
            self.moveCursor(QTextCursor.MoveOperation.Start)
            self.find(text)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit_pictures()

    def loadResource(self, type: int, name: QUrl | str) -> object:
        if type != QTextDocument.ResourceType.ImageResource.value:
            return super().loadResource(type, name)
        return self._picture(QUrl(name))

    def _dress(self, address: QUrl) -> None:
        self.document().setDocumentMargin(_MARGIN)
        for each in self.document().rootFrame().childFrames():
            _pad(each)
        for block in self._blocks():
            if block.blockFormat().headingLevel():
                cursor, spacing = QTextCursor(block), block.blockFormat()
                spacing.setTopMargin(px(16))
                spacing.setBottomMargin(px(4))
                cursor.setBlockFormat(spacing)
                cursor.movePosition(QTextCursor.MoveOperation.EndOfBlock, QTextCursor.MoveMode.KeepAnchor)
                anchor = cursor.charFormat()
                anchor.setAnchor(True)
                anchor.setAnchorNames([anchor_of(block.text())])
                cursor.setCharFormat(anchor)
        self._fit_pictures()
        if address.hasFragment():
            self.scrollToAnchor(address.fragment())

    def _fit_pictures(self) -> None:
        document = self.document()
        for each in document.allFormats():
            if each.isImageFormat():
                name = QUrl(each.stringProperty(QTextFormat.Property.ImageName))
                document.addResource(QTextDocument.ResourceType.ImageResource, name, self._picture(name))
                document.markContentsDirty(0, document.characterCount())

    def _picture(self, name: QUrl) -> QImage:
        picture, ratio = QImage(bundled("manual", "images", name.fileName())), self.devicePixelRatioF()
        room = self.width() - self.verticalScrollBar().sizeHint().width() - 2 * _MARGIN - 4
        width = round(max(1, min(picture.width(), room)) * ratio)
        picture = picture.scaledToWidth(width, Qt.TransformationMode.SmoothTransformation)
        picture.setDevicePixelRatio(ratio)
        return picture

    def _blocks(self) -> Iterator[QTextBlock]:
        return map(self.document().findBlockByNumber, range(self.document().blockCount()))


def anchor_of(heading: str) -> str:
    """As GitHub makes them, so that one link works in both places."""
    return re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-")


def _pad(table: QTextFrame) -> None:
    if isinstance(table, QTextTable):
        style = table.format()
        style.setBorderCollapse(True)
        style.setBorder(1)
        style.setBorderStyle(QTextFrameFormat.BorderStyle.BorderStyle_Solid)
        style.setBorderBrush(QColor(colours().line))
        style.setCellPadding(px(4))
        style.setTopMargin(px(6))
        style.setBottomMargin(px(6))
        table.setFormat(style)
