"""`painted.py FOLDER [FILE]` runs `armoury [FILE]`, and quits as the yardstick does: once it has painted.

FOLDER stands in for the user's settings and data.
"""

import os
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
    QTimer.singleShot(0, lambda: (window.grab(), QApplication.quit()))
    return window


# A laptop's screen, which the window fills. The path is relative because Qt splits this at colons.
screen = os.path.relpath(Path(__file__).parents[1] / "screen.json")
os.environ["QT_QPA_PLATFORM"] = f"offscreen:configfile={screen}"
start.first_window = first_window
start.user_config_path = start.user_data_path = lambda *_, **__: Path(sys.argv[1])
sys.exit(app.main(sys.argv[2:]))
