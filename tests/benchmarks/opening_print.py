"""`opening_print.py FOLDER FILE` prints the seconds from a first File > Print until the dialog has painted.

Everyone is selected, which is the slowest case. FOLDER stands in for the user's settings and data.
"""

import os
import sys
from pathlib import Path
from time import perf_counter

from armoury.campaign.session import Session
from armoury.core.collection import for_the_whole_run
from armoury.ui.preferences import Preferences
from armoury.ui.start import first_window
from armoury.ui.theme import Theme
from armoury.ui.window import Surroundings

# isort: split
from PySide6.QtWidgets import QApplication  # After the window's package, as in the real program.

folder, path = map(Path, sys.argv[1:])
surroundings = Surroundings(Preferences(folder / "print.ini"), Theme(QApplication([])), folder, throw=None)
with for_the_whole_run():
    window = first_window(Session(path), surroundings)
window.showNormal()
window.resize(1366, 768)
window.grab()
QApplication.processEvents()

start = perf_counter()
dialog = window.workspace.open_print_dialog(list(window.workspace.document.campaign.characters))
dialog.grab()
print(perf_counter() - start, flush=True)
os._exit(not dialog.preview.pages)
