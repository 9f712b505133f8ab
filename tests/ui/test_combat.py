import pytest
from PySide6.QtWidgets import QApplication

from armoury.campaign import fighting
from armoury.core.source import Roll
from armoury.ui.combat.dialog import CombatDialog
from tests.making import Loaded, campaign_of, named

ORK = {"name": "Ork", "player": True, "skills": {"Axe": "Fair"}, "weapons": ["Axe"]}
MAN = {"name": "Man", "skills": {"Dodge": "Fair"}, "armour": "Chain", "weapons": ["Club"]}


def line_up(user):
    user.workspace.characters.roster.list.setFocus()
    user.press("Ctrl+A", "Ctrl+Return")
    user.turn_to(dialog(user))


def dialog(user):
    return next(each for each in user.window.findChildren(CombatDialog) if each.isVisible())


def fighters(user):
    return {each.name: each for each in fighting.current(user.on_disk).fighters}


def log(user):
    return user.find("Log").toPlainText()


def roll(user, *throws):
    for throw in throws:
        user.type(str(throw))
        user.press("Return")


@pytest.mark.parametrize(
    ("game", "weapon", "high", "low", "sheet"),
    [
        ("orkworld", "Club", {"4dF": "++++", "d8": 7}, -1, {"injuries": {"head": "maim"}}),
        ("mythmaster", "Halberd", {"2d10": "9 9"}, 3, {"current_health": -6}),
        ("primal-dawn", "Mace", {"d6": 5, "d6+d8": "9 4"}, 1, {"wounds": 4}),
    ],
)
def test_a_fight_to_the_end_with_typed_dice_and_a_restart(start, game, weapon, high, low, sheet):
    """The ork rolls high and the man low, and Enter takes every suggestion. It takes two hits."""
    hero = {"name": "Ork", "player": True, "weapons": [weapon]}
    foe = {"name": "Man", "armour": "Padded Leather"} if game == "orkworld" else {"name": "Man"}

    def play(user, until):
        session = dialog(user).session
        for _ in range(40):
            question = session.attempt and session.attempt.question
            if not question and until(session.fight):
                return
            if isinstance(question, Roll):
                user.type(
                    str(high[question.dice.name] if session.fight.find(question.by).name == "Ork" else low)
                )
            user.press("Return")

    user = start(campaign_of(hero, foe, system=game), throw=Loaded())
    line_up(user)
    user.click("Blue side rolls real dice")
    user.click("Red side rolls real dice")
    user.click("Start the Fight")
    play(user, until=lambda fight: fight.round == 2)
    so_far = log(user)
    user.window.close()

    user = start(throw=Loaded())
    user.click("Resume")
    user.turn_to(dialog(user))
    assert log(user) == so_far
    play(user, until=lambda fight: fight.decided)
    assert "The fight is decided" in log(user)
    with user.answering("Record It All"):
        user.press("Return")
    assert sheet.items() <= named(user.on_disk, "Man").data().items()
    assert not fighting.steps(user.on_disk)


def test_an_impossible_roll_back_cancel_and_a_modifier(start):
    user = start(campaign_of(ORK, MAN), throw=Loaded(0, 0))
    line_up(user)
    user.click("Blue side rolls real dice")
    user.click("Start the Fight")
    user.press("Return")
    roll(user, 7)
    assert "4dF shows -4 to 4; you typed 7" in dialog(user).arena.prompt.problem.text()
    roll(user, 3)
    assert "A hit, by 3" in log(user)
    user.press("Backspace", "Esc")
    assert "attacks" not in log(user)
    user.press("Return")
    user.fill("Modifier", "-3")
    user.click("Dice")
    user.type("3")
    user.press("Return")
    assert "−3 modifier" in log(user)
    assert "A miss" in log(user)


def test_zooming_in_a_fight_waits_for_the_open_action(start):
    user = start(campaign_of(ORK, MAN))
    line_up(user)
    user.press("Return", "Ctrl+H", "Ctrl+=")
    assert "Finish or cancel" in dialog(user).toast.text()
    user.press("Return")
    played, usual = log(user), user.find("Actions").rowHeight(0)
    user.press("Ctrl+=")
    user.turn_to(dialog(user))
    assert log(user) == played
    assert user.find("Actions").rowHeight(0) > usual


def test_undo_is_the_fights_own_and_redo_gives_the_same_dice(start):
    user = start(campaign_of(ORK, MAN))
    user.click("Shield")
    line_up(user)
    user.press("Return", "Return")
    played = log(user)
    user.press("Ctrl+Z", "Ctrl+Z")
    assert log(user).strip() == "Round 1"
    assert named(user.on_disk, "Ork").shield
    user.press("Ctrl+Y", "Ctrl+Shift+C")
    assert log(user) == played
    assert (
        QApplication.clipboard()
        .text()
        .startswith("## Round 1\n\n- Ork attacks Man with Axe.\n  - Ork attacks: Axe Fair")
    )


def test_copies_joining_leaving_and_a_correction_to_their_sheet(start):
    user = start(campaign_of(ORK, MAN))
    line_up(user)
    user.fill(user.find_all("How many")[1], "2")
    user.click("Start the Fight")
    user.press("Ctrl+H")
    user.choose("Body", "Wounded")
    user.click("OK (Enter)")
    user.press("Ctrl+J")
    user.type("Man")
    user.press("Return", "Return", "Right", "Ctrl+Del")
    assert list(fighters(user)) == ["Ork", "Man 1", "Man 3"]
    user.click_row(user.find("Turn order"), "Man 3")
    user.press("Alt+Up")
    assert list(fighters(user)) == ["Ork", "Man 3", "Man 1"]

    user.turn_to(user.window)
    user.click_row(user.workspace.characters.roster.list, "Man")
    user.click("Worn")
    user.turn_to(dialog(user))
    assert dialog(user).arena.turn.choices.action.matchup.headline == "Large"
    assert fighters(user)["Man 1"].injuries == {"body": "wound"}
    with user.answering("Record It All"):
        user.click("End Fight…")
    assert named(user.on_disk, "Man").injuries == {}


def test_a_fight_needs_two_sides(start):
    user = start(campaign_of(ORK))
    line_up(user)
    user.click("Start the Fight")
    assert "has no one on it" in dialog(user).lineup.problem.text()


def test_an_action_in_progress_outlives_closing_the_dialog_and_editing_a_sheet(start):
    user = start(campaign_of(ORK, MAN), throw=Loaded(0))
    line_up(user)
    user.click("Blue side rolls real dice")
    user.click("Start the Fight")
    user.press("Return")
    roll(user, 3)
    dialog(user).close()
    user.turn_to(user.window)
    user.click("Shield")
    user.click("Resume")
    user.turn_to(dialog(user))
    roll(user, 3)
    assert fighters(user)["Man"].injuries == {"body": "wound"}
