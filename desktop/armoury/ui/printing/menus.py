"""Two choices in the print dialog that open as menus: the sections of a card, and each group's colour."""

from collections.abc import Iterable
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtGui import QIcon, QPixmap
from PySide6.QtWidgets import QMenu, QPushButton

from armoury.core.printed_sheet import FOR_A_PLAYER, FOR_AN_NPC, Section
from armoury.core.wording import counted, fold
from armoury.printing.colours import COLOURS, GroupColour
from armoury.ui.preferences import Place
from armoury.ui.widgets.layout import literal, styled
from armoury.ui.zoom import px

_PRESETS = {None: "To suit a player or NPC", FOR_A_PLAYER: "As for a player", FOR_AN_NPC: "As for an NPC"}
_TITLES = {
    Section.BOXES: "Boxes to tick",
    Section.WEAPONS: "Weapons and ammunition",
    Section.DAMAGE: "Damage in full",
    Section.GEAR: "Gear, money and experience",
}
_SECTIONS_KEY, _COLOURS_KEY = "print sections", "print colours"
_CHOSEN = "chosen"
"""Comes first in what is remembered, since the user may have chosen no sections at all."""


class _MenuButton(QPushButton):
    """It looks like a drop-down list. With `setMenu`, Qt would ignore that style's padding."""

    changed = Signal()

    def __init__(self, name: str) -> None:
        super().__init__(name)
        styled(self, "choice").setAccessibleName(name)
        self.choices = QMenu(self)
        self.clicked.connect(self._open)

    def _open(self) -> None:
        self.choices.popup(self.mapToGlobal(self.rect().bottomLeft()))


class SectionsButton(_MenuButton):
    def __init__(self, place: Place) -> None:
        super().__init__("Sections of character cards")
        self._place = place
        words = place.words(_SECTIONS_KEY)
        self.sections = frozenset(each for each in Section if each in words) if _CHOSEN in words else None
        menu = self.choices
        for preset, title in _PRESETS.items():
            menu.addAction(title, partial(self._choose, preset))
        menu.addSeparator()
        self._ticks = {each: menu.addAction(_TITLES.get(each, each.label), self._ticked) for each in Section}
        self._show()

    def _ticked(self) -> None:
        self._choose(frozenset(each for each, action in self._ticks.items() if action.isChecked()))

    def _choose(self, sections: frozenset[Section] | None) -> None:
        self.sections = sections
        self._place.remember(_SECTIONS_KEY, *(() if sections is None else (_CHOSEN, *map(str, sections))))
        self._show()
        self.changed.emit()

    def _show(self) -> None:
        self.setText(_PRESETS.get(self.sections) or counted(len(self.sections or ()), "section"))
        for each, action in self._ticks.items():
            action.setCheckable(True)
            action.setChecked(self.sections is None or each in self.sections)


class ColoursButton(_MenuButton):
    def __init__(self, place: Place) -> None:
        super().__init__("Colours")
        self._place = place
        pairs = (each.partition(" ") for each in place.words(_COLOURS_KEY))
        self.chosen = {group: colour for colour, _, group in pairs if colour in COLOURS}
        """By the folded name of a tag or side."""
        self._groups: list[GroupColour] = []
        self.choices.aboutToShow.connect(self._fill)

    def offer(self, groups: Iterable[GroupColour]) -> None:
        self._groups = list({fold(each.group): each for each in groups}.values())
        self.setEnabled(bool(self._groups))

    def _fill(self) -> None:
        self.choices.clear()
        for group, current in self._groups:
            menu = self.choices.addMenu(_swatch(current), literal(group))
            for colour in COLOURS:
                menu.addAction(_swatch(colour), colour.capitalize(), partial(self._choose, group, colour))

    def _choose(self, group: str, colour: str) -> None:
        self.chosen = {**self.chosen, fold(group): colour}
        self._place.remember(_COLOURS_KEY, *(f"{colour} {group}" for group, colour in self.chosen.items()))
        self.changed.emit()


def _swatch(colour: str) -> QIcon:
    square = QPixmap(px(14), px(14))
    square.fill(COLOURS[colour])
    return QIcon(square)
