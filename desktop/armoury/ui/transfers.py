"""Bringing records into the open campaign, and sending them out."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtWidgets import QDialog, QFileDialog, QWidget

from armoury.campaign.restoring import apart_from_the_fight
from armoury.core.errors import InputError
from armoury.exchange.export import export_to, note_of_sending
from armoury.exchange.source import ImportSource
from armoury.storage.backups import Occasion
from armoury.storage.signature import is_campaign
from armoury.ui.exchange.export_dialog import FORMAT_NAMES, ExportDialog
from armoury.ui.exchange.import_dialog import ImportDialog
from armoury.ui.exchange.waiting import waiting
from armoury.ui.files import Files
from armoury.ui.workspace import Workspace

_SOURCES = "Spreadsheets, JSON and stat blocks (*.json *.csv *.tsv *.xlsx *.md *.txt);;All files (*)"


class Transfers:
    """Each method reports its own failure, and leaves the open campaign as it was."""

    def __init__(self, window: QWidget, files: Files, workspace: Callable[[], Workspace]) -> None:
        self._window = window
        self._files = files
        self._workspace = workspace

    def choose_and_import(self) -> None:
        names, _ = QFileDialog.getOpenFileNames(self._window, "Import", str(self._files.folder), _SOURCES)
        for name in names:
            with self._files.reporting("Import"):
                self._import(ImportSource.from_file(Path(name)))

    def take(self, offered: list[Path] | str) -> None:
        """Import text or files. A campaign among them is opened."""
        if isinstance(offered, str):
            with self._files.reporting("Import"):
                if not offered.strip():
                    raise InputError("Copy some rows of a spreadsheet, with their headings, and paste again.")
                self._import(ImportSource.pasted(offered))
            return
        for path in offered:
            with self._files.reporting("Import"):
                if path.suffix.lower() == ".armoury" or is_campaign(path):
                    self._files.open(path)
                else:
                    self._import(ImportSource.from_file(path))

    def export(self, *, selection_first: bool = False) -> None:
        document = self._workspace().document
        document.settle()
        selected = self._workspace().characters.roster.selected
        dialog = ExportDialog(document.campaign, selected, self._window, selection_first=selection_first)
        with self._files.reporting("Export"):
            if dialog.exec() == QDialog.DialogCode.Accepted:
                offer, form = dialog.offer, dialog.form
                if path := self._files.ask_where("Export", offer.file_name, f".{form}", FORMAT_NAMES[form]):
                    with waiting():
                        note = note_of_sending(document.campaign, offer.selection, form)
                        campaign = note.applied_to(document.campaign)
                        export_to(path, campaign, offer.selection, form, document.session.file.path)
                        if note.edits:
                            document.apply(note)
                    document.told.emit(f"Exported to {path}")
        dialog.deleteLater()

    def _import(self, source: ImportSource) -> None:
        document = self._workspace().document
        document.settle()
        dialog = ImportDialog(document.campaign, source, document.place, self._window)
        dialog.warn_when_unsaved(document)
        dialog.exec()
        dialog.deleteLater()
        if not dialog.chosen:
            return
        change, fight = apart_from_the_fight(dialog.chosen.change)
        with waiting():
            document.session.back_up(Occasion.IMPORT)
            with document.session.saving_as_one():
                document.session.apply(fight)
                document.make(change)
            document.changed.emit()
        document.told.emit(dialog.chosen.report.splitlines()[0])
