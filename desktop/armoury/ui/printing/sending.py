"""Sending a job to a file or a printer, with progress and a way to cancel."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtPrintSupport import QPrintDialog, QPrinter
from PySide6.QtWidgets import QApplication, QDialog, QProgressDialog, QWidget

from armoury.core.errors import ArmouryError
from armoury.core.wording import counted
from armoury.printing.job import Job
from armoury.printing.order import Pick
from armoury.printing.output import Cancelled, Watcher, paint_pages, write_pdf, write_png
from armoury.printing.setup import Flip
from armoury.ui.files import Files
from armoury.ui.widgets.messages import tell

_STEPS = 1000
_PATIENCE_MS = 400


class Sender:
    """Each method reports its own failure, and returns what to tell the user if it succeeded."""

    def __init__(self, window: QWidget, files: Files) -> None:
        self._window = window
        self._files = files

    def save_pdf(self, job: Job) -> str:
        with self._reporting("Save PDF"):
            if path := self._files.ask_where("Save PDF", job.campaign.settings.name, ".pdf", "PDF"):
                with self._progress("Saving the PDF…") as watcher:
                    return f"Saved {counted(write_pdf(job, job.pages(), path, watcher), 'page')} to {path}"
        return ""

    def save_png(self, job: Job, pick: Pick, name: str) -> str:
        with self._reporting("Save Card as PNG"):
            if path := self._files.ask_where("Save Card as PNG", name, ".png", "PNG"):
                write_png(job, pick, path)
                return f"Saved the card to {path}"
        return ""

    def print(self, job: Job) -> str:
        printer = printer_for(job)
        dialog = QPrintDialog(printer, self._window)
        accepted = dialog.exec() == QDialog.DialogCode.Accepted
        dialog.deleteLater()
        if accepted:
            with self._reporting("Print"), self._progress("Printing…") as watcher:
                return f"Printed {counted(send(job, printer, watcher), 'page')}"
        return ""

    @contextmanager
    def _progress(self, text: str) -> Iterator[Watcher]:
        dialog = QProgressDialog(text, "Cancel", 0, _STEPS + 1, self._window)
        dialog.setWindowTitle(self._window.windowTitle())
        dialog.setWindowModality(Qt.WindowModality.WindowModal)
        dialog.setMinimumDuration(_PATIENCE_MS)

        def watch(done: float) -> None:
            dialog.setValue(round(done * _STEPS))
            if dialog.isVisible():
                QApplication.processEvents()
            if dialog.wasCanceled():
                raise Cancelled

        try:
            yield watch
        finally:
            dialog.reset()
            dialog.deleteLater()

    @contextmanager
    def _reporting(self, title: str) -> Iterator[None]:
        try:
            yield
        except Cancelled:
            pass
        except ArmouryError as error:
            tell(self._window, title, str(error))


def printer_for(job: Job) -> QPrinter:
    printer = QPrinter(QPrinter.PrinterMode.HighResolution)
    printer.setDocName(job.campaign.settings.name)
    printer.setPageSize(job.setup.paper.page_size)
    printer.setFullPage(True)
    modes = QPrinter.DuplexMode
    turn = modes.DuplexLongSide if job.setup.flip is Flip.LONG else modes.DuplexShortSide
    printer.setDuplex(turn if job.has_backs else modes.DuplexNone)
    return printer


def send(job: Job, printer: QPrinter, watcher: Watcher) -> int:
    """The pages that the user chose in the system's print dialog. Returns how many there were."""
    ranges = printer.pageRanges()
    pages = (
        page for number, page in enumerate(job.pages(), 1) if ranges.isEmpty() or ranges.contains(number)
    )
    if printer.outputFileName():  # Qt would write it in place, and leave half a file if cancelled.
        return write_pdf(job, pages, Path(printer.outputFileName()), watcher)
    return paint_pages(job, pages, printer, watcher, printer.abort)
