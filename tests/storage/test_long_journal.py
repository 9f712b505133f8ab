"""A campaign's journal is parsed only as far as it is wanted."""

import sqlite3
from contextlib import closing

from armoury.campaign import editing, experience, journal
from armoury.campaign.links import users_of
from armoury.campaign.session import Session
from armoury.core.records import JournalEntry, Skill
from armoury.storage.campaign_file import CampaignFile
from tests.making import campaign_of, named


def saved(tmp_path):
    entries = [{"name": f"Note {n}", "characters": ["Nik" if n % 10 else "Gor"]} for n in range(100)]
    campaign = campaign_of({"name": "Gor", "skills": {"Axe": "Fair"}}, {"name": "Nik"}, journal=entries)
    CampaignFile.create(tmp_path / "c.armoury", campaign)
    return tmp_path / "c.armoury"


def test_opening_and_editing_read_only_the_entries_that_are_shown(tmp_path, monkeypatch):
    path, read = saved(tmp_path), []
    original = JournalEntry.read
    monkeypatch.setattr(
        JournalEntry, "read", lambda data, where: read.append(data["name"]) or original(data, where)
    )
    session = Session(path)
    axe = named(session.campaign, "Axe", Skill)
    assert users_of(session.campaign, axe)
    session.apply(editing.edit(session.campaign, axe, {"name": "Hatchet"}, "name"))
    gor = named(session.campaign, "Gor")
    session.apply(experience.award(session.campaign, [gor], 1))
    shown = [each.name for each in journal.latest_about(session.campaign, gor.id, 3)]
    assert shown == read == ["Awarded 1 experience", "Note 90", "Note 80"]


def test_deleting_a_character_keeps_their_entries_and_undo_puts_them_back_in(tmp_path):
    session = Session(saved(tmp_path))
    before = dict(session.campaign.of(JournalEntry))
    change = editing.delete_characters(session.campaign, [named(session.campaign, "Gor")])
    session.apply(change)
    assert (
        sum(not each.characters for each in Session(session.file.path).campaign.of(JournalEntry).values())
        == 10
    )
    session.apply(change.reversed())
    assert dict(Session(session.file.path).campaign.of(JournalEntry)) == before


def test_a_damaged_entry_shows_what_it_holds(tmp_path):
    path = saved(tmp_path)
    with closing(sqlite3.connect(path)) as connection, connection:
        connection.execute("UPDATE journal SET fields = '{\"notes\": \"The map is' WHERE name = 'Note 0'")
    first, second, *_ = Session(path).campaign.of(JournalEntry).values()
    assert (first.name, second.name) == ("A damaged entry", "Note 1")
    assert "The map is" in first.notes
