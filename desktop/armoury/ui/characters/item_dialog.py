"""Editing an armoury entry, or one character's own copy of it, without leaving the sheet."""

from PySide6.QtWidgets import QWidget

from armoury.campaign import editing, equipment
from armoury.campaign.links import entry_of
from armoury.core.records import Entry
from armoury.ui.armoury.entry_form import EntryForm
from armoury.ui.characters.subject import Subject
from armoury.ui.document import Document
from armoury.ui.widgets.dialog import EditingDialog
from armoury.ui.widgets.layout import STRETCH, button, column, label, row


class EntryDialog(EditingDialog):
    def __init__(self, document: Document, entry: Entry, parent: QWidget, note: str = "") -> None:
        super().__init__(document, parent.window(), entry.name, "window.md#characters")
        self.entry = entry
        self.form = EntryForm(document, type(entry), self._set_field)
        note = note or "This is the armoury's entry. Changes here reach everyone who has it."
        done = row(STRETCH, button("Done", self.accept, "primary"))
        self.lay_out(
            column(label(note, "muted", wrap=True), self.form, STRETCH, done, spacing=12, margins=16),
            self.form.wanted_width + 60,
        )
        document.changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        entry = self.document.campaign.of(type(self.entry)).get(self.entry.id)
        if not entry:
            self.reject()  # Undo has taken it away.
            return
        self.entry = entry
        self.setWindowTitle(entry.name)
        self.form.show_entry(entry)

    def _set_field(self, key: str, value: object) -> None:
        self.document.do(editing.edit, self.entry, {key: value})


class ItemDialog(EntryDialog):
    """For one character's copy."""

    def __init__(self, subject: Subject, item_id: str, parent: QWidget) -> None:
        self._subject = subject
        self._item_id = item_id
        entry = entry_of(subject.campaign, *equipment.find(subject.character, item_id))
        note = f"Changes here are to this copy alone. The rest follows {entry.name} in the armoury."
        super().__init__(subject.document, entry, parent, note)

    def _refresh(self) -> None:
        campaign = self._subject.campaign
        owner = campaign.characters.get(self._subject.id)
        if not owner or all(item.id != self._item_id for _, item in owner.carried()):
            self.reject()  # Undo has taken the item away.
            return
        kind, item = equipment.find(owner, self._item_id)
        standard = entry_of(campaign, kind, item).data()
        own = equipment.stats_of(campaign, owner, self._item_id)
        self.setWindowTitle(f"{owner.name}'s {own.name}")
        self.form.show_entry(own, {key: standard[key] for key in item.changes})

    def _set_field(self, key: str, value: object) -> None:
        self._subject.do(equipment.customise, self._item_id, {key: value})
