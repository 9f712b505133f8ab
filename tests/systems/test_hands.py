"""Hands and bodies. Chances are worked out here from the dice, or are the rules' own round figures."""

from itertools import product

import pytest

from armoury.campaign import bulk, equipment
from armoury.core.records import Weapon
from tests.making import campaign_of, duel, named, profile
from tests.systems.playing import Play

FOE = {"name": "Foe", "side": 1}
ARMFUL = {"name": "Hero", "weapons": ["Halberd", "Tower Shield", "Long Bow"]}


def fudge_hit(attack, defence):
    throws = [sum(faces) for faces in product((-1, 0, 1), repeat=4)]
    return sum(a + attack > d + defence and a + attack >= -2 for a, d in product(throws, repeat=2)) / 81**2


def warnings(campaign, name):
    return [
        each.text
        for each in campaign.system.concerns(campaign, named(campaign, name))
        if "Too much" in each.text
    ]


def ticked(campaign, name):
    return [each.label for each in profile(campaign, name).holdables if not each.stowed]


@pytest.mark.parametrize(
    ("game", "weapon", "hands"),
    [
        ("orkworld", {"skill": "Bow", "matches": "light", "potential": "small", "missile": True}, 2),
        (
            "orkworld",
            {"skill": "Bow", "matches": "light", "potential": "small", "missile": True, "thrown": True},
            1,
        ),
        ("orkworld", {"skill": "Axe", "matches": "light", "potential": "small"}, 1),
        (
            "orkworld",
            {"skill": "Axe", "matches": "light", "potential": "small", "natural": True, "hands": 2},
            0,
        ),
        ("mythmaster", {"uses": [{"skill": "Two-Hand Weapon"}]}, 2),
        ("mythmaster", {"uses": [{"skill": "Two-Hand Weapon"}, {"skill": "Weapon"}]}, 1),
        (
            "mythmaster",
            {"uses": [{"skill": "Ranged Weapon", "attacks": {"snap": {"damage": 1, "max_range": 9}}}]},
            2,
        ),
        (
            "mythmaster",
            {"uses": [{"skill": "Thrown Weapon", "attacks": {"snap": {"damage": 1, "max_range": 9}}}]},
            1,
        ),
        ("mythmaster", {"uses": [{"skill": "Unarmed"}]}, 0),
        ("primal-dawn", {"skill": "Heavy Melee", "damage": "d8"}, 2),
        ("primal-dawn", {"skill": "Polearms", "damage": "d8"}, 2),
        ("primal-dawn", {"skill": "Polearms", "damage": "d8", "hands": 1}, 1),
        ("primal-dawn", {"skill": "Ranged", "damage": "d8"}, 2),
        ("primal-dawn", {"skill": "Ranged", "damage": "d8", "thrown": True}, 1),
        ("primal-dawn", {"skill": "Light Melee", "damage": "d8"}, 1),
    ],
)
def test_the_usual_number_of_hands(game, weapon, hands):
    campaign = campaign_of(
        {"name": "A", "weapons": ["Thing"]}, system=game, weapons=[{"name": "Thing", **weapon}]
    )
    owner = profile(campaign, "A")
    assert owner.hands_needed(owner.weapons[0]) == hands


def test_a_sheet_that_holds_too_much_is_warned_and_counts_what_is_ticked():
    hero = {**ARMFUL, "skills": {"Shield (Tower Shield)": 15}}
    assert warnings(campaign_of(hero, system="mythmaster"), "Hero") == [
        "Too much for 2 hands to use. A fight starts with Tower Shield and Long Bow stowed."
    ]
    fast, _ = duel({"weapons": ["Sword"]}, {**hero, "name": "D"}, system="mythmaster")
    assert fast.defence.name == "Block with Tower Shield"


def test_a_fight_starts_by_stowing_what_does_not_fit_and_says_so():
    play = Play("mythmaster", ARMFUL, FOE)
    assert play.in_hand("Hero") == ["Halberd"]
    assert "Hero stows Tower Shield, for want of a hand.\nHero stows Long Bow" in play.log
    play.do("Draw Tower Shield")
    assert play.action("Halberd").obstacle == "Needs both hands"
    assert "No hand is free" in play.action("Draw Long Bow").obstacle
    assert [each.name for each in play["Hero"].defences(play.action("Halberd").strike.kind)] == [
        "Dodge",
        "Block with Tower Shield",
    ]


def test_a_shield_keeps_its_place_before_a_second_weapon():
    ork = {"name": "Ork", "shield": True, "weapons": ["Axe", "Knife"]}
    assert Play("orkworld", ork, FOE).in_hand("Ork") == ["Axe", "Shield"]


