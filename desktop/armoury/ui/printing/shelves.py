"""Everything that can be printed, as a tree to tick. Each branch is a shelf, with one kind of printout."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cache, cached_property, partial
from itertools import repeat
from typing import Any

from PySide6.QtCore import QAbstractItemModel, QModelIndex, QObject, Qt, Signal
from PySide6.QtGui import QFont
from PySide6.QtWidgets import QHeaderView, QTreeView

from armoury.core.campaign import Campaign
from armoury.core.wording import searchable
from armoury.printing.order import Form, Pick, entries, item_of, rules
from armoury.ui.widgets.table import NO_INDEX, Index
from armoury.ui.zoom import px

_Role, _Tick = Qt.ItemDataRole, Qt.CheckState
_FLAGS = Qt.ItemFlag.ItemIsEnabled | Qt.ItemFlag.ItemIsSelectable | Qt.ItemFlag.ItemIsUserCheckable
_TITLES = {
    Form.CHARACTER: "Character cards",
    Form.CARRIED: "Cards for carried items",
    Form.RULE: "Rule cards",
    Form.TOKEN: "Tokens",
    Form.STANDEE: "Standees",
    Form.STAT_BLOCK: "Stat blocks",
    Form.SHEET: "Sheets",
    Form.MATCHUP: "Matchups: the party",
}
_LONGEST_OPEN_SHELF = 500
"""A longer one stays shut until it is clicked, or it would bury the others."""
_OTHER_TITLE = "Other pages"
_OTHER_PAGES = {Form.SHEET: "Blank sheet", Form.SCREEN: "GM screen", Form.TEST_PAGE: "Test page with a ruler"}


class _Shelf:
    def __init__(self, title: str, stock: Iterable[Pick]) -> None:
        """`stock` is not read until it is needed, since it may have a pick for each of thousands."""
        self.title = title
        self._stock = stock
        self.ticked: set[Pick] = set()
        self.found: list[Pick] = []
        """The picks that match the search. Empty if the shelf's own title does."""

    @cached_property
    def picks(self) -> list[Pick]:
        return list(self._stock)

    @property
    def shown(self) -> list[Pick]:
        return self.found or self.picks


class _ShelfModel(QAbstractItemModel):
    """An index's internal id is 0 for a shelf, and for a pick the place of its shelf, from 1."""

    ticks_changed = Signal()

    def __init__(self, campaign: Campaign, parent: QObject) -> None:
        super().__init__(parent)
        self._name_of = cache(partial(_name_of, campaign))
        self.shelves = {title: _Shelf(title, stock) for title, stock in _stock(campaign).items()}
        self.shown: list[_Shelf] = []
        self.copies: dict[Pick, int] = {}
        """Kept when a pick is unticked. A pick that is not here has one copy."""
        self._bold = QFont()
        self._bold.setBold(True)

    def narrow_to(self, text: str) -> None:
        wanted, carried = searchable(text), self.shelves[_TITLES[Form.CARRIED]]
        matches = cache(lambda name: wanted in searchable(name))
        self.beginResetModel()
        self.shown = []
        for shelf in (each for each in self.shelves.values() if each is not carried or carried.picks):
            is_whole = matches(shelf.title)
            shelf.found = [] if is_whole else [each for each in shelf.picks if matches(self._name_of(each))]
            if is_whole or shelf.found:
                self.shown.append(shelf)
        self.endResetModel()

    def at(self, index: Index) -> tuple[_Shelf, Pick | None]:
        """With no pick for the shelf's own row."""
        if not index.internalId():
            return self.shown[index.row()], None
        shelf = self.shown[index.internalId() - 1]
        return shelf, shelf.shown[index.row()]

    def index(self, row: int, column: int, parent: Index = NO_INDEX) -> QModelIndex:
        place = 0 if parent.internalId() else parent.row() + 1
        rows = self.shown[place - 1].shown if place else self.shown
        is_there = 0 <= row < len(rows) and 0 <= column < 2 and not parent.internalId()
        return self.createIndex(row, column, place) if is_there else NO_INDEX

    def parent(self, index: Index) -> QModelIndex:  # type: ignore[override]
        return self.index(index.internalId() - 1, 0) if index.internalId() else NO_INDEX

    def hasChildren(self, parent: Index = NO_INDEX) -> bool:
        return not parent.internalId() and parent.column() < 1

    def rowCount(self, parent: Index = NO_INDEX) -> int:
        if not parent.isValid():
            return len(self.shown)
        return len(self.shown[parent.row()].shown) if self.hasChildren(parent) else 0

    def columnCount(self, parent: Index = NO_INDEX) -> int:
        return 2

    def flags(self, index: Index) -> Qt.ItemFlag:
        return _FLAGS if index.isValid() else Qt.ItemFlag.NoItemFlags

    def data(self, index: Index, role: int = _Role.DisplayRole) -> Any:
        """The second column has a pick's copies, or how many a shelf has ticked."""
        if not index.isValid():
            return None
        shelf, pick = self.at(index)
        if role == _Role.DisplayRole and pick:
            copies = self.copies.get(pick, 1)
            return (self._name_of(pick), f"×{copies}" if copies > 1 else "")[index.column()]
        if role == _Role.DisplayRole:
            return (shelf.title, str(len(shelf.ticked) or ""))[index.column()]
        if role == _Role.CheckStateRole and not index.column():
            return _tick_of(shelf, pick)
        return self._bold if role == _Role.FontRole and not pick else None

    def setData(self, index: Index, value: Any, role: int = _Role.EditRole) -> bool:
        shelf, pick = self.at(index)
        change = shelf.ticked.update if _Tick(value) is _Tick.Checked else shelf.ticked.difference_update
        change([pick] if pick else shelf.shown)
        self.ticks_changed.emit()
        return True


