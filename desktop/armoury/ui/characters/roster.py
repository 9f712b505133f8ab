"""The list of characters."""

from collections.abc import Sequence
from itertools import compress, islice
from operator import is_not

from PySide6.QtCore import QRect, QSignalBlocker, Signal
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QAbstractItemView, QWidget

from armoury.campaign.groups import Group, Who, found_by, tag_groups
from armoury.core.listing import Listing
from armoury.core.records import Character
from armoury.ui.document import Document
from armoury.ui.widgets.fields import ChoiceField
from armoury.ui.widgets.group_choice import standing
from armoury.ui.widgets.layout import column, styled
from armoury.ui.widgets.painted_list import PaintedList
from armoury.ui.widgets.painting import portrait, portrait_look, sized, write_two_lines
from armoury.ui.widgets.picker import search_box
from armoury.ui.zoom import px, shifted

_EVERYONE = Group(Who.EVERYONE)


class _List(PaintedList[Listing]):
    def __init__(self, document: Document) -> None:
        super().__init__("Characters", 44)
        self._document = document
        self.setSelectionMode(QAbstractItemView.SelectionMode.ExtendedSelection)

    def show_rows(self, rows: Sequence[Listing], selected: Sequence[int] = ()) -> None:
        """Most edits change nothing that the list shows, so it is not painted again."""
        edited = compress(zip(self.rows, rows, strict=False), map(is_not, self.rows, rows))
        if (
            len(rows) == len(self.rows) > 0
            and [rows[number].id for number in selected] == [each.id for each in self.selected]
            and all(_look(old.character) == _look(new.character) for old, new in edited)
        ):
            self.rows = rows
        else:
            super().show_rows(rows, selected)

    def text_of(self, value: Listing) -> str:
        return self._document.campaign.label(value.character)

    def paint_row(self, painter: QPainter, box: QRect, value: Listing) -> None:
        character = value.character
        portrait(painter, QRect(box.left(), box.top() + px(5), px(32), px(32)), character)
        name = sized(self.font(), bold=value.player)
        name.setStrikeOut(value.is_dead)
        write_two_lines(painter, shifted(box, 40), self.text_of(value), name, standing(character))


def _look(character: Character) -> tuple[object, ...]:
    """All that a row is painted from."""
    return portrait_look(character), standing(character)


class Roster(QWidget):
    picked = Signal()

    def __init__(self, document: Document) -> None:
        super().__init__()
        self._document = document
        self._group = _EVERYONE
        self.ids = document.place.words("characters")
        """The selection, with the character whose sheet is open first."""
        self.search = search_box("Search characters")
        self.filter = ChoiceField("Show", [], self._filtered).shrinkable()
        self.list = styled(_List(document), "side")
        self.setLayout(
            column(column(self.search, self.filter, spacing=6, margins=(8, 8, 8, 0)), self.list, spacing=6)
        )
        self.search.textChanged.connect(lambda: self._filtered(self._group))
        self.search.returnPressed.connect(self.list.setFocus)
        self.list.picked.connect(self._picked)

    @property
    def selected(self) -> list[Character]:
        characters = self._document.campaign.characters
        return [characters[id_] for id_ in self.ids if id_ in characters]

    @property
    def wants_a_player(self) -> bool:
        """Whether a new character is a player's: as the list is filtered, or else as the last one made is."""
        if self._group.who in (Who.PLAYERS, Who.NPCS):
            return self._group.who is Who.PLAYERS
        characters = list(self._document.campaign.characters.values())
        return not characters or characters[-1].player

    def refresh(self, *, keeping_selection: bool = True) -> None:
        """Someone being edited stays listed, even once they no longer match the search."""
        campaign = self._document.campaign
        groups = [*map(Group, (Who.EVERYONE, Who.PLAYERS, Who.NPCS, Who.DEAD)), *tag_groups(campaign)]
        self._group = self._group if self._group in groups else _EVERYONE
        self.filter.offer([(f"Tagged {each.keys[0]}" if each.keys else each.who, each) for each in groups])
        self.filter.show_value(self._group)

        shown = found_by(self.search.text(), self._group.listings(campaign, with_dead=True))
        if keeping_selection and len(shown) < len(campaign.characters):
            shown = list(Group(Who.CHOSEN, (*self.ids, *(each.id for each in shown))).listings(campaign))
        wanted = set(self.ids)
        found = ((each.id, number) for number, each in enumerate(shown) if each.id in wanted)
        numbers = dict(islice(found, len(wanted)))
        selected = [numbers[id_] for id_ in self.ids if id_ in numbers]
        if shown and not selected:
            nearby = self.list.currentIndex().row() if keeping_selection else 0
            selected = [max(0, min(nearby, len(shown) - 1))]
        self.list.empty_text = "No one matches." if campaign.characters else ""
        self.list.show_rows(shown, selected)
        self._remember([shown[number].id for number in selected])

    def carry_on_from(self, old: "Roster") -> None:
        with QSignalBlocker(self.search):
            self.search.setText(old.search.text())
        self._group, self.ids = old._group, old.ids

    def reveal(self, ids: Sequence[str]) -> None:
        self._remember(list(ids))
        self.refresh()
        self.list.scrollTo(self.list.currentIndex())
        self.picked.emit()

    def _filtered(self, group: Group) -> None:
        self._document.settle()
        self._group = group
        self.refresh(keeping_selection=False)
        self.picked.emit()

    def _picked(self) -> None:
        ids, rows = [each.id for each in self.list.selected], self.list.rows
        self._document.settle()
        self._remember(ids)
        if self.list.rows is not rows:  # Saving what was typed has redrawn the list, with the old selection.
            self.refresh()
        self.picked.emit()

    def _remember(self, ids: list[str]) -> None:
        if ids[:1] != self.ids[:1]:
            self._document.place.remember("characters", *ids[:1])
        self.ids = ids
