"""The journal that an interrupted write leaves, made by really killing a writer or starving it of room."""

import os
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

from armoury.campaign.session import Session
from armoury.core.change import Change
from armoury.core.errors import FileError
from armoury.storage.backups import backup_folder
from armoury.storage.campaign_file import CampaignFile
from armoury.storage.rollback import journal_of
from tests.making import campaign_of

posix = pytest.mark.skipif(os.name != "posix", reason="needs a limit on the size of files")
ROWS = 60

WRITER = """
import os, pathlib, sys
from armoury.campaign.session import Session
from armoury.storage import database
from tests.storage.test_rollback import rewrite

def connect(*arguments, real=database.connect):
    connection = real(*arguments)
    connection.execute("PRAGMA cache_size = 1")  # So that pages reach the file before the commit.
    connection.set_trace_callback(stop_at_the_commit)
    return connection

def stop_at_the_commit(statement):
    if statement == "COMMIT":
        print("half written", flush=True)
        sys.stdin.read()

session = Session(pathlib.Path(sys.argv[1]))
database.connect = connect
rewrite(session, sys.argv[2])
"""


def rewrite(session, letter, length=1500):
    sheets = [each.edited({"notes": letter * length}) for each in session.campaign.characters.values()]
    session.apply(Change.between("Notes", session.campaign, session.campaign.with_records(sheets)))


def make(path, letter):
    orcs = ({"name": f"Orc {n}", "notes": letter * 1500} for n in range(ROWS))
    CampaignFile.create(path, campaign_of(*orcs))
    return path


def letters(path):
    return {each.notes[0] for each in CampaignFile(path).load().characters.values()}


def half_written(path, letter):
    command = [sys.executable, "-c", WRITER, path, letter]
    writer = subprocess.Popen(
        command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, cwd=Path(__file__).parents[2]
    )
    assert writer.stdout.readline().strip() == b"half written"
    return writer


@pytest.fixture(scope="module")
def wreck(tmp_path_factory):
    """A campaign of Bs whose writer was killed while making them Xs, among other versions of it."""
    folder = tmp_path_factory.mktemp("wreck")
    session = Session(make(folder / "camp", "a"))
    session.file.copy_to(folder / "older backup")
    shutil.copy(folder / "camp", folder / "older copy")
    rewrite(session, "b")
    session.file.copy_to(folder / "latest backup")
    for name, edits in (("same copy", ""), ("copy edited once", "c"), ("copy edited twice", "cd")):
        copy = Session(Path(shutil.copy(folder / "camp", folder / name)))
        for letter in edits:
            rewrite(copy, letter)
    rewrite(Session(make(folder / "another campaign", "e")), "f")
    with half_written(folder / "camp", "x") as writer:
        writer.kill()
    assert b"x" * 1000 in (folder / "camp").read_bytes()
    return folder


@pytest.fixture
def path(wreck, tmp_path):
    shutil.copytree(wreck, tmp_path, dirs_exist_ok=True)
    return tmp_path / "camp"


def pair(path):
    return path.read_bytes(), journal_of(path).read_bytes()


def kept(path):
    return [pair(each / "campaign") for each in backup_folder(path).iterdir()]


def test_a_half_written_campaign_rolls_back_and_its_bytes_are_kept(path):
    before = pair(path)
    assert letters(path) == {"b"}
    assert not journal_of(path).exists()
    assert kept(path) == [before]


@pytest.mark.parametrize(
    ("other", "letter"),
    [
        ("older backup", "a"),
        ("older copy", "a"),
        ("latest backup", "b"),
        ("same copy", "b"),
        ("copy edited once", "c"),
        ("copy edited twice", "d"),
        ("another campaign", "f"),
    ],
)
def test_a_journal_is_never_played_into_another_file(path, other, letter):
    shutil.copyfile(path.with_name(other), path)
    before = pair(path)
    assert letters(path) == {letter}
    assert path.read_bytes() == before[0]
    assert kept(path) == [before]
    rewrite(Session(path), "z")
    assert letters(path) == {"z"}


def test_a_window_that_is_already_open_is_as_careful(path):
    session = Session(path.with_name("latest backup"))
    shutil.copyfile(journal_of(path), journal_of(session.file.path))
    rewrite(session, "z")
    assert letters(session.file.path) == {"z"}


