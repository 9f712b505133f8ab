"""Stat blocks as they come out of PDFs, web pages and notes apps."""

import textwrap
from random import Random

import pytest

from armoury.core.errors import InputError
from armoury.exchange.preview import ImportPreview
from armoury.exchange.starters import new_campaign
from tests.exchange.bringing import bring, document_in
from tests.making import EXAMPLES, named, profile

CAMP = new_campaign("primal-dawn", "Camp")
DICE = "Agility d8, Smarts d6, Spirit d10, Strength d8, Vigor d8"
BODY = f"Attributes: {DICE}\nSkills: Fighting d8\nPace: 6; Parry: 6; Toughness: 7\n"


def example(name):
    return (EXAMPLES / "misread" / name).read_bytes()


def read(text, campaign=CAMP):
    return bring(campaign, text, "in.txt")[0]


def only(campaign):
    (character,) = campaign.characters.values()
    return character


def weapons(campaign):
    stats = [each.stats for each in campaign.profile(only(campaign).id).weapons]
    return [(each.name, each.skill, str(each.damage)) for each in stats]


def remarks(text):
    outcomes = ImportPreview(CAMP, document_in(CAMP, text, "in.txt")).outcomes
    return [" ".join(each.remarks) for each in outcomes if each.noun == "character"]


def test_wrapped_gear():
    assert weapons(read(example("wrapped-gear.txt"))) == [
        ("Boat hook", "Light Melee", "Str+d6"),
        ("Reed bow", "Ranged", "2d6"),
    ]


def test_wrapped_attributes():
    assert only(read(example("wrapped-attributes.txt"))).data()["attributes"]["Will"] == "d10"


GEAR = {
    "boat hook (Str+d6)": ("Boat hook", "Light Melee", "Str+d6"),
    "Reed Bow (Range: 12/24/48, Damage: 2d6, RoF 1)": ("Reed Bow", "Ranged", "2d6"),
    "Bone cudgel (Range Melee, Damage Str + d4)": ("Bone cudgel", "Light Melee", "Str+d4"),
    "eel pole (Str+d8; Reach 1, Parry +1, 2 hands)": ("Eel pole", "Polearms", "Str+d8"),
    "Axe, Felling (Str+d10)": ("Axe, Felling", "Heavy Melee", "Str+d10"),
    "quilted coat (Armor: +1)": None,
    "Winter Cloak": None,
    "3x torch": None,
}
ABILITIES = {
    "Bite: Str+d8, AP 2.": ("Bite", "Unarmed", "Str+d8"),
    "Barbed Tail: Str+d4.": ("Barbed Tail", "Unarmed", "Str+d4"),
    "Armor +2: Thick hide, which adds to its Toughness 2.": None,
    "Low Light Vision: It ignores dim light.": None,
    "Aquatic: It swims at Pace 8.": None,
    "Fear (-2): Anyone who sees it rolls Spirit.": None,
}


def random_block(dice):
    """Its paragraphs, and the figures that they should give."""
    sides = [f"d{dice.choice([4, 6, 8, 10, 12])}" for _ in range(7)]
    gear, abilities = dice.sample(list(GEAR), 4), dice.sample(list(ABILITIES), 3)
    bullet = dice.choice(["", "• ", "- ", "\uf0b7 "])
    paragraphs = [
        "It came down from the Northern Wastes, and has never been seen to sleep.",
        "Attributes: Agility {}, Smarts {} (A), Spirit {}, Strength {}+2, Vigor {}".format(*sides),
        f"Skills: Common Knowledge d4, Language (Hill Speech {sides[5]}), Shooting {sides[6]}",
        "Pace: 6; Parry: 5; Toughness: 11 (2)",
        "Edges: Alertness, Level Headed, Improved Block",
        f"Gear: {', '.join(gear)}.",
        "Special Abilities:",
        *(bullet + each for each in abilities),
    ]
    attributes = dict(zip(["Agility", "Smarts", "Will", "Strength", "Vigor"], sides, strict=False))
    expected = {
        "attributes": attributes | {"Strength": f"{sides[3]}+2"},
        "skills": {"Common Knowledge": "d4", "Language (Hill Speech)": sides[5], "Ranged": sides[6]},
        "parry": 5,
        "toughness": 11,
    }
    armed = [each for each in (*map(GEAR.get, gear), *map(ABILITIES.get, abilities)) if each]
    return paragraphs, expected, armed


