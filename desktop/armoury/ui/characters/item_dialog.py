"""Editing one character's own copy of a weapon or armour."""

from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QWidget

from armoury.campaign import equipment
from armoury.campaign.links import entry_of
from armoury.ui.armoury.entry_form import EntryForm
from armoury.ui.characters.subject import Subject
from armoury.ui.widgets.dialog import Dialog
from armoury.ui.widgets.layout import STRETCH, button, column, label, row


class ItemDialog(Dialog):
    """Its edits take effect at once, like any other."""

    def __init__(self, subject: Subject, item_id: str, parent: QWidget) -> None:
        campaign, document = subject.campaign, subject.document
        entry = entry_of(campaign, *equipment.find(subject.character, item_id))
        super().__init__(parent.window(), f"{subject.character.name}'s {entry.name}", "window.md#characters")
        self.delete_when_closed()
        self.warn_when_unsaved(document)
        self._subject = subject
        self._item_id = item_id
        self.form = EntryForm(document, type(entry), self._set_field)
        note = f"Changes here are to this copy alone. The rest follows {entry.name} in the armoury."
        done = row(STRETCH, button("Done", self.accept, "primary"))
        self.lay_out(
            column(label(note, "muted", wrap=True), self.form, done, spacing=12, margins=16),
            self.form.wanted_width + 60,
        )
        QShortcut(QKeySequence.StandardKey.Undo, self, document.undo)
        QShortcut(QKeySequence.StandardKey.Redo, self, document.redo)
        document.changed.connect(self._refresh)
        self._refresh()

    def done(self, result: int) -> None:
        self._subject.document.settle()
        super().done(result)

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
