"""One kind of entry: its table, the selected entry's editor, and who has it."""

from collections.abc import Sequence
from html import escape
from typing import Self

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QLabel

from armoury.campaign import editing
from armoury.campaign.links import users_of
from armoury.core.catalogue import EntryColumn
from armoury.core.change import Change
from armoury.core.records import Ability, Character, Entry, Gear, Goods, Record
from armoury.core.wording import listed, searchable
from armoury.exchange.starters import add_starters, missing_starters
from armoury.ui.armoury.columns import columns_for
from armoury.ui.armoury.entry_form import EntryForm
from armoury.ui.armoury.entry_table import EntryTable
from armoury.ui.document import Document
from armoury.ui.widgets.fields import FlagField, LineField
from armoury.ui.widgets.layout import STRETCH, button, column, frame, label, row, scrolling
from armoury.ui.widgets.messages import ask
from armoury.ui.widgets.page import Page
from armoury.ui.widgets.panes import Panes
from armoury.ui.widgets.picker import search_box
from armoury.ui.zoom import px

_MOST_USERS_NAMED = 30
_FEW = 10
"""With fewer abilities or pieces of gear than this, the starter ones are offered."""


class EntriesTab(Page):
    record_requested = Signal(object)

    def __init__(self, document: Document, entry_type: type[Entry]) -> None:
        super().__init__(document)
        catalogue = document.campaign.system.catalogue
        self._type = entry_type
        self._ids: list[str] = []
        self._shown_users: list[Record] = []
        self._columns = [
            EntryColumn("Name", self._name),
            *columns_for(entry_type, catalogue.layout(entry_type.kind)),
            EntryColumn("Notes", lambda entry: " ".join(entry.notes.split())),
        ]
        self.search = search_box(f"Search {entry_type.kind}")
        self.show_deleted = FlagField("Show deleted", lambda _: self.refresh())
        key = f"{document.campaign.system.id} {entry_type.kind}"
        self.table = EntryTable(entry_type.kind.capitalize(), self._columns, document.place, key)
        self.table.empty_text = f"No {entry_type.kind} to show. Clear the search, or add some."
        self.form = EntryForm(document, entry_type, self._set_field)
        self.users = QLabel(wordWrap=True, textFormat=Qt.TextFormat.RichText)
        self._currency = LineField(document, "Name of the money", self._name_the_money)
        self._currency.setFixedWidth(px(96))
        self._money = frame(row(label("Prices in", "muted"), self._currency))
        self._starters = button(f"+ Add the starter {entry_type.kind}", self._add_starters, "link")
        self._restore = button("Restore to the Armoury", self._restore_entry)
        self._for_selection = [button("Duplicate", self._duplicate), button("Delete", self._delete)]

        tools = row(
            self.search,
            self.show_deleted,
            self._money,
            self._starters,
            STRETCH,
            *self._for_selection,
            button(f"Add {entry_type.noun.title()}", self._add, "primary"),
            margins=(12, 8, 12, 4),
        )
        self._editor = frame(
            column(self.form, self._restore, label("WHO HAS IT", "heading"), self.users, STRETCH, margins=14)
        )
        note = [label(catalogue.note, "small", wrap=True)] if catalogue.note else []
        listing = frame(
            column(tools, column((self.table, 1), *note, margins=(12, 0, 12, 8)), spacing=0), "paper"
        )
        width = self.form.wanted_width
        panes = (listing, 1290 - width), (scrolling(self._editor), width)
        self.setLayout(column(Panes(document.place, key, *panes, growing=0)))

        self._money.setVisible(issubclass(entry_type, Goods))
        self.setFocusProxy(self.table)
        self.search.textChanged.connect(self._searched)
        self.table.picked.connect(self._picked)
        self.users.linkActivated.connect(self._open_user)
        self.add_duplicate_and_delete_keys(self._duplicate, self._delete, self.table)

    def start_search(self) -> None:
        self.search.setFocus()

    def carry_on_from(self, old: Self) -> None:
        self.search.setText(old.search.text())
        self.show_deleted.setChecked(old.show_deleted.isChecked())
        self._ids = old._ids

    def reveal(self, entry: Entry) -> None:
        self.search.clear()
        self._ids = [entry.id]
        self.show_deleted.setChecked(self.show_deleted.isChecked() or entry.retired)
        self.refresh()
        self.table.setFocus()

    def refresh(self) -> None:
        everything = list(self.document.campaign.of(self._type).values())
        self._currency.show_value(self.document.campaign.settings.currency)
        self._starters.setVisible(len(everything) < _FEW and self._lacks_starters())
        wanted = searchable(self.search.text())
        self.show_deleted.setVisible(any(entry.retired for entry in everything))
        shown = [
            entry
            for entry in everything
            if (self.show_deleted.isChecked() or not entry.retired)
            # An entry being edited stays, even once it no longer matches the search.
            and (
                entry.id in self._ids or any(wanted in searchable(each.text(entry)) for each in self._columns)
            )
        ]
        self.table.show_entries(shown, self._ids)
        self._show_selection()

    @property
    def _selected(self) -> list[Entry]:
        entries = self.document.campaign.of(self._type)
        return [entries[id_] for id_ in self._ids if id_ in entries]

    def _name(self, entry: Entry) -> str:
        return self.document.campaign.label(entry) + (" (deleted)" if entry.retired else "")

    def _searched(self) -> None:
        self.document.settle()
        self._ids = []
        self.refresh()

    def _picked(self) -> None:
        ids = [entry.id for entry in self.table.selected]
        self.document.settle()
        self._ids = ids
        if ids == [entry.id for entry in self.table.selected]:
            self._show_selection()
        else:  # Saving what was typed has redrawn the table, with the old selection.
            self.refresh()

    def _show_selection(self) -> None:
        self._ids = [entry.id for entry in self.table.selected]
        for each in self._for_selection:
            each.setEnabled(bool(self._ids))
        self._editor.setVisible(bool(self._ids))
        if self._ids:
            entry = self._selected[0]
            self.form.show_entry(entry)
            self._restore.setVisible(entry.retired)
            self._shown_users = users_of(self.document.campaign, entry)
            self.users.setText(self._links(self._shown_users))

    def _links(self, users: Sequence[Record]) -> str:
        links = [
            f'<a href="{number}">{escape(self.document.campaign.label(user))}</a>'
            + ("" if isinstance(user, Character) else f" ({user.noun})")
            for number, user in enumerate(users[:_MOST_USERS_NAMED])
        ]
        others = [f"{len(users) - len(links)} more"] if len(users) > len(links) else []
        return listed([*links, *others]) or "No one."

    def _open_user(self, number: str) -> None:
        self.record_requested.emit(self._shown_users[int(number)])

    def _set_field(self, key: str, value: object) -> None:
        if self._selected:
            self.document.do(editing.edit, self._selected[0], {key: value})

    def _name_the_money(self, name: str) -> None:
        self.document.do(editing.edit, self.document.campaign.settings, {"currency": name}, "money")

    def _lacks_starters(self) -> bool:
        return issubclass(self._type, Gear | Ability) and bool(
            missing_starters(self.document.campaign, self._type.kind)
        )

    def _add_starters(self) -> None:
        self.document.settle()
        self.document.do(add_starters, self._type.kind)

    def _add(self) -> None:
        self.document.settle()
        self._edit_new(editing.add(self.document.campaign, self._type.kind))

    def _duplicate(self) -> None:
        self.document.settle()
        if self._selected:
            self._edit_new(editing.duplicate(self.document.campaign, self._selected))

    def _edit_new(self, change: Change) -> None:
        self.search.clear()
        self._ids = [record.id for record in change.added() if record.kind == self._type.kind]
        self.document.make(change)
        self.form.start_naming()

    def _delete(self) -> None:
        self.document.settle()
        campaign, entries = self.document.campaign, self._selected
        in_use = [
            f"{entry.name} is in use by {listed([campaign.label(user) for user in users], most=8)}."
            for entry in entries
            if (users := users_of(campaign, entry))
        ]
        promise = "Deleting takes it off the armoury's lists. Those who have it keep it, just as it is."
        if entries and (not in_use or ask(self, "Delete", "\n\n".join([*in_use[:6], promise]), ["Delete"])):
            self.document.told.emit(self.document.make(editing.delete_entries(campaign, entries)).label)

    def _restore_entry(self) -> None:
        self.document.settle()
        self.document.do(editing.restore, self._selected[0])
