"""An open campaign: the one place where changes are made."""

from pathlib import Path

from armoury.core.change import Change
from armoury.core.errors import FileError
from armoury.storage.campaign_file import CampaignFile


class Session:
    def __init__(self, path: Path) -> None:
        self.file = CampaignFile(path)
        self.campaign = self.file.load()
        self.trouble: FileError | None = None
        """Why the file is behind `campaign`, if it is."""
        self._unsaved = Change("", ())

    def apply(self, change: Change) -> None:
        """Make the change and save it. If saving fails, it stays made and `trouble` says why."""
        self.campaign = change.applied_to(self.campaign)
        self._unsaved = self._unsaved.then(change)
        self.save()

    def save(self) -> None:
        try:
            if self._unsaved.edits:
                self.file.write(self._unsaved, self.campaign)
        except FileError as error:
            self.trouble = error
        else:
            self.trouble, self._unsaved = None, Change("", ())

    def save_copy(self, path: Path) -> None:
        """Write everything, unsaved edits included, to a new file."""
        if path.exists() and self.file.path.exists() and path.samefile(self.file.path):
            raise FileError(f"{path} is the campaign that is open. Give the copy another name.")
        CampaignFile.create(path, self.campaign, overwrite=True)
