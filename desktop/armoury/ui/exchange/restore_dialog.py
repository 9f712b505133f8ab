"""Asks which backup to go back to, and whether for its fight too."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtWidgets import QListWidget, QWidget

from armoury.campaign.restoring import fight_of, restore
from armoury.core.campaign import Campaign
from armoury.core.errors import ArmouryError
from armoury.core.history import History
from armoury.core.wording import counted, listed
from armoury.storage.backups import Backup
from armoury.storage.campaign_file import CampaignFile
from armoury.ui.document import Document
from armoury.ui.widgets.dialog import Dialog
from armoury.ui.widgets.fields import FlagField
from armoury.ui.widgets.layout import STRETCH, button, column, label, row


class Restoration(NamedTuple):
    """A backup, and which of its two parts are wanted."""

    backup: Campaign
    records: bool
    """Everything but the fight."""
    fight: bool


class RestoreDialog(Dialog):
    """`document` is None when the campaign itself cannot be opened."""

    def __init__(self, backups: Sequence[Backup], document: Document | None, parent: QWidget) -> None:
        super().__init__(parent, "Restore from Backup", "files.md#backups")
        if document:
            self.warn_when_unsaved(document)
        self._backups = backups
        self._current = document.campaign if document else None
        self._backup: Campaign | None = None
        self._records = FlagField("Restore the characters, armoury and encounters", self._show_effect)
        self._fight = FlagField("Restore the fight", self._show_effect)
        self._effect = label(wrap=True)
        self._effect.setMinimumHeight(self.fontMetrics().lineSpacing() * 4)
        self._go = button("Restore", self.accept, "primary")
        self._go.setDefault(True)
        choices = QListWidget()
        choices.setAccessibleName("Backups")
        choices.setSpacing(2)
        for made, _, occasion, _ in backups:
            choices.addItem(f"{made:%a} {made.day} {made:%B %Y at %H:%M}, {occasion}")
        promise = (
            "The campaign is backed up first, and Undo takes the restore back."
            if document
            else "The backup is saved as a new campaign. The file that would not open is left as it is."
        )
        foot = row(STRETCH, button("Cancel", self.reject), self._go)
        parts = self._records, self._fight, self._effect, label(promise, "muted", wrap=True)
        self.lay_out(column((choices, 1), *parts, foot, margins=18), 520, 440)
        choices.currentRowChanged.connect(self._look_at)
        choices.setCurrentRow(0)

    @property
    def chosen(self) -> Restoration | None:
        if not self._backup:
            return None
        return Restoration(self._backup, self._records.isChecked(), self._fight.isChecked())

    def _look_at(self, place: int) -> None:
        try:
            backup = CampaignFile(self._backups[place].path).load()
            if self._current:
                restore(self._current, backup)
        except ArmouryError as error:
            self._backup = None
            self._offer_parts(has_other_fight=False)
            self._effect.setText(str(error))
            self._go.setEnabled(False)
            return
        self._backup = backup
        self._offer_parts(
            has_other_fight=bool(self._current and fight_of(backup) not in ([], fight_of(self._current)))
        )
        self._show_effect()

    def _offer_parts(self, *, has_other_fight: bool) -> None:
        """A fight in progress is replaced only if the user asks."""
        self._records.setChecked(True)
        self._fight.setChecked(has_other_fight and not (self._current and fight_of(self._current)))
        self._records.setVisible(has_other_fight)
        self._fight.setVisible(has_other_fight)

    def _show_effect(self, _: object = None) -> None:
        if chosen := self.chosen:
            self._effect.setText(self._described(chosen))
            self._go.setEnabled(chosen.records or chosen.fight)

    def _described(self, chosen: Restoration) -> str:
        backup = chosen.backup
        if not self._current:
            return f"{backup.settings.name}, with {counted(len(backup.characters), 'character')}."
        edits = restore(self._current, backup).edits if chosen.records else ()
        edits = tuple(each for each in edits if each.kind != History.kind)
        names = {
            "Brings back": [each.after.name for each in edits if each.after and not each.before],
            "Undoes changes to": [each.before.name for each in edits if each.after and each.before],
            "Removes": [each.before.name for each in edits if each.before and not each.after],
        }
        effects = [f"{verb} {listed(some, most=3)}." for verb, some in names.items() if some]
        if chosen.fight:
            instead = ", in place of the fight in progress" if fight_of(self._current) else ""
            effects.append(f"Brings back a fight of {counted(len(fight_of(backup)), 'step')}{instead}.")
        return "\n".join(effects) or "This would change nothing."
