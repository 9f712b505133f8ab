from functools import partial

import pytest

from armoury.core.combat import gm
from armoury.exchange.starters import sample_campaign
from tests.systems.playing import Play

HERO = {
    "name": "Hero",
    "player": True,
    "perks": ["Weapon Mastery"],
    "skills": {
        "Weapon": 12,
        "Ranged Weapon": 12,
        "Thrown Weapon": 12,
        "Two-Hand Weapon": 12,
        "Unarmoured": 12,
    },
}
FOE = {"name": "Foe", "side": 1, "skills": {"Unarmoured": 12}, "protection": 2}
fight = partial(Play, "mythmaster")


def armed(*weapons, foe=FOE, **content):
    return fight({**HERO, "weapons": list(weapons)}, foe, **content)


def test_phases_and_an_ambush():
    assert fight(FOE, HERO, order="Players first").fight.actor.name == "Hero"
    assert fight(HERO, FOE, order="Players ambushed").fight.actor.name == "Foe"


def test_stamina_buys_one_thing_a_turn_and_rest_restores_it():
    play = armed("Sword")
    play.do("Sword, Strong", 10, 10)
    assert (play["Foe"].health, play["Hero"].stamina) == (13, 9)
    assert play.action("Sword, Fast").obstacle
    assert play.action("Rest").obstacle
    play.turn_to("Hero")
    play.do("Move")
    play.do("Move")
    assert play["Hero"].stamina == 8
    play.set("Hero", stamina=9)
    play.turn_to("Hero")
    play.do("Rest")
    assert (play["Hero"].stamina, play.fight.actor.name) == (10, "Foe")


@pytest.mark.parametrize(
    ("dice", "modifier", "hit", "word"),
    [
        ((2, 2), 50, False, "catastrophe"),
        ((20, 19), -50, True, "critical"),
        ((19, 20), 50, False, "critical"),
    ],
)
def test_naturals_outrank_totals(dice, modifier, hit, word):
    play = armed("Sword")
    play.do("Sword, Fast", *dice, modifier=modifier)
    assert (play["Foe"].health < 20) == hit
    assert word in play.log


def test_the_defender_chooses_block_or_dodge_and_the_best_comes_first():
    play = armed(
        "Sword", foe={**FOE, "skills": {"Unarmoured": 12, "Weapon (Sword)": 15}, "weapons": ["Sword"]}
    )
    play.do("Sword, Fast", 11, 10, choose=["Dodge"])
    assert play.choices == [["Block with Sword: 16", "Dodge: 12"]]
    assert play["Foe"].health == 16


def test_a_ready_attack_needs_the_aim():
    play = armed("Short Bow")
    play.do("Short Bow, Ready", 10, 10)
    assert play.fight.actor.name == "Foe"
    play.turn_to("Hero")
    play.do("Move")
    assert "aim" in play.action("Short Bow, Ready").obstacle


def test_a_thrown_weapon_is_gone_until_a_combat_action_picks_it_up():
    play = armed("Javelin")
    play.do("Javelin, Snap", 3, 10)
    play.turn_to("Hero")
    assert play.action("Javelin, Snap").obstacle
    play.do("Pick up Javelin")
    assert play["Hero"].stamina == 8


def test_bleed_ignores_protection_allows_a_check_and_ends_when_bound():
    play = armed("Scimitar", foe={**FOE, "protection": 50})
    play.do("Bleed with", 15, 5, 11)
    assert not play["Foe"].bleeding
    play.turn_to("Hero")
    play.do("Bleed with", 15, 5, 10)
    play.turn_to("Foe")
    play.do("Bind Foe's wound")
    play.turn_to("Foe")
    assert play["Foe"].health == 19


def test_disarm_lets_the_attacker_pick():
    play = armed("Sword", foe={**FOE, "weapons": ["Dagger", "Mace"]})
    play.do("Disarm with", 15, 5, choose=["Dodge", "Mace"])
    assert (play.in_hand("Foe"), play["Foe"].health) == (["Dagger"], 20)


