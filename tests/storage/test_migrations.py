import json
import shutil
import sqlite3
from contextlib import closing

import pytest

from armoury.campaign import editing
from armoury.campaign.session import Session
from armoury.core.errors import FileError
from armoury.exchange.export import campaign_json
from armoury.storage.backups import Occasion, backups_of
from armoury.storage.migrations import MIGRATIONS, current_format
from armoury.systems import GAMES
from tests.storage.freeze import FROZEN

NOW = current_format()


def holds(found, expected):
    """Later formats may add keys."""
    if isinstance(expected, dict):
        return all(key in found and holds(found[key], value) for key, value in expected.items())
    if isinstance(expected, list):
        return len(found) == len(expected) and all(map(holds, found, expected))
    return found == expected


def version(path):
    with closing(sqlite3.connect(path)) as connection:
        return connection.execute("PRAGMA user_version").fetchone()[0]


def add_someone(session):
    session.apply(editing.add(session.campaign, "characters"))


def shout(connection):
    connection.exec_driver_sql("CREATE TABLE extra (x)")
    connection.exec_driver_sql("UPDATE characters SET name = upper(name)")


@pytest.fixture
def path(tmp_path):
    return shutil.copyfile(FROZEN / f"orkworld-{NOW}.sqlite", tmp_path / "old.armoury")


@pytest.mark.parametrize("number", range(1, NOW + 1))
@pytest.mark.parametrize("system", GAMES)
def test_a_file_of_every_format_opens_whole_and_takes_edits(tmp_path, system, number):
    frozen = FROZEN / f"{system}-{number}.sqlite"
    session = Session(shutil.copyfile(frozen, tmp_path / "old.armoury"))
    expected = json.loads(frozen.with_suffix(".json").read_bytes())
    assert holds(json.loads(campaign_json(session.campaign)), expected)
    add_someone(session)
    assert (session.trouble, version(session.file.path)) == (None, NOW)


def test_reading_leaves_an_old_file_alone_and_writing_backs_it_up_then_migrates(path, monkeypatch):
    before = path.read_bytes()
    monkeypatch.setitem(MIGRATIONS, NOW + 1, shout)
    monkeypatch.setitem(MIGRATIONS, NOW + 2, lambda each: each.exec_driver_sql("DROP TABLE extra"))
    session = Session(path)
    assert all(each.name.isupper() for each in session.campaign.characters.values())
    assert path.read_bytes() == before
    add_someone(session)
    (backup,) = backups_of(path)
    assert (backup.occasion, version(backup.path), version(path)) == (Occasion.MIGRATION, NOW, NOW + 2)
    assert Session(path).campaign.records == session.campaign.records


def test_a_migration_that_fails_changes_nothing(path, monkeypatch):
    before = path.read_bytes()
    monkeypatch.setitem(MIGRATIONS, NOW + 1, shout)
    session = Session(path)
    monkeypatch.setitem(MIGRATIONS, NOW + 2, lambda each: each.exec_driver_sql("DROP TABLE absent"))
    add_someone(session)
    assert session.trouble
    with pytest.raises(FileError, match=r"old\.armoury"):
        Session(path)
    assert path.read_bytes() == before
