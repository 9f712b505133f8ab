import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from armoury.core.errors import InputError
from armoury.core.records import Skill, Weapon
from armoury.core.stat_block import stat_block_markdown, stat_block_text
from armoury.exchange.starters import new_campaign, sample_campaign
from armoury.systems import GAMES
from tests.exchange.bringing import bring
from tests.making import EXAMPLES, named, profile

CAMP = new_campaign("primal-dawn", "Camp")
TWO = (EXAMPLES / "untidy" / "stat-blocks.md").read_text("utf-8")
ATTRIBUTES = "Attributes: Agility d6, Smarts d4, Spirit d8, Strength d10, Vigor d8\n"


def read(text, campaign=CAMP):
    return bring(campaign, text, "in.md")


def weapons(campaign, name):
    stats = [each.stats for each in profile(campaign, name).weapons]
    return [(each.name, each.skill, str(each.damage)) for each in stats]


def test_the_example_blocks():
    campaign, report = read(TWO)
    reaver, bear = (each.data() for each in campaign.characters.values())
    assert (reaver["name"], reaver["parry"], reaver["toughness"], reaver["player"]) == (
        "Salt Reaver",
        6,
        8,
        False,
    )
    assert reaver["attributes"] == {
        "Agility": "d8",
        "Smarts": "d4",
        "Will": "d6",
        "Strength": "d8",
        "Vigor": "d8",
    }
    melee = dict.fromkeys(["Unarmed", "Light Melee", "Heavy Melee", "Polearms"], "d8")
    assert reaver["skills"] == {**melee, "Notice": "d6", "Ranged": "d6"}
    assert weapons(campaign, "Salt Reaver") == [
        ("Hooked blade", "Light Melee", "Str+d6"),
        ("Javelin", "Ranged", "Str+d6"),
    ]
    armour = profile(campaign, "Salt Reaver").armour
    assert (armour.name, armour.bonus) == ("Hubcap mail", 2)
    assert reaver["notes"].startswith("Walks the dry sea bed")
    assert (bear["attributes"]["Strength"], bear["attributes"]["Will"], bear["toughness"]) == (
        "d12+2",
        "d8",
        10,
    )
    assert profile(campaign, "Slag Bear").weapons[0].stats.natural
    assert "Size +2: As tall as a shed." in bear["notes"]
    assert "Slag Bear: Kept only in the notes: Smarts d4 (A) and Size +2." in report
    assert read(TWO, campaign)[0].records == campaign.records


@pytest.mark.parametrize(
    "text",
    [
        "Ogre\n" + ATTRIBUTES
        + "Skills: Fighting d8\nPace: 7; Parry: 6; Toughness: 13 (2)\nGear: Club (Str+d8)",
        "Ogre\nA big and\nHungry one who eats whatever it can catch.\n" + ATTRIBUTES
        + "Skills: Fight-\ning d8\nPace: 7; Parry: 6; Toughness:\n13 (2)\nGear: Club (Str+\nd8).",
        "## Ogre ##\n\n- **Attributes**: Agility d6, Spirit d8\n- __Skills:__ Fighting d8\n"
        "- **Pace** 7 **Parry** 6 **Toughness** 13(2)\n\n### Gear\n\n* Club (Str + d8)\n",
        "> **OGRE**\n> " + ATTRIBUTES.strip() + " Skills: Fighting d8 Pace 7, Parry 6, "
        "Toughness 13 (2)<br>\n> Gear: a club (Damage: Str+d8)",
    ],
    ids=range(4),
)  # fmt: skip
def test_layouts(text):
    campaign, _ = read(text)
    ogre = named(campaign, "Ogre").data()
    assert (ogre["attributes"]["Will"], ogre["skills"]["Polearms"]) == ("d8", "d8")
    assert (ogre["parry"], ogre["toughness"]) == (6, 13)
    assert weapons(campaign, "Ogre") == [("Club", "Light Melee", "Str+d8")]
    assert campaign.of(Weapon) == CAMP.of(Weapon)


def test_plain_blocks_that_follow_each_other_without_a_gap():
    text = f"Orc\n{ATTRIBUTES}Gear: axe (Str+d6),\nRope\nOrc Chief\n{ATTRIBUTES}Special Abilities:\n"
    text += f"• Size +1: Bigger than\nMost Orcs.\nDire Wolf\nIt hunts\nin packs.\n{ATTRIBUTES}"
    campaign, _ = read(text)
    assert [each.name for each in campaign.characters.values()] == ["Orc", "Orc Chief", "Dire Wolf"]
    assert named(campaign, "Dire Wolf").notes == "It hunts in packs."


