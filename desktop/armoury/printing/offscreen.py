"""Qt for a process with no window. Drawing text without it aborts."""

import sys
from functools import cache

from PySide6.QtCore import QCoreApplication
from PySide6.QtGui import QGuiApplication


@cache
def start_qt() -> QCoreApplication:
    """Cached so that it lives as long as the process."""
    # On Windows, the offscreen platform knows none of the system's fonts, and the usual one needs no display.
    platform = "windows" if sys.platform == "win32" else "offscreen"
    return QGuiApplication.instance() or QGuiApplication(["armoury", "-platform", platform])
