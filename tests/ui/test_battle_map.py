"""Fights on a map, and where everyone stands without one."""

import re

import pytest

from armoury.campaign import fighting
from armoury.core.encounter import Encounter
from armoury.exchange.starters import sample_campaign
from armoury.systems import GAMES
from tests.making import campaign_of
from tests.ui.test_combat import dialog, fighters, log
from tests.ui.test_table import select

ORK = {"name": "Ork", "player": True, "skills": {"Axe": "Fair"}, "weapons": ["Axe"]}
MAN = {"name": "Man", "armour": "Chain", "weapons": ["Club"]}
FIELD = {"columns": 14, "rows": 5, "blocked": [[3, 0]]}


def begin(user, encounter):
    user.workspace.fights.start_encounter(encounter)
    user.turn_to(dialog(user))
    user.click("Start the Fight")
    return user


def fight(start, characters, ours, theirs, game="orkworld", artillery=(), **fields):
    sides = [{"name": "Us", "members": ours, "artillery": artillery}, {"name": "Them", "members": theirs}]
    campaign = campaign_of(*characters, system=game, encounters=[{"name": "Ford", "sides": sides, **fields}])
    return begin(start(campaign), *campaign.of(Encounter).values())


@pytest.fixture
def user(start):
    """An ork, who moves 4 hexes and attacks or else runs 8, faces men at 5 and 10 hexes."""
    men = [{"character": "Man", "count": 2, "at": [[5, 2], [10, 2]]}]
    return fight(start, [ORK, MAN], [{"character": "Ork", "at": [0, 2]}], men, map=FIELD)


def test_the_map_shows_moves_reach_and_the_path_of_the_selected_attack(user):
    marks = user.find("Map").marks
    walk, run = marks.zones
    assert ((4, 2) in walk, (5, 1) in run, (9, 2) in run, (3, 0) in walk | run) == (True, True, False, False)
    assert (marks.within_reach, marks.target) == ({(5, 2)}, (5, 2))
    user.click_row(user.find("Actions"), "Axe")
    assert user.find("Map").marks.path == tuple((column, 2) for column in range(5))
    assert not user.find_all("Range")
    user.press("Return")
    assert fighters(user)["Ork"].at == (4, 2)
    assert "Ork attacks Man 1" in log(user)


def test_a_click_moves_or_aims_and_a_drag_overrules(user):
    view, toast = user.find("Map"), dialog(user).toast
    user.drag(view, (10, 2))
    assert dialog(user).arena.turn.headline.text() == "Ork against Man 2"
    assert user.rows(user.find("Actions"))[1].startswith("Axe: ")
    assert user.find("Actions").rows[1].obstacle
    user.drag(view, (13, 0))
    assert toast.text().startswith("Cannot get there this turn")
    user.drag(view, (2, 2))
    assert (fighters(user)["Ork"].at, fighters(user)["Ork"].hexes_moved) == ((2, 2), 2)
    user.drag(view, (10, 2), (3, 0))
    assert toast.text() == "Man 2 cannot go there: it is a blocked hex."
    user.drag(view, (10, 2), (3, 2))
    assert (fighters(user)["Man 2"].at, view.marks.target) == ((3, 2), (3, 2))
    user.press("Ctrl+Z", "Ctrl+Z")
    assert {each.at for each in view.tokens} == {(0, 2), (5, 2), (10, 2)}


def test_the_keyboard_does_the_same_and_comes_back_to_the_actions(user):
    arena = dialog(user).arena
    user.press("B", "Right", "Right")
    assert arena.map.line.text().startswith("Move 2 hexes")
    user.press("Return", "B", "PgDown", "PgDown", "Return")
    assert (fighters(user)["Ork"].at, arena.fighters.target.name) == ((2, 2), "Man 2")
    user.press("B", "PgDown", "Space", "Down", "Space", "B", "Escape")
    assert fighters(user)["Man 1"].at == (5, 3)
    assert arena.turn.choices.hasFocus()


def test_a_blast_is_shown_before_it_is_fired(start):
    """A Scorpion does 16, and half as much in each ring, so it reaches 4 hexes."""
    gunner = {"name": "Gunner", "player": True, "skills": {"Artillery (Scorpion)": 14}}
    men = [{"character": "Man", "count": 3, "at": [[7, 2], [8, 2], [13, 2]]}]
    ours = [{"character": "Gunner", "at": [0, 2]}]
    user = fight(start, [gunner, {"name": "Man"}], ours, men, "mythmaster", ["Scorpion"], map=FIELD)
    select(user, "Man 1")
    user.click_row(user.find("Actions"), "Fire")
    marks = user.find("Map").marks
    assert ((11, 2) in marks.blast, (12, 2) in marks.blast, marks.shot) == (True, False, ((0, 2), (7, 2)))
    assert dialog(user).arena.map.line.text().startswith("It would catch Man 1 and Man 2")
    user.press("Return")
    told = " ".join(line.public for line in fighting.whole_log(user.on_disk))
    assert re.findall(r"It (?:hits|misses) (Man \d)", told) == ["Man 1", "Man 2"]


def test_the_players_map_is_the_same_wherever_someone_hidden_is(user):
    gms = dialog(user)
    user.click("Players' Screen")
    screen = gms.arena.players_screen
    user.turn_to(gms)
    select(user, "Man 2")
    in_sight = screen.grab().toImage()
    user.press("V")
    assert {each.name for each in screen.ground.tokens} == {"Ork", "Man 1"}
    hidden = screen.grab().toImage()
    user.drag(gms.arena.map.view, (10, 2), (2, 2))
    assert fighters(user)["Man 2"].at == (2, 2)
    assert in_sight != hidden == screen.grab().toImage()


@pytest.mark.parametrize("game", GAMES)
def test_each_sample_has_a_fight_on_a_map_that_enter_plays(start, game):
    campaign = sample_campaign(game)
    user = begin(start(campaign), next(each for each in campaign.of(Encounter).values() if each.map))
    view = user.find("Map")
    before = {each.at for each in view.tokens}
    user.press(*["Return"] * 8)
    standing = {each.at for each in fighting.current(user.on_disk).fighters}
    assert before != {each.at for each in view.tokens} == standing


def test_without_a_map_the_list_says_who_is_where(start):
    men = [{"character": "Man"}, {"character": "Boy", "behind": True}]
    user = fight(start, [ORK, MAN, {"name": "Boy"}], [{"character": "Ork"}], men)
    order = user.find("Turn order")
    assert (user.find_all("Map"), len(user.find_all("Range"))) == ([], 1)
    user.click_row(user.find("Actions"), "Axe")
    user.press("Return")
    ork, man, boy = user.rows(order)
    assert ("In melee with Man" in ork, "In melee with Ork" in man, "Behind" in boy) == (True, True, True)

    def command(text):
        select(user, "Boy")
        next(each for each in dialog(user).arena.menu.actions() if each.text().startswith(text)).trigger()

    command("Set Melee")
    user.click("In cover")
    user.click("OK (Enter)")
    assert "Behind, In cover" in user.rows(order)[2]
    command("Mark as Fled")
    assert user.rows(order)[2] == "Show 1 out of the fight (1 fled)"
    user.click_row(order, "Show 1")
    assert user.rows(order)[2].endswith("Fled")
