"""Dice are given in the order rolled: attack, defence, then any limb die and the d8."""

from functools import partial

import pytest

from armoury.campaign import editing, fighting
from armoury.core.combat import events, gm, movement
from armoury.core.combat.scene import Scene
from armoury.systems.orkworld.rolls import pick_location
from armoury.systems.orkworld.scales import Zone
from tests.systems.playing import Play

ORK = {
    "name": "Ork",
    "zhoosha": "thraka",
    "rank": 5,
    "shield": True,
    "skills": {"Spear & Shield": "Fair", "Riding": "Fair"},
    "weapons": ["Ork Fighting Spear"],
    "armour": "Thick Skins",
}
MAN = {
    "name": "Man",
    "side": 1,
    "skills": {"Sword": "Fair"},
    "weapons": ["Human Sword"],
    "armour": "Thick Skins",
}
DEER = {"name": "Deer", "size": "horse"}
RIDER = {**ORK, "mount": "Deer"}
SPEAR = "Ork Fighting Spear"
fight = partial(Play, "orkworld")


def test_a_basic_attack_costs_a_point_and_an_attack_and_both_refresh():
    play = fight(ORK, MAN)
    play.do(SPEAR, 3, 0, 4)
    assert (play["Man"].injuries, play["Ork"].points, play["Ork"].attacks) == ({"body": "wound"}, 4, 2)
    play.turn_to("Ork")
    assert (play.fight.round, play["Ork"].points, play["Ork"].attacks) == (2, 5, 3)


def test_the_texts_seven_defences():
    men = [{**MAN, "name": f"Man {number}"} for number in range(7)]
    play = fight(*men, {**ORK, "rank": 3}, house_rules={"most_attackers": 7})
    penalties = []
    for number in range(7):
        play.do("Human Sword", -4, 0, choose=["paying"] * (number == 5))
        penalties.append(play.rolls[1].modifier)
    assert penalties == [0, 0, 0, -1, -2, 0, -3]
    assert play["Ork"].points == 2


def test_the_texts_rank_five_rider():
    play = fight(RIDER, DEER, MAN)
    play.set("Ork", galloping=True)
    play.do(SPEAR, -1, 0)
    assert "Fast Turn" in play.action(SPEAR).obstacle
    play.do("Fast Turn")
    play.do("Fake 'em", 2, 0)
    play.do(SPEAR, -4, 4)
    assert play.rolls[0].modifier == 2
    assert play.action(SPEAR).matchup.attack.value == 0
    assert not play.action(SPEAR).obstacle
    play.do("Kick on")
    assert (play["Ork"].points, play["Ork"].galloping, play.fight.actor.name) == (0, True, "Man")


def test_a_thraka_may_choose_a_lower_location_and_an_old_injury_adds():
    play = fight(ORK, MAN)
    play.do(SPEAR, 4, 0, 1, choose=["Left leg"])
    assert play.choices[-1] == ["Body", "Right arm", "Left arm", "Right leg", "Left leg"]
    play.do(SPEAR, 1, 0, 4, 1)
    assert play["Man"].injuries == {"left leg": "wound"}


def test_new_injuries_bring_no_penalty_until_the_fight_ends():
    play = fight(ORK, {**MAN, "injuries": {"body": "hurt"}})
    play.set("Man", body="Wounded")
    assert play.action(SPEAR).matchup.defence.level.value == -1
    assert play["Man"].aftermath() == ["Wounded body: −2 to every roll"]


def test_bleeding_kills_unless_an_ally_stops_it():
    friends = MAN, {**MAN, "name": "Second"}, {**MAN, "name": "Medic"}
    play = fight(ORK, *friends, house_rules={"bleed_rounds": 2, "maimed_body_fights_on": False})
    play.do(SPEAR, 3, 0, 7)
    play.do(SPEAR, 3, 0, 7)
    play.turn_to("Medic")
    play.do("Bind Second's wound")
    play.turn_to("Ork")
    assert [(play[name].fighting, play[name].dead) for name in ("Man", "Second")] == [
        (False, True),
        (False, False),
    ]


