"""Fudge's odds, and its fights with scripted dice."""

from itertools import product

import pytest

from armoury.campaign import recovery
from armoury.core.ladder import rung
from armoury.exchange.starters import sample_campaign
from tests.benchmarks.icepool_peer import fudge
from tests.making import Loaded, campaign_of, duel, named, profile
from tests.systems.playing import Play

OUTCOMES = "miss", "none", "scratch", "hurt", "very_hurt", "incapacitated", "near_death"
LEROY = {"attributes": {"Strength": "Good"}, "skills": {"Sword": "Great"}, "weapons": ["Greatsword"]}
GUARD = {
    "skills": {"Sword": "Good"},
    "weapons": ["Broadsword"],
    "shield": "medium",
    "armour": "Heavy Leather",
}
PLAIN = {"skills": {"Club": "Fair"}, "weapons": [{"base": "Cudgel", "factor": 0}]}


def fight(first=PLAIN, second=PLAIN, *others, **rules):
    return Play(
        "fudge", {"name": "A", **first}, {"name": "D", "side": 1, **second}, *others, house_rules=rules
    )


def wounds(play, name):
    return play[name].written_on(play[name].profile.character).data()["wounds"]


def modifiers(play):
    return [each.modifier for each in play.rolls]


def test_the_worked_example():
    play = fight(LEROY, GUARD)
    play.do("Greatsword", 1, -1)
    assert "A hit, by 2." in play.log
    assert "D is Very Hurt, and takes 5 damage" in play.log
    assert wounds(play, "D") == {"very hurt": 1}


@pytest.mark.parametrize(
    ("attack", "defence", "factor"), list(product((-3, 0, 4), (-2, 1), (-6, -1, 0, 4, 5, 9)))
)
def test_melee_odds_agree_with_icepool(attack, defence, factor):
    attacker = {"skills": {"Club": rung(attack)}, "weapons": [{"base": "Cudgel", "factor": factor}]}
    (blow,) = duel(attacker, {"skills": {"Dodge": rung(defence)}}, system="fudge")
    peer = fudge(attack, defence, factor)
    assert blow.outcomes == pytest.approx(
        {key: float(peer.probability(n)) for n, key in enumerate(OUTCOMES, -1)}
    )


@pytest.mark.parametrize(("band", "least"), [("close", -1), ("normal", 0), ("long", 2)])
@pytest.mark.parametrize(("weapon", "dodge", "factor"), [("Javelin", 1, 2 + 2 + 1), ("Crossbow", -1, 4)])
@pytest.mark.parametrize(("shield", "penalty"), [("small", 0), ("medium", 1), ("large", 2)])
def test_missile_odds_agree_with_icepool(band, least, weapon, dodge, factor, shield, penalty):
    skills = {"Throwing": "Good", "Crossbow": "Good"}
    attacker = {"attributes": {"Strength": "Great"}, "scale": 1, "skills": skills, "weapons": [weapon]}
    defender = {"skills": {"Dodge": "Good", "Sword": "Superb"}, "weapons": ["Rapier"], "shield": shield}
    (blow,) = duel(attacker, defender, system="fudge", situation={"range": band})
    peer = fudge(1 - penalty, dodge, factor, least)
    assert blow.outcomes == pytest.approx(
        {key: float(peer.probability(n)) for n, key in enumerate(OUTCOMES, -1)}
    )


@pytest.mark.parametrize(
    ("rules", "factor"),
    [
        ({}, 4 + 1 - 2 - 2),
        ({"muscle": None}, 4 - 2 - 2),
        ({"capacity": None}, 4 + 1 - 2),
        ({"muscle": "agility"}, 4 - 1 - 2 - 2),
    ],
)
def test_the_campaign_says_which_attributes_drive_damage_and_wounds_change_neither(rules, factor):
    attacker = {
        **LEROY,
        "attributes": {"Strength": "Good", "Agility": "Mediocre"},
        "wounds": {"very hurt": 1},
    }
    defender = {**GUARD, "attributes": {"Health": "Great"}, "wounds": {"hurt": 1}}
    assert duel(attacker, defender, system="fudge", house_rules=rules)[0].json_fields() == {"factor": factor}


@pytest.mark.parametrize(
    ("rules", "factor", "roll", "expected"),
    [
        ({}, 8, 1, {"hurt": 1}),
        ({"grazes": False}, 8, 1, {"near death": 1}),
        ({}, -1, 1, {}),
        ({"wound_from": [2, 4, 8, 12, 16]}, 3, 4, {"hurt": 1}),
    ],
)
def test_grazes_and_the_track(rules, factor, roll, expected):
    play = fight({**PLAIN, "weapons": [{"base": "Cudgel", "factor": factor}]}, **rules)
    play.do("Cudgel", roll, 0)
    assert wounds(play, "D") == expected


def test_a_wound_with_no_box_moves_up_and_only_the_worse_counts_at_once():
    play = fight(PLAIN, {**PLAIN, "wounds": {"scratch": 3, "hurt": 1}})
    play.do("Cudgel", 1, 0)
    assert modifiers(play) == [0, -1]
    assert wounds(play, "D") == {"scratch": 3, "hurt": 1, "very hurt": 1}
    play.do("Cudgel", 0, 0)
    assert modifiers(play) == [-2, 0]


