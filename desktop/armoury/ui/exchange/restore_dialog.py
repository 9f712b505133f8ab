"""Asks which backup to go back to."""

from collections.abc import Sequence

from PySide6.QtWidgets import QListWidget, QWidget

from armoury.campaign.restoring import restore
from armoury.core.campaign import Campaign
from armoury.core.errors import ArmouryError
from armoury.core.wording import counted, listed
from armoury.storage.backups import Backup
from armoury.storage.campaign_file import CampaignFile
from armoury.ui.widgets.dialog import Dialog
from armoury.ui.widgets.layout import STRETCH, button, column, label, row


class RestoreDialog(Dialog):
    """`current` is None when the campaign itself cannot be opened."""

    def __init__(self, backups: Sequence[Backup], current: Campaign | None, parent: QWidget) -> None:
        super().__init__(parent, "Restore from Backup", "files.md#backups")
        self.chosen: Campaign | None = None
        self._backups = backups
        self._current = current
        self._effect = label(wrap=True)
        self._effect.setMinimumHeight(self.fontMetrics().lineSpacing() * 3)
        self._go = button("Restore", self.accept, "primary")
        self._go.setDefault(True)
        choices = QListWidget()
        choices.setAccessibleName("Backups")
        choices.setSpacing(2)
        for made, _, occasion, _ in backups:
            choices.addItem(f"{made:%a} {made.day} {made:%B %Y at %H:%M}, {occasion}")
        choices.currentRowChanged.connect(self._look_at)
        choices.setCurrentRow(0)
        promise = (
            "The campaign is backed up first, and Undo takes the restore back."
            if current
            else "The backup is saved as a new campaign. The file that would not open is left as it is."
        )
        foot = row(STRETCH, button("Cancel", self.reject), self._go)
        self.lay_out(
            column((choices, 1), self._effect, label(promise, "muted", wrap=True), foot, margins=18), 520, 420
        )

    def _look_at(self, place: int) -> None:
        try:
            self.chosen = CampaignFile(self._backups[place].path).load()
            self._effect.setText(self._described(self.chosen))
        except ArmouryError as error:
            self.chosen = None
            self._effect.setText(str(error))
        self._go.setEnabled(self.chosen is not None)

    def _described(self, backup: Campaign) -> str:
        if not self._current:
            return f"{backup.settings.name}, with {counted(len(backup.characters), 'character')}."
        edits = restore(self._current, backup).edits
        names = {
            "Brings back": [each.after.name for each in edits if each.after and not each.before],
            "Undoes changes to": [each.before.name for each in edits if each.after and each.before],
            "Removes": [each.before.name for each in edits if each.before and not each.after],
        }
        effects = [f"{verb} {listed(some, most=3)}." for verb, some in names.items() if some]
        return "\n".join(effects) or "This backup is the same as the campaign is now."
