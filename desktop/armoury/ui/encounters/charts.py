"""The forecast's pictures."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from PySide6.QtCore import QRect
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from armoury.ui.theme import colours
from armoury.ui.widgets.painting import CENTRE, RIGHT, SMALL, fill_rounded, sized, write
from armoury.ui.zoom import px

_MOST_COLUMNS = 25


class Bar(NamedTuple):
    label: str
    chance: float
    text: str
    side: int | None


class Bars(QWidget):
    def __init__(self, name: str, line_height: int, *, bold: bool = False) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self._line, self._bold = px(line_height), bold
        self.bars: Sequence[Bar] = ()

    def show_bars(self, bars: Sequence[Bar]) -> None:
        self.bars = bars
        self.setAccessibleDescription("; ".join(f"{bar.label} {bar.text}" for bar in bars))
        self.setFixedHeight(self._line * len(bars))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, font = colours(), sized(self.font(), 1.1 if self._bold else 1, bold=self._bold)
        with QPainter(self) as painter:
            for number, bar in enumerate(self.bars):
                line = QRect(0, number * self._line, self.width(), self._line)
                track = line.adjusted(px(180), self._line // 4, -px(110), -(self._line // 4))
                write(painter, line.adjusted(0, 0, px(172) - line.width(), 0), bar.label, font, theme.text)
                write(painter, line, bar.text, font, theme.text, RIGHT)
                fill_rounded(painter, track, theme.line, 3)
                track.setWidth(round(track.width() * bar.chance))
                fill_rounded(
                    painter,
                    track,
                    theme.muted if bar.side is None else theme.sides[bar.side % len(theme.sides)],
                    3,
                )


class RoundsChart(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName("Rounds")
        self.setFixedHeight(px(104))
        self._columns: list[tuple[int, int]] = []

    def show_rounds(self, rounds: Mapping[int, int]) -> None:
        """Long fights are gathered into columns of several rounds, each labelled with its last."""
        longest = max(rounds, default=0)
        step = max(1, -(-longest // _MOST_COLUMNS))
        self._columns = [
            (first + step - 1, sum(rounds.get(each, 0) for each in range(first, first + step)))
            for first in range(1, longest + 1, step)
        ]
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self._columns:
            return
        theme, floor = colours(), self.height() - px(18)
        width, tallest = (
            min(px(44), self.width() // len(self._columns)),
            max(times for _, times in self._columns),
        )
        with QPainter(self) as painter:
            for place, (last, times) in enumerate(self._columns):
                height = max(bool(times), round(times / tallest * floor))
                fill_rounded(
                    painter, QRect(place * width, floor - height, width - 2, height), theme.accent_text, 2
                )
                write(
                    painter,
                    QRect(place * width - 2, floor, width + 2, px(18)),
                    str(last),
                    sized(self.font(), SMALL),
                    theme.muted,
                    CENTRE,
                )
