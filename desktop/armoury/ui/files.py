"""The File menu's work: making, opening, copying and restoring campaigns."""

import os
import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

from platformdirs import user_documents_path
from PySide6.QtWidgets import QDialog, QFileDialog, QWidget

from armoury.campaign.restoring import fight_of, restore
from armoury.campaign.session import Session
from armoury.core.bundle import game_facts
from armoury.core.campaign import Campaign
from armoury.core.errors import ArmouryError, FileError
from armoury.core.values import LONGEST_NAME
from armoury.storage.backups import Occasion, backups_of
from armoury.storage.campaign_file import CampaignFile
from armoury.ui.document import Document
from armoury.ui.widgets.messages import ask, tell

if TYPE_CHECKING:
    from armoury.ui.exchange.restore_dialog import Restoration

_CAMPAIGNS, _RESTORE = "Armoury campaigns", "Restore from Backup"
_LONGEST_PROPOSED_NAME = 150
"""In bytes. Most disks allow 255, and the journal and the backup folder need longer names than the file."""


def open_session(path: Path) -> Session:
    if path.suffix.lower() == ".json":
        raise FileError(f"{path} is campaign JSON. Use File > Open or File > Import for it.")
    return Session(path)


def sample_file(data_folder: Path, system_id: str) -> Path:
    """The user's own copy of a game's sample, made on first use."""
    path = data_folder / f"{game_facts(system_id).title} sample.armoury"
    if not path.exists():
        from armoury.exchange.starters import sample_campaign

        try:
            data_folder.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise FileError(
                f"Cannot make the folder {data_folder} for the sample: {error.strerror}."
            ) from error
        CampaignFile.create(path, sample_campaign(system_id))
    return path


class Files:
    """Each method reports its own failure, and leaves the open campaign as it was.

    Those that open a campaign return whether they did.
    """

    def __init__(
        self,
        window: QWidget,
        data_folder: Path,
        document: Callable[[], Document],
        show: Callable[[Session], bool],
    ) -> None:
        self._window = window
        self._data_folder = data_folder
        self._document = document
        self._show = show

    def new(self) -> None:
        from armoury.ui.new_campaign import NewCampaignDialog

        dialog = NewCampaignDialog(self._window, self.folder, self._document().campaign.system.id)
        with self.reporting("New Campaign"):
            if dialog.exec() == QDialog.DialogCode.Accepted:
                self.create("New Campaign", dialog.campaign())
        dialog.deleteLater()

    def create(self, title: str, campaign: Campaign, name: str = "", beside: Path | None = None) -> bool:
        """Ask where to keep the campaign, proposing `name` or else its own, and open it there."""
        return self.create_named(title, name or campaign.settings.name, lambda _: campaign, beside)

    def create_named(
        self, title: str, name: str, make: Callable[[str], Campaign], beside: Path | None = None
    ) -> bool:
        """As `create`, for a campaign that is made from the name that the user gives the file."""
        with self.reporting(title):
            if path := self.ask_where(title, name, beside=beside):
                CampaignFile.create(path, make(path.stem.strip()[:LONGEST_NAME] or name))
                return self.open(path)
        return False

    def choose_and_open(self) -> bool:
        """A character file or a players' pack becomes a campaign of its own."""
        from armoury.ui.new_campaign import CAMPAIGNS_AND_JSON

        name = QFileDialog.getOpenFileName(self._window, "Open", str(self.folder), CAMPAIGNS_AND_JSON)[0]
        if not name.lower().endswith(".json"):
            return bool(name) and self.open(Path(name))
        from armoury.exchange.importing import campaign_at

        with self.reporting("Open"):
            return self.create("Choose Where to Keep Your Copy", campaign_at(Path(name)))
        return False

    def open(self, path: Path) -> bool:
        self._document().settle()
        try:
            return self._show(open_session(path))
        except ArmouryError as error:
            self.report_unopened(path, str(error))
            return False

    def open_sample(self, system_id: str) -> bool:
        with self.reporting("Open"):
            return self.open(sample_file(self._data_folder, system_id))
        return False

    def save_copy(self) -> Path | None:
        document = self._document()
        document.settle()
        with self.reporting("Save a Copy"):
            if path := self.ask_where("Save a Copy", f"{document.session.file.path.stem} copy"):
                document.session.save_copy(path)
                document.told.emit(f"Saved a copy as {path}")
                return path
        return None

    def restore_from_backup(self) -> None:
        document = self._document()
        document.settle()
        with self.reporting(_RESTORE):
            if chosen := self._choose_backup(document.session.file.path, document):
                change = restore(document.campaign, chosen.backup if chosen.records else document.campaign)
                document.session.back_up(Occasion.RESTORE)
                if chosen.fight:
                    document.make_with_fight(change, fight_of(chosen.backup))
                else:
                    document.make(change)
                document.told.emit("Restored from the backup. Undo takes it back.")

    def report_unopened(self, path: Path, message: str) -> None:
        """Say why a campaign would not open, and offer its backups if it has any."""
        if not backups_of(path):
            tell(self._window, "Open", message)
        elif ask(self._window, "Open", message, [f"{_RESTORE}…"], "Close"):
            with self.reporting(_RESTORE):
                if chosen := self._choose_backup(path, None):
                    self.create(_RESTORE, chosen.backup, f"{path.stem} restored", beside=path)

    def _choose_backup(self, path: Path, document: Document | None) -> "Restoration | None":
        from armoury.ui.exchange.restore_dialog import RestoreDialog

        if not (backups := backups_of(path)):
            raise FileError(f"{path.name} has no backups yet. One is made on opening, and before an import.")
        dialog = RestoreDialog(backups, document, self._window)
        is_accepted = dialog.exec() == QDialog.DialogCode.Accepted
        dialog.deleteLater()
        return dialog.chosen if is_accepted else None

    @property
    def folder(self) -> Path:
        """Beside the open campaign, unless that is a sample in a folder which users never see."""
        beside = self._document().session.file.path.parent
        return next(
            each
            for each in (beside, user_documents_path(), Path.home(), Path())
            if each != self._data_folder and each.is_dir()
        )

    def ask_where(
        self,
        title: str,
        name: str,
        suffix: str = ".armoury",
        kind: str = _CAMPAIGNS,
        beside: Path | None = None,
    ) -> Path | None:
        folder = beside.parent if beside else self.folder
        proposed = folder / (_as_file_name(name) + suffix)
        chosen = QFileDialog.getSaveFileName(self._window, title, str(proposed), f"{kind} (*{suffix})")[0]
        if not chosen or chosen.lower().endswith(suffix):
            return Path(chosen) if chosen else None
        path = Path(chosen + suffix)
        if os.path.lexists(path):  # The dialog asked about replacing only the name without its suffix.
            raise FileError(f"{path} already exists. Choose another name.")
        return path

    @contextmanager
    def reporting(self, title: str) -> Iterator[None]:
        try:
            yield
        except ArmouryError as error:
            tell(self._window, title, str(error))


def _as_file_name(name: str) -> str:
    allowed = re.sub(r'[\\/:*?"<>|]', "-", name)
    return os.fsencode(allowed)[:_LONGEST_PROPOSED_NAME].decode(errors="ignore").rstrip()