def sheet(campaign):
    character = only(campaign)
    data = {key: value for key, value in character.data().items() if key not in ("id", "weapons", "armour")}
    data["gear"] = [(each.name, each.count) for each in character.gear]
    return data, weapons(campaign), campaign.worn_by(character)


@pytest.mark.parametrize("seed", range(12))
def test_a_block_wrapped_at_any_width_gives_the_same_character(seed):
    paragraphs, expected, armed = random_block(Random(seed))
    whole = sheet(read("\n".join(["Fen Stalker", *paragraphs])))
    assert ({key: whole[0][key] for key in expected}, whole[1]) == (expected, armed)
    for width in range(17, 100):
        each_wrapped = "\n".join(textwrap.fill(each, width) for each in paragraphs)
        assert sheet(read(f"Fen Stalker\n{each_wrapped}")) == whole, each_wrapped
        if not paragraphs[-1].startswith("-"):  # In the middle of a line, a dash is not a bullet.
            run_together = textwrap.fill(" ".join(paragraphs), width)
            assert sheet(read(f"Fen Stalker\n{run_together}")) == whole, run_together


@pytest.mark.parametrize("between", ["\n", "\n\n"], ids=["no gap", "gap"])
def test_wrapped_blocks_in_a_row_keep_their_names(between):
    names = ["Fen Stalker", "Old Mother Pike", "Captain of the Weir"]
    for width in range(20, 100, 3):
        dice = Random(width)
        blocks = [
            "\n".join(textwrap.fill(each, width) for each in [name, *random_block(dice)[0]]) for name in names
        ]
        assert [each.name for each in read(between.join(blocks)).characters.values()] == names


@pytest.mark.parametrize(
    "gear",
    [
        "Gear: Boat hook (Str+d6)\nReed bow (Range 12/24/48, Damage 2d6)",
        "Gear: boat hook (Str+d6) and reed bow (12/24/48; 2d6)",
        "Gear:\nBoat hook: Str+d6\nReed bow: 2d6, range 12/24/48",
        "Gear:\n1. Boat hook [Str+d6]\n2. Reed bow [Range 12/24/48 Damage 2d6]",
        "Gear: Boat hook (Str+d6), reed\n\nbow (Range 12/24/\n48, Damage 2d6)",
        "Gear: Boat hook (Str+d6). Reed bow (2d6). He is never far from the ferry.",
        "Weapons: Boat hook (Range Melee, Damage Str+d6), Reed bow (Range 12/24/48, Damage 2d6, ROF 1)",
        "Gear: Boat hook (Range: —, Damage: Str+d6), Reed bow (Range 12/24/48, Damage 2d6",
        "\n### Gear\n| Weapon | Range | Damage |\n|-|-|-|\n"
        "| Boat hook | - | Str+d6 |\n| Reed bow | 12/24/48 | 2d6 |",
    ],
    ids=range(9),
)
def test_gear_however_it_is_listed(gear):
    campaign = read(f"Guard\n{BODY}{gear}")
    assert weapons(campaign) == [("Boat hook", "Light Melee", "Str+d6"), ("Reed bow", "Ranged", "2d6")]
    assert not only(campaign).gear


def test_a_list_with_an_item_on_each_line():
    guard = only(read(f"Guard\n{BODY}Gear:\nRope\nTallow Candle\nEel trap"))
    assert [each.name for each in guard.gear] == ["Rope", "Tallow Candle", "Eel trap"]


