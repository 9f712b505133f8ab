import csv
import io
import re
from contextlib import suppress
from datetime import datetime

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from openpyxl import load_workbook

from armoury.core.campaign import Campaign
from armoury.core.errors import InputError
from armoury.core.records import Armour, Skill, Weapon
from armoury.exchange.export import Format, exported
from armoury.exchange.selection import Selection
from armoury.exchange.source import listed_types
from armoury.exchange.starters import new_campaign, sample_campaign
from armoury.systems import GAMES, rule_system
from tests.exchange.bringing import bring
from tests.exchange.workbooks import repacked, workbook
from tests.making import EXAMPLES, campaign_of, named

SHEETS = [Format.CSV, Format.TSV, Format.XLSX]
ORKWORLD, MYTHMASTER = new_campaign("orkworld", "Camp"), new_campaign("mythmaster", "Camp")
KEYS = ("name", "skill", "matches", "potential", "piercing", "missile", "damage_bonus")
THREE = [
    ("Bärenspieß", "Spear & Shield", "medium", "large", False, False, 0),
    ("Maul, rusty", "Club", "very heavy", "average", False, False, -1),
    ("Needle Arrow", "Bow", "heavy", "slight", True, True, 2),
]
CLEAN = (EXAMPLES / "untidy" / "weapons-clean.csv").read_text("utf-8")
HEAD = "name,skill,matches,potential,damage_bonus\n"


def new_weapons(campaign):
    added = [each.data() for id_, each in campaign.of(Weapon).items() if id_ not in ORKWORLD.of(Weapon)]
    return [tuple(each[key] for key in KEYS) for each in added]


def through(campaign, form, into, kinds):
    for kind in kinds:
        into, _ = bring(into, exported(campaign, Selection(kind), form), f"in.{form}", kind=kind)
    return into


@pytest.mark.parametrize("name", ["weapons-clean.csv", "weapons-german-excel.csv", "weapons-typed.tsv"])
def test_untidy_files_import_alike(name):
    campaign, report = bring(ORKWORLD, (EXAMPLES / "untidy" / name).read_bytes(), name)
    assert new_weapons(campaign) == THREE
    assert named(campaign, "Bärenspieß", Weapon).price == (3 if "typed" in name else 0)
    assert ("Windows-1252" in report) == ("german" in name)


@pytest.mark.parametrize(
    "data",
    [
        CLEAN.encode("utf-16"),
        ("兵器\n" + CLEAN).encode("utf-16-le"),
        CLEAN.encode("utf-16-be"),
        CLEAN.replace("\n", "\r"),
        "sep=,\n" + CLEAN.replace(",2", ",2E+00"),
        f"```csv\n{CLEAN}```\n",
        "Weapons\nMade in spring, by Gor\n,,\n" + CLEAN + "\n" + CLEAN.splitlines()[0],
        CLEAN.replace(",", " , ").replace("Maul , ", "Maul,"),
        CLEAN.replace(",2", ",2.0").replace("-1", '"–1,00"').replace("true", "✓").replace("false", "-"),
        "".join(f"| {' | '.join(map(str, row))} |\n" for row in [KEYS, ["---"] * 7, *THREE]),
        workbook(Sheet1=[["My weapons"], [], [None, *KEYS], *([None, *row] for row in THREE)]),
        workbook(Notes=[["Buy dice"]], Sharp=[KEYS, *THREE]),
    ],
    ids=range(12),
)
def test_a_table_is_read_however_it_was_saved(data):
    assert new_weapons(bring(ORKWORLD, data)[0]) == THREE


