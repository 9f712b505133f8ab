"""How much a fight asks of the people at the table. An entry is whatever ends with Enter, or one key."""

import pytest

from armoury.campaign import fighting
from armoury.core.combat.questions import Choice
from tests.making import Loaded, campaign_of
from tests.systems.playing import Play
from tests.ui.test_combat import MAN, ORK, dialog, fighters, line_up, log, roll

THRAKA = {"zhoosha": "thraka", "rank": 3, "skills": {"Axe": "Fair", "Dodge": "Poor"}}


def with_real_dice(start, *characters, game="orkworld", throw=None):
    user = start(campaign_of(*characters, system=game), throw=throw)
    line_up(user)
    user.click("Blue side rolls real dice")
    user.click("Start the Fight")
    return user


@pytest.mark.parametrize(
    ("game", "hero", "foes_dice", "line", "result"),
    [
        ("orkworld", {"weapons": ["Axe"], **THRAKA}, [2], "good 3 4", "Man's left leg is"),
        ("orkworld", {"weapons": ["Axe"], **THRAKA}, [0], "++00 / 3 / 4", "Man's body is"),
        ("mythmaster", {"weapons": ["Sword"]}, [3], "9 9", "Man takes"),
        ("mythmaster", {"weapons": ["Short Bow"]}, [3], "18", "Man takes"),
        ("primal-dawn", {"weapons": ["Mace"]}, [], "5 / 4 5", "Man is Shaken, and takes 1 wound"),
        ("fudge", {"weapons": ["Mace"], "fudge_points": 0}, [0], "great", "Man is"),
        ("primal-dawn", {"weapons": ["Mace"]}, [], "6+5 4 5 4", "Man is Shaken, and takes 2 wounds"),
    ],
)
def test_a_players_hit_takes_two_entries(start, game, hero, foes_dice, line, result):
    ork = {"name": "Ork", "player": True, **hero}
    user = with_real_dice(start, ork, {"name": "Man"}, game=game, throw=Loaded(*foes_dice))
    user.press("1")
    roll(user, line)
    assert dialog(user).session.attempt is None
    assert result in log(user)


def test_a_turn_with_no_attack_left_ends_by_itself_and_undo_gives_the_rest_back(start):
    hero = {"name": "Ork", "player": True, "weapons": ["Sword"]}
    user = with_real_dice(start, hero, {"name": "Man"}, game="mythmaster", throw=Loaded(3))
    user.press("1")
    roll(user, "9 9")
    assert fighting.current(user.on_disk).actor.name == "Man"
    assert dialog(user).arena.turn.hint.text() == "Undo goes back to Ork"
    user.press("Ctrl+Z")
    actor = fighting.current(user.on_disk).actor
    assert (actor.name, actor.has_moved, "Man takes" in log(user)) == ("Ork", False, True)


@pytest.mark.parametrize(
    ("game", "weapon", "hero", "each_takes"),
    [
        ("orkworld", "Club", {"weapons": ["Axe"], **THRAKA}, 1),
        ("mythmaster", "Sword", {}, 1),
        ("primal-dawn", "Mace", {}, 0),
        ("fudge", "Mace", {"fudge_points": 0}, 1),
    ],
)
def test_each_attack_on_a_player_takes_one_entry_at_most(start, game, weapon, hero, each_takes):
    """In Primal Dawn a defender does not roll."""
    ork = {"name": "Ork", "player": True, **hero}
    men = [{"name": f"Man {letter}", "weapons": [weapon]} for letter in "ABCD"]
    user = with_real_dice(start, ork, *men, game=game, throw=lambda dice: dice.read(str(min(dice.chances))))
    user.press("E", "N")
    session, entries = dialog(user).session, 0
    while user.qtbot.waitUntil(lambda: not session.is_playing_npcs) or session.attempt:
        roll(user, "++++" if game in ("orkworld", "fudge") else "9 9")
        entries += 1
    assert session.fight.round == 2
    attacks = [line for line in fighting.whole_log(user.on_disk) if line.event in ("Hit", "Missed")]
    assert len(attacks) >= 2
    assert entries == each_takes * len(attacks)


def test_an_assumed_defence_can_be_changed_and_made_to_stand(start):
    user = with_real_dice(start, {**ORK, "skills": {"Axe": "Good", "Dodge": "Fair"}}, MAN, throw=Loaded(0, 0))
    user.press("E", "N")
    user.click("Change")
    assert isinstance(dialog(user).session.attempt.question, Choice)
    user.press("A", "2")
    roll(user, "Superb")
    user.press("E", "N")
    roll(user, "Great")
    assert log(user).count("Ork defends: Dodge Fair") == 2


@pytest.mark.parametrize(
    ("game", "weapon", "skills"),
    [
        ("orkworld", "Axe", {"Axe": "Great", "Dodge": "Poor"}),
        ("mythmaster", "Sword", {"Weapon (Sword)": 20, "Unarmoured": 5}),
    ],
)
def test_the_odds_are_those_of_a_standing_defence(game, weapon, skills):
    """Someone who always dodges is as easy to hit as someone with nothing to parry with."""
    attacker, defender = {"name": "A", "weapons": [weapon]}, {"name": "B", "side": 1, "skills": skills}
    unarmed = Play(game, attacker, defender).action(weapon).chance
    play = Play(game, attacker, {**defender, "weapons": [weapon]})
    assert play.action(weapon).chance < unarmed
    play["B"].standing_answers = {"defence": "Dodge"}
    assert play.action(weapon).chance == unarmed


def test_dice_that_were_left_off_the_line_are_asked_for_when_needed(start):
    user = with_real_dice(start, ORK, MAN, throw=Loaded(0))
    user.press("Return")
    for line, problem in (("Grand", "A result is Terrible"), ("Good 9", "Damage: A d8 shows 1 to 8")):
        roll(user, line)
        assert problem in dialog(user).arena.prompt.problem.text()
    roll(user, "Good")
    roll(user, "2 3")
    assert list(fighters(user)["Man"].injuries) == ["left arm"]


def test_esc_after_a_blow_has_landed_skips_the_question_and_keeps_the_blow(start):
    user = with_real_dice(
        start, {**ORK, **THRAKA}, {"name": "Man", "weapons": ["Club"]}, throw=Loaded(3, 1, 4)
    )
    user.press("E", "1")
    roll(user, "Fair")
    assert "Counter Attack" in dialog(user).session.attempt.question.prompt
    user.press("Esc")
    assert (bool(fighters(user)["Ork"].injuries), fighters(user)["Man"].injuries) == (True, {})
