"""Each side's attacks on the other, a line apiece."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QFontMetrics, QKeyEvent, QPainter, QResizeEvent

from armoury.campaign.comparing import best, why_harmless
from armoury.core.campaign import Campaign
from armoury.core.matchup import Matchup
from armoury.core.model import Model
from armoury.core.profile import Profile
from armoury.core.wording import percent
from armoury.ui.matchups.explanation import ExplanationView, in_words
from armoury.ui.theme import colours
from armoury.ui.widgets.painted_list import PaintedList
from armoury.ui.widgets.painting import RIGHT, SMALL, WRAPPED, outcome_bar, sized, write, write_wrapped
from armoury.ui.zoom import from_right, px, shifted

_INDENT = 18
_ROWS_AHEAD = 3


class Title(NamedTuple):
    text: str
    detail: str


class Attack(NamedTuple):
    matchup: Matchup
    in_return: bool

    @property
    def key(self) -> tuple[str, ...]:
        matchup = self.matchup
        return matchup.attacker.character.id, matchup.weapon.id, matchup.title, matchup.defender.character.id


class Hint(NamedTuple):
    text: str


Line = Title | Attack | Hint


def attack_lines(
    campaign: Campaign, attacker: Profile, defender: Profile, situation: Model, *, in_return: bool = False
) -> list[Line]:
    lines: list[Line] = [
        Attack(each, in_return) for each in campaign.system.matchups(attacker, defender, situation)
    ]
    remedy = why_harmless(campaign, attacker, defender, situation)
    return [*lines, Hint(remedy)] if remedy else lines


class AttackList(PaintedList[Line]):
    """Keeps `reasons` showing the selected attack."""

    uneven = True

    def __init__(self, reasons: ExplanationView) -> None:
        super().__init__("Attacks", 24)
        self._reasons = reasons
        self.setMinimumWidth(px(335))
        self._later_groups: Iterator[Sequence[Line]] = iter(())
        self.picked.connect(self._explain)
        self.verticalScrollBar().valueChanged.connect(self._scrolled)

    @property
    def attack(self) -> Attack | None:
        return self.current if isinstance(self.current, Attack) else None

    def show_groups(self, groups: Iterator[Sequence[Line]]) -> None:
        """Take only the groups that are in view or nearly so, and the others as they are scrolled to."""
        self._later_groups = iter(())
        self.show_lines(self._enough_to_fill_view([], groups))
        self._later_groups = groups

    def show_lines(self, lines: Sequence[Line], preferring: Matchup | None = None) -> None:
        """Keep the selected attack. If it has gone, select `preferring`, or the best of the first group."""
        attacks = {number: line for number, line in enumerate(lines) if isinstance(line, Attack)}
        numbers = {line.key: number for number, line in attacks.items()}
        pairs = groupby(
            (line.matchup for line in attacks.values()), lambda each: (each.attacker, each.defender)
        )
        fallback = preferring or next((best(matchups) for _, matchups in pairs), None)
        wanted = [self.attack.key] if self.attack else []
        wanted += [Attack(fallback, False).key] if fallback else []
        self.show_rows(lines, [numbers[key] for key in wanted if key in numbers][:1])
        self._explain()

    def can_select(self, value: Line) -> bool:
        return isinstance(value, Attack)

    def text_of(self, value: Line) -> str:
        if isinstance(value, Attack):
            return f"{value.matchup.title}: {value.matchup.in_brief}, hits {percent(value.matchup.hit)}"
        return value.text

    def tip_of(self, value: Line) -> str:
        return in_words(value.matchup.explain()) if isinstance(value, Attack) else "\n".join(value)

    def height_of(self, value: Line) -> int | None:
        if isinstance(value, Hint):
            room = QRect(0, 0, self.viewport().width() - 20 - px(_INDENT), 0)
            return (
                QFontMetrics(sized(self.font(), SMALL)).boundingRect(room, WRAPPED, value.text).height() + 6
            )
        return px(32) if isinstance(value, Title) else None

    def paint_row(self, painter: QPainter, box: QRect, value: Line) -> None:
        theme, font, small = colours(), self.font(), sized(self.font(), SMALL)
        if isinstance(value, Title):
            box = shifted(box, top=8)
            used = write(painter, box, value.text, sized(font, bold=True), theme.text)
            write(painter, box.adjusted(used + 10, 0, 0, 0), value.detail, small, theme.muted, RIGHT)
        elif isinstance(value, Hint):
            write_wrapped(painter, shifted(box, _INDENT), value.text, small, theme.warning)
        else:
            matchup = value.matchup
            ink = theme.text if matchup.harm and not matchup.lacks_ammunition else theme.muted
            write(painter, box, "←" if value.in_return else "→", font, theme.sides[value.in_return])
            write(painter, shifted(box, _INDENT, right=-196), matchup.title, font, ink)
            write(painter, from_right(box, 190, 92), matchup.in_brief, small, ink)
            outcome_bar(painter, from_right(box, 94, 56, 10), matchup.shares())
            write(painter, box, percent(matchup.hit), font, ink, RIGHT)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fill_view()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_End:
            self._take_the_rest()
        super().keyPressEvent(event)

    def _scrolled(self, position: int) -> None:
        bar = self.verticalScrollBar()
        if bar.isSliderDown() and position == bar.maximum():
            self._take_the_rest()
        self._fill_view()

    def _take_the_rest(self) -> None:
        self.add_rows([line for group in self._later_groups for line in group])

    def _fill_view(self) -> None:
        self.add_rows(self._enough_to_fill_view(self.rows, self._later_groups))

    def _enough_to_fill_view(self, shown: Sequence[Line], groups: Iterator[Sequence[Line]]) -> list[Line]:
        depth = self.verticalScrollBar().value() + self.height()
        wanted = depth // self.row_height + _ROWS_AHEAD - len(shown)
        lines: list[Line] = []
        while len(lines) < wanted and (group := next(groups, None)):
            lines += group
        return lines

    def _explain(self) -> None:
        self._reasons.explain(self.attack.matchup.explain() if self.attack else None)
