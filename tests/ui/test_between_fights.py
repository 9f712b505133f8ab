"""Points, experience, rolling, healing and the journal, from the window."""

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QLabel, QScrollArea

from armoury.core.records import JournalEntry
from armoury.exchange.starters import sample_campaign
from armoury.systems import GAMES
from armoury.ui.characters.abilities import AbilityRow
from armoury.ui.characters.traits import TraitRow
from tests.making import Loaded, campaign_of, named
from tests.ui.dialogs import working

GOR = {"name": "Gor", "player": True, "skills": {"Axe": "Good"}, "weapons": ["Axe"]}


def texts(widget):
    return [each.text() for each in widget.findChildren(QLabel) if each.isVisible()]


def journal(campaign):
    return [each.name for each in campaign.of(JournalEntry).values()]


def open_dialog(user, *path):
    user.command(*path)
    user.turn_to(user.front)
    return user.front


@pytest.mark.parametrize("game", GAMES)
def test_a_player_sees_skills_and_abilities_without_scrolling(start, game):
    user = start(sample_campaign(game), size=(1366, 700))
    page = user.workspace.characters
    view = next(each for each in page.findChildren(QScrollArea) if each.widget() is page.sheet).viewport()
    for player in (each for each in user.campaign.characters.values() if each.player):
        user.workspace.reveal(player)
        user.find("Name")
        rows = [
            each for kind in (TraitRow, AbilityRow) for each in page.findChildren(kind) if each.isVisible()
        ]
        assert len(rows) > len(player.skills) + len(player.abilities)
        assert max(each.mapTo(view, QPoint(0, each.height())).y() for each in rows) <= view.height()


def test_a_lone_player_sees_no_gm_panes_until_asking(start):
    user = start(campaign_of(GOR))
    assert not user.find_all("Foes") + user.find_all("GM-only notes")
    user.click("+ GM-only notes")
    user.type("Cursed")
    user.command("Character", "Try a Quick Target")
    assert user.find("Quick target").isChecked()
    assert named(user.on_disk, "Gor").gm_notes == "Cursed"


def test_a_new_character_is_on_the_side_of_the_last_one(start):
    user = start(campaign_of({"name": "Foe"}, GOR))
    user.command("Character", "New")
    user.choose("Player or NPC", "NPC")
    user.command("Character", "New")
    user.choose("Player or NPC", "Player")
    user.command("Character", "New")
    user.press("Ctrl+Z", "Ctrl+Z")
    assert [each.player for each in user.campaign.characters.values()] == [False, True, False, False]
    user.press("Ctrl+Shift+Z", "Ctrl+Shift+Z")
    assert list(user.campaign.characters.values())[-1].player


def test_points_follow_each_click_and_the_budget(start):
    user = start(campaign_of(GOR))
    user.find("Strength").setFocus()
    user.press("Right")
    assert "Attributes: 3 (Strength +3)" in user.find("Points: 6 spent, 45 left").toolTip()
    open_dialog(user, "Edit", "House Rules")
    user.fill("Budget: skill levels", "0")
    user.press("Down", "Return")
    assert user.find("Points: 6 spent")


def test_an_award_is_spent_on_the_best_step(start, qtbot):
    foe = {"name": "Foe", "skills": {"Axe": "Fair"}, "weapons": ["Axe"]}
    user = start(campaign_of(GOR, foe))
    open_dialog(user, "Character", "Award")
    user.type("5")
    user.fill("Reason", "Won")
    user.press("Return")
    dialog = open_dialog(user, "Character", "What Should")
    qtbot.waitUntil(lambda: not dialog.is_working)
    best = dialog.table.topLevelItem(0)
    assert [best.text(each) for each in range(3)] == ["Axe", "Good to Great", "4 experience"]
    assert best.text(3).startswith("+")
    assert best.text(4).startswith("+")
    user.click("Buy")
    user.press("Esc")
    gor = named(user.on_disk, "Gor")
    assert (gor.skills["Axe"].written(), gor.experience) == ("Great", 1)
    assert journal(user.on_disk) == ["Awarded 5 experience: Won", "Axe: Good to Great, for 4 experience"]
    user.press("Ctrl+Z")
    assert journal(user.on_disk) == ["Awarded 5 experience: Won"]


def test_a_clicked_trait_rolls_for_everyone_selected_with_real_dice_or_not(start):
    dark = {"name": "Keen", "effects": [{"on": "Axe", "by": 1, "when": "in the dark"}]}
    user = start(campaign_of({**GOR, "conditions": [dark]}, {"name": "Nik"}), throw=Loaded(1))
    user.workspace.characters.roster.reveal(list(user.campaign.characters))
    user.click(
        next(each for each in user.window.findChildren(QLabel) if each.toolTip() == "<qt>Roll Axe</qt>")
    )
    user.turn_to(user.front)
    assert {"81%", "19%"} <= set(texts(user.front))  # 66 and 15 of the 81 throws
    user.click("In the dark")
    assert "94%" in texts(user.front)
    user.fill("Real dice for Gor", "7")
    user.press("Return")
    assert any("you typed 7" in each for each in texts(user.front))
    user.fill("Real dice for Gor", "+-0-")
    user.press("Return")
    assert {"Passes: Good", "Fails: Mediocre"} <= set(texts(user.front))


