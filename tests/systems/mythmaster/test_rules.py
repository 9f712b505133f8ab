from functools import partial

import icepool
import pytest
from hypothesis import given
from hypothesis import strategies as st

from armoury.campaign import editing
from armoury.core.errors import InputError
from armoury.exchange.starters import starter_armoury
from armoury.systems.mythmaster.artillery import Battery, ring_damage, rings
from armoury.systems.mythmaster.entries import Armour, Artillery, Kind, Species, Weapon
from armoury.systems.mythmaster.ranges import MaxRange
from tests import making
from tests.making import named, profile

duel = partial(making.duel, system="mythmaster")
campaign_of = partial(making.campaign_of, system="mythmaster")


def sheet(**fields):
    return profile(campaign_of({"name": "A", **fields}), "A")


def defences(who, kind):
    return {each.roll.value for each in who.defences[kind][1:]}


@given(
    st.none() | st.integers(0, 40),
    st.none() | st.integers(0, 40),
    st.booleans(),
    st.booleans(),
    st.integers(-9, 9),
)
def test_odds_agree_with_icepool(attack, defence, is_player, foe_is_player, modifier):
    def hits(a, d):
        ours, theirs = (
            a + (5 if attack is None else attack) + 1 + modifier,
            d + (5 if defence is None else defence),
        )
        our_crit, their_crit = a == 20 and attack is not None, d == 20 and defence is not None
        if a == 2 or (their_crit and not our_crit):
            return False
        if d == 2 or (our_crit and not their_crit):
            return True
        return ours > theirs or (ours == theirs and is_player and not foe_is_player)

    skills = {"Small Weapon (Dagger)": attack}, {"Unarmoured": defence}
    fast, _ = duel(
        {"player": is_player, "skills": skills[0], "weapons": ["Dagger"]},
        {"player": foe_is_player, "skills": skills[1], "weapons": ["Short Bow"]},
        situation={"modifier": modifier},
    )
    assert fast.hit == pytest.approx(
        float(icepool.map(hits, 2 @ icepool.d10, 2 @ icepool.d10).probability(True)), abs=1e-12
    )


def test_the_texts_dagger_hand_axe_and_armour_examples():
    assert [
        each.roll.value for each in sheet(skills={"Small Weapon (Dagger)": 16}, weapons=["Dagger"]).strikes
    ] == [17, 15]
    axe = sheet(skills={"Off-Hand Weapon (Hand Axe)": 15}, weapons=["Hand Axe"])
    assert (max(defences(axe, Kind.FAST)), max(defences(axe, Kind.STRONG))) == (16, 14)
    leather = sheet(skills={"Medium Armour (Leather)": 17}, armour="Leather")
    assert [leather.dodge(kind).roll.value for kind in (Kind.SNAP, Kind.READY)] == [15, 15]
    padded = sheet(skills={"Light Armour (Padded)": 16}, armour="Padded")
    assert [padded.dodge(kind).roll.value for kind in (Kind.FAST, Kind.STRONG)] == [17, 18]


def test_the_texts_scimitar_against_chain_and_cumulative_protection():
    _, strong = duel({"weapons": ["Scimitar"]}, {"armour": "Chain"})
    assert (strong.strike.damage.value, strong.damage.value, strong.hits_to_drop) == (9, 5, 4)
    assert duel({"weapons": ["Scimitar"]}, {"armour": "Chain", "protection": 7})[1].outcomes["damage"] == 0


def test_the_texts_ranges():
    skills = {"Ranged Weapon (Short Bow)": 15, "Ranged Weapon (Sling)": 14}
    weapons = ["Knife", "Short Bow", "Hand Axe", "Javelin", "Sling", "Crossbow"]
    hexes = {
        each.title: each.hexes
        for each in sheet(attributes={"Physical": 12}, skills=skills, weapons=weapons).strikes
    }
    assert [
        hexes[title][1] for title in ("Knife, Snap", "Short Bow, Snap", "Javelin, Ready", "Sling, Ready")
    ] == [12, 30, 48, 84]
    assert (hexes["Hand Axe, Snap"][0], hexes["Crossbow, Ready"][0]) == (2, 6)


def test_a_spear_takes_three_skills_even_with_weapon_mastery_which_covers_shields_but_not_armour():
    skills = {"Two-Hand Weapon": 15, "Shield": 14, "Heavy Armour": 16}
    for species, trained in (("Orc", [False, True, False, True]), ("Human", [False] * 4)):
        who = sheet(species=species, skills=skills, weapons=["Spear", "Buckler"], armour="Chain")
        assert [who.use_of(item, use).trained for item in who.weapons for use in item.stats.uses] == trained
        assert not who.dodging.trained


def test_only_a_shield_or_ranged_parry_blocks_a_missile():
    held = {"skills": {"Unarmed": 18, "Weapon (Sword)": 30}, "weapons": ["Unarmed", "Sword"]}
    assert not defences(sheet(**held), Kind.SNAP)
    assert defences(sheet(**held, perks=["ranged parry"]), Kind.SNAP) == {16}
    assert defences(sheet(skills={"Shield (Round Shield)": 12}, weapons=["Round Shield"]), Kind.SNAP) == {14}


