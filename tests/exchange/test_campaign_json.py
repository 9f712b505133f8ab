import copy
import json
import re
from contextlib import suppress

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from armoury.campaign import editing
from armoury.core.errors import InputError
from armoury.core.records import Armour, Skill, Weapon
from armoury.exchange.export import campaign_json
from armoury.exchange.importing import plan_import
from armoury.exchange.starters import new_campaign, sample_campaign
from armoury.systems import GAMES
from tests.making import EXAMPLES, campaign_of, document, named, profile, write_json


@pytest.fixture
def imported(tmp_path):
    def run(campaign=None, **content):
        campaign = campaign or new_campaign(content.get("system", "orkworld"), "Camp")
        return plan_import(campaign, write_json(tmp_path / "in.json", **content)).change.applied_to(campaign)

    return run


EVERYTHING = {
    "name": "Żółw <b>Ωμέγα</b> 🐢",
    "player": True,
    "dead": True,
    "tags": ["a, b", "=SUM(1)"],
    "zhoosha": "Tala",
    "rank": 6,
    "size": "dog",
    "shield": True,
    "attributes": {"Strength": "Legendary+2"},
    "skills": {"Cooking": "Terrible-1"},
    "weapons": ["Axe", "Axe", {"base": "Knife", "name": "Axe", "skill": "Whittling", "stowed": True}],
    "armour": {"base": "Chain", "class": "heavy"},
    "spare_armour": ["Iron Plate"],
    "gear": [{"name": "Onion", "count": 0}],
    "mount": "Deer",
    "injuries": {"left leg": "wound"},
    "injury_penalty": -1,
    "notes": " one\r\ntwo\t",
    "gm_notes": "\x00",
}


@pytest.mark.parametrize("system", GAMES)
def test_each_sample_comes_back_whole(imported, system):
    text = campaign_json(sample_campaign(system))
    assert campaign_json(imported(**json.loads(text))) == text


def test_every_field_comes_back_whole(imported):
    camp = imported(characters=[EVERYTHING, {"name": "Deer"}], house_rules={"bleed_rounds": 3}, name="Other")
    camp = editing.delete_entries(camp, [named(camp, "Chain", Armour)]).applied_to(camp)
    exported = json.loads(campaign_json(camp))
    plain = {
        key: value
        for key, value in EVERYTHING.items()
        if key not in ("weapons", "armour", "spare_armour", "gear", "mount")
    }
    assert plain.items() <= exported["characters"][0].items()
    assert imported(**exported).records == camp.records


def test_importing_the_same_file_twice_changes_nothing(imported):
    once = imported(characters=[EVERYTHING, {"name": "Deer"}])
    assert imported(once, characters=[EVERYTHING, {"name": "Deer"}]).records == once.records


def test_keys_left_out_keep_their_values_and_null_removes_a_nested_one(imported):
    camp = campaign_of(
        {
            "name": "Gor",
            "rank": 3,
            "skills": {"Axe": "Good", "Bow": "Fair", "Club": "Fair"},
            "weapons": ["Axe"],
        }
    )
    gor = named(imported(camp, characters=[{"name": "GOR", "skills": {"axe": "Great", "Bow": None}}]), "Gor")
    assert (gor.rank, len(gor.weapons), gor.data()["skills"]) == (3, 1, {"Axe": "Great", "Club": "Fair"})


def test_an_export_restores_what_has_changed_since(imported):
    camp = campaign_of({"name": "Gor"})
    later = imported(
        camp, characters=[{"name": "Gor", "skills": {"Axe": "Good"}, "injuries": {"head": "hurt"}}]
    )
    assert imported(later, **json.loads(campaign_json(camp))).characters == camp.characters


def test_namesakes_are_added_as_two_and_then_need_ids(imported):
    camp = imported(characters=[{"name": "Orc", "rank": 1}, {"name": "Orc", "rank": 2}])
    first, second = camp.characters
    with pytest.raises(InputError, match=f"{first} or {second}"):
        imported(camp, characters=[{"name": "Orc", "rank": 3}])
    camp = imported(camp, characters=[{"id": second, "rank": 5}, {"id": "new", "name": "Orc"}])
    assert [each.rank for each in camp.characters.values()] == [1, 5, 1]


def test_renaming_by_id_keeps_training_and_old_names_still_resolve(imported):
    camp = campaign_of({"name": "Gor", "skills": {"Axe": "Great"}, "weapons": ["Axe"]})
    skills = [{"id": named(camp, "Axe", Skill).id, "name": "Chopping"}]
    camp = imported(camp, skills=skills, characters=[{"name": "Nik", "skills": {"Axe": "Good"}}])
    assert [list(each.skills) for each in camp.characters.values()] == [["Chopping"], ["Chopping"]]
    assert profile(camp, "Gor").melee_defence.why() == "Chopping Great"


