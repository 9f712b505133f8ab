"""What happens to an exception that nothing expected."""

import logging
import platform
import sys
import traceback
from contextlib import closing
from datetime import datetime
from logging.handlers import RotatingFileHandler
from pathlib import Path
from types import TracebackType

from PySide6.QtWidgets import QApplication, QPlainTextEdit

from armoury import __version__
from armoury.ui.widgets.dialog import Dialog
from armoury.ui.widgets.layout import STRETCH, button, column, label, row

_LARGEST_LOG = 2**20


class BugReporter:
    """A `sys.excepthook`. Every edit made before the exception is already on disk, or waiting for it."""

    def __init__(self, folder: Path) -> None:
        self._log = folder / "armoury.log"
        self._is_showing = False
        self._seen: list[traceback.StackSummary] = []

    def __call__(self, kind: type[BaseException], error: BaseException, trace: TracebackType | None) -> None:
        heading = f"{datetime.now():%Y-%m-%d %H:%M:%S} Armoury {__version__}, {platform.platform()}\n"
        details = heading + "".join(traceback.format_exception(kind, error, trace))
        print(details, file=sys.stderr)
        is_logged = self._write(details)
        # A fault in painting recurs as soon as its dialog closes, which would lock the user out.
        stack = traceback.extract_tb(trace)
        if self._is_showing or self._seen[-2:] == [stack, stack]:
            return
        self._seen.append(stack)
        self._is_showing = True
        try:
            _show(details, f" They are also in {self._log}." if is_logged else "")
        finally:
            self._is_showing = False

    def _write(self, details: str) -> bool:
        try:
            self._log.parent.mkdir(parents=True, exist_ok=True)
            handler = RotatingFileHandler(self._log, "a", _LARGEST_LOG, 1, "utf-8", errors="backslashreplace")
            with closing(handler):
                handler.emit(logging.makeLogRecord({"msg": details}))
        except OSError:
            return False
        return True


def _show(details: str, where: str) -> None:
    dialog = Dialog(QApplication.activeWindow(), "Unexpected Error")
    text = QPlainTextEdit(details, readOnly=True)
    text.setAccessibleName("Details")
    text.setTabChangesFocus(True)
    close = button("Close", dialog.accept, "primary")
    close.setDefault(True)
    parts = (
        label("Something went wrong in Armoury itself", "title"),
        label(
            f"Your edits are kept, and you can carry on. To report it, copy these details.{where}", wrap=True
        ),
        (text, 1),
        row(button("Copy Details", lambda: QApplication.clipboard().setText(details)), STRETCH, close),
    )
    dialog.lay_out(column(*parts, spacing=10, margins=18), 680, 420)
    dialog.exec()
    dialog.deleteLater()
