"""Names, places and leftovers of the files that Armoury writes."""

import errno
import os
import stat
import subprocess
import sys
import time
from contextlib import closing
from pathlib import Path, PurePosixPath, PureWindowsPath

import pytest

from armoury.campaign.session import Session
from armoury.core.errors import FileError
from armoury.storage.campaign_file import CampaignFile
from armoury.storage.database import address_of, connect
from armoury.storage.whole_file import replacing
from tests.making import campaign_of, named

windows = pytest.mark.skipif(os.name != "nt", reason="only Windows does this")

COPIER = """
import pathlib, sys
from armoury.storage.whole_file import replacing

with replacing(pathlib.Path(sys.argv[1])) as scratch:
    scratch.write_text("half")
    pathlib.Path(f"{scratch}-journal").touch()
    print(flush=True)
    sys.stdin.read()
"""


@pytest.fixture
def path(tmp_path):
    CampaignFile.create(tmp_path / "camp.armoury", campaign_of({"name": "Gor"}))
    return tmp_path / "camp.armoury"


def write(path):
    with replacing(path) as scratch:
        scratch.write_text("new")


def test_a_commit_is_flushed_so_as_to_survive_a_power_cut(path):
    with closing(connect(path)) as connection:
        asked = ("synchronous", "fullfsync", "journal_mode")
        assert [connection.execute(f"PRAGMA {each}").fetchone()[0] for each in asked] == [3, 1, "delete"]


@pytest.mark.parametrize("later", [Session, lambda path: write(path.with_name("export.json"))])
def test_what_a_killed_copy_leaves_is_cleared_once_it_is_old(path, later):
    command = [sys.executable, "-c", COPIER, path.with_name("copy.armoury")]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as copier:
        copier.stdout.readline()
        copier.kill()
    mine = path.with_name(".armoury-my-notes.tmp")
    mine.touch()
    later(path)
    hidden = list(path.parent.glob(".*"))
    assert len(hidden) == 3
    for each in hidden:
        os.utime(each, (time.time() - 2 * 3600,) * 2)
    later(path)
    assert list(path.parent.glob(".*")) == [mine]


@pytest.mark.parametrize(
    ("place", "address"),
    [
        (PureWindowsPath(r"\\server\share\my camp"), "file:////server/share/my%20camp"),
        (PureWindowsPath(r"C:\Games\#1 100%"), "file:///C:/Games/%231%20100%25"),
        (PurePosixPath("/home/é?"), "file:///home/%C3%A9%3F"),
    ],
)
def test_an_address_has_no_host_name(place, address):
    assert address_of(place) == address


def test_a_campaign_opens_by_a_path_that_starts_with_two_slashes(path):
    """On Windows, through the share that every computer has for each of its drives."""
    shared = Path(rf"\\localhost\{path.drive[0]}${str(path)[2:]}" if os.name == "nt" else f"/{path}")
    if not os.path.lexists(shared):
        pytest.skip("this computer does not share its drives")
    assert named(Session(shared).campaign, "Gor")


@windows
def test_a_file_that_is_open_in_another_program_says_so(path):
    with path.open("rb"), pytest.raises(FileError, match="Close it in the other program"):
        write(path)
    assert list(path.parent.iterdir()) == [path]
    assert named(Session(path).campaign, "Gor")


@pytest.mark.parametrize(
    ("mode", "advice"),
    [(stat.S_IREAD | stat.S_IWRITE, "Close it in the other program"), (stat.S_IREAD, "read-only")],
)
def test_a_file_that_cannot_be_replaced_says_why(path, monkeypatch, mode, advice):
    def refuse(*_):
        raise PermissionError(errno.EACCES, "Access is denied")

    path.chmod(mode)
    monkeypatch.setattr(Path, "replace", refuse)
    with pytest.raises(FileError, match=advice):
        write(path)
    assert list(path.parent.iterdir()) == [path]


def test_a_name_too_long_for_the_disk_is_refused_in_words(path, armoury):
    long = path.with_name("a" * 300 + ".json")
    ran = armoury("export", path, long)
    assert (ran.status, "Cannot write" in ran.err) == (1, True)
    with pytest.raises(FileError, match="Cannot write"):
        Session(path).save_copy(long)
    assert list(path.parent.iterdir()) == [path]


def test_a_campaign_needs_a_name_with_room_for_its_journal(tmp_path):
    with pytest.raises(FileError, match="Choose a shorter name"):
        CampaignFile.create(tmp_path / ("a" * 245 + ".armoury"), campaign_of())