def test_maimed_limbs_and_a_fatal_head():
    play = fight(ORK, MAN)
    play.do(SPEAR, 1, 0, 1, 7)
    assert play.in_hand("Man") == []
    play.set("Man", **{"left leg": "Maimed"})
    play.turn_to("Man")
    play.do("Pick up Human Sword")
    assert (len(play.in_hand("Man")), play["Man"].grounded) == (1, True)
    play.do(SPEAR, 4, 0, 7)
    assert play["Man"].dead
    assert play.fight.decided


def test_a_thrown_missile_takes_range_and_is_gone_until_picked_up():
    play = fight({**ORK, "weapons": ["Ork Throwing Spear"], "skills": {"Throwing": "Fair"}}, MAN)
    play.do("Ork Throwing Spear", 1, 0, 3, range="close")
    assert play["Man"].injuries == {"body": "wound"}
    assert "On the ground" in play.action("Ork Throwing Spear").obstacle
    assert play.action("Mighty Blow").weapon.label == "Fist"


def test_counter_attack():
    play = fight(MAN, {**ORK, "rank": 2})
    play.do("Human Sword", 1, 0, 2, 1, 4, 4, choose=["Counter with"])
    assert play["Man"].injuries == {"body": "hurt"}
    assert (play["Ork"].points, play["Ork"].attacks) == (1, 1)


def test_a_counter_must_beat_the_total_that_hit():
    play = fight(MAN, ORK)
    play.do("Human Sword", 1, 0, 2, 1, 1, choose=["Counter with"])
    assert play["Man"].injuries == {}


def test_mighty_blow():
    play = fight(ORK, MAN)
    play.do("Mighty Blow", 1, 0, 2, 2)
    assert play["Man"].injuries == {"left arm": "maim"}
    assert play.action("Mighty Blow").obstacle == "Once a turn"
    play.turn_to("Man")
    assert play.action("Human Sword").matchup.hit == pytest.approx(76 / 81)
    play.do("Human Sword", 0, 1)
    assert play["Ork"].injuries == {"body": "hurt"}
    assert not play["Ork"].why_not_defend()


@pytest.mark.parametrize(("armour", "actions"), [("Chain", 1), ("Iron Plate", 2)])
def test_trip_foe_and_standing_up(armour, actions):
    play = fight(ORK, {**MAN, "armour": armour})
    play.do("Trip Foe", 1, 0)
    assert play["Man"].injuries == {}
    for _ in range(actions):
        play.turn_to("Man")
        assert play.action("Human Sword").matchup.attack.value == -2
        play.do("Stand up")
    assert not play["Man"].prone


def test_zha():
    play = fight(ORK, MAN)
    play.do("Zha", 0, 0, 3, 1)
    assert play["Man"].injuries == {"right leg": "wound"}
    assert "first attack" in play.action("Zha").obstacle
    play.turn_to("Man")
    assert play.action("Human Sword").matchup.defence.level.value == -1
    assert fight(RIDER, DEER, MAN).action("Zha").obstacle == "Needs a gallop"


def test_defensive_stance():
    play = fight(ORK, MAN)
    play.do("Defensive Stance")
    assert play.action(SPEAR).obstacle
    play.turn_to("Man")
    play.do("Human Sword", 3, 0, 1, 1)
    assert play.rolls[1].modifier == 2
    assert not any("No counter" in labels for labels in play.choices)


