"""Kills, full disks, read-only folders and other writers, all real."""

import os
import shutil
import sqlite3
import subprocess
import sys
import tempfile
import time
from contextlib import closing, contextmanager
from datetime import datetime, timedelta
from pathlib import Path
from random import Random

import pytest

from armoury.campaign import editing
from armoury.campaign.restoring import fight_of, replace_fight
from armoury.campaign.session import Session
from armoury.core.errors import FileError
from armoury.core.records import FightStep
from armoury.storage.backups import Occasion, back_up, backups_of
from armoury.storage.campaign_file import CampaignFile
from tests.making import campaign_of, named

NOBODY = 65534
ROWS = 300
posix = pytest.mark.skipif(os.name != "posix", reason="needs POSIX permissions and limits")

WRITER = f"""
import itertools, pathlib, sys
from armoury.campaign import editing
from armoury.campaign.session import Session
from armoury.exchange.importing import plan_import

path = pathlib.Path(sys.argv[1])
session, source = Session(path), path.with_suffix(".csv")
for turn in itertools.count(int(session.campaign.settings.name) + 1):
    source.write_text("name,rank,notes\\n" + "".join(f"Orc {{n}},1,{{turn:2000}}x\\n" for n in range({ROWS})))
    session.apply(plan_import(session.campaign, source).change)
    session.apply(editing.edit(session.campaign, session.campaign.settings, dict(name=str(turn)), "name"))
    assert not session.trouble
    print(turn, flush=True)
"""


def make(path):
    CampaignFile.create(path, campaign_of({"name": "Gor"}, {"name": "Nik"}, name="0"))
    return path


@pytest.fixture
def path(tmp_path):
    return make(tmp_path / "camp.armoury")


def note(session, name, text):
    session.apply(editing.edit(session.campaign, named(session.campaign, name), {"notes": text}, "notes"))


def notes(path):
    return [each.notes for each in CampaignFile(path).load().characters.values()]


def test_a_kill_leaves_every_finished_edit_and_no_half_import(path):
    random, journal = Random(1), Path(f"{path}-journal")
    for mid_write in (True, False, True, True):
        with subprocess.Popen([sys.executable, "-c", WRITER, path], stdout=subprocess.PIPE) as writer:
            finished = [int(writer.stdout.readline())]
            while mid_write and writer.poll() is None and not is_large(journal):
                pass
            time.sleep(random.uniform(0, 0.002 if mid_write else 0.1))
            writer.kill()
            finished += map(int, writer.stdout.read().split())
        campaign = CampaignFile(path).load()
        turns = [int(each.notes[:-1]) for each in campaign.characters.values() if each.notes]
        assert turns in ([finished[-1]] * ROWS, [finished[-1] + 1] * ROWS)
        assert finished[-1] <= int(campaign.settings.name) <= turns[0]


def is_large(journal):
    try:
        return journal.stat().st_size > 100_000
    except OSError:
        return False


@posix
def test_a_full_disk_keeps_the_edits_until_there_is_room(path):
    import resource

    session, limits = Session(path), resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (path.stat().st_size, limits[1]))
    try:
        note(session, "Gor", "a" * 500_000)
        with pytest.raises(FileError, match="disk is full"):
            session.save_copy(path.with_name("copy.armoury"))
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert "disk is full" in str(session.trouble)
    assert notes(path) == ["", ""]
    assert list(path.parent.iterdir()) == [path]
    session.save()
    assert notes(path) == ["a" * 500_000, ""]


@contextmanager
def read_only(folder):
    """Root ignores permissions, so it steps down meanwhile."""
    user = os.geteuid()
    folder.chmod(0o555)
    os.seteuid(user or NOBODY)
    try:
        yield
    finally:
        os.seteuid(user)
        folder.chmod(0o755)


@posix
def test_a_read_only_folder_opens_and_keeps_the_edits():
    with tempfile.TemporaryDirectory() as folder:
        path = make(Path(folder, "camp.armoury"))
        path.chmod(0o666)
        session = Session(path)
        with read_only(path.parent):
            assert notes(path) == ["", ""]
            note(session, "Gor", "kept")
            assert "read-only" in str(session.trouble)
            with pytest.raises(FileError, match="backup folder"):
                session.back_up_on_opening()
        session.save()
        assert notes(path) == ["kept", ""]


@pytest.mark.parametrize("replace", [make, lambda path: path.write_text("Dear diary")])
def test_a_file_that_is_replaced_is_noticed_and_never_written(path, replace):
    session = Session(path)
    path.unlink()
    replace(path)
    before = path.read_bytes()
    session.save()
    assert session.trouble
    note(session, "Gor", "mine")
    assert notes(session.back_up(Occasion.CONFLICT)) == ["mine", ""]
    assert path.read_bytes() == before


