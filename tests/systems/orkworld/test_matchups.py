import icepool
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.making import campaign_of, duel, named
from tests.systems.orkworld.printed import INJURIES, LADDER, POTENTIALS, injury_for

FUDGE = 4 @ icepool.Die([-1, 0, 1])


@given(
    attack=st.integers(-3, 4),
    defence=st.integers(-3, 4),
    modifier=st.integers(-12, 12),
    potential=st.sampled_from(POTENTIALS),
    bonus=st.integers(-3, 8),
    scratched=st.sets(st.sampled_from(["head", "body", "left arm", "right leg"])),
)
def test_odds_agree_with_icepool(attack, defence, modifier, potential, bonus, scratched):
    def place(a, d):
        if a <= d or a < -2:
            return "miss"
        limbs = icepool.Die(["left arm", "right arm", "left leg", "right leg"])
        return limbs if a - d <= 2 else "body" if a - d <= 4 else "head"

    def injury(where, face):
        return "miss" if where == "miss" else injury_for(potential, face + bonus + (where in scratched))

    places = icepool.map(place, FUDGE + attack + modifier, FUDGE + defence)
    outcomes = icepool.map(injury, places, icepool.d(8))

    weapon = {"base": "Axe", "potential": potential, "damage_bonus": bonus}
    (matchup,) = duel(
        {"skills": {"Axe": LADDER[attack + 3]}, "weapons": [weapon]},
        {
            "skills": {"Dodge": LADDER[defence + 3]},
            "weapons": ["Sling Stone"],
            "armour": "Chain",
            "injuries": dict.fromkeys(scratched, "scratch"),
        },
        situation={"modifier": modifier},
    )
    expected = {key: float(outcomes.probability(key)) for key in ["miss", *INJURIES]}
    assert matchup.outcomes == pytest.approx(expected, abs=1e-12)
    assert matchup.hit == pytest.approx(1 - expected["miss"], abs=1e-12)
    assert sum(matchup.zones.values()) == pytest.approx(matchup.hit, abs=1e-12)
    for zone in ("body", "head"):
        assert matchup.zones[zone] == pytest.approx(float(places.probability(zone)), abs=1e-12)


@pytest.mark.parametrize(
    ("attack_with", "holding", "defence"),
    [
        ("Axe", ["Human Sword"], "Sword Superb"),
        ("Axe", [{"base": "Human Sword", "stowed": True}], "Dodge Mediocre"),
        ("Axe", ["Broadhead Arrow"], "Dodge Mediocre"),
        ("Axe", ["Halberd"], "Dodge Mediocre"),
        ("Sling Stone", ["Human Sword"], "Dodge Mediocre"),
    ],
)
def test_the_default_defence(attack_with, holding, defence):
    skills = {"Sword": "Superb", "Bow": "Legendary", "Dodge": "Mediocre"}
    (matchup,) = duel({"weapons": [attack_with]}, {"skills": skills, "weapons": holding})
    assert matchup.defence.level.why() == defence
    assert matchup.attack.text == "Poor"


def test_injuries_on_the_sheets_count_and_can_be_typed_over():
    attacker = {"skills": {"Axe": "Good"}, "weapons": ["Axe"], "injuries": {"body": "wound"}}
    (matchup,) = duel(attacker, {"skills": {"Dodge": "Great"}, "injuries": {"left leg": "maim"}})
    assert matchup.attack.why() == "Axe Good, −2 Wounded body: Mediocre"
    assert matchup.defence.level.why() == "Dodge Great, −2 Maimed left leg, −2 prone: Poor"
    assert duel({**attacker, "injury_penalty": -1}, {})[0].attack.text == "Fair"


def test_no_one_attacks_with_a_weapon_that_they_cannot_hold():
    (matchup,) = duel({"weapons": ["Axe"], "injuries": {"left arm": "maim", "right arm": "maim"}}, {})
    assert (matchup.hit, matchup.outcomes["miss"]) == (0, 1)


def test_the_potential_gives_its_reasons():
    (matchup,) = duel({"weapons": ["Broadhead Arrow"]}, {"armour": "Chain"}, situation={"range": "close"})
    reasons = {figure.label: figure.reason for figure in matchup.explain().figures}
    assert reasons["Potential"] == "Small, −1 Chain is 1 class heavier, +1 close range: Small"


def test_a_broken_rule_is_kept_and_named():
    rider = {"name": "A", "weapons": ["Axe"], "mount": "B", "attributes": {"Strength": "Legendary+1"}}
    campaign = campaign_of(rider, {"name": "B"})
    concerns = campaign.system.concerns(campaign, named(campaign, "A"))
    assert [concern.field for concern in concerns] == ["attributes", "weapons", "mount"]
