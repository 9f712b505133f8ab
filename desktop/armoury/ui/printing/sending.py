"""Sending a job to a file or a printer, with progress and a way to cancel."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtGui import QPageSize
from PySide6.QtPrintSupport import QPrintDialog, QPrinter
from PySide6.QtWidgets import QApplication, QDialog, QProgressDialog, QWidget

from armoury.core.errors import ArmouryError
from armoury.core.wording import counted
from armoury.printing.job import PrintJob
from armoury.printing.output import Cancelled, Watcher, paint_pages, watched, write_pdf, write_pictures
from armoury.printing.pages import PrintedPage
from armoury.printing.setup import Flip, Paper
from armoury.ui.files import Files
from armoury.ui.widgets.messages import ask, tell

_STEPS = 1000
_PATIENCE_MS = 400


class Sender:
    """Each method reports its own failure, and returns what to tell the user if it succeeded."""

    def __init__(self, window: QWidget, files: Files) -> None:
        self._window = window
        self._files = files

    def save_pdf(self, job: PrintJob) -> str:
        with self._reporting("Save PDF"):
            if path := self._files.ask_where("Save PDF", job.campaign.settings.name, ".pdf", "PDF"):
                with self._progress("Saving the PDF…") as watcher:
                    return f"Saved {counted(write_pdf(job, job.pages(), path, watcher), 'page')} to {path}"
        return ""

    def save_pictures(self, job: PrintJob) -> str:
        with self._reporting("Save Pictures"):
            if path := self._files.ask_where(
                "Save Pictures in a New Folder", job.campaign.settings.name, "", "Folder"
            ):
                with self._progress("Saving the pictures…") as watcher:
                    return f"Saved {counted(write_pictures(job, path, watcher), 'picture')} in {path}"
        return ""

    def print(self, job: PrintJob, lay_out_for: Callable[[Paper], PrintJob]) -> str:
        """`lay_out_for` gives the same job on other paper, should the printer hold that."""
        printer = printer_for(job)
        dialog = QPrintDialog(printer, self._window)
        accepted = dialog.exec() == QDialog.DialogCode.Accepted
        dialog.deleteLater()
        if not accepted:
            return ""
        with self._reporting("Print"):
            paper = self._agree_on_paper(job.setup.paper, printer.pageLayout().pageSize())
            if paper is not job.setup.paper:
                job = lay_out_for(paper)
            return f"Printed {counted(self.send(job, printer), 'page')}"
        return ""

    def send(self, job: PrintJob, printer: QPrinter) -> int:
        """The pages that the user chose in the system's print dialog. Returns how many there were."""
        ranges = printer.pageRanges()
        chosen = (
            page for number, page in enumerate(job.pages(), 1) if ranges.isEmpty() or ranges.contains(number)
        )
        with self._progress("Laying out the pages…") as watcher:
            if printer.outputFormat() is QPrinter.OutputFormat.PdfFormat and printer.outputFileName():
                # Qt would write it in place, and leave half a file if cancelled.
                return write_pdf(job, chosen, Path(printer.outputFileName()), watcher)
            pages = list(watched(job, chosen, watcher))
        # Qt cannot take back a job that it has begun, so the time to cancel ends here.
        with self._progress("Sending the pages to the printer…", can_cancel=False) as watcher:
            return paint_pages(_counted_off(pages, watcher), printer)

    def _agree_on_paper(self, ours: Paper, printers: QPageSize) -> Paper:
        held = Paper.of(printers)
        if held is ours:
            return ours
        answers = {f"Print on {each.label}": each for each in (held, ours) if each}
        name = held.label if held else printers.name()
        question = f"The printer is set to {name} paper, but these pages are laid out for {ours.label}."
        answer = ask(self._window, "Print", question, list(answers))
        if not answer:
            raise Cancelled
        return answers[answer]

    @contextmanager
    def _progress(self, text: str, *, can_cancel: bool = True) -> Iterator[Watcher]:
        dialog = QProgressDialog(text, "Cancel", 0, _STEPS + 1, self._window)
        dialog.setWindowTitle(self._window.windowTitle())
        dialog.setWindowModality(Qt.WindowModality.WindowModal)
        dialog.setMinimumDuration(_PATIENCE_MS)
        if not can_cancel:
            dialog.setCancelButton(None)

        def watch(done: float) -> None:
            dialog.setValue(round(done * _STEPS))
            if dialog.isVisible():
                QApplication.processEvents()
            if can_cancel and dialog.wasCanceled():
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


def printer_for(job: PrintJob) -> QPrinter:
    """The default printer, still set to its own paper. Where there is none, it prints to a PDF."""
    printer = QPrinter(QPrinter.PrinterMode.HighResolution)
    printer.setDocName(job.campaign.settings.name)
    if printer.outputFormat() is QPrinter.OutputFormat.PdfFormat:
        printer.setPageSize(job.setup.paper.page_size)
    printer.setFullPage(True)
    modes = QPrinter.DuplexMode
    turn = modes.DuplexLongSide if job.setup.flip is Flip.LONG else modes.DuplexShortSide
    printer.setDuplex(turn if job.has_backs else modes.DuplexNone)
    return printer


def _counted_off(pages: Sequence[PrintedPage], watcher: Watcher) -> Iterator[PrintedPage]:
    for number, page in enumerate(pages):
        watcher(number / len(pages))
        yield page
