"""`painted.py FOLDER [FILE]` runs `armoury [FILE]`, and quits as the yardstick does: once it has painted.

FOLDER stands in for the user's settings and data.
"""

import sys
from pathlib import Path

from armoury import app
from armoury.core.collection import for_the_whole_run

with for_the_whole_run():  # As `app` imports it.
    from armoury.ui import start

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication


def first_window(*arguments, real=start.first_window):
    window = real(*arguments)
    window.showNormal()
    window.resize(1366, 768)
    QTimer.singleShot(0, lambda: (window.grab(), QApplication.quit()))
    return window


start.first_window = first_window
start.user_config_path = start.user_data_path = lambda *_, **__: Path(sys.argv[1])
sys.exit(app.main(sys.argv[2:]))
