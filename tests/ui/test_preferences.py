import pytest
from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QSplitter

from armoury.core.records import Weapon
from tests.making import campaign_of
from tests.ui.user import LEFT

GOR = {"name": "Gor", "player": True, "weapons": ["Axe"]}


def drag(widget, start, distance):
    QTest.mousePress(widget, LEFT, pos=start)
    QTest.mouseMove(widget, start + distance)
    QTest.mouseRelease(widget, LEFT, pos=start + distance)


def test_the_window_its_panes_and_its_columns_are_remembered(start):
    user = start(campaign_of({"name": "Gor", "weapons": ["Axe", "Club", "Knife"]}))
    roster = user.workspace.characters.roster
    before = roster.width()
    handle = user.window.findChild(QSplitter, "roster").handle(1)
    drag(handle, handle.rect().center(), QPoint(40, 0))
    dragged = roster.width()
    assert dragged == pytest.approx(before + 40, abs=2)
    user.press("Ctrl+2")
    header = user.find("Weapons").horizontalHeader()
    widened = header.sectionSize(0) + 30
    drag(header.viewport(), QPoint(header.sectionSize(0) - 1, 8), QPoint(30, 0))
    user.click(header.viewport(), at=QPoint(20, 8))
    last_first = user.rows(user.find("Weapons"))
    assert last_first == sorted((each.name for each in user.campaign.of(Weapon).values()), reverse=True)
    user.window.resize(1300, 650)
    user.window.close()

    again = start(size=None)
    assert again.window.size().toTuple() == (1300, 650)
    assert again.find("Weapons").columnWidth(0) == widened
    assert again.rows(again.find("Weapons")) == last_first
    again.press("Ctrl+1")
    assert again.workspace.characters.roster.width() == dragged


def test_nonsense_in_the_preferences_is_forgotten(start, tmp_path):
    (tmp_path / "preferences.ini").write_text(
        "[window]\nzoom=7\npanes\\roster=0, -5\npanes\\sheet=wide\ncolumns\\orkworld%20weapons=9\n"
    )
    user = start(campaign_of(GOR))
    assert user.window.preferences.zoom == 100
    assert user.workspace.characters.roster.width() == 226