@pytest.mark.parametrize(("skill", "bonus"), [(3, 0), (14, 0), (15, 1), (17, 1), (18, 2)])
def test_skill_species_and_the_sheet_add_to_damage(skill, bonus):
    attacker = {
        "species": "Ogre",
        "damage_bonus": 1,
        "skills": {"Small Weapon (Dagger)": skill},
        "weapons": ["Dagger"],
    }
    assert (
        duel(attacker, {}, species=[{"name": "Ogre", "damage_bonus": 10}])[0].damage.value == 3 + 11 + bonus
    )


@pytest.mark.parametrize(("bulk", "factor"), [(10, 0), (11, 1), (20, 1), (21, 2), (500, 10)])
def test_bulk_slows_and_hampers_only_flagged_skills(bulk, factor):
    who = sheet(other_bulk=bulk - 1, weapons=["Dagger"], skills={"Climb": 14, "Small Weapon (Dagger)": 14})
    assert (who.move, who.sheet_skill("Climb").roll.value, who.strikes[0].roll.value) == (
        10 - factor,
        14 - factor,
        15,
    )


@pytest.mark.parametrize("text", ["2 x skill", "2×Skill", "skill x2", " 2*SKILL "])
def test_a_range_as_people_write_it(text):
    assert str(MaxRange.read(text)) == "2 x skill"


@pytest.mark.parametrize("text", ["far", "2 x luck", -1, "x", None, 1.5])
def test_an_unreadable_range_gets_an_example(text):
    with pytest.raises(ValueError, match="2 x skill"):
        MaxRange.read(text)


def test_renaming_a_weapon_a_skill_or_a_species_keeps_training():
    orc = {
        "name": "A",
        "species": "Orc",
        "skills": {"Weapon (Sword)": 15, "Shield": 14},
        "weapons": [{"base": "Sword", "name": "Edge"}, "Buckler"],
    }
    camp = campaign_of(orc)
    before = profile(camp, "A")
    for kind, old in (("weapons", "Sword"), ("skills", "Weapon"), ("skills", "Shield"), ("species", "Orc")):
        record = named(camp, old, camp.system.record_types[kind])
        camp = editing.edit(camp, record, {"name": f"New {old}"}, "name").applied_to(camp)
    after = profile(camp, "A")
    assert after.character.skills == {"New Weapon (New Sword)": 15, "New Shield": 14}
    assert [defences(after, kind) for kind in Kind] == [defences(before, kind) for kind in Kind]


def test_renaming_one_of_two_namesakes_keeps_training_in_both():
    twin = {"id": "twin", "name": "Hide", "uses": [{"skill": "Weapon"}]}
    camp = campaign_of({"name": "A", "skills": {"Light Armour (Hide)": 13}, "armour": "Hide"}, weapons=[twin])
    camp = editing.edit(camp, camp.of(Weapon)["twin"], {"name": "Lash"}, "name").applied_to(camp)
    assert profile(camp, "A").dodging.level == 13


def test_an_unknown_species_is_refused():
    with pytest.raises(InputError, match='Character "A", species: must be'):
        campaign_of({"name": "A", "species": "Orx"})


def test_the_starter_armoury_has_what_the_rules_name():
    starter = starter_armoury("mythmaster")
    assert [use.skill for use in named(starter, "Halberd", Weapon).uses] == ["Two-Hand Weapon"]
    assert named(starter, "Chain", Armour).protect == 4
    assert (named(starter, "Orc", Species).perks, named(starter, "Orc", Species).damage_bonus) == (
        ("Weapon Mastery",),
        0,
    )
    indirect = {each.name: each.indirect for each in starter.of(Artillery).values()}
    assert indirect == {"Ballista": False, "Scorpion": False, "Catapult": True, "Trebuchet": True}


GUN = {
    "name": "Gun",
    "full_crew": 6,
    "min_crew": 2,
    "transport_crew": 5,
    "refire": 3,
    "redc": 2,
    "attack_penalty": 1,
    "damage": 21,
    "radius": 1,
    "max_range": 50,
}


@pytest.mark.parametrize(
    ("hands", "attack", "refire", "moves"),
    [(2, 14 + 1 - 4, 11, False), (5, 14 + 3 - 1, 5, True), (7, 17, 3, True)],
)
def test_a_crews_attack_refire_and_transport(hands, attack, refire, moves):
    camp = campaign_of(
        {"name": "Chief", "skills": {"Artillery (Gun)": 14}},
        {"name": "Hand", "skills": {"Artillery (Gun)": 9}},
        {"name": "Cook"},
        artillery=[GUN],
    )
    piece, others = named(camp, "Gun", Artillery), [profile(camp, "Cook"), profile(camp, "Chief")]
    battery = Battery(piece, [profile(camp, "Hand")] * (hands - 1) + others)
    assert (battery.attack.value, battery.refire.value, battery.can_move) == (attack, refire, moves)
    assert not Battery(piece, others).can_fire
    assert [ring_damage(piece, ring) for ring in rings(piece)] == [21, 21, 10, 5, 2, 1]
