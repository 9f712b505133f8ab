import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QFileOpenEvent
from PySide6.QtWidgets import QApplication

from armoury.storage.campaign_file import CampaignFile
from armoury.ui.start import FinderRequests
from armoury.ui.theme import DARK, LIGHT, Scheme, colours
from tests.making import EXAMPLES, Loaded, campaign_of, named


def test_from_a_new_character_to_a_fight_and_back_after_a_restart(start):
    user = start(throw=Loaded(2, -1, 4))
    user.click("Just Look Around")
    assert len(user.campaign.characters) == 18
    user.click("New Character")
    user.type("Grub")
    user.choose("Player or NPC", "Player")
    user.pick("+ Add weapon", "axe")
    user.pick("Foes", "Fort Soldier")
    user.press("Esc")
    against = user.workspace.characters.against.attacks
    assert user.rows(against)[:2] == ["Fort Soldier", "Axe: Average, hits 14%"]
    user.pick("+ Add skill", "Axe")
    ladder = user.find("Axe")
    user.click(ladder, at=ladder.pip(1).toPoint())
    assert user.rows(against)[1] == "Axe: Average, hits 58%"

    against.setFocus()
    user.press("Return", "Return")
    assert "Fort Soldier's body is Wounded" in user.find("Log").toPlainText()
    with user.answering("Record It All"):
        user.click("End Fight…")
    assert named(user.on_disk, "Fort Soldier").injuries == {"body": "wound"}
    user.press("Ctrl+Z")
    assert named(user.on_disk, "Fort Soldier").injuries == {}
    user.press("Ctrl+Y", "Ctrl+3")
    user.window.close()

    again = start()
    assert again.workspace.page is again.workspace.matchups
    again.press("Ctrl+1")
    assert again.find("Name").text() == "Grub"
    assert again.find("Foes").text() == "Fort Soldier"
    assert named(again.campaign, "Fort Soldier").injuries == {"body": "wound"}


def test_new_import_save_a_copy_open_and_recent(start, tmp_path):
    user = start(campaign_of())
    with user.answering("Choose Where to Keep It…", tmp_path / "mine"):
        user.command("File", "New")
    assert user.find("Add a Character")
    with user.answering(EXAMPLES / "orkworld.json", "Import"):
        user.command("File", "Import")
    with user.answering(tmp_path / "copy.armoury"):
        user.command("File", "Save a Copy")
    user.press("Ctrl+Z")
    with user.answering(tmp_path / "copy.armoury"):
        user.command("File", "Open…")
    assert len(user.campaign.characters) == 4
    user.command("File", "Open Recent", "mine")
    assert not user.campaign.characters


def test_a_file_that_will_not_open_leaves_the_campaign_open(start, tmp_path):
    user = start(campaign_of({"name": "Gor"}))
    (tmp_path / "junk.armoury").write_text("junk" * 100)
    with user.answering(tmp_path / "junk.armoury", "OK") as said:
        user.command("File", "Open…")
    assert "not an Armoury campaign" in said[1]
    assert user.find("Name").text() == "Gor"


def test_when_the_file_vanishes_the_edits_are_kept_for_a_copy(start, tmp_path):
    user = start(campaign_of({"name": "Gor"}))
    (tmp_path / "test.armoury").unlink()
    user.click("Shield")
    assert "missing" in user.window.safekeeping.banner.trouble.text()
    with user.answering("Cancel"):
        assert not user.window.close()
    with user.answering(tmp_path / "rescued.armoury"):
        user.click("Save a Copy…")
    assert named(CampaignFile(tmp_path / "rescued.armoury").load(), "Gor").shield
    assert not user.window.safekeeping.banner.trouble.isVisible()


@pytest.mark.parametrize(("system", "expected"), [(Qt.ColorScheme.Dark, DARK), (Qt.ColorScheme.Light, LIGHT)])
def test_the_theme_follows_the_system_until_one_is_chosen(start, theme, monkeypatch, system, expected):
    user = start(campaign_of())
    monkeypatch.setattr(QApplication.styleHints(), "colorScheme", lambda: system)
    user.command("View", "Theme", "Follow")
    assert colours() is expected
    user.command("View", "Theme", "Light")
    assert (colours(), user.window.preferences.scheme) == (LIGHT, Scheme.LIGHT)


def test_duplicate_and_delete_act_on_the_page_in_view(start):
    plan = {"name": "Ford", "sides": [{"name": "Us"}, {"name": "Them"}]}
    user = start(campaign_of({"name": "Gor", "player": True, "weapons": ["Axe"]}, encounters=[plan]))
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


def test_a_file_that_the_finder_hands_over_is_opened(start, tmp_path):
    user = start(campaign_of({"name": "Gor", "player": True, "weapons": ["Axe"]}))
    CampaignFile.create(tmp_path / "other.armoury", campaign_of({"name": "Nik"}))
    user.window.installEventFilter(FinderRequests(user.window))
    QApplication.sendEvent(user.window, QFileOpenEvent(str(tmp_path / "other.armoury")))
    assert user.find("Name").text() == "Nik"
