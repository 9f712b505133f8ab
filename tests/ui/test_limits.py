"""Large and odd input in the window."""

import pytest
from PySide6.QtCore import QSettings, Qt
from PySide6.QtGui import QImage, QInputMethodEvent
from PySide6.QtWidgets import QApplication

from armoury.campaign import fighting
from armoury.campaign.forecast import Plan, forecast
from armoury.core.encounter import MOST_FIGHTERS, Encounter
from armoury.core.errors import InputError
from armoury.core.values import LONGEST_NOTES, picture_bytes
from armoury.exchange.export import campaign_json
from tests.making import campaign_of, named
from tests.ui.dialogs import working
from tests.ui.test_combat import dialog, line_up

TOO_MANY = f"up to {MOST_FIGHTERS} fighters"
IN_ORDER = ["Émer", "Łada", "Raider 2", "Raider 10", "Zorn"]


def crowd(count, **content):
    orcs = ({"name": f"Orc {n}", "player": n == 0, "tags": ["horde"]} for n in range(count))
    return campaign_of(*orcs, **content)


def test_too_many_for_a_fight_are_refused_before_they_are_lined_up(start):
    user = start(crowd(MOST_FIGHTERS + 1))
    user.workspace.characters.roster.list.setFocus()
    user.press("Ctrl+A", "Ctrl+Return")
    assert TOO_MANY in user.window.toast.text()
    assert not user.workspace.combat_dialog


def test_the_largest_fight_starts_and_no_one_more_can_join(start):
    user = start(crowd(MOST_FIGHTERS))
    line_up(user)
    copies = user.find("How many")
    copies.setValue(2)
    user.click("Start the Fight")
    assert TOO_MANY in dialog(user).lineup.problem.text()
    copies.setValue(1)
    user.click("Start the Fight")
    user.press("Ctrl+J", "Return", "Return")
    assert TOO_MANY in dialog(user).arena.prompt.problem.text()
    assert len(fighting.current(user.on_disk).fighters) == MOST_FIGHTERS


def test_an_encounter_refuses_a_group_that_is_too_large(start):
    user = start(crowd(MOST_FIGHTERS + 1, encounters=[{"name": "Siege"}]))
    user.press("Ctrl+4")
    user.pick("+ Fighters", "All: horde")
    assert TOO_MANY in user.window.toast.text()
    assert named(user.on_disk, "Siege", Encounter).head_count == 0


def test_a_forecast_counts_mounts_towards_the_limit():
    sides = [{"name": name, "members": [{"character": "Rider", "count": 50}] * 2} for name in "AB"]
    campaign = campaign_of(
        {"name": "Rider", "mount": "Horse"},
        {"name": "Horse"},
        encounters=[{"name": "Charge", "sides": sides}],
    )
    with pytest.raises(InputError, match=f"{TOO_MANY}.* 400"):
        forecast(campaign, Plan(named(campaign, "Charge", Encounter)))


def choose_portrait(user, path, width, height):
    picture = QImage(width, height, QImage.Format.Format_Grayscale8)
    picture.fill(Qt.GlobalColor.white)
    picture.save(str(path))
    with user.answering(path):
        user.find("Portrait").menu().actions()[0].trigger()
    return named(user.on_disk, "Gor").portrait


@pytest.mark.parametrize(("size", "stored"), [((12_000, 9_000), (512, 384)), ((4_000, 2), (512, 1))])
def test_a_jpeg_of_any_size_becomes_a_portrait(start, tmp_path, size, stored):
    portrait = choose_portrait(start(campaign_of({"name": "Gor"})), tmp_path / "photo.jpg", *size)
    image = QImage.fromData(picture_bytes(portrait))
    assert image.size().toTuple() == stored
    assert image.pixelColor(5, 0).lightness() > 240


def test_a_png_too_large_to_read_is_refused_for_its_size(start, tmp_path):
    user = start(campaign_of({"name": "Gor"}))
    assert not choose_portrait(user, tmp_path / "map.png", 9_000, 9_000)
    assert "at 81 megapixels it is too large" in user.window.toast.text()


def paste(user, text):
    QApplication.clipboard().setText(text)
    user.press("Ctrl+V")


def compose(user, text):
    event = QInputMethodEvent()
    event.setCommitString(text)
    QApplication.sendEvent(QApplication.focusWidget(), event)


@pytest.mark.parametrize(
    "enter", [paste, compose, lambda user, text: user.type(text), lambda user, _: user.press("Return")]
)
def test_notes_stop_at_the_length_that_can_be_exported(start, enter):
    notes = ("a" * 999 + "\n") * (LONGEST_NOTES // 1000)
    user = start(campaign_of({"name": "Gor", "notes": notes[:-1]}))
    user.find("Notes").setFocus()
    user.type("x")
    enter(user, "y")
    user.workspace.document.settle()
    assert "up to 1,000,000 characters" in user.window.toast.text()
    assert named(user.on_disk, "Gor").notes == "x" + notes[:-1]
    assert campaign_json(user.on_disk)


def test_notes_that_are_already_too_long_open_and_can_be_shortened(start):
    campaign = campaign_of({"name": "Gor"})
    notes = ("a" * 999 + "\n") * (LONGEST_NOTES // 1000 + 1)
    user = start(campaign.with_records([named(campaign, "Gor").edited({"notes": notes})]))
    user.find("Notes").setFocus()
    user.press("Delete")
    user.workspace.document.settle()
    assert named(user.on_disk, "Gor").notes == notes[1:]


@pytest.mark.parametrize("entry", ["/camp\0aign.armoury", ""])
def test_a_recent_entry_that_is_no_path_is_forgotten(start, tmp_path, entry):
    start(campaign_of({"name": "Gor"})).window.close()
    settings = QSettings(str(tmp_path / "preferences.ini"), QSettings.Format.IniFormat)
    settings.setValue("window/recent", [entry, str(tmp_path / "test.armoury")])
    settings.sync()
    assert named(start().campaign, "Gor")


def test_every_list_sorts_and_searches_names_alike(start):
    records = [{"name": name} for name in reversed(IN_ORDER)]
    characters = [{**each, "tags": [each["name"]]} for each in records]
    user = start(campaign_of(*characters, skills=records, encounters=records))

    def ours(texts):
        return [each for each in texts if each in IN_ORDER]

    roster = user.workspace.characters.roster
    assert user.rows(roster.list) == IN_ORDER
    assert ours(each.removeprefix("Tagged ") for each in user.rows(roster.filter)) == IN_ORDER
    user.fill("Search characters", "lada")
    assert user.rows(roster.list) == ["Łada"]
    user.press("Ctrl+4")
    assert user.rows(user.workspace.encounters.list) == IN_ORDER
    user.press("Ctrl+K")
    assert ours(user.rows(user.find("Options"))) == IN_ORDER * 3
    user.type("lada skill")
    user.press("Return")
    assert ours(user.rows(user.find("Skills"))) == IN_ORDER


def test_a_campaign_with_a_very_long_name_exports_under_a_shorter_one(start, tmp_path):
    user = start(campaign_of({"name": "Gor"}, name="龍" * 100))
    with working(user, "Export…", lambda: user.press("Return")):
        user.command("File", "Export")
    assert [each.name for each in tmp_path.glob("*.json")] == ["龍" * 50 + ".json"]