def test_tacklers_add_their_degrees_to_pin_and_must_keep_hold():
    ork = {**ORK, "shield": False}
    play = fight(ork, {**ork, "name": "Two"}, {**ork, "name": "Three"}, MAN)
    play.do("Tackle", 3, 0)
    assert (play["Man"].prone, play["Man"].pinned, play["Ork"].why_not_defend()) == (
        True,
        False,
        "Holding a foe down",
    )
    play.do("Tackle", 0, 1)
    assert play["Man"].pinned
    assert play.action(SPEAR).matchup.defence.level.why() == "Pinned, so no roll: Terrible"
    play.do("End turn")
    assert play.fight.actor.name == "Ork"
    play.do("Keep hold", -2, 0)
    assert (play["Man"].pinned, play["Man"].held_down) == (False, True)
    play.turn_to("Man")
    play.do("Stand up")
    assert not play["Man"].prone


def test_fake_em_works_once_and_only_a_success_uses_it_up():
    play = fight(ORK, MAN)
    play.do("Fake 'em", 0, 0)
    play.do("Fake 'em", 3, 0)
    assert play.action(SPEAR).matchup.attack.value == 3
    assert play.action("Fake 'em").obstacle


@pytest.mark.parametrize(("maneuver", "points", "defence"), [("Shield Barge", 4, -2), ("Shield Punch", 3, 0)])
def test_shield_maneuvers(maneuver, points, defence):
    play = fight(ORK, MAN)
    play.do(maneuver, 1, 0)
    assert play["Ork"].points == points
    play.turn_to("Man")
    attack = play.action("Human Sword")
    assert (attack.obstacle, attack.matchup.defence.level.value) == ("Stunned", defence)
    play.turn_to("Man")
    assert not play.action("Human Sword").obstacle
    assert fight({**ORK, "shield": False}, MAN).action(maneuver).obstacle == "Needs a shield"


def test_brace():
    play = fight(ORK, {**MAN, "mount": "Deer"}, {**DEER, "side": 1})
    play.do("Brace")
    play.turn_to("Man")
    play.do("Human Sword", 2, 0, 2, 1, 3)
    assert (play["Man"].injuries, play["Deer"].injuries) == ({"left arm": "hurt"}, {"left arm": "wound"})
    assert "Braced" in play.action("Leap").obstacle
    play.turn_to("Ork")
    assert not play.action("Leap").obstacle


def test_disarm():
    play = fight(ORK, MAN)
    play.do("Disarm", 1, 0)
    assert play.in_hand("Man")
    play.do("Disarm", 1, 0)
    assert (play.in_hand("Man"), play["Man"].injuries, play["Ork"].points) == ([], {}, 1)


def test_knock_em_off():
    play = fight(ORK, {**MAN, "mount": "Deer"}, {**DEER, "side": 1})
    play.do("Knock 'em off!", 1, 0, 2, 1)
    assert (play["Man"].mounted, play["Man"].injuries) == (True, {"left arm": "hurt"})
    play.do("Knock 'em off!", 1, 0, 3, 1)
    assert (play["Man"].mounted, play["Man"].prone) == (False, True)


def test_pick_up_from_the_saddle():
    play = fight({**RIDER, "shield": False}, DEER, MAN)
    play.do("Kick on")
    play.do("Drop")
    assert play.action(f"Pick up {SPEAR}").obstacle
    play.do("Pick up", -1)
    assert not play.in_hand("Ork")
    play.do("Pick up", 0)
    assert (len(play.in_hand("Ork")), play["Ork"].galloping) == (1, True)


def test_ride_em_down():
    play = fight(RIDER, DEER, MAN, {**MAN, "name": "Other"})
    assert play.action("Ride 'em Down!").obstacle == "Needs a gallop"
    play.do("Kick on")
    play.do("Ride 'em Down!", 3, 0, 3)
    assert (play["Man"].injuries, play["Man"].prone) == ({"body": "wound"}, True)
    play.do("Ride 'em Down!", -1, 2, 1, 3, target="Other")
    assert play["Deer"].injuries == {"right leg": "hurt"}


def test_leap_with_a_riding_difficulty():
    play = fight(RIDER, DEER, MAN)
    play.do("Leap", 0, fill=[{"difficulty": "Good"}])
    assert "It fails" in play.log
    play.do("Leap")
    assert play.log == "Ork leaps."


