"""The GM at the table: improvising, keeping charge of the NPCs, and the players' screen."""

import pytest
from PySide6.QtCore import Qt

from armoury.campaign import fight_session, fighting
from armoury.systems import GAMES
from tests.making import Loaded, campaign_of
from tests.ui.test_combat import MAN, ORK, dialog, fighters, line_up, log

CTRL = Qt.KeyboardModifier.ControlModifier
BOWMAN = {"name": "Man", "skills": {"Bow": "Good"}, "weapons": ["Broadhead Arrow"]}


def fight(start, *characters, copies=1, game="orkworld", **options):
    user = start(campaign_of(*characters, system=game), **options)
    line_up(user)
    user.fill(user.find_all("How many")[-1], str(copies))
    user.click("Start the Fight")
    return user


def select(user, *names):
    for number, name in enumerate(names):
        user.click_row(user.find("Turn order"), name, *[CTRL][:number])


def play_npcs(user, key="N"):
    session = dialog(user).session
    user.press(key)
    user.qtbot.waitUntil(lambda: not session.is_playing_npcs)


def test_damage_and_healing_reach_several_and_undo_as_one(start):
    user = fight(start, {"name": "Ork", "player": True}, {"name": "Man"}, copies=3, game="mythmaster")
    select(user, "Man 1", "Man 3")
    user.press("D")
    user.type("8")
    user.press("Return", "H", "Return")
    assert [each.health for each in fighters(user).values()] == [20, 15, 20, 15]
    user.press("Ctrl+Z", "Ctrl+Z")
    assert {each.health for each in fighters(user).values()} == {20}


@pytest.mark.parametrize("game", GAMES)
def test_a_condition_reaches_the_odds_and_counts_down(start, game):
    user = fight(start, {"name": "Ork", "player": True}, {"name": "Man"}, game=game)

    def chance():
        select(user, "Man")
        return user.find("Actions").rows[1].chance

    usual = chance()
    select(user, "Ork")
    user.press("C")
    user.type("Dazzled")
    user.press("Return")
    for effects, problem in (("weaker", "is not an effect"), ("atack -2", 'Did you mean "attack"')):
        user.fill("Effects", effects)
        user.press("Return")
        assert problem in dialog(user).arena.prompt.problem.text()
    user.fill("Effects", "Attack -2")
    user.fill("Rounds (0: until lifted)", "2")
    user.press("Return")
    hampered = chance()
    assert hampered < usual
    user.press("E", "E")
    assert "Dazzled: 1 round" in user.rows(user.find("Turn order"))[0]
    assert chance() == hampered
    user.press("E", "E")
    assert "Ork is no longer Dazzled" in log(user)
    assert chance() == usual


def test_a_condition_from_the_sheet_can_be_lifted(start):
    user = fight(start, ORK, {**MAN, "conditions": [{"name": "Drunk"}]})
    user.press("C", "Return")
    assert fighters(user)["Man"].conditions_in_force == []


def test_an_action_heals_an_ally_or_makes_any_check(start):
    hurt = {"name": "Pal", "player": True, "injuries": {"body": "wound"}}
    user = fight(start, {**ORK, "skills": {"Healing": "Good"}}, hurt, MAN, throw=Loaded(1, 3))
    user.click_row(user.find("Actions"), "Heal Pal: 62%")
    user.press("Return")
    assert fighters(user)["Pal"].injuries == {}
    user.click_row(user.find("Actions"), "Try something else")
    user.press("Return", "Return")
    assert "Pal passes" in log(user)
    assert fighting.current(user.on_disk).actor.name == "Man"


def test_the_actions_are_numbered_without_gaps(start):
    user = fight(start, {**ORK, "weapons": [{"base": "Knife", "stowed": True}, "Axe"]}, MAN)
    user.press("1")
    assert "Ork attacks Man with Axe" in log(user)


def test_adding_a_fighter_leaves_the_aim_alone(start):
    user = fight(start, ORK, {"name": "Lad"}, {**MAN, "name": "Man", "skills": {"Dodge": "Great"}})
    select(user, "Lad")
    user.press("Ctrl+Del")
    assert dialog(user).arena.turn.headline.text() == "Ork against Man"
    user.press("Ctrl+J")
    user.type("Lad")
    user.press("Return", "Return")
    assert dialog(user).arena.turn.headline.text() == "Ork against Man"


