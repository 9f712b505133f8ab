"""A label that gives way when its text is too long, instead of widening the window."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QLabel, QSizePolicy

from armoury.ui.widgets.layout import styled
from armoury.ui.widgets.painting import write


class ElidedLabel(QLabel):
    def __init__(self, text: str = "", role: str = "") -> None:
        super().__init__()
        styled(self, role).setTextFormat(Qt.TextFormat.PlainText)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.setText(text)

    def minimumSizeHint(self) -> QSize:
        return QSize(40, super().minimumSizeHint().height())

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            ink = self.palette().color(self.foregroundRole())
            write(painter, self.contentsRect(), self.text(), self.font(), ink)
