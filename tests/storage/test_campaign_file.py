import os
import sqlite3
import subprocess
import sys
from contextlib import closing
from datetime import datetime

import pytest

from armoury.campaign import editing
from armoury.campaign.session import Session
from armoury.core.errors import FileError
from armoury.exchange.export import campaign_json
from armoury.exchange.starters import sample_campaign
from armoury.storage.backups import Occasion
from armoury.storage.campaign_file import CampaignFile
from tests.making import campaign_of, named


@pytest.fixture
def path(tmp_path):
    """Its name has what is special in a URI, but for the question mark that Windows forbids."""
    path = tmp_path / ("odd name #1 100%.armoury" if os.name == "nt" else "odd name? #1 100%.armoury")
    CampaignFile.create(path, sample_campaign("orkworld"))
    return path


def rename(session, old, new):
    session.apply(editing.edit(session.campaign, named(session.campaign, old), {"name": new}, "name"))


def on_disk(path):
    return campaign_json(CampaignFile(path).load())


def run_sql(path, statement):
    with closing(sqlite3.connect(path)) as connection, connection:
        connection.execute(statement)


def test_an_edit_is_on_disk_at_once_and_in_the_one_file(path):
    session = Session(path)
    rename(session, "Old Mawg", "Older Mawg")
    assert on_disk(path) == campaign_json(session.campaign)
    assert list(path.parent.iterdir()) == [path]


def test_undoing_a_deletion_puts_the_record_back_in_its_place(path):
    session, before = Session(path), on_disk(path)
    change = editing.delete_characters(session.campaign, [named(session.campaign, "Old Thunder")])
    session.apply(change)
    assert "Old Thunder" not in on_disk(path)
    session.apply(change.reversed())
    assert on_disk(path) == campaign_json(session.campaign) == before


def test_edits_that_cannot_be_saved_wait_for_a_retry_or_a_copy(path, tmp_path):
    session = Session(path)
    away = path.rename(tmp_path / "away")
    rename(session, "Old Mawg", "Older Mawg")
    rename(session, "Nik Quickfoot", "Nik")
    assert "missing" in str(session.trouble)
    assert not path.exists()
    session.save_copy(tmp_path / "copy.armoury")
    away.rename(path)
    session.save()
    assert session.trouble is None
    assert on_disk(path) == on_disk(tmp_path / "copy.armoury") == campaign_json(session.campaign)


def test_a_second_writer_is_stopped(path):
    first, second = Session(path), Session(path)
    rename(first, "Old Mawg", "First")
    rename(second, "Old Mawg", "Second")
    assert "another window or program" in str(second.trouble)
    assert on_disk(path) == campaign_json(first.campaign)


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda path: path.write_text("Dear diary, " * 50), "not an Armoury campaign"),
        (lambda path: path.write_bytes(b""), "not an Armoury campaign"),
        (lambda path: path.write_bytes(path.read_bytes()[:9000]), "damaged"),
        (lambda path: run_sql(path, "PRAGMA user_version = 99"), "newer Armoury"),
        (lambda path: run_sql(path, "UPDATE characters SET fields = '['"), "damaged"),
        (lambda path: run_sql(path, "DELETE FROM weapons"), "damaged"),
        (lambda path: run_sql(path, "DROP TABLE skills"), "damaged"),
        (lambda path: run_sql(path, "UPDATE header SET system = 'chess'"), "Update Armoury"),
    ],
)
def test_a_file_that_cannot_be_opened_says_why_and_is_left_alone(path, spoil, cause):
    spoil(path)
    before = path.read_bytes()
    with pytest.raises(FileError, match=cause):
        CampaignFile(path).load()
    assert path.read_bytes() == before


def test_backups_made_in_one_second_are_all_kept(path):
    moment = datetime(2030, 1, 2, 3, 4, 5)
    backups = {Session(path, lambda: moment).back_up(Occasion.IMPORT) for _ in range(2)}
    assert [on_disk(backup) for backup in backups] == [on_disk(path)] * 2


def test_a_campaign_opens_without_loading_what_only_saving_needs(tmp_path):
    CampaignFile.create(path := tmp_path / "a.armoury", sample_campaign("fudge"))
    script = f"""
import sys, pathlib
from armoury.campaign import editing, session
opened = session.Session(pathlib.Path({str(path)!r}))
opened.back_up_on_opening()
print("sqlalchemy" in sys.modules)
opened.apply_or_raise(editing.add(opened.campaign, "characters", {{"name": "Newcomer"}}))
"""
    ran = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True)
    assert ran.stdout.strip() == "False"
    assert "Newcomer" in [each.name for each in CampaignFile(path).load().characters.values()]


def test_a_refused_file_is_let_go_while_its_error_is_still_on_show(tmp_path):
    crowd = campaign_of(*({"name": f"Ork {number}"} for number in range(150)))
    CampaignFile.create(path := tmp_path / "a.armoury", crowd)
    run_sql(path, "UPDATE characters SET fields = '[' WHERE name = 'Ork 1'")
    with pytest.raises(FileError, match="damaged") as kept:
        CampaignFile(path).load()
    with closing(sqlite3.connect(path, timeout=0)) as other:
        other.execute("BEGIN EXCLUSIVE")
        assert other.in_transaction
    assert "Ork 1" in str(kept.value)
