"""The Journal page: the entries on the left, newest first, and the open one on the right."""

from typing import Self

from PySide6.QtCore import QRect, QSignalBlocker, Signal
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QAbstractItemView, QStackedWidget

from armoury.campaign import journal
from armoury.campaign.groups import Group, Who
from armoury.core.records import JournalEntry
from armoury.core.wording import counted
from armoury.storage.whole_file import replacing
from armoury.ui.document import Document
from armoury.ui.files import Files
from armoury.ui.journal.editor import EntryEditor
from armoury.ui.widgets.fields import FlagField
from armoury.ui.widgets.group_choice import GroupChoice
from armoury.ui.widgets.layout import STRETCH, button, column, frame, icon_button, label, row, rule, styled
from armoury.ui.widgets.page import Page
from armoury.ui.widgets.painted_list import PaintedList
from armoury.ui.widgets.painting import write_two_lines
from armoury.ui.widgets.panes import Panes
from armoury.ui.widgets.picker import search_box


class _EntryList(PaintedList[JournalEntry]):
    def __init__(self, document: Document) -> None:
        super().__init__("Journal entries", 44)
        self._document = document
        self.setSelectionMode(QAbstractItemView.SelectionMode.ExtendedSelection)

    def text_of(self, value: JournalEntry) -> str:
        return value.name

    def paint_row(self, painter: QPainter, box: QRect, value: JournalEntry) -> None:
        about = f"Day {value.day} · {journal.about(self._document.campaign, value, most_names=2)}"
        write_two_lines(painter, box, value.name, self.font(), about)


class JournalPage(Page):
    topic = "between-fights.md#the-journal"
    menu_title = "&Journal"
    days_requested = Signal()

    def __init__(self, document: Document, files: Files) -> None:
        super().__init__(document)
        self._files = files
        self._ids: list[str] = []
        """The selection, with the open entry first."""
        self._day = label(role="title")
        self.search = search_box("Search the journal")
        self.about = GroupChoice(document, "Entries about", (Who.EVERYONE, Who.PLAYERS, Who.NPCS, Who.CHOSEN))
        self.secrets = FlagField("GM-only entries", lambda _: self._filtered())
        self.secrets.setToolTip("Untick this to see, and to export, only what the players may read")
        self.secrets.show_value(True)
        self.list = styled(_EntryList(document), "side")
        self.editor = EntryEditor(document)

        self.offer("&New Note", self.add_note, "Ctrl+Shift+J")
        self._for_entries = [
            self.offer("&Delete", self._delete),
            self.offer("&Export as Markdown…", self._export),
        ]
        head = column(
            row(self._day, STRETCH, button("Let Days Pass…", self.days_requested.emit)),
            self.search,
            row((self.about, 1), self.secrets),
            spacing=6,
            margins=(8, 8, 8, 0),
        )
        delete, export = (each.trigger for each in self._for_entries)
        self._tools = [icon_button("trash-2", "Delete", delete), button("Export as Markdown…", export)]
        foot = row(*self._tools, STRETCH, button("New Note", self.add_note, "primary"), margins=8)
        hint = label(
            "Keep your notes here. Awards, purchases, advances and healing write their own lines.", "muted"
        )
        self._body = QStackedWidget()
        self._body.addWidget(frame(row(STRETCH, hint, STRETCH), "paper"))
        self._body.addWidget(self.editor)
        side = frame(column(head, self.list, rule(), foot, spacing=0))
        self.setLayout(column(Panes(document.place, "journal", (side, 460), (self._body, 830), growing=1)))

        self.search.textChanged.connect(self._filtered)
        self.about.changed.connect(self._filtered)
        self.list.picked.connect(self._picked)
        self.setFocusProxy(self.list)
        self.add_duplicate_and_delete_keys(None, delete, self.list)

    def refresh(self, *, keeping_selection: bool = True) -> None:
        """The entry being edited stays listed, even once it no longer matches."""
        campaign = self.document.campaign
        self._day.setText(f"Day {campaign.settings.day:,}")
        entries = self._filter.entries(campaign, also=self._ids[:1] if keeping_selection else ())
        selected = set(self._ids)
        numbers = [number for number, each in enumerate(entries) if each.id in selected]
        numbers.sort(key=lambda number: entries[number].id != self._ids[0])
        self.list.empty_text = "Nothing matches." if campaign.of(JournalEntry) else ""
        self.list.show_rows(entries, numbers or ([0] if entries else []))
        self._show_selection()

    def start_search(self) -> None:
        self.search.setFocus()
        self.search.selectAll()

    def carry_on_from(self, old: Self) -> None:
        self._ids = old._ids
        self.secrets.show_value(old.secrets.isChecked())
        with QSignalBlocker(self.search):
            self.search.setText(old.search.text())
        self.refresh()

    def show_character(self, character_id: str, entry_id: str = "") -> None:
        self.search.clear()
        self.about.choose(Group(Who.CHOSEN, (character_id,)))
        self._open(entry_id)

    def add_note(self) -> None:
        """It is about whoever the list has been narrowed to by name."""
        self.document.settle()
        campaign, group = self.document.campaign, self.about.chosen
        change = journal.add_note(campaign, group.members(campaign) if group.who is Who.CHOSEN else ())
        self._open(self.document.make(change).added()[0].id)
        self.editor.title.start_typing()

    @property
    def _filter(self) -> journal.Filter:
        return journal.Filter(self.about.chosen, self.search.text(), self.secrets.isChecked())

    def _open(self, entry_id: str) -> None:
        self._ids = [entry_id]
        self.refresh()
        self.list.scrollTo(self.list.currentIndex())

    def _filtered(self) -> None:
        self.document.settle()
        self.refresh(keeping_selection=False)

    def _picked(self) -> None:
        ids, rows = [each.id for each in self.list.selected], self.list.rows
        self.document.settle()
        if self.list.rows is not rows:  # Saving what was typed has redrawn the list, with the old selection.
            self._ids = ids
            self.refresh()
        self._show_selection()

    def _show_selection(self) -> None:
        selected = self.list.selected
        self._ids = [each.id for each in selected]
        self._body.setCurrentIndex(bool(selected))
        for command, tool in zip(self._for_entries, self._tools, strict=True):
            command.setEnabled(bool(selected))
            tool.setEnabled(bool(selected))
        if selected:
            self.editor.show_entry(selected[0])

    def _delete(self) -> None:
        change = self.document.make(journal.delete(self.list.selected))
        self.document.told.emit(f"{change.label}: done. Undo takes that back.")

    def _export(self) -> None:
        """Those that match. One that is listed only because it is being edited may be a secret."""
        campaign = self.document.campaign
        entries = self._filter.entries(campaign)
        with self._files.reporting("Export"):
            path = self._files.ask_where("Export", f"{campaign.settings.name} journal", ".md", "Markdown")
            if path:
                with replacing(path) as scratch:
                    scratch.write_text(journal.as_markdown(campaign, entries), "utf-8")
                secret = sum(each.gm_only for each in entries)
                count = counted(len(entries), "entry", "entries") + (f", {secret} GM-only," if secret else "")
                self.document.told.emit(f"Exported {count} to {path}")
