from random import Random

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtWidgets import QApplication

from armoury.campaign.session import Session
from armoury.storage.campaign_file import CampaignFile
from armoury.ui.preferences import Preferences
from armoury.ui.start import first_window
from armoury.ui.theme import Theme
from armoury.ui.window import Surroundings
from tests.ui.user import User


@pytest.fixture(scope="session")
def theme(qapp):
    qapp.setAttribute(Qt.ApplicationAttribute.AA_DontUseNativeDialogs)
    return Theme(qapp)


@pytest.fixture
def start(qtbot, theme, tmp_path):
    """Start the program, on the given campaign or as it starts by itself, and return its user."""
    windows = []

    def run(campaign=None, throw=None, size=(1366, 740)):
        session = None
        if campaign:
            CampaignFile.create(tmp_path / "test.armoury", campaign)
            session = Session(tmp_path / "test.armoury")
        random = Random(1)
        preferences = Preferences(tmp_path / "preferences.ini")
        surroundings = Surroundings(
            preferences, theme, tmp_path / "data", throw or (lambda dice: dice.throw(random))
        )
        windows.append(first_window(session, surroundings))
        if size:
            windows[-1].showNormal()
            windows[-1].resize(*size)
        return User(qtbot, windows[-1])

    yield run
    for window in windows:
        window.deleteLater()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