def test_range_melee():
    assert weapons(read(example("range-melee.txt"))) == [("Bone cudgel", "Light Melee", "Str+d6")]
    campaign = read(
        f"Monk\n{BODY}Armor: Unarmored (Armor 0)\n"
        "Weapons: Unarmed (Range Melee, Damage Str), Club (Range Melee, Damage Str+d4)"
    )
    assert weapons(campaign) == [("Unarmed", "Unarmed", "Str"), ("Club", "Light Melee", "Str+d4")]
    assert only(campaign).armour is None
    javelin = read(f"Monk\n{BODY}Weapons: Javelin (Range Melee, Damage Str+d6, Reach 1)")
    assert weapons(javelin) == [("Javelin", "Polearms", "Str+d6")]


def test_a_comma_in_a_name():
    campaign = read(example("comma-in-name.txt"))
    assert weapons(campaign) == [("Axe, Felling", "Heavy Melee", "Str+d10")]
    assert [each.name for each in only(campaign).gear] == ["Cloak, Winter"]
    assert '"Axe, Felling" was read as one thing' in remarks(example("comma-in-name.txt"))[0]


@pytest.mark.parametrize(
    ("gear", "names"),
    [
        ("Sword, Long (Str+d8)", ["Sword, Long"]),
        ("Club, Spiked (Str+d6), Knife", ["Club, Spiked", "Knife"]),
        ("Knife, Cudgel (Str+d4)", ["Knife", "Cudgel"]),
        ("Dagger, Sling (Range 4/8/16, Str+d4)", ["Dagger", "Sling"]),
        ("Rope, Long sword (Str+d8)", ["Long sword"]),
    ],
)
def test_only_a_qualifier_joins_the_item_before_it(gear, names):
    assert [name for name, _, _ in weapons(read(f"Cutter\n{BODY}Gear: {gear}"))] == names


@pytest.mark.parametrize(
    "bullet",
    [
        "\x84",
        "\x85",
        "\x07",
        "\uf0a7",
        "\ufffd",
        "„",
        "„„",
        "(cid:132)",
        "■",
        "➢",
        "❖",
        "o",
        "Ø",
        "§",
        "–",
        "∙",
    ],
    ids=ascii,
)
def test_any_bullet_from_a_pdf(bullet):
    campaign = read(example("pdf-bullets.txt").decode("utf-8").replace("\x84", bullet))
    assert weapons(campaign) == [("Bite", "Unarmed", "Str+d8")]
    assert profile(campaign, "Reed Lurker").weapons[0].stats.natural
    assert (only(campaign).notes, only(campaign).tags) == ("Pace: 6\nArmor +1: Slick skin.", ())


def test_a_heading_above_the_name():
    oda = only(read(example("heading-above-name.md")))
    assert oda.name == "Oda Wheelwright"
    assert "Extra; in the loft" in oda.notes


@pytest.mark.parametrize(
    "top",
    [
        "# Chapter Two\n## Oda Wheelwright",
        "## People at the mill\n\nThey are asleep.\n\nOda Wheelwright",
        "## The Mill\n**Oda Wheelwright** (the miller's sister)",
        "## Oda Wheelwright\n\n**Millers** rise early.\n\n### Stats",
        "## Oda Wheelwright\nHuman Miller",
        "Oda Wheelwright – sleeps in the loft",
        "The Mill\n\nName: Oda Wheelwright\nRace: Human",
        "Oda Wheelwright\nEdges: Brawny",
        "## 🌾 Oda Wheelwright",
        "1. Oda Wheelwright",
    ],
    ids=range(10),
)
def test_the_name_is_found_among_the_lines_above(top):
    assert [each.name for each in read(f"Rat\n{BODY}\n{top}\n{BODY}").characters.values()] == [
        "Rat",
        "Oda Wheelwright",
    ]
    assert (only(read(f"{top}\n{BODY}")).name, only(read(f"{top}\n{BODY}")).tags) == ("Oda Wheelwright", ())


def test_a_doubtful_name_is_pointed_out():
    assert 'might be "The Mill"' in remarks(f"## The Mill\n\nIt turns.\n\nOda\n{BODY}")[0]


