import pytest
from PySide6.QtCore import QEvent
from PySide6.QtGui import QFont
from PySide6.QtWidgets import QApplication, QMenu, QWidgetItem
from shiboken6 import Shiboken

from tests.making import campaign_of, named

GOR = {"name": "Gor", "player": True, "weapons": ["Axe"]}


def test_zoom_reaches_all_text_keeps_undo_and_is_remembered(start):
    user = start(campaign_of(GOR))

    def sizes(user):
        names = ("Search characters", "Characters", "Strength", "Tags", "Name", "Shield")
        return [each.font().pointSizeF() for name in names for each in user.find_all(name)]

    usual, row_height = sizes(user), user.workspace.characters.roster.list.rowHeight(0)
    user.fill("Name", "Gorshak")
    user.press("Ctrl++", "Ctrl+=", "Ctrl++", "Ctrl+-")
    assert sizes(user) == pytest.approx([each * 1.25 for each in usual])
    assert user.workspace.characters.roster.list.rowHeight(0) == row_height * 1.25
    assert named(user.on_disk, "Gorshak")
    user.press("Ctrl+Z")
    assert user.find("Name").text() == "Gor"
    user.window.close()

    again = start()
    assert sizes(again) == pytest.approx([each * 1.25 for each in usual])
    again.press("Ctrl+0")
    assert sizes(again) == usual


def test_zoom_reaches_lists_and_menus_where_the_system_gives_them_fonts(start, qapp, monkeypatch):
    set_style_sheet = qapp.setStyleSheet

    def as_on_windows(sheet):
        if bool(sheet) != bool(qapp.styleSheet()):
            for kind in ("QAbstractItemView", "QMenu", "QMenuBar"):
                qapp.setFont(QFont("Tahoma", 8), kind)
        set_style_sheet(sheet)

    monkeypatch.setattr(qapp, "setStyleSheet", as_on_windows)
    user = start(campaign_of(GOR))
    user.window.zoom(5)
    user.press("Ctrl+2")
    widgets = user.find("Weapons"), user.window.menuBar(), *user.window.findChildren(QMenu)
    assert {each.font().pointSizeF() for each in widgets} == {qapp.font().pointSizeF()}


def test_zoom_keeps_the_selection_the_options_and_the_focus(start):
    user = start(campaign_of(GOR, {"name": "Nik", "weapons": ["Club"]}, {"name": "Ulm"}))
    user.press("Ctrl+2", "Ctrl+F", "Ctrl+3")
    user.click("Every weapon")
    user.workspace.matchups.grid.setFocus()
    user.press("Right", "Ctrl+2")
    user.click_row(user.find("Weapons"), "Club")
    user.press("Ctrl+1")
    user.click("Quick target")
    user.fill("Search characters", "ulm")
    user.click("Name")
    user.press("Ctrl+=", "End", "Backspace", "Tab")
    assert named(user.on_disk, "Ul")
    assert user.find("Search characters").text() == "ulm"
    assert user.find("Quick target").isChecked()
    user.press("Ctrl+2")
    assert user.find("Name").text() == "Club"
    user.press("Ctrl+3")
    assert (user.find("Every weapon").isChecked(), user.workspace.matchups.grid.place) == (True, (0, 1))


def test_a_pop_up_list_does_not_outlive_the_page_that_zoom_replaces(start):
    user = start(campaign_of(GOR))
    user.click("+ Add weapon")
    user.press("Ctrl+K")
    assert user.find("Go to a character, item or command, or roll dice such as 3d6+2")
    user.press("Ctrl+=")
    assert (QApplication.activePopupWidget(), user.window.preferences.zoom) == (None, 110)


def test_tabbing_and_zooming_leave_no_pointer_to_a_deleted_layout_item(start):
    """PySide would hand such a wrapper out for whatever Qt next puts at that address."""
    user = start(campaign_of(GOR))

    def wrapped_items():
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        return sum(isinstance(each, QWidgetItem) for each in Shiboken.getAllValidWrappers())

    before = wrapped_items()
    user.press("Tab", "Ctrl+=", "Tab", "Ctrl+-", "Tab")
    assert wrapped_items() == before