def test_an_entry_is_found_in_the_starter_armoury_even_after_its_namesake_was_renamed(imported):
    camp = imported(weapons=[{"id": "weapon-axe", "name": "Hatchet", "potential": "small"}])
    camp = imported(camp, characters=[{"name": "Gor", "weapons": ["Axe"]}])
    assert profile(camp, "Gor").weapons[0].stats.potential == "average"
    assert named(camp, "Hatchet", Weapon).potential == "small"


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"rank": 7}, "rank: must be a whole number from 1 to 6, not 7"),
        ({"rank": True}, "rank: must be a whole number"),
        ({"size": "vast"}, "size: must be tiny, dog, human, horse, elephant or huge"),
        ({"shield": 3}, "shield: must be true or false"),
        ({"skills": {"Axe": "Amazing"}}, "skills, Axe: must be Terrible, Poor"),
        ({"skills": {"Axe": "Good", "AXE": "Fair"}}, 'skills: "Axe" and "AXE" are the same'),
        ({"skills": ["Axe"]}, "skills: must be an object"),
        ({"attributes": {"Luck": "Good"}}, "attributes, Luck: must be Courage, Cunning"),
        ({"tags": "orks"}, "tags: must be a list"),
        ({"notes": "\ud800"}, "notes: must be text without broken characters"),
        ({"portrait": "me.png"}, "portrait: must be a PNG or JPEG"),
        ({"rnak": 2}, 'rnak: is not a known key. Did you mean "rank"?'),
        ({"weapons": ["Axxe"]}, 'weapons, item 1: there is no weapon "Axxe". Did you mean "Axe"?'),
        (
            {"weapons": [{"base": "Axe", "potential": "huge"}]},
            "weapons, item 1, potential: must be less than",
        ),
        ({"armour": ["Chain"]}, "armour: must be the name of an entry"),
        ({"gear": [{"name": "Rope", "count": -1}]}, "gear, item 1, count: must be a whole number"),
        ({"mount": "Gor"}, "mount: must be another character"),
    ],
)
def test_a_refusal_names_the_record_the_field_and_what_is_allowed(imported, fields, message):
    with pytest.raises(InputError, match=re.escape(f'Character "Gor", {message}')):
        imported(characters=[{"name": "Gor", **fields}])


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "empty"),
        ('{"format": 1,\n "system": }', "line 2"),
        ("[]", "must be an object"),
        ("[" * 100_000, "nested too deeply"),
        ('{"system": "orkworld"}', "format must be 1"),
        ('{"format": 2, "system": "orkworld"}', "newer Armoury"),
        ('{"format": 1, "system": "chess"}', "system must be orkworld"),
        ('{"format": 1, "system": "orkworld", "armor": []}', 'Did you mean "armour"'),
        ('{"format": 1, "system": "orkworld", "name": "a", "name": "b"}', "given twice"),
        ('{"format": 1, "system": "orkworld", "house_rules": {"large_destroy_from": 6}}', "7 or 5"),
    ],
    ids=range(10),
)
def test_a_file_of_the_wrong_shape_says_so(tmp_path, text, message):
    (tmp_path / "in.json").write_text(text)
    with pytest.raises(InputError, match=message):
        plan_import(new_campaign("orkworld", "Camp"), tmp_path / "in.json")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"])
def test_a_file_is_read_however_it_was_saved(tmp_path, encoding):
    text = json.dumps(document(characters=[{"name": "Épée"}]), ensure_ascii=False)
    (tmp_path / "in.json").write_bytes(text.encode(encoding))
    change, report = plan_import(new_campaign("orkworld", "Camp"), tmp_path / "in.json")
    assert change.added()[0].name == "Épée"
    assert ("Windows-1252" in report) == (encoding == "cp1252")


JUNK = st.recursive(
    st.none()
    | st.booleans()
    | st.integers()
    | st.floats()
    | st.text(max_size=5)
    | st.sampled_from(["Axe", "Chain"]),
    lambda inner: (
        st.lists(inner, max_size=2) | st.dictionaries(st.sampled_from(["id", "name", "base", "x"]), inner)
    ),
    max_leaves=4,
)


def places_in(value):
    for key in value if isinstance(value, dict) else range(len(value)):
        yield value, key
        if isinstance(value[key], dict | list):
            yield from places_in(value[key])


@pytest.mark.parametrize("system", GAMES)
@settings(max_examples=150, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.data(), JUNK)
def test_junk_anywhere_is_refused_or_round_trips(imported, system, data, junk):
    content = json.loads((EXAMPLES / f"{system}.json").read_text())
    container, key = data.draw(st.sampled_from(list(places_in(content))[2:]))
    container[key] = copy.deepcopy(junk)
    accepted = None
    with suppress(InputError):
        accepted = imported(**content)
    if accepted:
        assert imported(**json.loads(campaign_json(accepted))).records == accepted.records
