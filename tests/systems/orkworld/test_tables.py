from itertools import product

import pytest

from armoury.core.ladder import rung
from armoury.exchange.starters import starter_armoury
from armoury.systems.orkworld.injuries import effects
from armoury.systems.orkworld.records import Armour, Weapon
from armoury.systems.orkworld.scales import Injury, Location
from tests.making import campaign_of, duel, profile
from tests.systems.orkworld.printed import CLASSES, INJURIES, POTENTIALS, SIZES, armour_effect, injury_for


def strike(weapon, defender=None, worn="light", **more):
    weapon = {"name": "W", "skill": "Axe", "matches": "light", "potential": "average", **weapon}
    armour = [{"name": "R", "class": worn}]
    (matchup,) = duel(
        {"weapons": ["W"]}, {"armour": "R", **(defender or {})}, weapons=[weapon], armour=armour, **more
    )
    return matchup


def given_a_hit(matchup):
    return {injury: matchup.outcomes[injury] / matchup.hit for injury in INJURIES}


def eighths(potential, bonus):
    results = [injury_for(potential, face + bonus) for face in range(1, 9)]
    return pytest.approx({injury: results.count(injury) / 8 for injury in INJURIES})


def test_the_armoury_has_every_weapon_and_armour_as_printed():
    starter = starter_armoury("orkworld")
    found = {w.name: (w.matches, w.potential, w.piercing, w.missile) for w in starter.of(Weapon).values()}
    assert found == {
        "Fist": ("none", "less than slight", False, False),
        "Knife": ("none", "slight", False, False),
        "Human Sword": ("light", "average", False, False),
        "Ork Fighting Spear": ("light", "average", False, False),
        "Club": ("light", "small", False, False),
        "Axe": ("medium", "average", False, False),
        "Heavy Club": ("medium", "average", False, False),
        "Dwarven Sword": ("medium", "average", False, False),
        "Halberd": ("heavy", "large", False, False),
        "Poinard": ("heavy", "small", True, False),
        "Dwarven War Axe": ("very heavy", "large", False, False),
        "Household Spear": ("very heavy", "average", False, False),
        "Sling Stone": ("none", "slight", False, True),
        "Broadhead Arrow": ("light", "small", False, True),
        "Ork Throwing Spear": ("medium", "small", False, True),
        "Bodkin Arrow": ("heavy", "slight", True, True),
        "Human Ballista Bolt": ("very heavy", "very large", False, True),
        "Dwarven Crossbow Bolt": ("very heavy", "average", False, True),
    }
    assert {w.name: w.damage_bonus for w in starter.of(Weapon).values() if w.damage_bonus} == {
        "Household Spear": 2
    }
    assert {a.name: a.armour_class for a in starter.of(Armour).values()} == {
        "Padded Leather": "light",
        "Thick Skins": "light",
        "Chain": "medium",
        "Cuirbouille": "medium",
        "Iron Plate": "heavy",
        "Dwarven Plate": "very heavy",
    }


@pytest.mark.parametrize(("piercing", "increases"), list(product([False, True], repeat=2)))
def test_every_cell_of_the_armour_table(piercing, increases):
    potentials = {"increased": "large", "full": "average", "reduced": "small", "none": None}
    for matches, worn in product(CLASSES, repeat=2):
        rules = {"unarmoured_always_increases": increases}
        row = strike({"matches": matches, "piercing": piercing}, worn=worn, house_rules=rules).json_fields()
        effect = armour_effect(matches, worn, piercing, increases)
        assert (row["armour_effect"], row["potential"]) == (effect, potentials[effect]), (matches, worn)


@pytest.mark.parametrize("potential", POTENTIALS)
def test_every_cell_of_the_damage_table(potential):
    for bonus in range(-9, 16):
        assert given_a_hit(strike({"potential": potential, "damage_bonus": bonus})) == eighths(
            potential, bonus
        )


def test_a_house_rule_starts_the_large_rows_destroy_at_five():
    chances = given_a_hit(strike({"potential": "large"}, house_rules={"large_destroy_from": 5}))
    assert (chances["wound"], chances["maim"], chances["destroy"]) == pytest.approx((2 / 8, 2 / 8, 4 / 8))


def test_each_class_of_size_is_a_step():
    for made_for, target in product(SIZES, repeat=2):
        step = 3 + SIZES.index(made_for) - SIZES.index(target)
        assert (
            strike({"size": made_for}, {"size": target}).impact.potential == POTENTIALS[max(0, min(step, 6))]
        )