def test_npcs_do_what_is_shown_one_at_a_time_or_all(start):
    pal = {"name": "Pal", "player": True, "skills": {"Dodge": "Great"}}
    user = fight(start, ORK, pal, BOWMAN, copies=3, throw=Loaded(4, 0, 1, -4, 0, -4, 0))
    user.press("E", "E")
    select(user, "Pal")
    user.choose("Range", "Long")
    shown = [each.split(": ")[1].removeprefix("→ ") for each in user.rows(user.find("About to act"))]
    assert shown[0] == "Pal"
    dialog(user).arena.turn.setFocus()
    play_npcs(user, "P")
    assert "long range" in log(user)
    assert fighting.current(user.on_disk).actor.name == "Man 2"
    shown[1:] = [each.split(": ")[1].removeprefix("→ ") for each in user.rows(user.find("About to act"))]
    play_npcs(user)
    assert all(f"Man {number} attacks {name}" in log(user) for number, name in enumerate(shown, 1))
    assert fighting.current(user.on_disk).round == 2


def test_end_turn_does_not_move_under_a_pointer_that_has_just_played_the_npcs(start):
    user = fight(start, {"name": "Ork", "player": True}, {"name": "Man"}, game="mythmaster")
    ending = user.find("End Turn (E)")
    on_a_players_turn = ending.geometry()
    user.click(ending)
    user.qtbot.waitUntil(lambda: bool(user.find_all("Play NPCs (N)")))
    assert ending.geometry() == on_a_players_turn


def test_undoing_an_npcs_blow_brings_back_whom_they_were_going_for(start):
    brute = {**ORK, "name": "Brute", "player": False, "zhoosha": "thraka", "rank": 5}
    user = fight(start, ORK, {**ORK, "name": "Pal"}, brute, throw=Loaded(4, -4, 8))
    user.press("E", "E")
    order = user.find("Turn order")
    (first,) = [each.name for each in order.chosen]
    user.press("1")
    assert fighting.current(user.on_disk).actor.name == "Brute"
    assert not fighters(user)[first].fighting
    user.press("Ctrl+Z")
    assert [each.name for each in order.chosen] == [first]


def test_the_npcs_stop_when_a_player_character_goes_down(start):
    user = fight(start, ORK, {**ORK, "name": "Pal"}, MAN, copies=3, throw=Loaded(4, -4, 8))
    user.press("E", "E")
    play_npcs(user)
    assert "went down" in dialog(user).toast.text()
    assert fighting.current(user.on_disk).actor.name == "Man 2"


def test_playing_npcs_leaves_the_window_free_to_stop_them(start, monkeypatch):
    monkeypatch.setattr(fight_session, "_SECONDS_AT_A_TIME", 0)
    user = fight(start, ORK, BOWMAN, copies=30, throw=lambda dice: dice.read("-4"))
    user.press("E", "N", "Esc")
    assert not dialog(user).session.is_playing_npcs
    stopped_at = fighting.current(user.on_disk)
    assert stopped_at.round == 1
    assert stopped_at.actor.number > 1


def test_twenty_fighters_fit_and_the_fallen_fold_away(start):
    user = fight(start, ORK, MAN, copies=19)
    dialog(user).resize(1280, 700)
    order = user.find("Turn order")
    assert (len(order.rows), order.verticalScrollBar().maximum()) == (20, 0)
    select(user, "Man 2,", "Man 3")
    user.press("D")
    user.choose("Injury, or potential", "Destroy")
    user.click("OK (Enter)")
    assert user.rows(order)[18:] == ["Show 2 out of the fight"]
    user.click_row(order, "Show 2")
    assert len(order.rows) == 21


def test_in_a_crowd_the_player_characters_are_the_last_to_lose_their_details(start):
    user = fight(start, ORK, MAN, copies=16)
    order = user.find("Turn order")
    assert order.rowHeight(0) > order.rowHeight(1)
    assert order.verticalScrollBar().maximum() == 0


def test_a_fighters_sheet_opens_from_the_fight(start):
    user = fight(start, ORK, MAN, copies=2)
    user.press("S")
    assert user.workspace.characters.roster.list.current.character.name == "Man"


def test_the_players_screen_follows_the_fight_and_fills_a_monitor(start):
    user = fight(start, ORK, MAN, copies=2)
    gms = dialog(user)
    user.click("Players' Screen")
    screen = gms.arena.players_screen
    user.turn_to(gms)
    select(user, "Man 2")
    user.press("V")
    for text, is_public in (("The bridge is rotten", False), ("It starts to rain", True)):
        user.press("W")
        user.type(text)
        if is_public:
            user.click("Show it to the players")
        user.click("OK (Enter)")
    assert [each.name for each in screen.view.fighters] == ["Ork", "Man 1"]
    assert [each.text for each in screen.view.log] == ["Round 1", "It starts to rain"]
    assert "The bridge is rotten" in log(user)
    user.turn_to(screen)
    user.press("F11")
    assert screen.isFullScreen()
    assert not screen.grab().isNull()
    gms.close()
    assert not screen.isVisible()
