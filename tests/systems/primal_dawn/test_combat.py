"""Everyone's dice are d6 unless said, so Dodge and Toughness are 5."""

from functools import partial

import pytest

from tests.systems.playing import Play

HERO = {"name": "Hero", "weapons": ["Sword"]}
FOE = {"name": "Foe", "side": 1, "weapons": ["Club"]}
fight = partial(Play, "primal-dawn")


def state(fighter):
    return fighter.shaken, fighter.wounds, fighter.fatigue


@pytest.mark.parametrize(
    ("weapon", "left"), [("Fists", 2), ("Bow", 2), ("Sword", 1), ("Mace", 0), ("Spear", 0)]
)
def test_action_points(weapon, left):
    play = fight({**HERO, "weapons": [weapon]}, FOE)
    play.do(weapon, 1)
    assert play["Hero"].points == left


@pytest.mark.parametrize(
    ("shaken", "damage", "result"),
    [
        (False, 4, (False, 0, 0)),
        (False, 5, (True, 0, 0)),
        (False, 13, (True, 2, 0)),
        (True, 4, (True, 0, 1)),
        (True, 9, (True, 2, 0)),
    ],
)
def test_the_four_damage_results(shaken, damage, result):
    play = fight(HERO, FOE)
    play.set("Foe", shaken=shaken)
    play.do("Sword", 5, damage)
    assert state(play["Foe"]) == result


def test_any_number_of_raises_adds_one_d6():
    play = fight(HERO, FOE)
    play.do("Sword", "6+6+6+1", 3, "1 1")
    assert [each.dice.name for each in play.rolls[1:]] == ["d6", "2d6"]
    assert state(play["Foe"]) == (True, 0, 0)


def test_shaken_bars_attacks_until_recover_which_is_once_a_turn():
    play = fight({**HERO, "attributes": {"Will": "d10"}}, FOE)
    play.set("Hero", shaken=True)
    assert [play.action(label).obstacle for label in ("Sword", "Feint")] == ["Shaken"] * 2
    play.do("Recover", "4 3")
    assert play.action("Recover").obstacle
    play.turn_to("Hero")
    play.do("Recover", "5 1")
    assert not play.action("Sword").obstacle


def test_lasting_injuries_and_incapacitation():
    play = fight(HERO, FOE)
    play.do("Sword", 5, 17)
    assert (play["Foe"].fighting, play["Foe"].penalties.value) == (True, -4)
    play.turn_to("Hero")
    play.do("Sword", 5, 5)
    assert play.fight.decided
    sheet = play["Foe"].written_on(play["Foe"].profile.character)
    assert (sheet.wounds, sheet.lasting_injuries) == (
        4,
        ("Injury due for wound number 3", "Injury due for incapacitation"),
    )


def test_everyone_tires_after_five_rounds():
    play = fight(HERO, FOE)
    fatigue = []
    for _ in range(5):
        play.turn_to("Hero")
        fatigue.append(play["Foe"].fatigue)
    assert fatigue == [0, 0, 0, 0, 1]


def test_aiming_reloading_and_throwing():
    play = fight({**HERO, "weapons": ["Crossbow", {"base": "Javelin", "stowed": True}]}, FOE)
    play.do("Aim")
    assert play.action("Aim").obstacle
    play.do("Crossbow", 4, 2)
    assert (play.rolls[0].modifier, play.action("Crossbow").obstacle) == (2, "Reload first")
    play.do("Reload Crossbow (1 of 2)")
    play.turn_to("Hero")
    play.do("Reload Crossbow")
    play.do("Draw Javelin")
    assert play.action("Crossbow").obstacle == "Needs both hands"
    play.do("Javelin", 1)
    assert play.rolls[0].modifier == 0
    play.turn_to("Hero")
    assert not play.action("Crossbow").obstacle
    assert "On the ground" in play.action("Javelin").obstacle


@pytest.mark.parametrize(("skill", "cut"), [("d6", True), ("d4", False)])
def test_bare_hands_that_fail_against_a_sharp_parry_are_cut(skill, cut):
    play = fight({"name": "Hero"}, {**FOE, "weapons": ["Sword"], "skills": {"Light Melee": skill}})
    play.do("Fists", 1, *[9] * cut)
    assert state(play["Hero"]) == (cut, cut, 0)