def test_stun_costs_a_turn_and_two_off_defence_until_then():
    play = armed("Mace")
    play.do("Stun with", 15, 5)
    assert play.action("Mace, Fast").matchup.defence.roll.value == 10
    play.do("End turn")
    assert (play.fight.actor.name, play.action("Mace, Fast").matchup.defence.roll.value) == ("Hero", 12)


def test_slam_and_a_named_effect():
    play = armed("Round Shield", {"base": "Dagger", "effect": "Poison"})
    play.do("Slam with", 19, 3)
    play.turn_to("Foe")
    assert play.action("Unarmed, Fast").matchup.attack.value == 5 - 2
    play.do("Stand up")
    play.turn_to("Hero")
    play.do("Poison with", 19, 3)
    assert [each.text for each in play["Foe"].statuses()] == ["Poison"]


def test_failing_unconscious_and_dead():
    play = fight({**HERO, "weapons": ["Sword"]}, FOE, {**FOE, "name": "Other"})
    play.set("Foe", health=-3)
    play.turn_to("Foe", 14)
    play.turn_to("Other")
    play.turn_to("Hero")
    play.turn_to("Other", 13)
    assert not play["Foe"].fighting
    play.turn_to("Hero")
    play.do("Sword, Strong", target="Foe")
    assert (play["Foe"].health, play["Foe"].dead) == (-10, False)
    play.set("Foe", health=-20)
    play.set("Other", health=-10)
    assert (play["Foe"].dead, play["Other"].fighting) == (True, False)


GUN = {
    "name": "Gun",
    "full_crew": 3,
    "min_crew": 2,
    "transport_crew": 2,
    "refire": 1,
    "redc": 1,
    "attack_penalty": -2,
    "damage": 12,
    "effect": "slam",
    "radius": 1,
    "min_range": 10,
    "max_range": 50,
}


def battery(*dice, **gun):
    gunner = {"skills": {"Artillery (Gun)": 14, "Strategy": 12, "Unarmoured": 12}}
    foes = [{**FOE, "name": name} for name in ("Near", "Far", "Lucky")]
    play = fight(
        {"name": "Chief", **gunner},
        {"name": "Mate", **gunner},
        {"name": "Friend"},
        *foes,
        artillery=[GUN | gun],
    )
    play.step(play.rules.procedures["Place Artillery"], dice)
    return play


def test_a_shot_is_one_roll_against_everyone_in_the_blast_and_then_the_piece_reloads():
    play = battery()
    rings = {play["Friend"].id: "Ring 1: 12", play["Far"].id: "Ring 2: 6", play["Lucky"].id: "Impact: 12"}
    play.do("Fire the Gun", 10, 5, 5, 5, 19, fill=[rings])
    assert play.rolls[0].modifier == 14 + 1 - 2
    results = [(play[name].health, play[name].prone) for name in ("Friend", "Near", "Far", "Lucky")]
    assert results == [(8, True), (10, True), (16, False), (20, False)]
    assert (play.fight.actor.name, play.rules.remarks(play.fight)) == (
        "Friend",
        ["Gun, crew of 2: Ready in 2 turns"],
    )
    play.turn_to("Chief")
    assert play.action("Fire the Gun").obstacle == "Ready in 1 turn"
    play.turn_to("Chief")
    assert not play.action("Fire the Gun").obstacle
    play.set("Mate", fainted=True)
    assert "crew of 2" in play.action("Fire the Gun").obstacle


def test_an_indirect_piece_that_is_badly_sited_must_be_moved():
    assert not battery(9, indirect=True).action("Fire the Gun").obstacle
    play = battery(8, indirect=True)
    assert "Badly sited" in play.action("Fire the Gun").obstacle
    play.do("Move the Gun", fill=[{"turns": 2}])
    play.turn_to("Chief")
    assert play.action("Fire the Gun").obstacle
    play.turn_to("Chief")
    assert not play.action("Fire the Gun").obstacle