def test_a_rider_falls_with_the_mount():
    play = fight(RIDER, DEER, MAN)
    play.set("Deer", head="Maimed")
    assert (play["Ork"].mounted, play["Ork"].prone) == (False, True)


def test_a_fallen_allys_weapon_can_be_taken_up():
    play = fight({**ORK, "shield": False}, {"name": "Keeper", "weapons": ["Household Spear"]}, MAN)
    play.set("Keeper", head="Maimed")
    play.do("Pick up Keeper's Household Spear", target="Keeper")
    assert play.action("Household Spear").matchup.headline == "Large +2"


def test_the_order_by_prowess_and_a_check():
    play = fight(ORK, {**MAN, "attributes": {"Prowess": "Great"}}, order="By a Prowess roll", dice=(1, 0))
    assert play.fight.actor.name == "Man"
    play.step(
        partial(gm.roll_trait, play["Man"].id),
        [1],
        fill=[{"trait": "Prowess", "difficulty": "Superb"}],
    )
    assert "Man passes" in play.log


def test_a_rider_with_a_maimed_leg_comes_off():
    play = fight(RIDER, DEER, MAN)
    play.set("Ork", galloping=True, **{"right leg": "Maimed"})
    assert (play["Ork"].mounted, play["Ork"].galloping) == (False, False)


@pytest.mark.parametrize(("modifier", "limb"), [(9, "left leg"), (-9, "right arm")])
def test_a_modifier_cannot_take_the_limb_roll_off_its_table(modifier, limb):
    play = fight(ORK, MAN)
    play.roll = lambda roll: (roll.dice.read("2"), modifier)
    assert pick_location(Scene(play.fight, play), Zone.LIMB) == limb


def test_someone_who_leaves_and_comes_back_is_as_they_were():
    play = fight(ORK, MAN, {**MAN, "name": "Other"})
    play.set("Man", body="Hurt")
    sheet = play["Man"].profile.character.id
    play.step(partial(gm.send_off, play["Man"].id))
    play.step(partial(gm.bring_in, fighting.entrants(play.campaign, [(sheet, 1)])))
    assert (play["Man"].injuries, play.fight.departed) == ({"body": "hurt"}, [])


def leave_and_return(play, name):
    fighter = play[name]
    play.step(partial(gm.send_off, fighter.id))
    entrants = fighting.entrants(play.campaign, [(fighter.profile.character.id, fighter.side)])
    play.step(partial(gm.bring_in, entrants))


def test_someone_who_leaves_and_returns_is_in_melee_with_no_one():
    play = fight(ORK, MAN, {**MAN, "name": "Other"})
    play.step(partial(movement.set_engagement, play["Ork"].id), fill=[{play["Man"].id: True}])
    leave_and_return(play, "Man")
    assert play.fight.space.engaged_with(play["Ork"]) == []


def test_a_rider_who_left_on_foot_returns_to_the_same_mount():
    play = fight(RIDER, DEER, {**ORK, "name": "Two"}, MAN)
    play.set("Ork", mounted=False)
    leave_and_return(play, "Ork")
    assert [each.id for each in play.fight.fighters if each.is_mount] == [play["Ork"].mount]


def test_a_ridden_mount_changes_sides_with_its_rider():
    play = fight(RIDER, DEER, {**ORK, "name": "Two"}, MAN)
    play.set("Ork", side="Red side")
    assert (play["Ork"].side, play["Deer"].side) == (1, 1)


def test_deleting_the_acting_fighters_sheet_passes_the_turn_and_undoing_it_brings_them_back():
    play = fight(ORK, {**ORK, "name": "Two"}, MAN)
    play.set("Two", body="Hurt")
    play.turn_to("Two")
    deletion = editing.delete_characters(play.campaign, [play["Two"].profile.character])
    play.campaign = deletion.applied_to(play.campaign)
    play.fight = fighting.current(play.campaign)
    assert play.action("").label == "End turn"
    play.do("End turn")
    assert (play.fight.round, play.fight.actor.name) == (1, "Man")
    assert fighting.current(deletion.reversed().applied_to(play.campaign)).fighters[-1].injuries == {
        "body": "hurt"
    }


