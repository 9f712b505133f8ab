"""What the acting fighter can do, with cost and odds, and why not the rest."""

from collections.abc import Sequence
from typing import Any

from PySide6.QtCore import QRect, Qt, Signal
from PySide6.QtGui import QKeyEvent, QPainter, QResizeEvent

from armoury.core.combat.actions import ATTACKS, OTHER, Action, Command
from armoury.core.combat.basics import Drop, Stow
from armoury.core.wording import percent
from armoury.ui.theme import colours
from armoury.ui.widgets.painted_list import PaintedList
from armoury.ui.widgets.painting import RIGHT, SMALL, outcome_bar, sized, write
from armoury.ui.zoom import from_right, px, shifted

_SIDEWAYS = {Qt.Key.Key_Left: -1, Qt.Key.Key_Right: 1}
_NUMBERED = 9


class ActionList(PaintedList[Action[Any] | str]):
    """A string is a group's heading."""

    retargeted = Signal(int)

    def __init__(self) -> None:
        super().__init__("Actions", 23)
        self.setMinimumWidth(px(440))
        self.suggested: Action[Any] | None = None
        self._numbered: list[Action[Any]] = []

    @property
    def action(self) -> Action[Any] | None:
        return None if isinstance(self.current, str) else self.current

    def show_actions(
        self, actions: Sequence[Action[Any]], suggested: Command, keeping: Command | None
    ) -> None:
        """What can be done comes first, in its groups. It stays on `keeping`, if that is there."""
        allowed = [each for each in actions if not each.obstacle]
        sections = _sections(allowed, [each for each in actions if each.obstacle])
        rows: list[Action[Any] | str] = []
        for title, section in sections.items():
            rows += [title, *section] if section else []
        listed = {row.command: number for number, row in enumerate(rows) if not isinstance(row, str)}
        numbered = (each for each in rows if not isinstance(each, str) and each.group != OTHER)
        self._numbered = [each for each in numbered if not each.obstacle][:_NUMBERED]
        self.suggested = next((each for each in allowed if each.command == suggested), None)
        self.show_rows(rows, [listed[each] for each in (keeping, suggested) if each in listed][:1])
        self.scrollToTop()
        self.scrollTo(self.currentIndex())

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.scrollTo(self.currentIndex())

    def can_select(self, value: Action[Any] | str) -> bool:
        return not isinstance(value, str)

    def text_of(self, value: Action[Any] | str) -> str:
        return (
            value
            if isinstance(value, str)
            else f"{value.label}: {value.obstacle or odds_text(value) or value.cost_text}"
        )

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in _SIDEWAYS:
            self.retargeted.emit(_SIDEWAYS[Qt.Key(event.key())])
        elif 0 <= (number := event.key() - Qt.Key.Key_1) < len(self._numbered):
            self.select([next(at for at, row in enumerate(self.rows) if row is self._numbered[number])])
            self.opened.emit()
        else:
            super().keyPressEvent(event)

    def paint_row(self, painter: QPainter, box: QRect, value: Action[Any] | str) -> None:
        theme, font, small = colours(), self.font(), sized(self.font(), SMALL)
        if isinstance(value, str):
            write(painter, shifted(box, top=5), value.upper(), sized(small, bold=True), theme.accent_text)
            return
        name = shifted(box, 16)
        if value.obstacle:
            used = write(painter, shifted(name, right=-120), value.label, font, theme.muted)
            write(
                painter,
                name.adjusted(used + 10, 0, 0, 0),
                f"{value.obstacle} · {value.cost_text}",
                small,
                theme.muted,
                RIGHT,
            )
            return
        if number := next((at for at, each in enumerate(self._numbered, 1) if each is value), None):
            write(painter, box, str(number), small, theme.muted)
        is_best = value is self.suggested
        room = shifted(
            name, right=(-276 if value.matchup else -136 if odds_text(value) else -100) - 16 * is_best
        )
        used = write(painter, room, value.label, sized(font, bold=is_best), theme.text)
        if is_best:  # Apart from the label, so that it is not cut off with a long one.
            write(painter, name.adjusted(used, 0, 0, 0), " ★", font, theme.text)
        write(painter, box, value.cost_text, small, theme.muted, RIGHT)
        if matchup := value.matchup:
            write(painter, from_right(box, 272, 88), matchup.headline, small, theme.text)
            outcome_bar(painter, from_right(box, 182, 44, 10), matchup.shares())
        write(painter, shifted(box, right=-98), odds_text(value), font, theme.text, RIGHT)


def _sections(allowed: list[Action[Any]], barred: list[Action[Any]]) -> dict[str, list[Action[Any]]]:
    """If no attack can be made, the one that only distance or cost rules out stays at the top to say why."""
    sections: dict[str, list[Action[Any]]] = {ATTACKS: []}
    # There are many ways to stow and drop things, and they are seldom wanted.
    for action in sorted(allowed, key=lambda each: (each.group == OTHER, isinstance(each, Stow | Drop))):
        sections.setdefault(action.group, []).append(action)
    if not sections[ATTACKS]:
        sections[ATTACKS] = [each for each in barred if each.group == ATTACKS and not each.hindrance()][:1]
    return sections | {"Not now": [each for each in barred if each not in sections[ATTACKS]]}


def odds_text(action: Action[Any]) -> str:
    return "" if (chance := action.chance) is None else percent(chance)