def test_another_encoding_can_be_chosen():
    campaign, _ = bring(ORKWORLD, "name\nЩит".encode("cp1251"), kind="skills", encoding="Windows-1251")
    assert named(campaign, "Щит", Skill)


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (HEAD + "A,Axe,light,small,1.000", 'Row 2, column "damage_bonus": "1.000" is ambiguous'),
        (HEAD + "A,Axe,light,small,2.5", 'Row 2, column "damage_bonus": Weapon "A", damage_bonus: must be a'),
        (HEAD + "\nA,Axe,light,small,02-Dec", 'Row 3, column "damage_bonus": holds the date "02-Dec"'),
        (HEAD + "#NAME?,Axe,light,small,", 'Row 2, column "name": holds the spreadsheet\'s error'),
        (HEAD + "A,Axe,,small,", 'Row 2, column "matches": Weapon "A", matches: is missing'),
        (HEAD + "Maul, rusty,Axe,light,small,1", "Row 2: has 6 cells under 5 headings"),
        (HEAD + '"A,Axe,light,small,1\nB,Axe,light,small,1', "row 2 has a quotation mark"),
        (
            "name,Damage Potential\nAxe,vast",
            'Row 2, column "Damage Potential": Weapon "Axe", potential: must',
        ),
        ("name,spear\nAxe,maybe", 'Row 2, column "spear": must be yes or no'),
        ("name,potential,Damage Potential\nAxe,small,large", "both give potential"),
        ("skill,matches\nAxe,light", 'No column is headed "name"'),
        ("name,notes\nAxe,sharp", "Say which kind"),
        ("name,mental\nLore,x\nLORE,", "Row 3"),
        (workbook(S=[["name", "potential"], ["Axe", "=A1"]]), "formula with no saved result"),
        (b"PK\x03\x04 and no more", "damaged"),
        (b"\xd0\xcf\x11\xe0", "old Office file"),
    ],
    ids=range(16),
)
def test_a_refusal_names_the_row_the_column_and_the_cause(data, message):
    with pytest.raises(InputError, match=re.escape(message)):
        bring(ORKWORLD, data)


def test_a_range_that_became_a_date_is_named():
    rows = [["name", "skill", "snap damage", "snap max range"], ["Dart", "Weapon", 2, datetime(2030, 2, 12)]]
    with pytest.raises(InputError, match=r'row 2, column "snap max range": holds the date 2030-02-12.*range'):
        bring(MYTHMASTER, workbook(Weapons=rows))


def test_a_formula_gives_its_saved_result():
    data = repacked(
        workbook(S=[["name", "damage_bonus", "spear"], ["Axe", "=1+2"]]), rb"<v ?/>|<v></v>", b"<v>3</v>"
    )
    assert named(bring(ORKWORLD, data)[0], "Axe", Weapon).damage_bonus == 3


def test_an_empty_cell_clears_and_a_missing_column_keeps():
    gor = {"name": "Gor", "rank": 3, "shield": True, "notes": "Big", "skills": {"Axe": "Good", "Bow": "Fair"}}
    campaign, _ = bring(campaign_of(gor), "Name,Shield,skills.Axe,Strength,Armor\ngor,,,great,chain")
    after = named(campaign, "Gor").data()
    assert (after["rank"], after["shield"], after["notes"]) == (3, False, "Big")
    assert (after["skills"], after["attributes"]) == ({"Bow": "Fair"}, {"Strength": "Great"})
    assert campaign.worn_by(named(campaign, "Gor")) == "Chain"


def test_lists_as_people_type_them():
    text = 'name,tags,weapons,gear\nGor,"orc, raider",Axe; Knife (stowed),"3 x Onion, Rope"'
    gor = named(bring(ORKWORLD, text)[0], "Gor")
    assert gor.tags == ("orc", "raider")
    assert [(each.base, each.stowed) for each in gor.weapons] == [
        ("weapon-axe", False),
        ("weapon-knife", True),
    ]
    assert [(each.name, each.count) for each in gor.gear] == [("Onion", 3), ("Rope", 1)]


