"""Starting the window, or saying plainly why it cannot start."""

# SQLModel comes first: imported after PySide6, it takes noticeably longer.
from armoury.campaign.session import Session

# isort: split
import os
import signal
import sys
import traceback
from pathlib import Path
from random import Random
from types import TracebackType

from platformdirs import user_config_path, user_data_path
from PySide6.QtCore import QMessageLogContext, QtMsgType, qInstallMessageHandler
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QApplication

from armoury.core.bundle import bundled
from armoury.core.errors import ArmouryError
from armoury.systems import GAMES
from armoury.ui.files import open_session, sample_file
from armoury.ui.preferences import Preferences
from armoury.ui.theme import Theme
from armoury.ui.widgets.messages import tell
from armoury.ui.window import MainWindow, Surroundings

_WITHOUT_A_WINDOW = "The commands that `armoury --help` lists work without a window."


def open_window(path: Path | None) -> int:
    session = open_session(path) if path else None
    app = _application()
    preferences = Preferences(user_config_path("armoury", appauthor=False) / "preferences.ini")
    theme = Theme(app)
    theme.choose(preferences.scheme)
    random = Random()
    surroundings = Surroundings(
        preferences, theme, user_data_path("armoury", appauthor=False), lambda dice: dice.throw(random)
    )
    window = first_window(session, surroundings)
    sys.excepthook = _report_bug
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    status = app.exec()
    window.deleteLater()
    return status


def first_window(session: Session | None, surroundings: Surroundings) -> MainWindow:
    """Show the given campaign, or else the last one used, or else the sample."""
    trouble = ""
    if not session and (recent := surroundings.preferences.recent):
        try:
            session = open_session(recent[0])
        except ArmouryError as error:
            trouble = f"{error}\nThe sample is open instead."
    window = MainWindow(
        session or Session(sample_file(surroundings.data_folder, next(iter(GAMES)))), surroundings
    )
    window.show()
    if trouble:
        tell(window, "Open", trouble)
    return window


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


def _report_bug(kind: type[BaseException], error: BaseException, trace: TracebackType | None) -> None:
    details = "".join(traceback.format_exception(kind, error, trace))
    sys.excepthook = sys.__excepthook__  # A fault that recurs while this is showing must not pile up dialogs.
    print(details, file=sys.stderr)
    text = "Something went wrong in Armoury itself. The edits that you made before it are kept."
    tell(QApplication.activeWindow(), "Unexpected Error", text, details)
    sys.excepthook = _report_bug