def test_a_spear_beside_a_shield_is_used_in_one_hand_only():
    play = Play("mythmaster", {"name": "Hero", "weapons": ["Spear", "Buckler"]}, FOE)
    assert not warnings(play.campaign, "Hero")
    assert [play.action(each).obstacle for each in ("Spear, Fast", "Spear, Two-Hand")] == [
        "",
        "Needs both hands",
    ]


def test_taking_a_weapon_in_hand_stows_what_no_longer_fits_in_the_same_step():
    sheet = {"name": "A", "shield": True, "weapons": ["Axe", {"base": "Halberd", "stowed": True}]}
    before = campaign_of(sheet)
    change = equipment.stow(before, named(before, "A"), named(before, "A").weapons[1].id, False)
    after = change.applied_to(before)
    assert ticked(after, "A") == ["Halberd"]
    assert ticked(change.reversed().applied_to(after), "A") == ["Axe", "Shield"]


def test_a_weapon_that_is_added_given_or_issued_is_stowed_if_no_hand_is_free():
    campaign = campaign_of(
        {"name": "A", "shield": True, "weapons": ["Axe"]}, {"name": "B", "weapons": ["Club"]}
    )
    a, b, club = named(campaign, "A"), named(campaign, "B"), named(campaign, "Club", Weapon)
    for change in (
        equipment.take(campaign, a, club),
        equipment.give(campaign, b, b.weapons[0].id, a),
        bulk.rearm(campaign, [a], club, instead=False),
    ):
        after = change.applied_to(campaign)
        assert (len(named(after, "A").weapons), ticked(after, "A")) == (2, ["Axe", "Shield"])
    assert ticked(equipment.take(campaign, b, club).applied_to(campaign), "B") == ["Club", "Club (2)"]


def test_an_ork_with_one_arm_holds_the_spear_or_the_shield():
    play = Play("orkworld", {"name": "Ork", "shield": True, "weapons": ["Ork Fighting Spear"]}, FOE)
    play.set("Ork", **{"right arm": "Maimed"})
    assert play.in_hand("Ork") == ["Shield"]
    assert "No hand is free" in play.action("Pick up Ork Fighting Spear").obstacle
    assert play.suggested().label == "Drop Shield"
    play.do("Drop Shield")
    play.do("Pick up Ork Fighting Spear")
    assert play.in_hand("Ork") == ["Ork Fighting Spear"]
    play.set("Ork", **{"left arm": "Maimed"})
    assert play.in_hand("Ork") == []


def test_a_maimed_left_arm_drops_the_shield_and_the_right_can_take_it_up():
    play = Play("orkworld", {"name": "Ork", "shield": True, "weapons": ["Axe"]}, FOE)
    play.set("Ork", **{"left arm": "Maimed"})
    assert (play.in_hand("Ork"), "Ork drops Shield." in play.log) == (["Axe"], True)
    play.do("Drop Axe")
    play.do("Pick up Shield")
    assert play.in_hand("Ork") == ["Shield"]


def test_a_one_armed_archer_cannot_shoot_but_a_slinger_can():
    weapons = ["Broadhead Arrow", {"base": "Sling Stone", "stowed": True}]
    bow, sling = duel({"weapons": weapons, "injuries": {"left arm": "maim"}}, {})
    assert (bow.hit, bow.headline, sling.hit > 0) == (0, "Cannot hold it", True)
    play = Play("orkworld", {"name": "Archer", "weapons": weapons}, FOE)
    play.set("Archer", **{"left arm": "Maimed"})
    assert play.action("Broadhead Arrow").obstacle == "Needs both hands"


@pytest.mark.parametrize(
    ("sheet", "defence"),
    [
        ({"skills": {"Brawling": "Superb"}}, 3),
        ({"skills": {"Brawling": "Fair", "Wrestling": "Great"}, "shield": True}, 2),
        ({"skills": {"Brawling": "Superb"}, "weapons": [{"base": "Axe", "stowed": True}]}, 3),
        ({"skills": {"Brawling": "Superb"}, "weapons": ["Axe"]}, -2),
        ({"skills": {"Brawling": "Superb"}, "body": "quadruped"}, -2),
    ],
)
def test_someone_with_no_weapon_in_hand_defends_with_bare_hands(sheet, defence):
    (blow,) = duel({"skills": {"Axe": "Fair"}, "weapons": ["Axe"]}, sheet)
    assert blow.hit == pytest.approx(fudge_hit(0, defence))


def test_wrestling_serves_for_a_bare_handed_attack_or_trip():
    play = Play("orkworld", {"name": "Ork", "zhoosha": "thraka", "skills": {"Wrestling": "Great"}}, FOE)
    assert [play.action(each).chance for each in ("Fist", "Trip Foe")] == pytest.approx(
        [fudge_hit(2, -2)] * 2
    )