def test_rows_with_one_name_are_the_uses_of_one_weapon():
    text = (
        "name,bulk,skill,attacks.fast.damage,uses.attacks.snap.damage,attacks.snap.max_range,block.fast\n"
        "Pick,2,Weapon,4,,,0\nOther,1,Weapon,1,,,\npick,,Thrown Weapon,,3,2 x skill,\n,,Shield,,,,-1\n"
    )
    campaign, report = bring(MYTHMASTER, text)
    assert [
        each.model_dump(mode="json", exclude={"hands"}) for each in named(campaign, "Pick", Weapon).uses
    ] == [
        {"skill": "Weapon", "attacks": {"fast": {"adjust": 0, "damage": 4}}, "block": {"fast": 0}},
        {
            "skill": "Thrown Weapon",
            "attacks": {"snap": {"adjust": 0, "damage": 3, "min_range": 0, "max_range": "2 x skill"}},
            "block": {},
        },
        {"skill": "Shield", "attacks": {}, "block": {"fast": -1}},
    ]
    assert "no name were read as part of the one above: 5" in report
    with pytest.raises(InputError, match='Row 4, column "bulk": is 3, but row 2'):
        bring(MYTHMASTER, text.replace("pick,,", "pick,3,"))
    with pytest.raises(InputError, match=r'Row 4, column "attacks.snap.max_range"'):
        bring(MYTHMASTER, text.replace("2 x skill", "far"))


def test_a_use_keeps_the_columns_that_are_left_out():
    campaign, _ = bring(MYTHMASTER, "name,skill,fast damage\nDagger,small weapon,9")
    expected = named(MYTHMASTER, "Dagger", Weapon).data()
    expected["uses"][0]["attacks"]["fast"]["damage"] = 9
    assert named(campaign, "Dagger", Weapon).data() == expected
    assert bring(MYTHMASTER, "name,skill,fast damage\nDagger,,")[0].records == MYTHMASTER.records


def test_the_report_says_what_was_inferred():
    _, report = bring(ORKWORLD, "Character,Rank,Shield,Comment\nThe villains\nGor,2,x,Big")
    assert '"Comment" as notes' in report
    assert "only a name: 2." in report


@pytest.mark.parametrize("form", SHEETS)
@pytest.mark.parametrize("system", GAMES)
def test_exporting_and_importing_again_changes_nothing(system, form):
    sample = sample_campaign(system)
    kinds = list(reversed(listed_types(sample.system)))
    assert through(sample, form, sample, kinds).records == sample.records
    empty = Campaign.empty(sample.system, "Empty")
    copy = through(sample, form, empty, sorted(kinds, key=list(sample.records).index))
    for kind in kinds:
        assert exported(copy, Selection(kind), Format.CSV) == exported(sample, Selection(kind), Format.CSV)


@pytest.mark.parametrize("system", GAMES)
def test_a_workbook_holds_every_kind_and_an_empty_one_is_a_template(system):
    empty = Campaign.empty(rule_system(system), "Empty")
    template = exported(empty, Selection(), Format.XLSX)
    assert all(next(sheet.values)[0] == "name" for sheet in load_workbook(io.BytesIO(template)))
    assert bring(empty, template)[0].records == empty.records
    sample = sample_campaign(system)
    copy, _ = bring(empty, exported(sample, Selection(), Format.XLSX))
    assert (copy.of(Weapon), copy.characters.keys()) == (sample.of(Weapon), sample.characters.keys())


@pytest.mark.parametrize("name", ["=1+1", "+1 Sword", "-Axe", "@home", "'=quoted", "#N/A"])
def test_text_never_becomes_a_formula(name):
    campaign = campaign_of(armour=[{"name": name, "class": "light", "notes": name}])
    rows = list(csv.reader(io.StringIO(exported(campaign, Selection("armour"), Format.CSV).decode())))
    assert not any(cell.startswith(("=", "+", "-", "@")) for cell in rows[1])
    cell = load_workbook(io.BytesIO(exported(campaign, Selection("armour"), Format.XLSX))).active["A2"]
    assert (cell.value, cell.data_type) == (name, "s")
    for form in SHEETS:
        assert through(campaign, form, campaign_of(), ["armour"]).of(Armour) == campaign.of(Armour)


def test_notes_too_long_for_a_workbook_are_refused_and_not_cut():
    with pytest.raises(InputError, match='"Gor", notes: is longer than the 32,767'):
        exported(campaign_of({"name": "Gor", "notes": "a" * 40_000}), Selection("characters"), Format.XLSX)


