import pytest
from PySide6.QtWidgets import QApplication

from armoury.storage.backups import Occasion, backups_of
from armoury.storage.campaign_file import CampaignFile
from armoury.ui.exchange.bug_report import BugReporter
from tests.making import campaign_of, named, write_json
from tests.ui.dialogs import working


@pytest.fixture
def user(start):
    return start(campaign_of({"name": "Gor"}))


@pytest.fixture
def import_outside(armoury, tmp_path):
    def run(*characters):
        source = write_json(tmp_path / "in.json", characters=characters)
        assert armoury("import", tmp_path / "test.armoury", source).status == 0

    return run


def test_restoring_a_backup_can_be_undone(user):
    user.click("Shield")
    with user.answering("Restore") as said:
        user.command("File", "Restore from Backup")
    assert "Undoes changes to Gor" in said[0]
    assert not named(user.on_disk, "Gor").shield
    user.press("Ctrl+Z")
    assert named(user.on_disk, "Gor").shield


def test_a_damaged_last_file_is_left_alone_and_its_backup_is_offered(user, start, tmp_path):
    user.window.close()
    path = tmp_path / "test.armoury"
    path.write_bytes(damaged := path.read_bytes()[:5000])
    with user.answering("Restore from Backup…", "Restore", tmp_path / "back.armoury") as said:
        user.window.show()
        again = start()
    assert "test.armoury: the file is damaged" in said[0]
    assert named(again.on_disk, "Gor")
    assert path.read_bytes() == damaged


def test_a_damaged_sample_does_not_stop_the_start(start, tmp_path):
    first = start()
    sample = first.workspace.document.session.file.path
    sample.write_text("junk")
    with first.answering("Close"):
        again = start()
    assert again.campaign.characters
    assert sample.read_text() == "junk"


def test_a_command_and_the_window_both_keep_their_edits(user, import_outside):
    import_outside({"name": "Nik"})
    user.click("Shield")
    assert "another window or program" in user.window.safekeeping.banner.trouble.text()
    user.click("Reload")
    assert {each.name: each.shield for each in user.on_disk.characters.values()} == {
        "Gor": True,
        "Nik": False,
    }
    assert not user.workspace.document.history.canUndo()


def test_edits_that_clash_with_a_commands_are_kept_in_a_backup(user, import_outside, tmp_path):
    import_outside({"name": "Gor", "rank": 4})
    user.click("Shield")
    with user.answering("OK") as said:
        user.click("Reload")
    assert "backup" in said[0]
    assert named(user.campaign, "Gor").rank == 4
    (backup,) = [each for each in backups_of(tmp_path / "test.armoury") if each.occasion is Occasion.CONFLICT]
    assert named(CampaignFile(backup.path).load(), "Gor").shield


def test_an_outside_change_is_shown_on_coming_back_to_the_window(user, import_outside):
    with working(user, lambda: (import_outside({"name": "Nik"}), user.click("OK"))):
        user.command("Help", "About")
    assert user.find("Reload")
    assert user.window.close()
    assert named(user.on_disk, "Nik")


def test_an_unexpected_exception_is_shown_and_logged_and_loses_nothing(user, tmp_path):
    user.fill("Name", "Gorm")
    with working(user, lambda: (user.click("Copy Details"), user.click("Close"))):
        BugReporter(tmp_path / "logs")(KeyError, KeyError("lost sock"), None)
    assert "KeyError: 'lost sock'" in QApplication.clipboard().text()
    assert "lost sock" in (tmp_path / "logs" / "armoury.log").read_text()
    assert named(user.on_disk, "Gorm")