@pytest.mark.parametrize(
    ("weapons", "missile", "melee"),
    [
        ([], "Block with Unarmed", "Block with Unarmed"),
        (["Unarmed"], "Block with Unarmed", "Block with Unarmed"),
        (["Unarmed", "Halberd"], "Dodge", "Block with Unarmed"),
        (["Halberd"], "Dodge", "Block with Halberd"),
        ([{"base": "Halberd", "stowed": True}], "Block with Unarmed", "Block with Unarmed"),
    ],
)
def test_ranged_parry_needs_empty_hands(weapons, missile, melee):
    monk = {
        "perks": ["Ranged Parry"],
        "skills": {"Unarmed": 18, "Two-Hand Weapon (Halberd)": 12},
        "weapons": weapons,
    }
    shot, _, blow, _ = duel({"weapons": ["Short Bow", "Sword"]}, monk, system="mythmaster")
    assert (shot.defence.name, blow.defence.name) == (missile, melee)


@pytest.mark.parametrize(
    ("game", "weapon"), [("orkworld", "Axe"), ("mythmaster", "Sword"), ("primal-dawn", "Axe")]
)
def test_a_quadruped_has_no_hands(game, weapon):
    beast = {"name": "Beast", "body": "quadruped", "weapons": [weapon]}
    play = Play(game, beast, FOE)
    assert warnings(play.campaign, "Beast")
    assert play.action(f"Draw {weapon}").obstacle == "No hand to do it with"
    assert {(each.hit, each.headline) for each in duel({**beast, "name": "A"}, {}, system=game)} == {
        (0, "Cannot hold it")
    }


@pytest.mark.parametrize(("game", "bleeding"), [("orkworld", 5), ("mythmaster", True)])
def test_a_wolf_cannot_bind_a_wound(game, bleeding):
    play = Play(game, {"name": "Wolf", "body": "quadruped"}, {"name": "Friend"}, FOE)
    play.set("Friend", bleeding=bleeding)
    assert play.action("Bind Friend").obstacle
    assert not play.suggested().label.startswith("Bind")


def test_a_reindeer_is_lamed_by_one_foreleg_and_falls_with_two():
    rider = {"name": "Ork", "zhoosha": "thraka", "rank": 5, "mount": "Deer"}
    play = Play("orkworld", rider, {"name": "Deer", "size": "horse", "body": "quadruped"}, FOE)
    play.do("Kick on")
    play.set("Deer", **{"right arm": "Maimed"})
    assert [each.text for each in play["Deer"].statuses()] == ["Maimed right foreleg"]
    assert (play["Ork"].mounted, play["Ork"].galloping) == (True, False)
    assert play.action("Kick on").obstacle == "The mount is lame"
    play.set("Deer", **{"left arm": "Maimed"})
    assert (play["Deer"].grounded, play["Ork"].mounted, play["Ork"].prone) == (True, False, True)


def test_a_blow_on_a_quadruped_names_its_legs():
    play = Play("orkworld", {"name": "Ork", "weapons": ["Axe"]}, {**FOE, "body": "quadruped"})
    play.do("Axe", 1, 0, 4, 1)
    assert "right foreleg, left foreleg, right hind leg, left hind leg" in play.log
    assert "Foe's left hind leg is Wounded." in play.log
    assert " arm" not in play.log.replace("unarm", "")


def test_a_tackle_takes_a_free_hand():
    ork = {"name": "Ork", "zhoosha": "thraka", "shield": True, "weapons": ["Axe"]}
    play = Play("orkworld", ork, FOE)
    assert "No hand is free" in play.action("Tackle").obstacle
    play.do("Drop Shield")
    play.do("Tackle", 1, 0)
    assert play["Ork"].hands.free == 0


def test_each_foe_in_a_grapple_takes_a_hand():
    foes = [{**FOE, "name": name} for name in ("One", "Two", "Three")]
    play = Play("primal-dawn", {"name": "Hero", "weapons": ["Two-Handed Axe"]}, *foes)
    play.do("Grapple", 5, target="One")
    play.turn_to("Hero")
    assert play.action("Two-Handed Axe").obstacle == "Needs both hands"
    assert play.action("Grapple", "Two").obstacle
    play.do("Drop Two-Handed Axe")
    play.do("Grapple", 5, target="Two")
    assert play.action("Grapple", "Three").obstacle
    play.do("Let go of One")
    assert not play.action("Grapple", "Three").obstacle


def test_a_weapon_that_takes_no_hands_is_ready_even_if_the_sheet_has_it_stowed():
    play = Play("orkworld", {"name": "Hero", "weapons": [{"base": "Axe", "hands": 0, "stowed": True}]}, FOE)
    assert not play.action("Axe").obstacle
    assert not play.suggested().obstacle