@pytest.mark.parametrize(
    ("typed", "said"), [("2d6 + 3 - d4", "2d6+3-d4 rolls 10:  [9] +3 −[2]"), ("500d6", "from 1 to 100 dice")]
)
def test_go_to_rolls_free_dice(start, typed, said):
    user = start(campaign_of(GOR), throw=Loaded(9, 2))
    user.press("Ctrl+K")
    user.type(typed)
    user.press("Return")
    assert said in user.window.toast.text()


def test_damage_and_healing_are_one_step_each(start):
    user = start(campaign_of({"name": "Ann", "player": True, "protection": 2}, system="mythmaster"))
    open_dialog(user, "Character", "Take Damage")
    user.type("9")
    user.press("Return")
    assert named(user.on_disk, "Ann").health_left == 13
    open_dialog(user, "Character", "Heal…")
    user.type("4")
    user.press("Return")
    assert named(user.on_disk, "Ann").health_left == 17


def test_rest_shows_its_rolls_before_anything_changes(start):
    user = start(campaign_of({"name": "Ann", "player": True, "wounds": 1}, system="primal-dawn"))
    dialog = open_dialog(user, "Character", "Let Days")
    user.type("3")
    user.click("Real dice")
    with working(user, lambda: (user.type("5"), user.press("Return"))):
        user.click("Roll")
    assert "shows 5" in dialog.log.toPlainText()
    assert (named(user.campaign, "Ann").wounds, user.campaign.settings.day) == (1, 1)
    user.click("Accept", dialog)
    assert (named(user.on_disk, "Ann").wounds, user.on_disk.settings.day) == (0, 4)


def test_an_injury_that_is_due_is_rolled_from_the_sheet(start):
    ann = {"name": "Ann", "lasting_injuries": ["Injury due for incapacitation"]}
    user = start(campaign_of(ann, system="primal-dawn"), throw=Loaded(92, 2))
    user.click("Roll what is due…")
    user.click("Roll")
    user.click("Accept")
    assert named(user.on_disk, "Ann").lasting_injuries == ("Scar (permanent)",)
    assert not user.find_all("Roll what is due…")


def test_a_condition_is_added_given_an_effect_and_removed(start):
    user = start(campaign_of(GOR))
    user.pick("Add condition…", "Drunk")
    user.turn_to(user.front)
    user.click("+ Add effect")
    user.fill("Rounds", "3")
    user.click("Done")
    assert "+1 attack, 3 rounds" in texts(user.window)
    user.click("Remove the condition")
    assert named(user.on_disk, "Gor").conditions == ()


def test_undo_and_redo_work_in_a_conditions_dialog(start):
    user = start(campaign_of(GOR))
    user.pick("Add condition…", "Drunk")
    user.turn_to(user.front)
    user.click("+ Add effect")
    user.press("Ctrl+Z")
    assert not named(user.on_disk, "Gor").conditions[0].effects
    user.press("Ctrl+Shift+Z")
    assert named(user.on_disk, "Gor").conditions[0].effects
    user.press("Ctrl+Z", "Ctrl+Z")
    assert not user.find_all("Rounds", user.window)
    assert named(user.on_disk, "Gor").conditions == ()


def test_a_note_from_a_sheet_is_about_them_and_secrets_can_be_left_out_of_an_export(start, tmp_path):
    entries = [{"name": "A plot", "gm_only": True, "characters": ["Gor"]}, {"name": "Rain"}]
    user = start(campaign_of(GOR, journal=entries, day=6))
    user.click("+ Add note")
    user.type("<b>Home* at last")
    user.fill("Notes", "Slept.")
    page = user.workspace.journal
    assert user.rows(page.list) == ["<b>Home* at last", "A plot"]
    user.click("GM-only entries")
    with working(user, tmp_path / "out.md"):
        user.command("Journal", "Export")
    lines = (tmp_path / "out.md").read_text("utf-8").split("\n\n")
    assert [lines[1], lines[2], lines[4:]] == ["## Day 6", r"### \<b\>Home\* at last", ["Slept.\n"]]
    user.fill("Date", "yesterday")
    user.press("Return")
    assert "date" in user.window.toast.text()
    user.command("Journal", "Delete")
    assert journal(user.on_disk) == ["A plot", "Rain"]
