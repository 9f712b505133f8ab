"""Going anywhere, zooming, help, other languages' numbers, and what the window remembers."""

import pytest
from PySide6.QtCore import QEvent, QLocale, QPoint
from PySide6.QtGui import QFileOpenEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QSplitter, QWidgetItem
from shiboken6 import Shiboken

from armoury.core.records import Weapon
from armoury.exchange.starters import sample_campaign
from armoury.storage.campaign_file import CampaignFile
from armoury.ui.manual import ManualDialog
from armoury.ui.start import FinderRequests
from tests.making import campaign_of, named
from tests.ui.dialogs import working
from tests.ui.user import LEFT

GOR = {"name": "Gor", "player": True, "weapons": [{"base": "Axe", "name": "Skullsplitter"}]}


def go_to(user, text):
    user.press("Ctrl+K")
    user.type(text)
    user.press("Return")


def drag(widget, start, distance):
    QTest.mousePress(widget, LEFT, pos=start)
    QTest.mouseMove(widget, start + distance)
    QTest.mouseRelease(widget, LEFT, pos=start + distance)


def test_ctrl_k_goes_to_a_character_an_entry_an_own_item_and_an_encounter(start):
    sides = [{"name": "Us", "members": []}, {"name": "Them", "members": []}]
    plans = [{"name": name, "sides": sides} for name in ("Camp", "The ford")]
    nik = {"name": "Old Nik", "weapons": ["Club"], "armour": "Chain", "gear": [{"name": "Rope"}]}
    user = start(campaign_of(GOR, nik, encounters=plans))
    for typed, page, name in (
        ("club weapon", "armoury", "Club"),
        ("nik old", "characters", "Old Nik"),
        ("ford", "encounters", "The ford"),
        ("skulls", "characters", "Gor"),
        ("chain", "armoury", "Chain"),
        ("rope", "characters", "Old Nik"),
    ):
        go_to(user, typed)
        assert user.workspace.page is getattr(user.workspace, page)
        assert user.find("Name").text() == name


def test_arrows_stop_at_the_ends_of_a_pop_up_list(start):
    user = start(campaign_of(GOR, {"name": "Zed 1"}, {"name": "Zed 2"}))
    user.press("Ctrl+K")
    user.type("zed")
    user.press("Up", "PgUp", "Down", "Down", "PgDown", "Return")
    assert user.find("Name").text() == "Zed 2"


def test_ctrl_k_finds_someone_whom_the_search_hides(start):
    user = start(campaign_of(GOR, {"name": "Nik"}))
    user.fill("Search characters", "Gor")
    go_to(user, "nik")
    assert user.find("Name").text() == "Nik"


def test_ctrl_k_runs_commands_even_from_a_submenu(start):
    user = start(campaign_of(GOR))
    go_to(user, "duplicate")
    assert named(user.on_disk, "Gor copy")
    go_to(user, "sample primal")
    assert user.campaign.system.id == "primal-dawn"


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
    assert user.find("Go to a character, item or command")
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


def test_duplicate_and_delete_act_on_the_page_in_view(start):
    plan = {"name": "Ford", "sides": [{"name": "Us"}, {"name": "Them"}]}
    user = start(campaign_of(GOR, encounters=[plan]))
    for page, rows, kind, copy in (
        ("2", "Weapons", "weapons", "Axe copy"),
        ("4", "Encounters", "encounters", "Ford copy"),
    ):
        user.press(f"Ctrl+{page}")
        user.find(rows, user.workspace.page).setFocus()
        user.press("Ctrl+D")
        assert copy in [each.name for each in user.on_disk.records[kind].values()]
        user.find(rows, user.workspace.page).setFocus()
        user.press("Del")
        assert copy not in [each.name for each in user.on_disk.records[kind].values()]
    assert len(user.on_disk.characters) == 1


def test_searches_ignore_accents(start):
    user = start(campaign_of(GOR, {"name": "Éowyn"}, {"name": "Zoe"}))
    go_to(user, "eowyn")
    assert user.find("Name").text() == "Éowyn"
    user.fill("Search characters", "eow")
    assert user.rows(user.workspace.characters.roster.list) == ["Éowyn"]