@pytest.mark.parametrize(
    ("distance", "potential"), [("close", "large"), ("normal", "average"), ("long", "small")]
)
def test_range_shifts_missiles_only(distance, potential):
    assert strike({"missile": True}, situation={"range": distance}).impact.potential == potential
    assert strike({}, situation={"range": distance}).impact.potential == "average"


def test_shifts_are_added_before_the_one_clamp():
    weapon = {"potential": "less than slight", "missile": True}
    assert strike(weapon, worn="medium", situation={"range": "close"}).impact.potential == "less than slight"


def test_armour_that_stops_a_weapon_is_final():
    matchup = strike({"damage_bonus": 50}, {"size": "tiny"}, worn="heavy")
    assert given_a_hit(matchup)["none"] == pytest.approx(1)


@pytest.mark.parametrize(("old", "bonus"), list(zip(INJURIES, [0, 1, 2, 3, 4, 4], strict=True)))
def test_an_old_injury_adds_to_the_damage_roll(old, bonus):
    assert given_a_hit(strike({"potential": "small"}, {"injuries": dict.fromkeys(Location, old)})) == eighths(
        "small", bonus
    )


def test_the_d8_ranges_allow_for_the_weapons_bonus():
    assert strike({"potential": "small"}).impact.faces() == dict(
        zip(INJURIES[1:], ["1–2", "3–6", "7–8", "9–13", "14+"], strict=True)
    )
    assert strike({"damage_bonus": 2}).impact.faces() == {"wound": "1–4", "maim": "5–6", "destroy": "7+"}


def test_attacks_pool_and_defences_by_rank():
    for zhoosha, (rank, attacks) in product(
        ["Thraka", "dowmgaday", "Tala"], enumerate([1, 1, 2, 2, 3, 4], 1)
    ):
        ork = profile(campaign_of({"name": "Ork", "zhoosha": zhoosha, "rank": rank}), "Ork")
        expected = (1, 0, 1) if zhoosha == "Tala" else (attacks, rank, rank)
        assert (ork.attacks, ork.pool, ork.free_defences) == expected


def test_the_ladder_goes_on_past_its_ends():
    assert [rung(level) for level in (-4, -3, 0, 4, 5)] == [
        "Terrible-1",
        "Terrible",
        "Fair",
        "Legendary",
        "Legendary+1",
    ]


@pytest.mark.parametrize(
    ("injuries", "penalties"),
    [
        # mental skill, physical skill, Dodge, Prowess, Strength, Courage
        ({"head": "scratch"}, (-1, 0, 0, 0, 0, 0)),
        ({"head": "hurt"}, (-2, 0, 0, 0, 0, 0)),
        ({"head": "wound"}, (-3, 0, -2, -2, 0, 0)),
        ({"body": "scratch"}, (0, 0, 0, 0, 0, 0)),
        ({"body": "hurt"}, (0, -1, -1, 0, 0, 0)),
        ({"body": "wound"}, (-2, -2, -2, -2, -2, -2)),
        ({"body": "maim"}, (-3, -3, -3, -3, -3, -3)),
        ({"left arm": "scratch"}, (0, 0, 0, 0, 0, 0)),
        ({"left arm": "hurt"}, (0, -2, -2, 0, 0, 0)),
        ({"left leg": "wound"}, (0, -2, -2, 0, -2, 0)),
        ({"left arm": "maim"}, (0, -2, -2, 0, -2, 0)),
        ({"left arm": "destroy"}, (0, -2, -2, 0, -2, 0)),
        ({"body": "hurt", "left arm": "hurt", "right arm": "hurt"}, (0, -2, -2, 0, 0, 0)),
    ],
)
def test_every_cell_of_the_hit_location_table(injuries, penalties):
    skills = dict.fromkeys(["Tracking", "Axe", "Dodge"], "Fair")
    ork = profile(campaign_of({"name": "Ork", "skills": skills, "injuries": injuries}), "Ork")
    rolls = [*map(ork.skill, skills), *map(ork.attribute, ["Prowess", "Strength", "Courage"])]
    assert tuple(roll.value for roll in rolls) == penalties


def test_which_injuries_kill_and_which_bleed():
    def having(effect):
        return {(at.zone, hurt) for at, hurt in product(Location, Injury) if effect in effects(at, hurt)[0]}

    assert having("fatal") == {("head", "maim"), ("head", "destroy"), ("body", "destroy")}
    assert having("bleeds") == {("body", "maim"), ("limb", "destroy")}
