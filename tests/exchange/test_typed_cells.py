"""Abilities, effects, conditions, prices and the journal, as people type them in a spreadsheet."""

import io
from datetime import datetime

import openpyxl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from armoury.core.errors import InputError
from armoury.core.records import Ability, Gear, JournalEntry, Weapon
from armoury.exchange.export import Format, exported
from armoury.exchange.selection import Selection
from armoury.exchange.sheets.effects import conditions_text, read_conditions
from armoury.exchange.starters import new_campaign
from armoury.systems import GAMES
from tests.exchange.bringing import bring
from tests.making import campaign_of, named

CAMP = campaign_of({"name": "Gor", "skills": {"Stealth": "Good"}}, {"name": "Nik, the Red"})
DARK = {"on": "Stealth", "by": 1, "when": "in the dark"}
CLUMSY = {"on": "defence", "by": -2, "when": ""}


def table(*rows):
    return "\n".join("\t".join(row) for row in rows)


def taken(*rows, campaign=CAMP, **reading):
    return bring(campaign, table(*rows), "in.tsv", **reading)


@pytest.mark.parametrize(
    "cell",
    [
        "Stealth +1 when in the dark; defence -2",
        "stealth+1 (in the dark), Defense −2",
        "+1 to Stealth if in the dark; -2 defence",
        "+1 Stealth (in the dark), −2 defence",
        "Stealth: + 1 in the dark;defence – 2;",
    ],
)
def test_effects(cell):
    after, _ = taken(("Ability", "Category", "Effects"), ("Lurker", "Gift", cell))
    assert named(after, "Lurker", Ability).data()["effects"] == [DARK, CLUMSY]


@pytest.mark.parametrize(
    ("cell", "conditions"),
    [
        ("Cold, Blind (2 rounds)", [("Cold", None, []), ("Blind", 2, [])]),
        (
            "Cold for 1 round: Stealth +1 when in the dark, defence -2; Wet",
            [("Cold", 1, [DARK, CLUMSY]), ("Wet", None, [])],
        ),
        ("—", []),
    ],
)
def test_conditions(cell, conditions):
    rows = ("name", "conditions"), ("Gor", cell)
    after, _ = taken(*rows)
    found = named(after, "Gor").data()["conditions"]
    assert [(each["name"], each["rounds"], each["effects"]) for each in found] == conditions
    assert taken(*rows, campaign=after)[0].records == after.records


@pytest.mark.parametrize(
    ("heading", "cell", "message"),
    [
        ("effects", "Sees well", '"Sees well" is not an effect'),
        ("effects", "attack 2", "an amount with its sign"),
        ("effects", "Stelth +1", 'no trait "Stelth". Did you mean "Stealth"'),
        ("conditions", "Cold: attack -1; defence -1", "commas between its effects"),
        ("money", "-5", "a whole number from 0"),
        ("date", "3/4/2026", "could be 2026-03-04 or 2026-04-03"),
        ("date", "Tuesday", "must be a date such as"),
        ("gm_only", "maybe", "must be yes or no"),
    ],
)
def test_a_refusal_names_the_row_and_the_cause(heading, cell, message):
    category = [("category", "gift")] if heading == "effects" else []
    with pytest.raises(InputError, match=f"Row 2.*{message}"):
        taken(*zip(("name", "New"), (heading, cell), *category, strict=True))


PIECES = ["a", "when", "if", " ", ",", ";", ":", '"', "(", ")", "+1", "-", "for", "2 rounds", "defense", "to"]
NAMES = st.lists(st.sampled_from(PIECES), min_size=1, max_size=5).map(
    lambda each: " ".join("".join(each).split())
)
EFFECTS = st.fixed_dictionaries({"on": NAMES.filter(bool), "by": st.integers(-9, 9), "when": NAMES})
CONDITIONS = st.fixed_dictionaries(
    {
        "name": NAMES.filter(bool),
        "effects": st.lists(EFFECTS, max_size=2),
        "rounds": st.sampled_from([None, 1, 3]),
    }
)


@settings(max_examples=250)
@given(st.lists(CONDITIONS, max_size=2))
def test_any_names_come_back_unchanged(conditions):
    assert read_conditions(conditions_text(conditions)) == conditions