@pytest.mark.parametrize(("roll", "bound"), [(7, False), (11, True)])
def test_a_grapple_and_its_escape(roll, bound):
    play = fight(HERO, FOE)
    play.do("Grapple", roll)
    assert (play["Foe"].distracted, play["Foe"].vulnerable, state(play["Foe"])) == (
        True,
        bound,
        (False, 0, 0),
    )
    play.turn_to("Foe")
    assert play.action("Move").obstacle
    play.do("Escape", 5, 3)
    assert play["Foe"].grappled_by
    play.turn_to("Foe")
    play.do("Escape", 5, 2)
    assert play["Foe"].statuses() == []


def test_special_attacks_cover_and_prone():
    modifiers = [{"name": "Head", "difficulty": 4, "damage": 4}, {"name": "Cover", "difficulty": 1}]
    play = fight(HERO, FOE, modifiers=modifiers)
    play.set("Foe", prone=True)
    play.do("Sword", 8, 5, using=["Head", "Cover"])
    assert state(play["Foe"]) == (True, 1, 0)


SKILLS = dict.fromkeys(["Intimidation", "Deceit", "Control", "Unarmed", "Athletics", "Light Melee"], "d8")


@pytest.mark.parametrize(
    ("hinder", "ours", "theirs", "condition"),
    [
        ("Intimidate", "Charisma d6 & Intimidation", "Will d6 & Control", "Distracted"),
        ("Taunt", "Manipulation d6 & Deceit", "Will d6 & Control", "Distracted"),
        ("Taunt", "Manipulation d6 & Deceit", "Will d6 & Control", "Vulnerable"),
        ("Feint", "Agility d6 & Light Melee", "Smarts d6 & Light Melee", "Vulnerable"),
        ("Groin kick", "Agility d6 & Unarmed", "Agility d6 & Unarmed", "Vulnerable"),
        ("Trip", "Agility d6 & Unarmed", "Agility d6 & Unarmed", "Vulnerable"),
        ("Screen", "Agility d6 & Athletics", "Perception d6 & Light Melee", "Vulnerable"),
    ],
)
def test_each_hinder_lasts_to_the_end_of_the_next_turn_and_works_once(hinder, ours, theirs, condition):
    play = fight(
        {"name": "Friend", "weapons": ["Mace"]}, {**HERO, "skills": SKILLS}, {**FOE, "skills": SKILLS}
    )
    assert bool(play.action(hinder).obstacle) == (hinder in ("Trip", "Screen"))
    play.do("Mace", 1)
    play.do(hinder, 5, 4, choose=[condition] * (hinder == "Taunt"))
    assert (ours in play.rolls[0].purpose, theirs in play.rolls[1].purpose, play["Hero"].points) == (
        True,
        True,
        2,
    )
    play.turn_to("Hero")
    assert [each.text for each in play["Foe"].statuses()] == [condition]
    assert play.action(hinder).obstacle
    play.do("End turn")
    assert play["Foe"].statuses() == []


def test_a_polearm_can_trip_and_a_failed_screen_is_open_to_attack():
    play = fight({"name": "Hero", "weapons": ["Spear"], "skills": {"Polearms": "d10"}}, FOE)
    play.set("Foe", busy=True)
    play.do("Trip", 4, 4)
    assert "Strength d6 & Polearms" in play.rolls[0].purpose
    assert not play["Foe"].vulnerable
    play.do("Screen", 4, 4, 9, 5)
    assert play["Hero"].shaken


def test_a_mounts_move_is_free():
    play = fight({**HERO, "mount": "Mule"}, {"name": "Mule"}, FOE)
    play.do("Move")
    assert play["Hero"].points == 3


def test_a_mounted_charge_needs_a_mount():
    charge = [{"name": "Mounted charge", "attacks": "melee", "damage": 5}]
    play = fight({**HERO, "mount": "Mule"}, {"name": "Mule"}, FOE, modifiers=charge)
    assert play.action("Sword", using="Mounted charge").matchup.damage == "2d6+5"
    assert not play.action("Sword", using="Mounted charge").obstacle
    play.do("Dismount")
    assert play.action("Sword", using="Mounted charge").obstacle == "Mounted charge needs a mount"