def finished_but_for_the_journal(path, write):
    """Make a whole write, and put its journal back as if the program had died before deleting it."""
    journal, spare = journal_of(path), path.with_name("spare")
    journal.touch()
    os.link(journal, spare)
    write()
    spare.rename(journal)


@pytest.mark.parametrize("writer", ["this release", "the first release"])
@pytest.mark.parametrize("new_pages", [slice(0, 1), slice(1, 2), slice(0, 2), slice(0, 30), slice(0, None)])
def test_a_commit_that_stopped_after_any_page_rolls_back(tmp_path, writer, new_pages):
    """Some of these files are undamaged as databases, and hold half of an edit."""
    path = make(tmp_path / "camp", "a")
    old, size = path.read_bytes(), 4096

    def as_the_first_release():
        with closing(sqlite3.connect(path)) as connection, connection:
            connection.execute("UPDATE characters SET fields = replace(fields, 'aaa', 'xxx')")
            connection.execute("UPDATE header SET revision = '0123456789abcdef'")

    def leave_the_journal():
        if writer == "this release":
            rewrite(Session(path), "x")
        else:
            as_the_first_release()

    finished_but_for_the_journal(path, leave_the_journal)
    new = path.read_bytes()
    pages = [old[at : at + size] for at in range(0, len(old), size)]
    pages[new_pages] = [new[at : at + size] for at in range(0, len(new), size)][new_pages]
    path.write_bytes(b"".join(pages))
    assert letters(path) == {"a"}


def test_a_journal_that_cannot_mend_the_file_leaves_both_alone(path):
    path.write_bytes(path.read_bytes()[:200] + bytes(50_000))
    before = pair(path)
    with pytest.raises(FileError, match="damaged"):
        CampaignFile(path).load()
    assert pair(path) == before


def test_nothing_is_recovered_until_the_bytes_can_be_kept(path):
    backup_folder(path).write_text("in the way")
    before = pair(path)
    with pytest.raises(FileError, match="camp-journal is needed"):
        CampaignFile(path).load()
    assert pair(path) == before


def test_the_journal_of_a_running_writer_is_left_to_it(tmp_path, monkeypatch):
    monkeypatch.setattr("armoury.storage.database._SECONDS_TO_WAIT_FOR_A_LOCK", 0.05)
    path = make(tmp_path / "camp", "a")
    with half_written(path, "x"), pytest.raises(FileError, match="another program is using it"):
        CampaignFile(path).load()
    assert letters(path) == {"x"}
    assert not backup_folder(path).exists()


def test_a_new_campaign_in_the_place_of_a_wreck_has_no_journal(path):
    CampaignFile.create(path, CampaignFile(path.with_name("older copy")).load(), overwrite=True)
    assert not journal_of(path).exists()
    assert letters(path) == {"a"}


@pytest.fixture
def limit_files_to():
    import resource

    usual = resource.getrlimit(resource.RLIMIT_FSIZE)
    yield lambda size: resource.setrlimit(resource.RLIMIT_FSIZE, (size or usual[0], usual[1]))
    resource.setrlimit(resource.RLIMIT_FSIZE, usual)


@posix
def test_a_write_that_runs_out_of_room_is_taken_back_at_once(tmp_path, limit_files_to):
    session = Session(path := make(tmp_path / "camp", "a"))
    limit_files_to(2 * path.stat().st_size)
    rewrite(session, "x", 100_000)
    limit_files_to(None)
    assert "disk is full" in str(session.trouble)
    assert list(tmp_path.iterdir()) == [path]
    assert letters(Path(shutil.copy(path, tmp_path / "copy"))) == {"a"}


@posix
def test_a_write_that_cannot_be_taken_back_names_its_journal(tmp_path, limit_files_to):
    session = Session(path := make(tmp_path / "camp", "a"))
    last = list(session.campaign.characters.values())[-1].edited({"notes": "x" * 1500})
    limit_files_to(path.stat().st_size // 3)
    session.apply(Change.between("Notes", session.campaign, session.campaign.with_records([last])))
    limit_files_to(None)
    assert f"{journal_of(path)} is needed" in str(session.trouble)
    session.save()
    assert letters(path) == {"a", "x"}
