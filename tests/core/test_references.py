import json
import shutil
import sqlite3
from contextlib import closing

import pytest

from armoury.campaign import editing
from armoury.campaign.links import users_of
from armoury.campaign.session import Session
from armoury.core.errors import InputError
from armoury.core.records import Ability, Gear, JournalEntry
from armoury.exchange.export import campaign_json
from armoury.exchange.selection import Selection
from tests.exchange.bringing import bring
from tests.making import campaign_of, named, profile
from tests.storage.freeze import FROZEN


def test_a_journal_entry_names_characters_and_outlives_them():
    campaign = campaign_of(
        {"name": "A"}, {"name": "B"}, journal=[{"name": "Feast", "characters": ["a", "B"]}]
    )
    after = editing.delete_characters(campaign, [named(campaign, "A")]).applied_to(campaign)
    assert named(after, "Feast", JournalEntry).characters == (named(after, "B").id,)
    with pytest.raises(InputError, match="not among this campaign's characters"):
        editing.save(after, "Bring back", named(campaign, "Feast", JournalEntry))
    with pytest.raises(InputError, match='there is no character "C"'):
        campaign_of(journal=[{"name": "Feast", "characters": ["C"]}])
    with pytest.raises(InputError, match="date: must be a date such as"):
        campaign_of(journal=[{"name": "Feast", "date": "2026-02-30"}])


def test_a_character_file_brings_what_its_abilities_and_weapons_refer_to():
    campaign = campaign_of(
        {"name": "A", "abilities": ["Keen Nose"], "weapons": ["Bodkin Arrow"], "gear": ["Torch", "Pebble"]},
        gear=[{"name": "Torch"}, {"name": "Rope"}],
    )
    sent = json.loads(campaign_json(campaign, Selection(character_ids=[named(campaign, "A").id])))
    names = {kind: {each["name"] for each in sent[kind]} for kind in ("abilities", "skills", "gear")}
    assert names == {"abilities": {"Keen Nose"}, "skills": {"Bow", "Tracking"}, "gear": {"Bodkins", "Torch"}}
    assert [each.name for each in users_of(campaign, named(campaign, "Bodkins", Gear))] == ["Bodkin Arrow"]


@pytest.mark.parametrize(
    ("edit", "expected"),
    [
        ({}, ["Wary", "Second Sight"]),
        ({"perks": ["Second Sight", "Brawler"]}, ["Second Sight", "Brawler"]),
        ({"abilities": ["Wary", "Brawler"]}, ["Wary", "Brawler"]),
    ],
)
def test_an_edit_to_either_list_of_exported_perks_counts(edit, expected):
    campaign = campaign_of({"name": "A", "perks": ["wary", "Second Sight"]}, system="mythmaster")
    exported = json.loads(campaign_json(campaign))
    assert exported["characters"][0]["perks"] == ["Wary", "Second Sight"]
    exported["characters"][0] |= edit
    after, _ = bring(campaign, json.dumps(exported), "edited.json")
    assert [each.label for each in profile(after, "A").abilities] == expected


def test_format_1_perks_become_abilities_with_the_same_ids_when_read_and_when_written(tmp_path):
    path = shutil.copyfile(FROZEN / "mythmaster-1.sqlite", tmp_path / "old.armoury")
    with closing(sqlite3.connect(path)) as connection, connection:
        for name, perks in (("Grukka", ["Lucky", "ranged parry"]), ("Dapple", ["lucky", "LUCKY"])):
            query = "UPDATE characters SET fields = json_set(fields, '$.perks', json(?)) WHERE name = ?"
            connection.execute(query, (json.dumps(perks), name))
    session = Session(path)
    session.apply(editing.edit(session.campaign, named(session.campaign, "Grukka"), {"money": 3}, "money"))
    campaign = Session(path).campaign
    assert campaign.records == session.campaign.records
    assert len(campaign.of(Ability)) == 3
    roles = [each.stats.role for each in profile(campaign, "Grukka").abilities]
    assert roles == ["ordinary", "ranged parry", "weapon mastery"]
    assert len(named(campaign, "Dapple").abilities) == 1