def test_the_first_character_is_a_player_and_their_export_is_of_them_alone(start):
    user = start(campaign_of())
    for _ in range(2):
        user.command("Character", "New Character")
    assert [each.player for each in user.on_disk.characters.values()] == [True, False]
    offered = []
    with working(user, lambda: (offered.append(user.find("What").currentText()), user.click("Cancel"))):
        user.command("Character", "Export")
    assert offered == ["Selected: New character 2"]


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


def heading_in_view(user):
    dialog = next(each for each in user.window.findChildren(ManualDialog) if each.isVisible())
    browser = dialog.browser
    QApplication.processEvents()
    top, bottom = (browser.cursorForPosition(QPoint(30, y)).block() for y in (12, browser.height() - 9))
    blocks = map(browser.document().findBlockByNumber, range(top.blockNumber(), bottom.blockNumber() + 1))
    headings = [each.text() for each in blocks if each.blockFormat().headingLevel()]
    dialog.close()
    return headings[0]


def test_f1_opens_the_manual_at_the_page_or_dialog_in_front(start):
    user = start(sample_campaign("orkworld"))
    for keys, heading in (("Ctrl+1", "Characters"), ("Ctrl+2", "Armoury"), ("Ctrl+P", "Printing")):
        user.turn_to(user.window)
        user.press(keys)
        user.turn_to(user.front)
        user.press("F1")
        assert heading_in_view(user) == heading


@pytest.fixture
def in_german():
    usual = QLocale()
    QLocale.setDefault(QLocale("de_DE"))
    yield
    QLocale.setDefault(usual)


@pytest.mark.usefixtures("in_german")
def test_numbers_can_be_typed_under_a_german_locale(start):
    user = start(campaign_of({"name": "Gor"}, system="mythmaster"))
    for typed, health in (("1200", 1200), ("1.300", 1300)):
        user.fill("Maximum Health", typed)
        user.press("Tab")
        assert named(user.on_disk, "Gor").health == health
    for typed in ("2,5", "2.5"):
        user.fill("Maximum Health", typed)
        user.press("Tab")
        assert (named(user.on_disk, "Gor").health, user.find("Maximum Health").text()) == (2, "2")
        assert user.window.toast.text() == f"Maximum Health must be a whole number; you typed {typed}."
    user.press("Ctrl+P")
    dialog = user.front
    user.turn_to(dialog)
    user.choose("Sides", "Both sides")
    for typed, offset in (("1,5", 1.5), ("-2.5", -2.5)):
        user.fill("Back offset right", typed)
        user.press("Tab")
        assert dialog.job().setup.back_right == offset
    assert user.find("Back offset right").text() == "-2,5 mm"


def test_the_manual_finds_a_word_on_its_page(start):
    user = start(campaign_of(GOR))
    user.press("F1")
    user.turn_to(user.window.findChild(ManualDialog))
    user.press("Ctrl+F")
    user.type("divider")
    assert user.find("Manual").textCursor().selectedText() == "divider"


def test_against_lists_every_foe_as_it_is_scrolled(start):
    user = start(campaign_of(GOR, *({"name": f"Foe {number:02}"} for number in range(60))))
    attacks = user.workspace.characters.against.attacks
    assert "Foe 59" not in user.rows(attacks)
    bar = attacks.verticalScrollBar()
    bar.setValue(bar.maximum())
    assert "Foe 15" in user.rows(attacks)
    attacks.setFocus()
    user.press("End")
    assert [each for each in user.rows(attacks) if each.startswith("Foe")][-1].startswith("Foe 59")
    assert attacks.attack.matchup.defender.label == "Foe 59"
    scrolled, chosen = attacks.verticalScrollBar().value(), attacks.attack.key
    user.click("Shield")
    assert (attacks.verticalScrollBar().value(), attacks.attack.key) == (scrolled, chosen)


def test_a_file_that_the_finder_hands_over_is_opened(start, tmp_path):
    user = start(campaign_of(GOR))
    CampaignFile.create(tmp_path / "other.armoury", campaign_of({"name": "Nik"}))
    user.window.installEventFilter(FinderRequests(user.window))
    QApplication.sendEvent(user.window, QFileOpenEvent(str(tmp_path / "other.armoury")))
    assert user.find("Name").text() == "Nik"
