"""The File menu's work: making, opening, copying, importing and exporting campaigns."""

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import datetime
from pathlib import Path

from platformdirs import user_documents_path
from PySide6.QtWidgets import QDialog, QFileDialog, QWidget

from armoury.campaign.session import Session
from armoury.core.errors import ArmouryError, FileError
from armoury.exchange.export import export_json
from armoury.exchange.importing import plan_import
from armoury.exchange.starters import sample_campaign
from armoury.storage.backups import back_up
from armoury.storage.campaign_file import CampaignFile
from armoury.systems import rule_system
from armoury.ui.document import Document
from armoury.ui.new_campaign import NewCampaignDialog
from armoury.ui.widgets.messages import tell

_CAMPAIGNS, _JSON = "Armoury campaigns (*.armoury)", "Campaign JSON (*.json)"


def open_session(path: Path) -> Session:
    if path.suffix.lower() == ".json":
        raise FileError(f"{path} is campaign JSON. Make a campaign with File > New, then use File > Import.")
    return Session(path)


def sample_file(data_folder: Path, system_id: str) -> Path:
    """The user's own copy of a game's sample, made on first use."""
    path = data_folder / f"{rule_system(system_id).title} sample.armoury"
    if not path.exists():
        try:
            data_folder.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise FileError(
                f"Cannot make the folder {data_folder} for the sample: {error.strerror}."
            ) from error
        CampaignFile.create(path, sample_campaign(system_id))
    return path


class Files:
    """Each method reports its own failure, and leaves the open campaign as it was."""

    def __init__(
        self,
        window: QWidget,
        data_folder: Path,
        document: Callable[[], Document],
        show: Callable[[Session], None],
    ) -> None:
        self._window = window
        self._data_folder = data_folder
        self._document = document
        self._show = show

    def new(self) -> None:
        dialog = NewCampaignDialog(self._window)
        with self._reporting("New Campaign"):
            if dialog.exec() == QDialog.DialogCode.Accepted:
                campaign = dialog.campaign()
                if path := self._ask_where("New Campaign", campaign.settings.name, ".armoury"):
                    CampaignFile.create(path, campaign)
                    self.open(path)
        dialog.deleteLater()

    def choose_and_open(self) -> None:
        kinds = f"{_CAMPAIGNS};;All files (*)"
        if name := QFileDialog.getOpenFileName(self._window, "Open", str(self._folder), kinds)[0]:
            self.open(Path(name))

    def open(self, path: Path) -> None:
        self._document().settle()
        with self._reporting("Open"):
            self._show(open_session(path))

    def open_sample(self, system_id: str) -> None:
        with self._reporting("Open"):
            self.open(sample_file(self._data_folder, system_id))

    def save_copy(self) -> Path | None:
        document = self._document()
        document.settle()
        with self._reporting("Save a Copy"):
            if path := self._ask_where("Save a Copy", f"{document.session.file.path.stem} copy", ".armoury"):
                document.session.save_copy(path)
                document.told.emit(f"Saved a copy as {path}")
                return path
        return None

    def import_json(self) -> None:
        document = self._document()
        document.settle()
        if name := QFileDialog.getOpenFileName(self._window, "Import", str(self._folder), _JSON)[0]:
            with self._reporting("Import"):
                change, report = plan_import(document.campaign, Path(name))
                back_up(document.session.file, datetime.now())
                document.make(change)
                tell(self._window, "Import", report)

    def export_json(self) -> None:
        document = self._document()
        document.settle()
        with self._reporting("Export"):
            if path := self._ask_where("Export", document.campaign.settings.name, ".json"):
                export_json(document.campaign, path, source=document.session.file.path)
                document.told.emit(f"Exported to {path}")

    @property
    def _folder(self) -> Path:
        """Beside the open campaign, unless that is a sample in a folder which users never see."""
        beside = self._document().session.file.path.parent
        return next(
            each
            for each in (beside, user_documents_path(), Path.home(), Path())
            if each != self._data_folder and each.is_dir()
        )

    def _ask_where(self, title: str, name: str, suffix: str) -> Path | None:
        proposed = self._folder / (re.sub(r'[\\/:*?"<>|]', "-", name) + suffix)
        chosen = QFileDialog.getSaveFileName(
            self._window, title, str(proposed), _JSON if suffix == ".json" else _CAMPAIGNS
        )[0]
        if not chosen or chosen.lower().endswith(suffix):
            return Path(chosen) if chosen else None
        path = Path(chosen + suffix)
        if path.exists():  # The dialog asked about replacing only the name without its suffix.
            raise FileError(f"{path} already exists. Choose another name.")
        return path

    @contextmanager
    def _reporting(self, title: str) -> Iterator[None]:
        try:
            yield
        except ArmouryError as error:
            tell(self._window, title, str(error))