def test_a_die_in_brackets():
    assert only(read(example("die-in-brackets.txt"))).data()["skills"]["Language (Hill Speech)"] == "d8"
    skills = "Language (Hill d8, Fen d4), Notice (d6), Lore (Eels) d10, Shooting (Bows) d12"
    assert only(read(f"Pedlar\nAttributes: {DICE}\nSkills: {skills}")).data()["skills"] == {
        "Language (Hill)": "d8",
        "Language (Fen)": "d4",
        "Notice": "d6",
        "Lore (Eels)": "d10",
        "Ranged": "d12",
    }


@pytest.mark.parametrize(
    "top",
    [
        *("❄{}", "{} ★", "\uf0ab {}", "## ♠ {}", "**☠ {}**", "{}*", "🃏\n{}", "[WC] {}", "{} (WC)"),
        *(
            "{} (Wild Card)",
            "Wild Card: {}",
            "{}, Wildcard",
            "{} — Wild Card",
            "{}\nWild Card",
            "WILD CARD\n{}",
        ),
        "**{}** — Wild Card; on her barge",
    ],
    ids=range(16),
)
@pytest.mark.parametrize("above", ["", f"Rat\n{BODY}\n"], ids=["first", "second"])
def test_a_wild_card_however_it_is_marked(top, above):
    *others, queen = read(f"{above}{top.format('Queen of Reeds')}\n{BODY}").characters.values()
    assert (queen.name, queen.tags) == ("Queen of Reeds", ("Wild Card",))
    assert not any(each.tags for each in others)


def test_a_wild_card_keeps_its_other_tags():
    campaign, _ = bring(CAMP, "name,tags\nQueen of Reeds,Fen")
    assert only(read(example("wild-card.txt"), campaign)).tags == ("Fen", "Wild Card")


def test_the_same_name_twice_gets_a_remark_and_then_advice_that_works():
    text = example("same-name-twice.txt")
    assert ["same name" in each for each in remarks(text)] == [False, True]
    campaign = read(text)
    for before in (campaign, read(f"Marsh Rat\n{BODY}")):
        with pytest.raises(InputError, match="Give each a name of its own") as refusal:
            read(text, before)
        assert '"id"' not in str(refusal.value)
    renamed = campaign.with_records([list(campaign.characters.values())[1].edited({"name": "Big Rat"})])
    after = read(b"Big Rat".join(text.rsplit(b"Marsh Rat", 1)), renamed)
    assert after.characters.keys() == campaign.characters.keys()


@pytest.mark.parametrize(
    "text",
    [
        example("block-as-table.md"),
        f"Dune Strider\nAttributes\t{DICE}\nSkills\tFighting d8\nParry\t6\nToughness\t9 (2)",
        f"| Name | Dune Strider |\n|-|-|\n| Attributes: | {DICE} |\n| Skills: | Fighting d8 |\n"
        "| Derived | Parry 6<br>Toughness 9 |",
        f"# Dune Strider\n**Attributes** {DICE}\n\n| Pace | Parry | Toughness |\n|-|-|-|\n| 8 | 6 | 9 |\n\n"
        "**Skills** Fighting d8",
        f"Dune Strider\nAttributes {DICE}\nSkills Fighting d8\nPace 8 • Parry 6 • Toughness 9",
    ],
    ids=range(5),
)
def test_a_block_laid_out_as_a_table(text):
    strider = named(read(text), "Dune Strider").data()
    assert (strider["parry"], strider["toughness"]) == (6, 9)
    assert (strider["attributes"]["Agility"], strider["skills"]["Unarmed"]) == ("d8", "d8")


@pytest.mark.parametrize("above", ["", f"Rat\n{BODY}\n"], ids=["first", "second"])
def test_a_block_without_labels(above):
    text = above.encode() + example("no-labels.txt")
    newt = named(read(text), "Tar Newt").data()
    assert (newt["attributes"]["Vigor"], newt["skills"]["Unarmed"]) == ("d10", "d6")
    assert (newt["parry"], newt["toughness"]) == (5, 8)
    assert "has no label" in remarks(text)[-1]