AWKWARD = [
    '"',
    "'",
    ",",
    ";",
    "|",
    "=",
    "-",
    " ",
    " x2",
    " (stowed)",
    "_x000D_",
    "name",
    "none",
    "1.000",
    "é",
    "🐢",
]
NAMES = st.lists(st.sampled_from(AWKWARD), min_size=1, max_size=3).map("".join).filter(str.strip)
NOTES = st.text(max_size=8) | st.lists(st.sampled_from([*AWKWARD, "\r", "\n", "\t", "\0"]), max_size=4).map(
    "".join
)


@pytest.mark.parametrize("form", SHEETS)
@settings(max_examples=25)
@given(NAMES, NAMES, st.lists(NAMES, max_size=3), NOTES, st.booleans())
def test_any_text_comes_back_unchanged(form, name, item, tags, notes, stowed):
    character = {
        "name": name,
        "tags": tags,
        "notes": notes,
        "skills": {item: "Good"},
        "weapons": [{"base": "w", "stowed": stowed}, "w"],
        "armour": "a",
        "gear": [{"name": tag, "count": count} for count, tag in enumerate(tags)],
        "mount": "m",
    }
    campaign = campaign_of(
        character,
        {"id": "m", "name": item},
        weapons=[{"id": "w", "name": item, "skill": name, "matches": "light", "potential": "small"}],
        armour=[{"id": "a", "name": item, "class": "light", "notes": notes}],
    )
    kinds = ["skills", "weapons", "armour", "characters"]
    copy = through(campaign, form, campaign_of(), kinds)

    def without_item_ids(source):
        return [re.sub(r"'id': '[0-9a-f]{16}'", "", repr(each.data())) for each in source.characters.values()]

    assert (copy.of(Weapon), copy.of(Armour)) == (campaign.of(Weapon), campaign.of(Armour))
    assert without_item_ids(copy) == without_item_ids(campaign)


CELLS = st.text(max_size=4) | st.sampled_from([*AWKWARD, "Axe", "Weapon", "1", "x", "d6", "light", "\n", ""])


@pytest.mark.parametrize("system", GAMES)
@given(st.data())
def test_any_table_gives_a_sound_campaign_or_a_refusal(system, data):
    campaign = new_campaign(system, "Camp")
    kind = data.draw(st.sampled_from(list(listed_types(campaign.system))))
    keys = exported(campaign, Selection(kind), Format.CSV).decode().splitlines()[0].split(",")
    headings = ["name", *data.draw(st.lists(st.sampled_from(keys[1:]) | CELLS, max_size=4))]
    rows = data.draw(st.lists(st.lists(CELLS, min_size=1, max_size=len(headings)), max_size=3))
    text, result = "\n".join(map(",".join, [headings, *rows])), campaign
    with suppress(InputError):
        result, _ = bring(campaign, text, kind=kind)
    assert bring(result, exported(result, Selection(), Format.JSON), "in.json")[0].records == result.records


WORKBOOK = workbook(Weapons=[KEYS, *THREE])


@given(
    st.binary(max_size=40)
    | st.text(max_size=40)
    | st.builds(
        repacked,
        st.just(WORKBOOK),
        st.sampled_from([rb' r="A2"', rb"<v>", rb"inlineStr", rb'r="3"']),
        st.sampled_from([b"", b'r="x"', b"<v>e", b"s"]),
    ),
    st.sampled_from(["in.csv", "in.json", "in.txt"]),
)  # fmt: skip
def test_any_bytes_are_read_or_refused_by_name(data, name):
    try:
        report = bring(ORKWORLD, data, name)[1]
    except InputError as error:
        report = str(error)
    assert report.startswith(name)


def test_a_title_beside_a_name_and_remarks_beside_notes_are_ignored():
    after, report = bring(campaign_of(), "Title,Name,Rank,Remarks,Notes\nChief,Gor,3,checked,Tall\n")
    assert (named(after, "Gor").rank, named(after, "Gor").notes) == (3, "Tall")
    assert 'Columns ignored: "Title" and "Remarks".' in report


def test_a_row_of_totals_is_pointed_out():
    assert "row 4 is not a total" in bring(campaign_of(), "name,rank\nGor,1\nNik,2\nTotal,3\n")[1]
    assert "total" not in bring(campaign_of(), "name,rank\nGor,1\nNik,2\n")[1]