@pytest.mark.parametrize(("name", "expected"), [("Nik", ["theirs", "ours"]), ("Gor", ["theirs", ""])])
def test_unsaved_edits_join_another_writers_only_if_they_do_not_clash(path, name, expected):
    ours = Session(path)
    note(Session(path), "Gor", "theirs")
    note(ours, name, "ours")
    assert ours.was_changed_elsewhere
    assert ours.carry_edits_to(Session(path)) == (name == "Nik")
    assert notes(path) == expected


def test_another_programs_database_is_not_touched_even_to_tidy_its_log(tmp_path):
    with closing(sqlite3.connect(tmp_path / "live.db", isolation_level=None)) as connection:
        connection.executescript("PRAGMA journal_mode = WAL; CREATE TABLE t (x)")
        for suffix in ("", "-wal"):
            shutil.copy(tmp_path / f"live.db{suffix}", tmp_path / f"copy.db{suffix}")
    before = {each: each.read_bytes() for each in tmp_path.iterdir()}
    with pytest.raises(FileError, match=r"copy\.db: it is not an Armoury campaign"):
        Session(tmp_path / "copy.db")
    assert {each: each.read_bytes() for each in tmp_path.iterdir()} == before


def test_random_damage_opens_or_is_refused_by_name_and_changes_nothing(path):
    random, sound = Random(1), path.read_bytes()
    in_use = [place for place, byte in enumerate(sound) if byte]
    refusals = []
    for _ in range(150):
        data = bytearray(sound)
        data[random.choice(in_use)] = random.randrange(256)
        path.write_bytes(data)
        try:
            Session(path)
        except FileError as error:
            refusals.append(str(error))
        assert path.read_bytes() == data
    assert refusals
    assert all(path.name in each for each in refusals)


def test_opening_makes_a_backup_only_if_the_campaign_has_changed(path):
    for _ in range(2):
        Session(path).back_up_on_opening()
    note(Session(path), "Gor", "later")
    Session(path).back_up_on_opening()
    assert [notes(each.path) for each in backups_of(path)] == [["later", ""], ["", ""]]


def test_backups_thin_with_age_and_the_users_own_files_stay(path):
    moments = [datetime(2030, 1, 1) + timedelta(hours=8 * n) for n in range(3 * 365)]
    mine = back_up(path, Occasion.OPENING, moments[0], Path.touch)
    mine = mine.rename(mine.with_name("Before the dragon.armoury"))
    edited = back_up(path, Occasion.OPENING, moments[2], Path.touch)
    os.utime(edited, (moments[9].timestamp(),) * 2)
    for moment in moments:
        made = back_up(path, Occasion.OPENING, moment, Path.touch)
        os.utime(made, (moment.timestamp(),) * 2)
    kept = [each.made for each in backups_of(path)]
    assert kept[:10] == moments[:-11:-1]
    assert {each.date() for each in moments[-3 * 14 :]} <= {each.date() for each in kept}
    assert {each.month for each in kept} == set(range(1, 13))
    assert len(kept) < 45
    assert mine.exists()
    assert edited.exists()


def test_the_backup_of_a_conflict_is_never_thinned(path):
    moments = [datetime(2030, 1, 1) + timedelta(minutes=n) for n in range(30)] + [datetime(2035, 1, 1)]
    made = []
    for number, moment in enumerate(moments):
        made.append(
            back_up(path, Occasion.CONFLICT if number in (1, 2) else Occasion.IMPORT, moment, Path.touch)
        )
        os.utime(made[-1], (moment.timestamp(),) * 2)
    assert [each.exists() for each in made[:4]] == [True, True, True, False]


def play(session, *names):
    steps = [*fight_of(session.campaign), *(FightStep(name=name, state={}) for name in names)]
    session.apply(replace_fight(session.campaign, steps))


def fight(path):
    return "".join(step.name for step in fight_of(CampaignFile(path).load()))


def end_the_fight(session):
    session.apply(replace_fight(session.campaign, []))


@pytest.mark.parametrize(
    ("they_do", "is_all_carried", "steps", "their_notes"),
    [
        (lambda session: note(session, "Gor", "theirs"), True, "abcde", ["theirs", "ours"]),
        (lambda session: note(session, "Nik", "theirs"), False, "abcde", ["", "theirs"]),
        (end_the_fight, True, "abcde", ["", "ours"]),
        (lambda session: play(session, "x"), False, "abx", ["", "ours"]),
    ],
)
def test_a_fight_carries_over_unless_the_other_writer_played_on(
    path, they_do, is_all_carried, steps, their_notes
):
    ours = Session(path)
    play(ours, "a", "b")
    they_do(Session(path))
    play(ours, "c", "d")
    note(ours, "Nik", "ours")
    play(ours, "e")
    assert ours.carry_edits_to(Session(path)) == is_all_carried
    assert (fight(path), notes(path)) == (steps, their_notes)


def test_a_fight_that_was_ended_here_stays_ended(path):
    ours = Session(path)
    play(ours, "a")
    note(Session(path), "Gor", "theirs")
    end_the_fight(ours)
    assert ours.carry_edits_to(Session(path))
    assert fight(path) == ""