def suggested(play):
    return play.suggested().label


def reloading():
    play = battery(refire=3)
    play.do("Fire the Gun", 10, 19)
    play.turn_to("Chief")
    return play


def test_a_smart_crew_stays_at_its_piece_while_it_reloads():
    play = reloading()
    assert suggested(play) == "End turn"
    play.turn_to("Mate")
    assert suggested(play) == "End turn"
    play.turn_to("Friend")
    assert suggested(play).startswith("Unarmed")


def test_a_smart_crew_stays_with_a_piece_that_it_is_moving():
    play = battery(8, indirect=True)
    assert suggested(play).startswith("Unarmed")
    play.do("Move the Gun")
    play.turn_to("Mate")
    assert suggested(play) == "End turn"


def test_a_smart_crew_fights_once_the_enemy_is_upon_it_or_the_piece_is_useless():
    play = reloading()
    play.fight.space.engage(play["Chief"], play["Near"])
    assert suggested(play).startswith("Unarmed")
    play = reloading()
    play.set("Mate", fainted=True)
    assert suggested(play).startswith("Unarmed")


def test_a_smart_gunner_fires_rather_than_spend_the_aim_on_drawing_a_sword():
    chief = {
        "name": "Chief",
        "skills": {"Artillery (Gun)": 14},
        "weapons": [{"base": "Sword", "stowed": True}],
    }
    play = fight(chief, FOE, artillery=[GUN | {"min_crew": 1}])
    play.step(play.rules.procedures["Place Artillery"])
    assert suggested(play) == "Fire the Gun"


def test_a_piece_cannot_fire_at_a_foe_inside_its_minimum_range():
    play = battery()
    play.turn_to("Near")
    play.do("Unarmed, Fast", 3, 10, target="Mate")
    play.turn_to("Chief")
    assert play.action("Fire the Gun").obstacle == "An enemy is inside its minimum range of 10"
    play.set("Near", fainted=True)
    assert not play.action("Fire the Gun").obstacle


def test_a_prone_gunner_fires_at_two_less():
    play = battery()
    standing = play.action("Fire the Gun", modifier=-2).chance
    play.set("Chief", prone=True)
    assert play.action("Fire the Gun").chance == standing
    play.do("Fire the Gun", 10, 19)
    assert play.rolls[0].modifier == 14 + 1 - 2 - 2


def test_bulk_is_what_is_carried_now():
    """With Physical 10, 14 bulk is a factor of 1."""
    hero = {**HERO, "skills": {"Climb": 11}, "weapons": [{"base": "Sword", "bulk": 14}]}
    play = fight(hero, FOE)

    def move_and_climb():
        play.step(partial(gm.roll_trait, play["Hero"].id), [10], fill=[{"trait": "Climb"}])
        return play.action("Move").note, play.rolls[0].modifier

    assert move_and_climb() == ("Leaves melee and cover, going up to 9 hexes.", 10)
    play.do("Drop Sword")
    assert move_and_climb() == ("Leaves melee and cover, going up to 10 hexes.", 11)


def test_an_archer_in_melee_cannot_shoot_until_they_move():
    archer = {**HERO, "weapons": ["Short Bow", {"base": "Dagger", "stowed": True}]}
    play = fight(FOE, archer)
    play.do("Unarmed, Fast", 3, 10)
    play.turn_to("Hero")
    assert "one is at 1" in play.action("Short Bow, Snap").obstacle
    assert play.suggested().label in ("Draw Dagger", "Move away")
    play.do("Move")
    assert not play.action("Short Bow, Snap").obstacle


def test_no_two_defences_read_alike():
    campaign = sample_campaign("mythmaster")
    for profile in map(campaign.profile, campaign.characters):
        for defences in profile.defences.values():
            assert len({each.name for each in defences}) == len(defences)
