from functools import partial

import icepool
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from armoury.core.acing import AcingDice, AcingDie
from armoury.systems.primal_dawn.notation import Damage, Trait
from armoury.systems.primal_dawn.rolls import contest_chance
from tests import making
from tests.making import profile

duel = partial(making.duel, system="primal-dawn")
SIDES = st.sampled_from([4, 6, 8, 10, 12])


def sheet(**fields):
    return profile(making.campaign_of({"name": "A", **fields}, system="primal-dawn"), "A")


def ace(sides):
    """Deep enough to pass every total that these tests ask about, so it loses nothing."""
    return icepool.d(sides).explode(depth=40 // sides)


@settings(max_examples=25)
@given(SIDES, st.integers(0, 3), SIDES, SIDES, st.integers(0, 20), st.integers(1, 24), st.booleans())
def test_odds_agree_with_icepool(strength, bonus, skill, weapon, parry, toughness, shaken):
    def result(total):
        if total < toughness:
            return "fatigue" if shaken else "unscathed"
        wounds = (total - toughness) // 4 + shaken
        return f"wounds_{min(wounds, 3)}" if wounds else "shaken"

    damage = ace(strength) + bonus + ace(weapon)
    strikes = icepool.highest(ace(strength) + bonus, ace(skill)).map(
        lambda total: (total >= parry) + (total >= parry + 4)
    )
    expected = strikes.map({0: "miss", 1: damage.map(result), 2: (damage + ace(6)).map(result)})
    (matchup,) = duel(
        {
            "attributes": {"Strength": f"d{strength}+{bonus}"},
            "skills": {"Heavy Melee": f"d{skill}"},
            "weapons": [{"base": "Mace", "damage": f"d{weapon}"}],
        },
        {"parry": parry, "dodge": 0, "toughness": toughness, "shield": True},
        situation={"shaken": shaken},
    )
    assert matchup.outcomes == pytest.approx(
        {key: float(expected.probability(key)) for key in matchup.outcomes}, abs=1e-12
    )
    assert matchup.raised == pytest.approx(float(strikes.probability(2)), abs=1e-12)


def test_odds_are_not_cut_off_after_any_number_of_aces():
    (matchup,) = duel({"attributes": {"Agility": "d4"}, "weapons": ["Fists"]}, {"dodge": 201})
    assert matchup.hit == pytest.approx(4.0**-50, rel=1e-9, abs=0)


@pytest.mark.parametrize(
    ("weapon", "attack", "damage"),
    [
        ("Fists", "d8", "d10"),
        ("Bow", "d8", "2d6"),
        ("Javelin", "d8", "d10+d6"),
        ("Sword", "d8", "d10+d6"),
        ("Mace", "d10", "d10+d8"),
        ("Spear", "d10", "d10+d6"),
    ],
)
def test_each_skills_attribute_and_damage(weapon, attack, damage):
    (wielded,) = sheet(attributes={"Agility": "d8", "Strength": "d10"}, weapons=[weapon]).wielded
    assert (wielded.pool.dice.name, wielded.damage) == (attack, damage)


def test_derived_and_typed_defences():
    fields = {"attributes": {"Agility": "d8", "Vigor": "d12+3"}, "armour": "Scrap Mail", "shield": True}
    skills = {"Unarmed": "d4", "Light Melee": "d6", "Polearms": "d12", "Ranged": "d12"}
    who = sheet(**fields, skills=skills, weapons=["Sword", "Bow", {"base": "Spear", "stowed": True}])
    assert (who.dodge.value, who.parry(who.hands).value, who.toughness.value) == (6, 6, 12)
    assert who.guard(who.hands).parries
    typed = sheet(**fields, parry=3, toughness=5)
    assert (typed.parry(typed.hands).value, typed.toughness.value, sheet().parry(sheet().hands).value) == (
        3,
        5,
        2,
    )


@pytest.mark.parametrize(
    ("weapon", "foe", "reach"),
    [
        ("Fists", ["Sword"], 2),
        ("Fists", ["Knife"], 0),
        ("Fists", ["Claws"], 0),
        ("Fists", [], 0),
        ("Claws", ["Sword"], 0),
        ("Claws", ["Spear"], 2),
        ("Mace", ["Spear"], 2),
        ("Spear", ["Spear"], 0),
        ("Sword", ["Bow", "Fists"], -2),
        ("Spear", [{"base": "Claws", "stowed": True}], -2),
        ("Sword", ["Claws"], 0),
        ("Bow", ["Spear"], 0),
    ],
)
def test_reach(weapon, foe, reach):
    """The last row is Standard Difficulty, 5, which reach leaves alone."""
    assert duel({"weapons": [weapon]}, {"weapons": foe})[0].difficulty.value == 5 + reach


@pytest.mark.parametrize(
    ("vigor", "penalties"), [("d4", [0, -4]), ("d8", [0, -2, -3, -4]), ("d12+4", [0, 0, -1, -2, -3, -4])]
)
def test_the_wound_track(vigor, penalties):
    character = sheet(attributes={"Vigor": vigor}).character
    assert [character.wound_penalty(wounds) for wounds in range(1, character.endures + 1)] == penalties


def test_wounds_and_fatigue_hamper_the_attack_but_not_its_damage():
    (matchup,) = duel({"weapons": ["Sword"], "wounds": 2, "fatigue": 1}, {})
    assert (matchup.attack.value, matchup.damage) == (-4, "2d6")


def test_listed_modifiers_apply_to_their_kind_of_attack():
    modifiers = [{"name": "Lunge", "attacks": "melee", "difficulty": 1, "damage": 3}]
    sword, bow = duel(
        {"weapons": ["Sword", "Bow"]}, {"shield": True}, modifiers=modifiers, situation={"using": "lunge"}
    )
    assert [(each.difficulty.value, each.damage) for each in (sword, bow)] == [
        (6, "2d6+3"),
        (5, "2d6"),
    ]


@pytest.mark.parametrize(
    ("text", "tidy"),
    [
        ("str + d6", "Str+d6"),
        ("D8", "d8"),
        ("1d8", "d8"),
        ("d6+d6 − 1", "2d6-1"),
        ("Strength", "Str"),
        (5, "5"),
    ],
)
def test_damage_as_people_write_it(text, tidy):
    assert str(Damage.read(text)) == tidy


@pytest.mark.parametrize(
    "text", ["", "d", "d1", "2d", "Str-d6", "99d6", "d6+", "1 2", "0d6", None, "d6+99999"]
)
def test_unreadable_damage_gets_an_example(text):
    with pytest.raises(ValueError, match="2d6"):
        Damage.read(text)


def test_trait_dice():
    assert [str(Trait.read(text)) for text in ("D8", "1d8", "d12 + 2")] == ["d8", "d8", "d12+2"]
    with pytest.raises(ValueError, match=r"d12\+2"):
        Trait.read("d7")


@pytest.mark.parametrize("lead", [-2, 0, 3])
def test_an_opposed_roll_agrees_with_icepool(lead):
    ours, theirs = (
        AcingDice((AcingDie(8), AcingDie(6)), highest=True),
        AcingDice((AcingDie(10),), highest=True),
    )
    deep = {sides: icepool.d(sides).explode(depth=16) for sides in (6, 8, 10)}
    expected = (icepool.highest(deep[8], deep[6]) + lead > deep[10]).probability(True)
    assert contest_chance(ours, theirs, lead) == pytest.approx(float(expected), abs=1e-11)
