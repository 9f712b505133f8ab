"""Characters pasted as Fudge players write them."""

import pytest

from armoury.core.errors import InputError
from armoury.core.records import Ability
from armoury.exchange.starters import new_campaign
from tests.exchange.bringing import bring
from tests.making import EXAMPLES, named, profile

FUDGE, ORKWORLD = new_campaign("fudge", "Camp"), new_campaign("orkworld", "Camp")
TYPED = (EXAMPLES / "untidy" / "fudge-characters.txt").read_text("utf-8")


def pasted(text, campaign=FUDGE):
    return bring(campaign, text, "in.txt")


def traits(campaign, name):
    sheet = named(campaign, name).data()
    return sheet["attributes"], sheet["skills"]


def test_two_whole_characters():
    campaign, report = pasted(TYPED)
    brogo, mott = profile(campaign, "Brogo the Halfling"), profile(campaign, "Sergeant Mott")
    assert traits(campaign, brogo.label) == (
        {"Strength": "Mediocre", "Agility": "Great", "Perception": "Superb"},
        {"Stealth": "Good", "Bow": "Great", "Elvish Lore": "Fair", "Climbing": "Good", "Swimming": "Poor"},
    )
    assert [(each.label, each.stats.category) for each in brogo.abilities] == [
        ("Night Eyes", "gift"),
        ("Absolute Direction", "gift"),
        ("Curious", "fault"),
        ("Can't Resist a Second Lunch", "fault"),
    ]
    assert named(campaign, "Absolute Direction", Ability).notes == "always knows where north is"
    assert (brogo.character.scale, brogo.character.fudge_points, brogo.armour.name) == (
        -2,
        2,
        "Light Leather",
    )
    assert brogo.ammunition_for(brogo.weapons[0]) == 20
    assert (
        brogo.character.notes == "A scout for hire, who has not been home in years.\nFavourite colour: green"
    )
    assert '"Favourite colour: green"' in report
    assert (mott.weapons[0].label, mott.armour.name, mott.character.shield) == ("Broadsword", "Mail", "large")


def test_orkworld_notes_what_its_sheet_has_no_place_for():
    campaign, report = pasted(TYPED + "Zhoosha: Thraka\nRank 3", ORKWORLD)
    brogo, mott = named(campaign, "Brogo the Halfling"), named(campaign, "Sergeant Mott")
    assert brogo.data()["attributes"] == {"Strength": "Mediocre"}
    assert {"Agility: Great", "Perception: Superb", "Scale: -2"} <= set(brogo.notes.splitlines())
    assert '"Agility: Great"' in report
    assert (mott.shield, mott.zhoosha, mott.rank) == (True, "thraka", 3)


@pytest.mark.parametrize(
    "text",
    [
        "Ann\nStrength: Great\nStealth ... Good (+1)",
        "Name: Ann\nSTRENGTH\tGREAT\nstealth\tgood",
        "# The party\n\n## Ann\n\n**Strength:** Great\n\n**Skills**\n* Stealth – Good",
        "## Ann\n\n| Trait | Level |\n|---|---|\n| Strength | Great |\n| Stealth | Good (+1) |",
        "Ann\nAttributes: Great Strength\nSkills: Good Stealth",
        "Ann\nAttributes\nGreat: Strength\nSkills\nGood (+1): Stealth",
        "Ann\nStrength: Great [2]     Stealth: Good [3]",
        "Ann\nStrength (Great), Stealth (Good)",
        "Ann\nStrength +2 (Great)\nStealth: Good +1",
        "Ann\nStrength Great, Stealth\nGood",
        "Ann\nStrength………Great\n\nCovert\nStealth = Good",
    ],
)
def test_ways_of_writing_traits(text):
    campaign, _ = pasted(text)
    assert len(campaign.characters) == 1
    assert traits(campaign, "Ann") == ({"Strength": "Great"}, {"Stealth": "Good"})


def test_ladder_words_in_names_are_not_levels():
    text = "Alfred the Great\nSkills\nTwo-handed Great Sword: Legendary+1\n"
    text += "Bow: Terrible (-3)\nGifts\nGood Memory"
    campaign, _ = pasted(text)
    assert traits(campaign, "Alfred the Great") == (
        {},
        {"Two-handed Great Sword": "Legendary+1", "Bow": "Terrible"},
    )
    assert [each.label for each in profile(campaign, "Alfred the Great").abilities] == ["Good Memory"]


@pytest.mark.parametrize("separator", ["\t", ",", " | "])
def test_a_table_of_characters_is_still_a_table(separator):
    rows = [("name", "Strength", "notes"), ("Sword", "Good", "Bow: Good"), ("Bo", "Poor", "x")]
    campaign, _ = pasted("\n".join(separator.join(each) for each in rows))
    assert traits(campaign, "Bo") == ({"Strength": "Poor"}, {})


def test_one_without_a_name_is_refused_by_its_line():
    with pytest.raises(InputError, match="Line 1: this stat block has no name"):
        pasted("Strength: Good\nBow: Fair")
