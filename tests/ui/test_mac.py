"""What differs on a Mac, as far as it can be imitated on any system."""

import json
import subprocess
import sys

import pytest
from PySide6.QtGui import QAction, QShortcut

from armoury.exchange.starters import sample_campaign
from armoury.ui import keys
from armoury.ui.widgets.manual import ManualDialog
from tests.making import campaign_of
from tests.ui.visiting import visit_everything

TAKEN_BY_MACOS = {"Ctrl+H", "Ctrl+Alt+H", "Ctrl+M", "Ctrl+Space", "Ctrl+Tab", "Ctrl+`", "Ctrl+Shift+Q"}
MEASURE_TEXT = """
import sys
from PySide6.QtWidgets import QApplication
from armoury.ui.theme import Scheme, Theme
from armoury.ui.widgets.layout import label
from armoury.ui.zoom import px

app = QApplication(["armoury", "-platform", "offscreen:configfile=screen.json"])
Theme(app).choose(Scheme.LIGHT, 150)
print(px(100), *(label("Brakka the Bold", role).sizeHint().width() for role in ("", "title", "small")))
"""


@pytest.fixture
def mac_keys(monkeypatch):
    monkeypatch.setattr(keys, "SUBSTITUTES", keys.MAC_SUBSTITUTES)


def test_text_is_the_same_size_at_72_dots_to_the_inch(tmp_path):
    def sizes(dpi):
        screen = {"name": "A", "width": 1366, "height": 768, "logicalDpi": dpi, "logicalBaseDpi": dpi}
        (tmp_path / "screen.json").write_text(json.dumps({"screens": [screen]}))
        return list(
            map(int, subprocess.check_output([sys.executable, "-c", MEASURE_TEXT], cwd=tmp_path).split())
        )

    assert sizes(72) == sizes(96)


@pytest.mark.usefixtures("mac_keys")
def test_no_shortcut_is_taken_by_macos_or_needs_a_key_that_a_macbook_lacks(start):
    firsts = set()

    def collect(_, window):
        bound = [each.shortcuts() for each in window.findChildren(QAction)]
        bound += [each.keys() for each in window.findChildren(QShortcut)]
        firsts.update(each[0].toString() for each in bound if each)

    visit_everything(start(sample_campaign("orkworld")), collect)
    assert {"Ctrl+E", "Ctrl+L", "Ctrl+Backspace"} <= firsts
    assert firsts & TAKEN_BY_MACOS == set()
    assert {each for each in firsts if each.split("+")[-1] in ("Del", "Ins", "F1")} == set()


@pytest.mark.usefixtures("mac_keys")
def test_the_delete_key_deletes_in_a_list_and_edits_in_a_field(start):
    user = start(campaign_of({"name": "Gor"}, {"name": "Nik"}))
    user.click("Name")
    user.press("End", "Backspace", "Tab")
    assert {each.name for each in user.on_disk.characters.values()} == {"Go", "Nik"}
    user.workspace.characters.roster.list.setFocus()
    user.press("Backspace")
    assert {each.name for each in user.on_disk.characters.values()} == {"Nik"}
    user.press("Ctrl+/")
    assert user.window.findChild(ManualDialog).isVisible()
