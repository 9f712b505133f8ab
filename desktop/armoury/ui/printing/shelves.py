"""Everything that can be printed, as a tree to tick."""

from collections import Counter
from collections.abc import Iterable, Mapping

from PySide6.QtCore import QSignalBlocker, Qt, Signal
from PySide6.QtWidgets import QHeaderView, QTreeWidget, QTreeWidgetItem

from armoury.campaign.groups import Group, Who
from armoury.core.campaign import Campaign
from armoury.core.wording import searchable
from armoury.printing.order import Form, Pick, entries, item_of, rules
from armoury.ui.widgets.painting import sized

_TICKED, _UNTICKED = Qt.CheckState.Checked, Qt.CheckState.Unchecked
_SHELVES = {
    Form.CHARACTER: "Character cards",
    Form.CARRIED: "Cards for carried items",
    Form.RULE: "Rule cards",
    Form.TOKEN: "Tokens",
    Form.STANDEE: "Standees",
    Form.STAT_BLOCK: "Stat blocks",
    Form.SHEET: "Sheets",
    Form.MATCHUP: "Matchups: the party",
}
_ON_THEIR_OWN = {Form.SCREEN: "GM screen", Form.TEST_PAGE: "Test page with a ruler"}


class _Row(QTreeWidgetItem):
    def __init__(self, pick: Pick, text: str) -> None:
        super().__init__([text])
        self.pick = pick
        self.copies = 1
        self.setCheckState(0, _UNTICKED)

    def set_copies(self, copies: int) -> None:
        self.copies = copies
        self.setText(1, f"×{copies}" if copies > 1 else "")


class Shelves(QTreeWidget):
    changed = Signal()

    def __init__(self, campaign: Campaign) -> None:
        super().__init__()
        self.setAccessibleName("What to print")
        self.setColumnCount(2)
        self.setHeaderHidden(True)
        self.setUniformRowHeights(True)
        self.setIndentation(16)
        self.setSelectionMode(QTreeWidget.SelectionMode.ExtendedSelection)
        self.header().setStretchLastSection(False)
        self.header().setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        self.header().resizeSection(1, 40)
        self._campaign = campaign
        self._shelves: dict[str, QTreeWidgetItem] = {}
        self._rows: dict[Pick, _Row] = {}

        everyone = [each.id for each in Group(Who.EVERYONE).members(campaign, with_dead=True)]
        self._add(Pick(Form.CHARACTER, each) for each in everyone)
        self._shelf(_SHELVES[Form.CARRIED]).setHidden(True)
        self._add([*entries(campaign), *rules(campaign)])
        for form in (Form.TOKEN, Form.STANDEE, Form.STAT_BLOCK):
            self._add(Pick(form, each) for each in everyone)
        self._add(Pick(Form.SHEET, each) for each in ("", *everyone))
        self._add(Pick(Form.MATCHUP, each) for each in everyone)
        self._add(map(Pick, _ON_THEIR_OWN))
        self.itemChanged.connect(self.changed)

    @property
    def copies(self) -> dict[Pick, int]:
        """Of each thing that is ticked."""
        return {pick: row.copies for pick, row in self._rows.items() if row.checkState(0) == _TICKED}

    @property
    def current(self) -> Pick | None:
        row = self.currentItem()
        return row.pick if isinstance(row, _Row) else None

    @property
    def current_copies(self) -> int:
        row = self.currentItem()
        return row.copies if isinstance(row, _Row) else 1

    def tick(self, picks: Iterable[Pick]) -> None:
        """Add these to what is ticked, and open their shelves."""
        picks = list(picks)
        with QSignalBlocker(self):
            self._add(picks)
            for row in map(self._rows.__getitem__, picks):
                row.setCheckState(0, _TICKED)
                if shelf := row.parent():
                    shelf.setHidden(False)
                    shelf.setExpanded(True)
        self.changed.emit()

    def start_from(self, picks: Mapping[Pick, int]) -> None:
        with QSignalBlocker(self):
            for pick in self.copies:
                self._rows[pick].setCheckState(0, _UNTICKED)
        self.collapseAll()
        self.tick(picks)
        with QSignalBlocker(self):
            for pick, copies in picks.items():
                self._rows[pick].set_copies(copies)
        if picks:
            self.setCurrentItem(self._rows[next(iter(picks))])

    def set_copies(self, copies: int) -> None:
        """For the selected rows, which become ticked, and for what is ticked on a selected shelf."""
        selected = self.selectedItems()
        rows = [row for row in map(self._rows.__getitem__, self.copies) if row.parent() in selected]
        for row in (*rows, *(each for each in selected if isinstance(each, _Row))):
            if row.pick.form is not Form.MATCHUP:
                row.set_copies(copies)
                row.setCheckState(0, _TICKED)

    def show_counts(self) -> None:
        """Beside each shelf, so that a closed one shows what it adds."""
        counts = Counter(id(self._rows[pick].parent()) for pick in self.copies)
        with QSignalBlocker(self):
            for shelf in self._shelves.values():
                shelf.setText(1, str(counts[id(shelf)] or ""))

    def narrow_to(self, text: str) -> None:
        wanted = searchable(text)
        for row in self._rows.values():
            row.setHidden(wanted not in searchable(row.text(0)))
        for shelf in self._shelves.values():
            rows = [shelf.child(number) for number in range(shelf.childCount())]
            shelf.setHidden(all(row.isHidden() for row in rows if row))
            shelf.setExpanded(bool(wanted) or shelf.checkState(0) != _UNTICKED)

    def _add(self, picks: Iterable[Pick]) -> None:
        for pick in picks:
            if pick in self._rows:
                continue
            row = self._rows[pick] = _Row(pick, self.name_of(pick))
            if pick.form in _ON_THEIR_OWN:
                row.setFont(0, sized(self.font(), bold=True))
                self.addTopLevelItem(row)
            elif pick.form is Form.ENTRY:
                noun = self._campaign.system.record_types[pick.key].noun
                self._shelf(f"{noun.split()[0].capitalize()} cards").addChild(row)
            else:
                self._shelf(_SHELVES[pick.form]).addChild(row)

    def _shelf(self, title: str) -> QTreeWidgetItem:
        if title not in self._shelves:
            shelf = self._shelves[title] = QTreeWidgetItem(self, [title])
            shelf.setFlags(shelf.flags() | Qt.ItemFlag.ItemIsAutoTristate)
            shelf.setCheckState(0, _UNTICKED)
            shelf.setFont(0, sized(self.font(), bold=True))
        return self._shelves[title]

    def name_of(self, pick: Pick) -> str:
        campaign = self._campaign
        if pick.form is Form.RULE:
            return pick.key
        if pick.form is Form.ENTRY:
            return campaign.label(campaign.records[pick.key][pick.item])
        if not pick.key:
            return _ON_THEIR_OWN.get(pick.form, "Blank sheet")
        character = campaign.characters[pick.key]
        if pick.form is Form.CARRIED:
            return f"{item_of(campaign, pick).label} ({campaign.label(character)})"
        return campaign.label(character)
