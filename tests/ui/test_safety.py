import pytest
from PySide6.QtWidgets import QApplication

from armoury.campaign import fighting
from armoury.campaign.restoring import fight_of
from armoury.campaign.session import Session
from armoury.storage.backups import Occasion, backups_of
from armoury.storage.campaign_file import CampaignFile
from armoury.ui.characters.item_dialog import ItemDialog
from armoury.ui.exchange.bug_report import BugReporter
from armoury.ui.widgets.banner import Banner
from tests.making import campaign_of, named, write_json
from tests.ui.dialogs import working
from tests.ui.test_combat import MAN, ORK, dialog, line_up, log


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
    first.press("Esc")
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


@pytest.fixture
def fighter(start):
    """A user in a fight of three steps."""
    user = start(campaign_of(ORK, MAN))
    line_up(user)
    user.click("Start the Fight")
    user.press("E", "E")
    return user


def generate(armoury, tmp_path):
    assert armoury("generate", tmp_path / "test.armoury", "--like", "Man", "--count", 2).status == 0


def warning_in(window):
    return "".join(
        each.trouble.text()
        for each in window.findChildren(Banner)
        if each.isVisibleTo(window) and each.window() is window
    )


def test_a_fight_carries_over_a_reload_from_its_own_window(fighter, armoury, tmp_path):
    generate(armoury, tmp_path)
    fighter.press("E", "E", "E", "Ctrl+Z")
    assert "another window or program" in warning_in(dialog(fighter))
    steps, so_far = fight_of(fighter.campaign), log(fighter)
    fighter.click("Reload")
    fighter.turn_to(dialog(fighter))
    assert (len(steps), len(fighter.on_disk.characters)) == (6, 4)
    assert fight_of(fighter.on_disk) == steps
    assert log(fighter) == so_far
    assert not warning_in(dialog(fighter))


def test_the_fight_window_learns_of_an_outside_change_on_coming_back(fighter, armoury, tmp_path):
    fighter.turn_to(fighter.window)
    generate(armoury, tmp_path)
    fighter.turn_to(dialog(fighter))
    assert "Reload to see it" in warning_in(dialog(fighter))


def test_a_reload_waits_for_an_action_that_is_half_done(fighter, armoury, tmp_path):
    generate(armoury, tmp_path)
    fighter.press("E", "Ctrl+H")
    fighter.click("Reload")
    assert "Finish or cancel the action" in dialog(fighter).toast.text()
    assert dialog(fighter).session.attempt


@pytest.mark.parametrize(
    "open_dialog",
    [
        lambda user: user.command("Edit", "House Rules"),
        lambda user: user.command("Character", "Make More"),
        lambda user: user.command("File", "Restore from Backup"),
        lambda user: user.window.transfers.take("name,rank\nNik,2"),
        lambda user: ItemDialog(
            user.workspace.characters.subject, named(user.campaign, "Ork").weapons[0].id, user.window
        ).open(),
    ],
)
def test_every_dialog_that_edits_says_that_saving_has_stopped(start, tmp_path, open_dialog):
    user, warnings = start(campaign_of(ORK)), []
    (tmp_path / "test.armoury").unlink()
    with working(user, lambda: (warnings.append(warning_in(user.front)), user.front.reject())):
        open_dialog(user)
        user.qtbot.waitUntil(lambda: bool(warnings))
    assert "missing" in warnings[0]


def test_a_restore_brings_back_a_fight_alone_and_undo_loses_no_step(fighter, armoury, tmp_path):
    other = Session(tmp_path / "test.armoury")
    other.apply(fighting.step_back(other.campaign))
    generate(armoury, tmp_path)
    fighter.press("E", "E")
    ours = fight_of(fighter.campaign)
    with fighter.answering("OK") as said:
        fighter.click("Reload")
    assert "backup" in said[0]
    theirs = fight_of(fighter.on_disk)
    assert theirs == fight_of(other.campaign)

    def choose_the_fight_alone():
        row = next(each for each in fighter.rows(fighter.find("Backups")) if Occasion.CONFLICT in each)
        fighter.click_row(fighter.find("Backups"), row)
        fighter.click("Restore the characters, armoury and encounters")
        assert not fighter.find("Restore").isEnabled()
        fighter.click("Restore the fight")
        fighter.click("Restore")

    with working(fighter, choose_the_fight_alone):
        fighter.command("File", "Restore from Backup")
    assert (fight_of(fighter.on_disk), len(fighter.on_disk.characters)) == (ours, 4)
    fighter.turn_to(dialog(fighter))
    fighter.press("E")
    played_on = fight_of(fighter.on_disk)
    fighter.command("Edit", "Undo")
    assert fight_of(fighter.on_disk) == theirs
    fighter.command("Edit", "Redo")
    assert fight_of(fighter.on_disk) == played_on != ours


def test_a_restore_brings_back_a_fight_that_has_been_ended(fighter):
    steps = fight_of(fighter.campaign)
    fighter.workspace.document.session.back_up(Occasion.RESTORE)
    with fighter.answering("Discard the Fight"):
        fighter.click("End Fight…")
    with fighter.answering("Restore") as said:
        fighter.command("File", "Restore from Backup")
    assert "Brings back a fight of 3 steps." in said[0]
    assert fight_of(fighter.on_disk) == steps