def test_the_odds_shown_allow_for_a_point_that_the_defender_will_pay():
    """Fair against Fair, the attack is higher in 2,727 of 6,561 falls of the dice, 4 of them below Poor."""
    men = [{**MAN, "name": f"Man {number}"} for number in range(4)]
    play = fight(*men, {**ORK, "rank": 2})
    for _ in range(2):
        play.do("Human Sword", -4, 0)
    assert play.action("Human Sword").chance == pytest.approx(2723 / 6561)
    assert "pay a point" in play.action("Human Sword").explain().figures[2].reason
    play.do("Human Sword", -4, 0, choose=["paying"])
    assert "paying 1 point" in play.choices[0][0]
    assert play.action("Human Sword").matchup.defence.level.value == -1


def test_a_stunned_ork_makes_no_counter_attack():
    play = fight({**ORK, "name": "Foe", "side": 1}, ORK)
    play.do("Shield Punch", 1, 0)
    play.do(SPEAR, 1, 0, 3, 1)
    assert not any("No counter" in labels for labels in play.choices)


def test_a_defensive_stance_and_a_brace_exclude_each_other():
    for first, second in (("Defensive Stance", "Brace"), ("Brace", "Defensive Stance")):
        play = fight(ORK, MAN)
        play.do(first)
        assert play.action(second).obstacle


def test_no_one_braces_and_mounts():
    play = fight(RIDER, DEER, MAN)
    play.do("Dismount")
    assert play.action("Brace").obstacle == "Has moved this turn"
    play.turn_to("Ork")
    play.do("Brace")
    assert play.action("Mount Deer").obstacle == "Braced, so cannot move"


@pytest.mark.parametrize("fights_on", [True, False])
def test_a_maimed_body_fights_on_while_it_bleeds(fights_on):
    play = fight(
        ORK,
        MAN,
        {**MAN, "name": "Other"},
        house_rules={"bleed_rounds": 2, "maimed_body_fights_on": fights_on},
    )
    play.do(SPEAR, 3, 0, 7)
    assert (play["Man"].fighting, play["Man"].statuses()[0].text) == (
        fights_on,
        "Bleeding: 2 rounds to live",
    )
    play.turn_to("Ork")
    play.turn_to("Ork")
    assert play["Man"].dead


def test_a_destroyed_limb_is_out_of_the_fight():
    play = fight(ORK, MAN)
    play.set("Man", **{"left leg": "Destroyed"})
    assert (play["Man"].fighting, play["Man"].dead, play["Man"].bleeding) == (False, False, 10)


@pytest.mark.parametrize(
    ("weapon", "actions"), [("Broadhead Arrow", 0), ("Dwarven Crossbow Bolt", 1), ("Human Ballista Bolt", 4)]
)
def test_reloading(weapon, actions):
    play = fight({"name": "Shooter", "weapons": [weapon]}, MAN)
    play.do(weapon, -4, 0)
    for _ in range(actions):
        play.turn_to("Shooter")
        assert play.action(weapon).obstacle == "Reload first"
        play.do(play.suggested().label)
    play.turn_to("Shooter")
    assert not play.action(weapon).obstacle


def test_a_blow_yields_its_events_in_order():
    play = fight(ORK, MAN)
    play.do(SPEAR, 1, 0, 1, 7)
    ork, man = play["Ork"].id, play["Man"].id
    acted, _, _, hit, _, _, injured, dropped = play.events
    assert (acted.who, acted.target, hit) == (ork, man, events.Hit(ork, man, margin=1))
    assert (injured.who, injured.outcome, dropped.thing.label, dropped.after) == (
        man,
        "maim",
        "Human Sword",
        "on the ground",
    )
