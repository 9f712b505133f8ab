"""Tables as people keep them: in Markdown, with missing or unknown headings, and in any encoding."""

import pytest

from armoury.core.errors import InputError
from armoury.core.records import Armour, Weapon
from armoury.exchange.starters import new_campaign
from tests.exchange.bringing import bring
from tests.making import EXAMPLES, named

DAWN, ORKWORLD = new_campaign("primal-dawn", "Camp"), new_campaign("orkworld", "Camp")


def example(name, campaign=DAWN, **reading):
    return bring(campaign, (EXAMPLES / "misread" / name).read_bytes(), name, **reading)


def people(text, name="in.md"):
    campaign, _ = bring(DAWN, text, name, kind="characters")
    return [(each.name, each.notes) for each in campaign.characters.values()]


def test_a_markdown_table():
    campaign, _ = example("markdown-table.md", kind="characters")
    assert [(each.name, each.notes) for each in campaign.characters.values()] == [
        ("Bold Berta", "left | right"),
        ('"Red" Rolf', "none"),
    ]


@pytest.mark.parametrize(
    "text",
    [
        "name | notes\n-- | --\n_Ada_ | a<br>b\n[Bo](bo.md) | x_y &amp; 2 * 3",
        "# Folk\n\nSome, but not all, of them.\n\n|**Name**|Notes|\n|:-|-:|\n"
        "|[[Ada]]|a<br/>b|\n|`Bo`|x_y & 2 * 3|\n\nThe end.",
        "> | name | notes |\r\n> |---|---|\r\n> | Ada | a<br>b |\r\n"
        "> | [[people/bo\\|Bo]] | x\\_y & 2 \\* 3 |\r\n",
        "    |name|notes|\n    |-|-|\n    |Ada|a<br>b|\n\n    |Bo|x_y & 2 * 3|",
        "## North\n|name|notes|\n|-|-|\n|Ada|a<br>b|\n\n## South\n|notes|name|\n|-|-|\n|x_y & 2 * 3|Bo|",
    ],
    ids=range(5),
)
def test_markdown_is_read_as_it_is_shown(text):
    assert people(text) == [("Ada", "a\nb"), ("Bo", "x_y & 2 * 3")]


def test_each_markdown_table_has_its_own_kind():
    text = "|Weapon|Damage|\n|-|-|\n|Gaff|Str+d4|\n\n|Armour|Bonus|\n|-|-|\n|Quilt|1|\n"
    text += "\n# Prices\n|a|b|\n|-|-|\n|1|2|"
    campaign, report = bring(DAWN, text, "in.md")
    assert (str(named(campaign, "Gaff", Weapon).damage), named(campaign, "Quilt", Armour).bonus) == (
        "Str+d4",
        1,
    )
    assert 'Tables ignored: "Prices"' in report


def test_a_stray_bar_in_markdown_is_refused_and_not_cut_off():
    with pytest.raises(InputError, match="Row 3: has 3 cells under 2 headings"):
        people("|name|notes|\n|-|-|\n|Ada|left | right|")


@pytest.mark.parametrize(("separator", "name"), [(",", "in.csv"), ("\t", "Pasted text")])
def test_long_notes_with_a_table_of_their_own_stay_one_cell(separator, name):
    notes = "|a|b|\n|-|-|\n" + "|1;2;3|4;5;6|\n" * 2000
    assert people(f'name{separator}notes\nAda{separator}"{notes}"\n', name) == [("Ada", notes)]


@pytest.mark.parametrize("separator", "\t,;", ids=["tab", "comma", "semicolon"])
def test_quotation_marks_as_people_type_them(separator):
    text = 'name,notes\n"Red" Rolf,6" tall\n "Bo" ,"a ""b"" "\n'.replace(",", separator)
    assert people(text, "in.csv") == [('"Red" Rolf', '6" tall'), ("Bo", 'a "b" ')]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32", "cp1252"])
@pytest.mark.parametrize("notes", ["€5", "–1", "½ × ¾", "“Æ”"], ids=range(4))
def test_a_very_short_file_is_decoded_rightly(encoding, notes):
    assert people(f"name,notes\nBo,{notes}".encode(encoding), "in.csv") == [("Bo", notes)]


def test_a_nul_in_a_cell_is_just_a_character():
    assert people("Folk\nname;notes\nBo;a\0b", "in.csv") == [("Bo", "a\0b")]


def test_weapons_without_a_skill():
    campaign, report = example("weapons-without-skill.md")
    assert named(campaign, "Yew flatbow", Weapon).skill == "Ranged"
    assert named(campaign, "Flint hatchet", Weapon).skill == "Light Melee"
    assert "Yew flatbow: Its row has no skill, so it was given the skill Ranged" in report


def test_a_skill_is_guessed_only_for_a_new_weapon_that_lacks_one():
    text = "Name,Skill,Damage,Range,Reach\nMace,,Str+d4,,\nOar,Heavy Melee,Str+d4,,\nGaff,,Str+d4,Melee,1"
    campaign, report = bring(DAWN, text)
    skills = [named(campaign, each, Weapon).skill for each in ("Mace", "Oar", "Gaff")]
    assert skills == ["Heavy Melee", "Heavy Melee", "Polearms"]
    assert report.count("has no skill") == 1


def test_headings_that_could_be_weapons_or_armour_ask_which():
    with pytest.raises(InputError, match=r"weapons or armour\. Say which kind"):
        example("weapons-or-armour.csv")
    with pytest.raises(InputError, match="Say which kind"):
        bring(DAWN, "Name,Kind,Bonus\nOak cudgel,Melee,1", "loot.csv")


@pytest.mark.parametrize(
    ("headings", "name"),
    [("Name,Cost,Bonus", "my armor.csv"), ("Armour,Cost,Bonus", "in.csv"), ("Name,Notes,Bonus", "in.csv")],
)
def test_armour_that_shows_what_it_is_needs_no_question(headings, name):
    assert named(bring(DAWN, f"{headings}\nQuilt,5,2", name)[0], "Quilt", Armour).bonus == 2


@pytest.mark.parametrize("kind", ["", "weapons"])
def test_unknown_headings_are_named_and_no_later_row_is_taken_for_them(kind):
    with pytest.raises(InputError, match=r'row 1 .*"key", "dice", "harm" and "use"'):
        example("unknown-headings.csv", ORKWORLD, kind=kind)
    with pytest.raises(InputError, match=r'row 2 .*"key", "sort", "dice" and "harm"'):
        bring(ORKWORLD, "Loot\nkey,sort,dice,harm\nawl,weapon,1,piercing", kind=kind)


@pytest.mark.parametrize(
    "data",
    [(EXAMPLES / "misread" / "foreign.json").read_bytes(), '[{"name": "Axe"}]', '{"format": 7, "items": []}'],
    ids=range(3),
)
def test_another_programs_json_is_called_that(data):
    with pytest.raises(InputError, match=r"not Armoury's JSON.*XLSX, CSV.*stat blocks"):
        bring(DAWN, data, "in.json")
