"""The turn order, with everyone's state. Selecting a fighter makes them the target."""

from collections.abc import Collection
from typing import Any, NamedTuple

from PySide6.QtCore import QRect
from PySide6.QtGui import QColor, QFontMetrics, QMouseEvent, QPainter, QResizeEvent
from PySide6.QtWidgets import QAbstractItemView

from armoury.core.combat.rules import CombatRules
from armoury.core.combat.state import Fight, Fighter, Status
from armoury.core.wording import listed
from armoury.ui.theme import colours, ink_on
from armoury.ui.widgets.painted_list import PaintedList
from armoury.ui.widgets.painting import CENTRE, RIGHT, SMALL, fill_rounded, portrait, sized, write
from armoury.ui.zoom import px, shifted

_TEXT_LEFT, _CHIP_HEIGHT, _BASE_HEIGHT, _TIGHT_HEIGHT = 50, 19, 46, 29
_LEAST_FOR_A_NAME, _LEAST_FOR_A_CHIP = 90, 64


class _Standing(NamedTuple):
    """Something about where a fighter is."""

    text: str
    brief: str


class Fold(NamedTuple):
    """The row that stands for the NPCs who are out of the fight."""

    fallen: int
    is_open: bool
    fled: int = 0
    """How many of the `fallen` ran away."""

    def __str__(self) -> str:
        fled = f" ({self.fled} fled)" if self.fled else ""
        return f"{'Hide' if self.is_open else 'Show'} {self.fallen} out of the fight{fled}"