def test_incapacitated_is_out_and_past_near_death_is_dead():
    play = fight(
        LEROY, PLAIN, {"name": "E", "side": 1, "wounds": {"near death": 1}}, {"name": "F", "side": 1}
    )
    play.do("Greatsword", 0, 0, target="D")
    assert (play["D"].fighting, play["D"].dead) == (False, False)
    play.turn_to("A")
    play.do("Greatsword", 0, target="E")
    assert play["E"].written_on(play["E"].profile.character).dead


def test_each_further_foe_is_minus_one_and_the_odds_shown_say_so():
    play = fight(PLAIN, PLAIN, {"name": "B", **PLAIN})
    play.do("Cudgel", 0, 0)
    assert play.action("Cudgel", "B").chance == pytest.approx(1 - fudge(-1, 0, 0).probability(-1))
    play.do("Cudgel", 0, 0, target="B")
    assert modifiers(play) == [-1, 0]
    play.do("Cudgel", -1, 0)
    assert modifiers(play) == [0, -1]


def test_all_out_attack_and_defence_last_until_the_next_turn():
    play = fight()
    play.do("All-out attack", 1, 0)
    assert (modifiers(play), wounds(play, "D")) == ([1, 0], {"hurt": 1})
    play.do("Cudgel", 4, 0)
    assert wounds(play, "A") == {"very hurt": 1}
    play.do("All-out defence")
    play.do("Cudgel", 0, 0)
    assert modifiers(play) == [-1, 0]
    play.do("End turn")
    play.do("Cudgel", -2, 0)
    assert modifiers(play) == [-1, -2]


def test_simultaneous_fighters_make_one_roll_a_round_and_either_can_win():
    play = fight({**PLAIN, "shield": "large"}, {**PLAIN, "shield": "small"}, pacing="simultaneous")
    assert play.action("Cudgel").chance == pytest.approx(1 - fudge(-1, -2, 0).probability(-1))
    play.do("Cudgel", 0, 4)
    assert modifiers(play) == [-1, -2]
    assert (wounds(play, "A"), wounds(play, "D")) == ({"hurt": 1}, {})
    assert (play.fight.round, play.fight.actor.name) == (2, "A")


def test_someone_who_only_defends_keeps_the_turn_but_not_for_that_foe():
    play = fight(pacing="simultaneous")
    play.do("Cudgel", -4, 4, choose=["A defence"])
    assert (wounds(play, "A"), play.fight.actor.name) == ({}, "D")
    assert play.action("Cudgel").obstacle == "The two have made their roll this round"
    assert not play.action("Flee").obstacle


def test_someone_who_has_traded_blows_cannot_wound_a_second_foe():
    play = fight(PLAIN, PLAIN, {"name": "B", **PLAIN}, pacing="simultaneous")
    play.do("Cudgel", 0, 0)
    play.do("Cudgel", -4, 4)
    assert (modifiers(play), wounds(play, "B")) == ([0, -1], {})


def test_fudge_points_move_a_roll_or_lighten_a_wound_and_leave_the_sheet():
    play = fight({**LEROY, "skills": {"Sword": "Fair"}, "fudge_points": 2}, {**PLAIN, "fudge_points": 1})
    play.do("Greatsword", 0, 0, choose=["Spend", "Keep", "Spend"])
    assert wounds(play, "D") == {"scratch": 1}
    assert [play[each].written_on(play[each].profile.character).fudge_points for each in "AD"] == [1, 0]


def test_rest_and_a_healer_make_each_wound_better():
    hurt = {"scratch": 2, "hurt": 1, "very hurt": 1, "near death": 1}
    campaign = campaign_of(
        {"name": "A", "wounds": hurt}, {"name": "B", "skills": {"Healing": "Good"}}, system="fudge"
    )
    for days, expected in (
        (3, {"hurt": 1, "very hurt": 1, "near death": 1}),
        (4, {"hurt": 1, "incapacitated": 1}),
    ):
        campaign = recovery.rest(campaign, [named(campaign, "A")], days, None).change.applied_to(campaign)
        assert named(campaign, "A").data()["wounds"] == expected
    tended = recovery.tend(
        campaign, named(campaign, "B"), [named(campaign, "A")], lambda roll: Loaded(1)(roll.dice)
    )
    assert named(tended.change.applied_to(campaign), "A").data()["wounds"] == {"hurt": 1}


@pytest.mark.parametrize(("attributes", "budget"), [("A", 45), ("A,B,C,D,E,F", 51), ("A,B,C,D,E,F,G", 54)])
def test_the_budget_follows_the_number_of_attributes(attributes, budget):
    campaign = campaign_of(
        {"name": "A", "player": True}, system="fudge", house_rules={"attributes": attributes}
    )
    assert campaign.system.prices.points(profile(campaign, "A")).allowed == budget


def test_the_sample_breaks_no_rule():
    campaign = sample_campaign("fudge")
    assert [
        each for sheet in campaign.characters.values() for each in campaign.system.concerns(campaign, sheet)
    ] == []
