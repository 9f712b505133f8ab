"""An open campaign: the one place where changes are made."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import datetime
from pathlib import Path

from armoury.campaign.restoring import apart_from_the_fight, fight_of, replace_fight
from armoury.core.campaign import Campaign
from armoury.core.change import Change
from armoury.core.errors import FileError, InputError
from armoury.core.history import History
from armoury.core.records import Character
from armoury.storage.backups import Occasion, back_up, backups_of, is_backup
from armoury.storage.campaign_file import CampaignFile, ChangedElsewhereError
from armoury.storage.whole_file import clear_abandoned, is_same_file

_NO_CHANGE = Change("", ())


class Session:
    def __init__(self, path: Path, clock: Callable[[], datetime] = datetime.now) -> None:
        self.file = CampaignFile(path)
        self.campaign = self.file.load()
        self.trouble: FileError | None = None
        """Why the file does not hold `campaign`, if it does not."""
        self._clock = clock
        self._unsaved = _NO_CHANGE
        self._is_saving_as_one = False
        self._needs_backup_to_migrate = self.file.is_outdated
        clear_abandoned(self.file.path.parent)

    @property
    def has_unsaved_edits(self) -> bool:
        return bool(self._unsaved.edits)

    @property
    def was_changed_elsewhere(self) -> bool:
        return isinstance(self.trouble, ChangedElsewhereError)

    def apply(self, change: Change) -> None:
        """Make the change and save it. If saving fails, it stays made and `trouble` says why."""
        self.campaign = change.applied_to(self.campaign)
        self._unsaved = self._unsaved.then(change) if self.has_unsaved_edits else change
        if not self._is_saving_as_one:
            self.save()

    def apply_or_raise(self, change: Change) -> None:
        """As `apply`, for a command that has no later chance to save."""
        self.apply(change)
        if self.trouble:
            raise self.trouble

    @contextmanager
    def saving_as_one(self) -> Iterator[None]:
        """The changes applied inside reach the file together or not at all."""
        self._is_saving_as_one = True
        try:
            yield
        finally:
            self._is_saving_as_one = False
            self.save()

    def save(self) -> None:
        """Write any unsaved edits. With none, check that the file still holds the campaign."""
        self.trouble = FileError(f"Cannot save to {self.file.path}: a fault in Armoury stopped it.")
        try:
            if self.has_unsaved_edits:
                self._write()
            else:
                self.file.check()
        except FileError as error:
            self.trouble = error
        else:
            self.trouble, self._unsaved = None, _NO_CHANGE

    def save_copy(self, path: Path) -> None:
        """Write everything, unsaved edits included, to a new file."""
        if is_same_file(path, self.file.path):
            raise FileError(f"{path} is the campaign that is open. Give the copy another name.")
        CampaignFile.create(path, self.campaign, overwrite=True)

    def back_up(self, occasion: Occasion) -> Path:
        """Keep the campaign as it is here, even if the file is not."""
        self.save()
        write = self.save_copy if self.trouble else self.file.copy_to
        return back_up(self.file.path, occasion, self._clock(), write)

    def back_up_on_opening(self) -> None:
        latest = backups_of(self.file.path)[:1]
        if not is_backup(self.file.path) and not any(self.file.is_copied_in(each.path) for each in latest):
            self.back_up(Occasion.OPENING)

    def carry_edits_to(self, other: "Session") -> bool:
        """Make the unsaved edits in a later reading of the file. False if any clash with what it holds.

        The fight and the other edits are judged apart, and each goes over whole or not at all.
        """
        if other.campaign.system is not self.campaign.system:
            return not self.has_unsaved_edits
        edits, steps = apart_from_the_fight(self._unsaved)
        edits_fit = _fits(edits, other.campaign)
        their_fight = fight_of(other.campaign)
        saved_fight = fight_of(steps.reversed().applied_to(self.campaign))
        # Two fights cannot be combined, so ours goes over only if no one else has played on.
        fight_fits = not their_fight or their_fight == saved_fight
        with other.saving_as_one():
            if edits_fit:
                other.apply(edits)
            if steps.edits and fight_fits:
                other.apply(replace_fight(other.campaign, fight_of(self.campaign)))
        return edits_fit and (fight_fits or not steps.edits)

    def _write(self) -> None:
        if self._needs_backup_to_migrate:
            back_up(self.file.path, Occasion.MIGRATION, self._clock(), self.file.copy_to)
            self._needs_backup_to_migrate = False
        self.file.write(self._unsaved, self.campaign)


def _fits(change: Change, theirs: Campaign) -> bool:
    """Whether a change can be made in a campaign that someone else has edited since."""
    # An edit to an entry can reach its users by name, so only sheets are known to be independent.
    if any(edit.kind not in (Character.kind, History.kind) for edit in change.edits):
        return False
    if any(theirs.records[edit.kind].get(edit.id) != edit.before for edit in change.edits):
        return False
    try:
        change.applied_to(theirs).check_references()
    except InputError:
        return False
    return True