class FighterList(PaintedList[Fighter | Fold]):
    """Each fighter has two lines and all their statuses. To make room NPCs get one, and then all do."""

    uneven = True

    def __init__(self, rules: CombatRules[Any]) -> None:
        super().__init__("Turn order", _BASE_HEIGHT)
        self.setSelectionMode(QAbstractItemView.SelectionMode.ExtendedSelection)
        self._rules = rules
        self._fight: Fight[Any] | None = None
        self._shows_fallen = False
        self._in_full: set[str] = set()
        """The ids of those who have more than one line."""
        self._standing: dict[str, list[_Standing]] = {}

    @property
    def chosen(self) -> list[Fighter]:
        """The target first."""
        return [each for each in self.selected if isinstance(each, Fighter)]

    @property
    def target(self) -> Fighter | None:
        return next(iter(self.chosen), None)

    def show_fight(self, fight: Fight[Any], selected: Collection[str]) -> None:
        """A player character is never folded away, and nor is anyone who is acting or selected."""
        was_acting, self._fight = self._fight and self._fight.acting, fight
        everyone = [*fight.fighters, *(each for each in fight.departed if each.fled and not each.is_mount)]
        fallen = [
            each
            for each in everyone
            if (each.fled or not (each.fighting or each.id in (fight.acting, *selected)))
            and not each.profile.character.player
        ]
        rows: list[Fighter | Fold] = [each for each in everyone if self._shows_fallen or each not in fallen]
        self._standing = {each.id: _standing(fight, each) for each in everyone}
        places = {each.id: place for place, each in enumerate(rows) if isinstance(each, Fighter)}
        if fallen:
            rows.append(Fold(len(fallen), self._shows_fallen, sum(each.fled for each in fallen)))
        self._in_full = self._room_in_full(rows)
        self.show_rows(rows, [places[each] for each in selected if each in places])
        if fight.acting != was_acting and fight.acting in places:
            self.scrollTo(self.model().index(places[fight.acting], 0))

    def can_select(self, value: Fighter | Fold) -> bool:
        return isinstance(value, Fighter) and not value.fled

    def text_of(self, value: Fighter | Fold) -> str:
        if isinstance(value, Fold):
            return str(value)
        parts = [value.name, value.resources(), *(each.text for each in self._labels(value))]
        return ", ".join(filter(None, parts))

    def tip_of(self, value: Fighter | Fold) -> str:
        return "" if isinstance(value, Fold) else f"{self.text_of(value)}\n{value.profile.summary()}"

    def height_of(self, value: Fighter | Fold) -> int:
        if isinstance(value, Fighter) and value.id in self._in_full:
            return self._full_height(value)
        return px(_TIGHT_HEIGHT)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._in_full = self._room_in_full(self.rows)
        super().resizeEvent(event)

    def paint_row(self, painter: QPainter, box: QRect, value: Fighter | Fold) -> None:
        theme = colours()
        if isinstance(value, Fold):
            write(painter, box, str(value), sized(self.font(), SMALL), theme.accent_text, CENTRE)
            return
        side = theme.side(value.side)
        is_acting = self._fight is not None and value.id == self._fight.acting
        painter.setOpacity(1.0 if value.fighting and not value.fled else 0.75)
        is_tight = value.id not in self._in_full
        inset = px(2 if is_tight else 5)
        fill_rounded(painter, QRect(box.left(), box.top() + inset, 4, box.height() - 2 * inset), side, 2)
        if is_tight:
            self._paint_one_line(painter, box, value, side if is_acting else "")
        else:
            mark = "ACTING" if is_acting else "TARGET" if value is self.target else ""
            self._paint_in_full(painter, box, value, mark, side if is_acting else theme.muted)

    def _paint_in_full(self, painter: QPainter, box: QRect, fighter: Fighter, mark: str, ink: str) -> None:
        theme, small = colours(), sized(self.font(), SMALL)
        face = QRect(box.left() + px(10), box.top() + px(6), px(32), px(32))
        portrait(painter, face, fighter.profile.character)
        line = QRect(box.left() + px(_TEXT_LEFT), box.top() + px(3), box.width() - px(_TEXT_LEFT), px(20))
        used = write(painter, line, mark, sized(small, bold=True), ink, RIGHT)
        write(
            painter,
            line.adjusted(0, 0, -used - 4, 0),
            fighter.name,
            sized(self.font(), bold=True),
            theme.text,
        )
        write(painter, line.translated(0, px(18)), fighter.resources(), small, theme.muted)
        for status, chip in zip(self._labels(fighter), self._chips(fighter, box.width()), strict=True):
            self._paint_chip(painter, chip.translated(box.topLeft()), status)

    def _paint_one_line(self, painter: QPainter, box: QRect, fighter: Fighter, acting_ink: str) -> None:
        """A bar under the name shows how hurt they are, and one chip has their worst status."""
        theme, font, statuses = colours(), sized(self.font(), bold=bool(acting_ink)), _statuses(fighter)
        portrait(
            painter, QRect(box.left() + px(9), box.top() + px(2), px(23), px(23)), fighter.profile.character
        )
        line = shifted(box, 38)
        name = f"▶ {fighter.name}" if acting_ink else fighter.name
        standing = ", ".join(each.brief for each in self._standing[fighter.id])
        room = line.adjusted(0, 0, -px(_LEAST_FOR_A_NAME) if statuses or standing else 0, 0)
        rest = line.adjusted(write(painter, room, name, font, acting_ink or theme.text) + 8, 0, 0, 0)
        if fighter.fighting and (severity := self._rules.harm.severity(fighter)):
            bar = QRect(line.left(), box.bottom() - px(3), round(px(_LEAST_FOR_A_NAME) * severity), px(3))
            fill_rounded(painter, bar, theme.severity(0.4 + severity / 2), 1)
        if standing:
            share = rest.adjusted(0, 0, -min(px(_LEAST_FOR_A_CHIP), rest.width() // 2) if statuses else 0, 0)
            rest.adjust(
                write(painter, share, standing, sized(self.font(), SMALL), theme.accent_text) + 6, 0, 0, 0
            )
        if not statuses:
            write(
                painter,
                rest,
                "" if standing else fighter.resources(),
                sized(self.font(), SMALL),
                theme.muted,
                RIGHT,
            )
            return
        worst = max(statuses, key=lambda each: (each is _HIDDEN, each.severity))
        if statuses[1:]:
            more = f"+{len(statuses) - 1}"
            rest.adjust(
                0, 0, -write(painter, rest, more, sized(self.font(), SMALL), theme.muted, RIGHT) - 4, 0
            )
        width, height = min(self._chip_width(worst), rest.width()), px(_CHIP_HEIGHT)
        self._paint_chip(
            painter, QRect(rest.right() - width, rest.center().y() - height // 2, width, height), worst
        )

    def _paint_chip(self, painter: QPainter, place: QRect, status: Status | _Standing) -> None:
        theme = colours()
        fill = theme.severity(status.severity) if isinstance(status, Status) else QColor(theme.selected)
        painter.setOpacity(1.0)
        fill_rounded(painter, place, fill, 4)
        write(
            painter, place.adjusted(3, 0, -3, 0), status.text, sized(self.font(), SMALL), ink_on(fill), CENTRE
        )

    def _labels(self, fighter: Fighter) -> list[Status | _Standing]:
        return [*self._standing[fighter.id], *_statuses(fighter)]

    def _room_in_full(self, rows: Collection[Fighter | Fold]) -> set[str]:
        spare = self.viewport().height() - len(rows) * px(_TIGHT_HEIGHT)
        everyone = [each for each in rows if isinstance(each, Fighter)] if spare > 0 else []
        for group in (everyone, [each for each in everyone if each.profile.character.player]):
            if sum(self._full_height(each) - px(_TIGHT_HEIGHT) for each in group) <= spare:
                return {each.id for each in group}
        return set()

    def _full_height(self, fighter: Fighter) -> int:
        chips = self._chips(fighter, self.viewport().width() - 20)
        return chips[-1].bottom() + px(8) if chips else self.row_height

    def _chips(self, fighter: Fighter, width: int) -> list[QRect]:
        indent, height = px(_TEXT_LEFT), px(_CHIP_HEIGHT)
        left, top = indent, px(42 if fighter.resources() else 24)
        chips = []
        for status in self._labels(fighter):
            length = min(self._chip_width(status), width - indent)
            if left + length > width:
                left, top = indent, top + height + 3
            chips.append(QRect(left, top, length, height))
            left += length + 3
        return chips

    def _chip_width(self, status: Status | _Standing) -> int:
        return QFontMetrics(sized(self.font(), SMALL)).horizontalAdvance(status.text) + 12

    def mousePressEvent(self, event: QMouseEvent) -> None:
        place = self.indexAt(event.position().toPoint()).row()
        if self._fight and place >= 0 and isinstance(self.rows[place], Fold):
            self._shows_fallen = not self._shows_fallen
            self.show_fight(self._fight, [each.id for each in self.chosen])
        else:
            super().mousePressEvent(event)


_HIDDEN = Status("Hidden", 0.0)


def _standing(fight: Fight[Any], fighter: Fighter) -> list[_Standing]:
    """Only fleeing is given on a map, which shows the rest by itself."""
    if fighter.fled:
        return [_Standing("Fled", "fled")]
    if fight.map or not fighter.fighting:
        return []
    holding = {"Behind": fighter.behind, "In cover": fight.space.is_in_cover(fighter)}
    found = [_Standing(text, text.lower()) for text, holds in holding.items() if holds]
    if foes := [each.name for each in fight.space.engaged_with(fighter)]:
        found.append(
            _Standing(f"In melee with {listed(foes)}", f"vs {foes[0] if len(foes) == 1 else len(foes)}")
        )
    return found


def _statuses(fighter: Fighter) -> list[Status]:
    return [_HIDDEN, *fighter.statuses()] if fighter.hidden else fighter.statuses()
