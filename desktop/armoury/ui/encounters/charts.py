"""The forecast's pictures."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from PySide6.QtCore import QRect
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from armoury.campaign.forecast import Combatant, Fate, Verdict
from armoury.core.wording import percent
from armoury.ui.theme import colours
from armoury.ui.widgets.painting import CENTRE, RIGHT, SMALL, fill_rounded, sized, write
from armoury.ui.zoom import from_right, px

_MOST_COLUMNS = 25
_NAME_WIDTH, _FATE_HEIGHT = 170, 21
_FATES = ("Dead", "Down", "Fled")


def side_colour(side: int) -> QColor:
    return QColor(colours().side(side))


def verdict_colour(verdict: Verdict) -> QColor:
    return colours().severity(0.15 + 0.85 * list(Verdict).index(verdict) / (len(Verdict) - 1))


class Bar(NamedTuple):
    label: str
    chance: float
    text: str
    colour: Callable[[], QColor]
    """Asked at each painting, since the theme may change."""


class Bars(QWidget):
    def __init__(self, name: str, line_height: int, label_width: int = _NAME_WIDTH) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self._line, self._label_width = px(line_height), px(label_width)
        self.bars: Sequence[Bar] = ()

    def show_bars(self, bars: Sequence[Bar]) -> None:
        self.bars = bars
        self.setAccessibleDescription("; ".join(f"{bar.label} {bar.text}" for bar in bars))
        self.setFixedHeight(self._line * len(bars))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, font, inset = colours(), self.font(), self._line // 4
        with QPainter(self) as painter:
            for number, bar in enumerate(self.bars):
                line = QRect(0, number * self._line, self.width(), self._line)
                track = line.adjusted(self._label_width, inset, -px(100), -inset)
                write(
                    painter, QRect(0, line.top(), track.left() - 8, self._line), bar.label, font, theme.text
                )
                write(painter, line, bar.text, font, theme.text, RIGHT)
                fill_rounded(painter, track, theme.line, 3)
                track.setWidth(round(track.width() * bar.chance))
                fill_rounded(painter, track, bar.colour(), 3)


class VerdictScale(QWidget):
    """Every verdict in order, with the one that holds picked out."""

    def __init__(self) -> None:
        super().__init__()
        self.setFixedHeight(px(8))
        self._verdict = Verdict.EASY

    def show_verdict(self, verdict: Verdict) -> None:
        self._verdict = verdict
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        width, reached = self.width() // len(Verdict), list(Verdict).index(self._verdict)
        with QPainter(self) as painter:
            for place in range(len(Verdict)):
                fill = verdict_colour(self._verdict) if place <= reached else colours().line
                fill_rounded(painter, QRect(place * width, 0, width - 3, self.height()), fill, 3)


class FatesChart(QWidget):
    """For each fighter, the chances of ending dead, down but alive, and fled. No fight counts in two."""

    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName("What becomes of each")
        self.rows: list[tuple[Combatant, tuple[float, ...]]] = []

    def show_fates(self, fates: Sequence[Fate]) -> None:
        """A mount is left out unless something can befall it."""
        self.rows = [
            (each.fighter, (each.dead, each.down - each.dead, each.fled))
            for each in fates
            if each.down or not each.fighter.is_mount
        ]
        self.setAccessibleDescription(
            "; ".join(
                f"{fighter.name}: {', '.join(f'{f} {percent(c)}' for f, c in zip(_FATES, own, strict=True))}"
                for fighter, own in self.rows
            )
        )
        self.setFixedHeight(px(_FATE_HEIGHT) * (len(self.rows) + 1))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, font, height = colours(), self.font(), px(_FATE_HEIGHT)
        fills = theme.severity(1), theme.severity(0.5), QColor(theme.disabled)
        heading, head = sized(font, SMALL, bold=True), QRect(0, 0, self.width(), height)
        cells = [from_right(head, (len(_FATES) - place) * 58, 58) for place in range(len(_FATES))]
        with QPainter(self) as painter:
            write(painter, head, self.accessibleName().upper(), heading, theme.accent_text)
            for fate, fill, cell in zip(_FATES, fills, cells, strict=True):
                used = write(painter, cell, fate, heading, theme.muted, RIGHT)
                fill_rounded(painter, from_right(cell.adjusted(0, 0, -used, 0), 11, 8, 8), fill, 2)
            for number, (fighter, chances) in enumerate(self.rows, 1):
                line = head.translated(0, number * height)
                fill_rounded(painter, QRect(0, line.top() + 3, 3, height - 6), side_colour(fighter.side), 1)
                write(
                    painter,
                    QRect(px(9), line.top(), px(_NAME_WIDTH - 16), height),
                    fighter.name,
                    font,
                    theme.text,
                )
                track = line.adjusted(
                    px(_NAME_WIDTH), height // 4, cells[0].left() - line.right(), -(height // 4)
                )
                fill_rounded(painter, track, theme.line, 3)
                for place in reversed(range(len(_FATES))):
                    part = QRect(track.topLeft(), track.size())
                    part.setWidth(round(track.width() * sum(chances[: place + 1])))
                    fill_rounded(painter, part, fills[place], 3)
                    text, ink = (
                        (percent(chances[place]), theme.text) if chances[place] else ("–", theme.muted)
                    )
                    write(painter, cells[place].translated(0, line.top()), text, font, ink, RIGHT)


class RoundsChart(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName("Rounds")
        self.setFixedHeight(px(84))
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