class Shelves(QTreeView):
    changed = Signal()
    moved = Signal()
    """Another row has become the current one."""

    def __init__(self, campaign: Campaign) -> None:
        super().__init__()
        self.setAccessibleName("What to print")
        self._campaign = campaign
        self._model = _ShelfModel(campaign, self)
        self._search = ""
        self.setModel(self._model)
        self.setHeaderHidden(True)
        self.setUniformRowHeights(True)
        self.setIndentation(px(16))
        self.setSelectionMode(QTreeView.SelectionMode.ExtendedSelection)
        self.header().setStretchLastSection(False)
        self.header().setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        self.header().resizeSection(1, px(44))
        self.selectionModel().currentChanged.connect(self.moved)
        self._model.ticks_changed.connect(self.changed)
        self.changed.connect(self.viewport().update)

    @property
    def copies(self) -> dict[Pick, int]:
        """Of each thing that is ticked, in the order of the shelves."""
        shelves, copies = (each for each in self._model.shelves.values() if each.ticked), self._model.copies
        return {pick: copies.get(pick, 1) for each in shelves for pick in each.picks if pick in each.ticked}

    @property
    def current_copies(self) -> int:
        pick = self._current
        return self._model.copies.get(pick, 1) if pick else 1

    @property
    def _current(self) -> Pick | None:
        return self._model.at(self.currentIndex())[1] if self.currentIndex().isValid() else None

    def start_from(self, copies: Mapping[Pick, int]) -> None:
        """Tick these and nothing else."""
        for shelf in self._model.shelves.values():
            shelf.ticked.clear()
        self._model.copies = dict(copies)
        self._tick(list(copies), next(iter(copies), None))

    def tick(self, picks: Sequence[Pick]) -> None:
        """As well as what is ticked."""
        self._tick(picks, self._current)

    def set_copies(self, copies: int) -> None:
        """For the selected rows, which become ticked, and for what is ticked on a selected shelf."""
        for shelf, pick in map(self._model.at, self.selectionModel().selectedRows()):
            picks = [pick] if pick else list(shelf.ticked)
            shelf.ticked.update(picks)
            self._model.copies |= {each: copies for each in picks if each.form is not Form.MATCHUP}
        self.changed.emit()

    def narrow_to(self, text: str) -> None:
        """Shelves are open if they have something ticked, or something that was searched for."""
        self._search, model = text, self._model
        model.narrow_to(text)
        for row, shelf in enumerate(model.shown):
            if (text or shelf.ticked) and len(shelf.shown) <= _LONGEST_OPEN_SHELF:
                self.expand(model.index(row, 0))
        self.moved.emit()

    def _tick(self, picks: Sequence[Pick], current: Pick | None) -> None:
        """Carried items are too many to list, so each is shelved when it is first ticked."""
        model = self._model
        carried = model.shelves[_TITLES[Form.CARRIED]]
        carried.picks = list(dict.fromkeys([*carried.picks, *(x for x in picks if x.form is Form.CARRIED)]))
        for pick in picks:
            model.shelves[_shelf_title(self._campaign, pick)].ticked.add(pick)
        self.narrow_to(self._search)
        for row, shelf in enumerate(model.shown):
            top = model.index(row, 0)
            if current and self.isExpanded(top) and current in shelf.shown:
                self.setCurrentIndex(model.index(shelf.shown.index(current), 0, top))
        self.changed.emit()


def _tick_of(shelf: _Shelf, pick: Pick | None) -> Qt.CheckState:
    if pick or not shelf.ticked:
        return _Tick.Checked if pick in shelf.ticked else _Tick.Unchecked
    has_all = shelf.ticked.issuperset(shelf.found) if shelf.found else len(shelf.ticked) >= len(shelf.picks)
    return _Tick.Checked if has_all else _Tick.PartiallyChecked


def _stock(campaign: Campaign) -> dict[str, Iterable[Pick]]:
    """What is on each shelf, by its title."""
    everyone = [each.id for each in campaign.listings]

    def for_everyone(*forms: Form) -> dict[str, Iterable[Pick]]:
        return {_TITLES[form]: map(Pick, repeat(form), everyone) for form in forms if everyone}

    cards: dict[str, list[Pick]] = {_TITLES[Form.CARRIED]: []}
    for pick in (*entries(campaign), *rules(campaign)):
        cards.setdefault(_shelf_title(campaign, pick), []).append(pick)
    return {
        **for_everyone(Form.CHARACTER),
        **cards,
        **for_everyone(Form.TOKEN, Form.STANDEE, Form.STAT_BLOCK, Form.SHEET, Form.MATCHUP),
        _OTHER_TITLE: map(Pick, _OTHER_PAGES),
    }


def _shelf_title(campaign: Campaign, pick: Pick) -> str:
    if not pick.key:
        return _OTHER_TITLE
    if title := _TITLES.get(pick.form):
        return title
    return f"{campaign.system.record_types[pick.key].noun.split()[0].capitalize()} cards"


def _name_of(campaign: Campaign, pick: Pick) -> str:
    if pick.form is Form.RULE:
        return pick.key
    if pick.form is Form.ENTRY:
        return campaign.label(campaign.records[pick.key][pick.item])
    if not pick.key:
        return _OTHER_PAGES[pick.form]
    name = campaign.label(campaign.characters[pick.key])
    return f"{item_of(campaign, pick).label} ({name})" if pick.form is Form.CARRIED else name