def test_the_preview_says_for_each_character_what_was_guessed_or_left_out():
    plain, odd = remarks(
        f"Rat\nAttributes: {DICE}\nParry: 4; Toughness: 5\n\n"
        "Eel\nAttributes: Agility d6, Smarts d4, Strength d7, Vigor d6\nParry: 4\nGear: Gaff (Str+d6), knife"
    )
    assert plain == ""
    assert "Gaff was given the skill Light Melee" in odd
    assert "Knife has no figures" in odd
    assert "No Spirit, Strength or Toughness was found" in odd
    assert "Kept only in the notes: Strength d7" in odd


@pytest.mark.parametrize(
    ("gear", "in_hand", "shield", "stowed"),
    [
        ("knife (Str+d4), club (Str+d4)", ["Knife", "Club"], False, ""),
        ("knife (Str+d4), reed bow (Range 12/24/48, 2d6)", ["Knife"], False, "Reed bow"),
        ("knife (Str+d4), club (Str+d4), small shield", ["Knife"], True, "Club"),
        ("great maul (Str+d10), knife (Str+d4), shield", ["Great maul"], False, "the shield and Knife"),
    ],
)
def test_no_more_is_held_than_two_hands_allow(gear, in_hand, shield, stowed):
    text = f"Guard\n{BODY}Gear: {gear}\nSpecial Abilities:\n- Bite: Str+d4"
    guard = profile(read(text), "Guard")
    assert [each.label for each in guard.weapons if not each.stowed] == [*in_hand, "Bite"]
    assert (guard.character.shield, guard.too_much) == (shield, [])
    said = remarks(text)[0].partition("Stowed, since there are not enough hands for everything: ")[2]
    assert said.removesuffix(".") == stowed


@pytest.mark.parametrize(
    ("name", "mind", "rest", "body"),
    [
        ("Dire Wolf", " (A)", "", "quadruped"),
        ("Bear, Large", "", "Special Abilities:\n- Claws: Str+d6", "quadruped"),
        ("Warhorse", " (A)", "Gear: barding (+2), saddle", "quadruped"),
        ("Strider", " (A)", "Special Abilities:\n- Hooves: Str+d4", "quadruped"),
        ("Iron Walker", "", "Special Abilities:\n- Four-legged: hard to trip.", "quadruped"),
        ("Wolf Spider", " (A)", "Special Abilities:\n- Bite: Str+d4", "biped"),
        ("Giant Ape", " (A)", "Special Abilities:\n- Fists: Str+d4", "biped"),
        ("Werewolf", "", "Special Abilities:\n- Claws: Str+d8", "biped"),
        ("Old Fox", "", "", "biped"),
        ("Centaur", "", "Gear: spear (Str+d6)\nSpecial Abilities:\n- Four-legged: fast.", "biped"),
    ],
)
def test_an_animal_has_four_legs_where_the_text_shows_it(name, mind, rest, body):
    text = f"{name}\n{BODY.replace('Smarts d6', f'Smarts d6{mind}')}{rest}"
    assert only(read(text)).body == body
    assert ("Read as a quadruped, since" in remarks(text)[0]) == (body == "quadruped")


@pytest.mark.parametrize(("pace", "move"), [(6, None), (0, 0), (1, 1), (8, 3), (12, 4)])
def test_pace_becomes_move_in_proportion(pace, move):
    text = f"Runner\n{BODY.replace('Pace: 6', f'Pace: {pace}')}"
    assert only(read(text)).move == move
    assert (f"Pace {pace} became a Move of {move}" in remarks(text)[0]) == (move is not None)


def test_a_missiles_range_is_its_longest_band():
    guard = profile(read(example("wrapped-gear.txt")), "Ferry Guard")
    assert [each.stats.range for each in guard.weapons] == [None, 48]
