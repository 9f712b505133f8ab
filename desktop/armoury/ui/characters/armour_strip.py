"""A weapon's result against each armour, in one line of a sheet."""

from collections.abc import Sequence

from PySide6.QtCore import QEvent, QRect
from PySide6.QtGui import QHelpEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QToolTip, QWidget

from armoury.core.matchup import ArmourResult
from armoury.ui.matchups.explanation import in_words
from armoury.ui.theme import colours
from armoury.ui.widgets.layout import tip
from armoury.ui.widgets.painting import CENTRE, SMALL, heat_cell, sized, write, write_wrapped
from armoury.ui.zoom import px_size

_WIDTH = 380


class _Strip(QWidget):
    def __init__(self, height: int) -> None:
        super().__init__()
        self.setFixedSize(px_size(_WIDTH, height))

    def boxes(self, count: int) -> list[QRect]:
        width = self.width() // max(1, count)
        return [QRect(number * width, 0, width - 3, self.height()) for number in range(count)]


class StripHeadings(_Strip):
    def __init__(self) -> None:
        super().__init__(18)
        self.titles: Sequence[str] = ()

    def show_titles(self, titles: Sequence[str]) -> None:
        if titles != self.titles:
            self.titles = titles
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            for title, box in zip(self.titles, self.boxes(len(self.titles)), strict=True):
                write(painter, box, title, sized(self.font(), SMALL), colours().muted, CENTRE)


class ArmourStrip(_Strip):
    def __init__(self) -> None:
        super().__init__(35)
        self.results: Sequence[ArmourResult] = ()

    def show_results(self, results: Sequence[ArmourResult]) -> None:
        if [_look(each) for each in results] != [_look(each) for each in self.results]:
            self.setAccessibleName(", ".join(result.headline for result in results))
            self.update()
        self.results = results

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            for result, box in zip(self.results, self.boxes(len(self.results)), strict=True):
                ink = heat_cell(painter, box, result.severity)
                write_wrapped(painter, box, result.headline, sized(self.font(), SMALL), ink, CENTRE)

    def event(self, event: QEvent) -> bool:
        if event.type() != QEvent.Type.ToolTip or not isinstance(event, QHelpEvent):
            return super().event(event)
        for result, box in zip(self.results, self.boxes(len(self.results)), strict=True):
            if box.contains(event.pos()):
                QToolTip.showText(event.globalPos(), tip(in_words(result.explain())), self, box)
        return True


def _look(result: ArmourResult) -> tuple[str, float | None]:
    return result.headline, result.severity