@pytest.mark.parametrize(
    ("cell", "price", "remark"),
    [
        ("15", 15, ""),
        ("15 gp", 15, "was read as 15"),
        ("$1,200", 1200, "was read as 1200"),
        ("1.500", 1500, "was read as 1500"),
        ("2.5", 7, "left out"),
        ("5K", 7, "left out"),
        ("varies", 7, "left out"),
    ],
)
def test_a_price_from_another_games_table_is_explained_and_refuses_nothing(cell, price, remark):
    priced, _ = taken(("Gear", "Price"), ("Rope", "7"))
    after, report = taken(("Gear", "Cost"), ("Rope", cell), campaign=priced)
    assert named(after, "Rope", Gear).price == price
    assert remark in report
    assert ("Row 2" in report) == bool(remark)


@pytest.mark.parametrize(
    "cell", ["2026-03-31", "31/03/2026", "3/31/2026", "31.3.2026", "31 March 2026", "Mar 31, 2026"]
)
def test_a_journal(cell):
    rows = ("Title", "Date", "Day", "Who", "Secret"), ("Rest", cell, "4", 'gor; "Nik, the Red"', "x")
    after, _ = taken(*rows, ("Rest", cell, "5", "", ""))
    first, second = after.of(JournalEntry).values()
    assert (first.date, first.day, first.gm_only, second.gm_only) == ("2026-03-31", 4, True, False)
    assert first.characters == tuple(CAMP.characters)
    assert taken(*rows, campaign=after)[0].records == after.records


@pytest.mark.parametrize(("other", "date"), [("31/3/2026", "2026-04-03"), ("3/31/2026", "2026-03-04")])
def test_another_date_in_the_column_shows_whether_the_day_comes_first(other, date):
    after, _ = taken(("Title", "Date"), ("Rest", "3/4/2026"), ("March", other))
    assert named(after, "Rest", JournalEntry).date == date


def test_a_workbooks_date_is_a_date_in_the_journal():
    book, data = openpyxl.Workbook(), io.BytesIO()
    book.active.append(["Title", "Date"])
    book.active.append(["Rest", datetime(2026, 3, 4)])
    book.save(data)
    assert named(bring(CAMP, data.getvalue(), "in.xlsx")[0], "Rest", JournalEntry).date == "2026-03-04"


@pytest.mark.parametrize("form", [Format.XLSX, Format.CSV])
@pytest.mark.parametrize("game", GAMES)
def test_everything_goes_out_and_into_another_campaign(game, form):
    blank = new_campaign(game, "Blank")
    ability_type, weapon = blank.system.record_types["abilities"], next(iter(blank.of(Weapon).values()))
    category = next(iter(ability_type.model_fields["category"].annotation))
    effects = [CLUMSY, {"on": blank.system.attributes[0], "by": 1, "when": "wet, or cold"}]
    full = campaign_of(
        {"name": "Gor", "abilities": ["Odd; very"], "experience": 12, "money": 1500, "move": 3,
         "weapons": [weapon.name], "gear": [{"name": "Darts", "count": 9}],
         "conditions": [{"name": "Cold", "rounds": 2, "effects": effects}]},
        system=game,
        gear=[{"name": "Darts", "price": 3, "notes": "Sharp"}],
        abilities=[{"name": "Odd; very", "category": category, "cost": 2, "effects": effects}],
        weapons=[weapon.data() | {"price": 40, "ammunition": "Darts", "consumed": True}],
        journal=[{"name": "Rest", "characters": ["Gor"], "day": 3, "notes": "a\nb", "gm_only": True}],
    )  # fmt: skip
    kinds = ["skills", "gear", "abilities", "weapons", "characters", "journal"]
    arrived = type(full).empty(full.system, "Empty")
    for kind in [""] if form is Format.XLSX else kinds:
        arrived, _ = bring(
            arrived, exported(full, Selection(kind), form), "in", kind=kind * (kind == "skills")
        )

    def without_item_ids(value):
        if isinstance(value, list):
            return list(map(without_item_ids, value))
        return (
            {key: without_item_ids(each) for key, each in value.items() if key != "id"}
            if isinstance(value, dict)
            else value
        )

    for kind in kinds:
        ours, theirs = ([each.data() for each in side.records[kind].values()] for side in (full, arrived))
        assert without_item_ids(theirs) == without_item_ids(ours)


def test_ranges_as_other_games_write_them():
    rows = [
        ("Flatbow", "12/24/48", "2d6"),
        ("Dart", '8"', "Str+d4"),
        ("Prod", "Melee", "2d4"),
        ("Cosh", "0", "Str+d4"),
    ]
    after, _ = taken(("Weapon", "Range", "Damage"), *rows, campaign=new_campaign("primal-dawn", "Camp"))
    found = [named(after, name, Weapon) for name, *_ in rows]
    assert [(each.range, each.skill == "Ranged") for each in found] == [
        (48, True),
        (8, True),
        (None, False),
        (None, False),
    ]
