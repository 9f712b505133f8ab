"""Qt for a process with no window. Drawing text without it aborts."""

from functools import cache

from PySide6.QtCore import QCoreApplication
from PySide6.QtGui import QGuiApplication


@cache
def start_qt() -> QCoreApplication:
    """Cached so that it lives as long as the process."""
    return QGuiApplication.instance() or QGuiApplication(["armoury", "-platform", "offscreen"])
