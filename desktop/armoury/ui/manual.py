"""The manual, shown from the same Markdown files that the repository holds."""

from PySide6.QtCore import Qt, QUrl
from PySide6.QtWidgets import QDialog, QTextBrowser, QWidget

from armoury.core.bundle import bundled
from armoury.ui.widgets.layout import STRETCH, button, column, row


class ManualDialog(QDialog):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle("Armoury Manual")
        self.browser = QTextBrowser(openExternalLinks=True)
        self.browser.document().setDocumentMargin(18)
        self.browser.setSource(QUrl.fromLocalFile(bundled("manual", "index.md")))
        tools = row(
            button("Back", self.browser.backward), button("Contents", self.browser.home), STRETCH, margins=8
        )
        self.setLayout(column(tools, self.browser, spacing=0))
        self.resize(860, 640)