def test_gear_and_abilities():
    campaign, report = read(
        f"Knight\n{ATTRIBUTES}Skills: Shooting d6, Throwing d10, Knowledge (War, Siege) d4, Luck d7\n"
        "Edges: Block, Sweep\n"
        "Gear: Pike (Str+d8, Reach 2; two hands); musket (Range 10/20/40, Damage 2d8 (buck, ball),"
        " Min Str d6), plate (Armor +3), medium shield (+1 Parry), 3x torch, dagger\n"
        "Special Abilities:\nArmor +2: Scales.\nBite/Claws: Str+d4, AP 2.\nGrab: Strength roll to escape.\n"
        "Breath: 2d10 in a cone."
    )
    knight = named(campaign, "Knight")
    assert weapons(campaign, "Knight") == [
        ("Pike", "Polearms", "Str+d8"),
        ("Musket", "Ranged", "2d8"),
        ("Dagger", "Light Melee", "Str+d4"),
        ("Bite/Claws", "Unarmed", "Str+d4"),
    ]
    assert knight.data()["skills"] == {"Ranged": "d10", "Knowledge (War, Siege)": "d4"}
    assert not knight.shield  # The pike takes both hands.
    assert profile(campaign, "Knight").armour.bonus == 3
    assert ("Torch", 3) in [(each.name, each.count) for each in knight.gear]
    for kept in (
        "Luck d7",
        "Edges: Block, Sweep",
        "Reach 2",
        "(buck, ball)",
        "Scales",
        "AP 2",
        "escape",
        "cone",
    ):
        assert kept in knight.notes
    assert "Luck d7" in report


def test_abilities_on_one_line_and_damage_without_brackets():
    campaign, _ = read(
        f"Wolf\n{ATTRIBUTES}Gear: Long sword Str+d8, 20 bolts, 50 feet of rope\n"
        "Special Abilities: Fleet-Footed: d10 running die; Bite: Str+d4. Horns: Str+d6\nFear (-2): Run."
    )
    assert [(name, damage) for name, _, damage in weapons(campaign, "Wolf")] == [
        ("Long sword", "Str+d8"),
        ("Bite", "Str+d4"),
        ("Horns", "Str+d6"),
    ]
    wolf = named(campaign, "Wolf")
    assert [(each.name, each.count) for each in wolf.gear] == [("Bolts", 20), ("50 feet of rope", 1)]
    assert wolf.notes == "Fleet-Footed: d10 running die\nFear (-2): Run."


def test_fighting_follows_a_renamed_skill():
    renamed, _ = bring(CAMP, "id,name,role\nskill-polearms,Long Sticks,polearms")
    campaign, _ = read(f"Orc\n{ATTRIBUTES}Skills: Fighting d8", renamed)
    assert "Long Sticks" in named(campaign, "Orc").skills
    assert campaign.of(Skill) == renamed.of(Skill)


def test_refusals():
    with pytest.raises(InputError, match="Line 1: this stat block has no name"):
        read(ATTRIBUTES)
    with pytest.raises(InputError, match="stat blocks, which a campaign of Orkworld cannot take"):
        read(TWO, new_campaign("orkworld", "Camp"))


TOKENS = "Gear:|Skills:|Parry:|Special Abilities:|Claws:|Str+d6|d8|Orc|+2|(|)|,|;|**|# |• |-| |\n|\n\n"
PIECES = st.text(max_size=3) | st.sampled_from([ATTRIBUTES, *TOKENS.split("|")])


@settings(max_examples=200)
@given(st.lists(PIECES, max_size=14).map("".join))
def test_any_text_gives_characters_or_a_refusal(text):
    try:
        campaign, report = read(f"# Orc\n{ATTRIBUTES}{text}")
        assert campaign.characters
    except InputError as error:
        report = str(error)
    assert report.startswith("in.md")


@pytest.mark.parametrize("write", [stat_block_markdown, stat_block_text])
@pytest.mark.parametrize("origin", GAMES)
@pytest.mark.parametrize("into", GAMES)
def test_our_own_stat_blocks_are_refused_as_such_by_every_game(write, origin, into):
    sample = sample_campaign(origin)
    for character in sample.characters.values():
        with pytest.raises(InputError, match=r"Armoury's own stat blocks.*Export the characters as JSON"):
            read(write(sample, character), new_campaign(into, "Camp"))
