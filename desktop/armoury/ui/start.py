"""Starting the window, or saying plainly why it cannot start."""

import os
import signal
import sys
from contextlib import suppress
from pathlib import Path
from random import Random
from tempfile import mkdtemp
from typing import NamedTuple

from platformdirs import user_config_path, user_data_path
from PySide6.QtCore import QEvent, QMessageLogContext, QObject, QTimer, QtMsgType, qInstallMessageHandler
from PySide6.QtGui import QFileOpenEvent, QIcon
from PySide6.QtWidgets import QApplication

from armoury.campaign.session import Session
from armoury.core.bundle import bundled
from armoury.core.collection import for_the_whole_run
from armoury.core.errors import ArmouryError
from armoury.storage.campaign_file import writer_type
from armoury.systems import GAMES
from armoury.ui.exchange.bug_report import BugReporter
from armoury.ui.files import open_session, sample_file
from armoury.ui.preferences import Preferences
from armoury.ui.theme import Theme
from armoury.ui.window import MainWindow, Surroundings

_LOOKING_AT_THE_WINDOW_MS = 300
"""Long enough for it to have been painted, and too short for anyone to have acted on it."""
_WITHOUT_A_WINDOW = "The commands that `armoury --help` lists work without a window."


class Refusal(NamedTuple):
    path: Path
    error: ArmouryError


def open_window(path: Path | None) -> int:
    window = _start(path)
    status = QApplication.exec()
    window.deleteLater()
    return status


@for_the_whole_run()
def _start(path: Path | None) -> MainWindow:
    session = refusal = None
    try:
        session = open_session(path) if path else None
    except ArmouryError as error:
        if not path or not path.is_file():
            raise
        # Someone who double-clicked the file sees no terminal, so the window says it too.
        print(f"armoury: {error}", file=sys.stderr, flush=True)
        refusal = Refusal(path.absolute(), error)
    app = _application()
    preferences = Preferences(user_config_path("armoury", appauthor=False) / "preferences.ini")
    random = Random()
    surroundings = Surroundings(
        preferences, Theme(app), user_data_path("armoury", appauthor=False), lambda dice: dice.throw(random)
    )
    sys.excepthook = BugReporter(surroundings.data_folder)
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    window = first_window(session, surroundings, refusal)
    QTimer.singleShot(_LOOKING_AT_THE_WINDOW_MS, _get_ready_to_save)
    if sys.platform == "darwin":  # Elsewhere, looking at every event would only slow the window down.
        app.installEventFilter(FinderRequests(window))
    return window


@for_the_whole_run()
def _get_ready_to_save() -> None:
    """Load what saving needs, which would otherwise hold up either the window or the first edit."""
    writer_type()


class FinderRequests(QObject):
    """macOS hands over a double-clicked file as an event, rather than as an argument."""

    def __init__(self, window: MainWindow) -> None:
        super().__init__(window)
        self._window = window

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QFileOpenEvent):
            self._window.files.open(Path(event.file()))
        return isinstance(event, QFileOpenEvent)


def first_window(
    session: Session | None, surroundings: Surroundings, refusal: Refusal | None = None
) -> MainWindow:
    """Show the given campaign, or else the last one used, or else a sample. The very first start welcomes."""
    is_the_first_start = not (session or refusal or surroundings.preferences.recent)
    window = _window(session, surroundings) if session else None
    if not window and (recent := surroundings.preferences.recent):
        try:
            window = _window(open_session(recent[0]), surroundings)
        except ArmouryError as error:
            refusal = refusal or Refusal(recent[0], error)
        except Exception:  # Or the same fault would stop every start.
            sys.excepthook(*sys.exc_info())
    window = window or _window(_sample(surroundings.data_folder), surroundings)
    window.show()
    if refusal:
        instead = window.workspace.document.session.file.path.stem
        window.files.report_unopened(refusal.path, f"{refusal.error}\n{instead} is open instead.")
    elif is_the_first_start:
        window.welcome()
    return window


def _window(session: Session, surroundings: Surroundings) -> MainWindow:
    preferences, theme = surroundings.preferences, surroundings.theme
    with theme.styling_afterwards():
        theme.choose(preferences.scheme, preferences.zoom)
        return MainWindow(session, surroundings)


def _sample(data_folder: Path) -> Session:
    """If the user's own sample cannot be opened or made, a new one elsewhere."""
    system_id = next(iter(GAMES))
    for folder in (data_folder, data_folder / "spare"):
        with suppress(ArmouryError, OSError):
            return Session(sample_file(folder, system_id))
    return Session(sample_file(Path(mkdtemp(prefix="armoury-")), system_id))


def _application() -> QApplication:
    if sys.platform == "linux" and not any(
        map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"))
    ):
        raise ArmouryError(f"There is no display to open the window on. {_WITHOUT_A_WINDOW}")
    warnings: list[str] = []

    def instead_of_aborting(kind: QtMsgType, _: QMessageLogContext, message: str) -> None:
        warnings.append(message)
        if kind == QtMsgType.QtFatalMsg:
            print(f"armoury: {_why_not(warnings)} {_WITHOUT_A_WINDOW}", file=sys.stderr, flush=True)
            os._exit(1)  # Qt aborts as soon as this returns, and an exception cannot stop it.

    qInstallMessageHandler(instead_of_aborting)
    app = QApplication(["armoury"])
    qInstallMessageHandler(None)
    app.setWindowIcon(QIcon(str(bundled("icons", "armoury.svg"))))
    return app


def _why_not(warnings: list[str]) -> str:
    if any("connect to display" in each or "wl_display" in each for each in warnings):
        return "The display did not answer, so the window cannot open."
    return (
        "The window cannot open: Qt could not start on this display. On Linux a system library is usually "
        "missing, and in a checkout `python packaging/run.py` installs it."
    )
