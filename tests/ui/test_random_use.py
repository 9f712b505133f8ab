"""Seeded random use of the window, and kills in the middle of saving what it did.

For longer and wilder runs, name the seeds: `ARMOURY_SEEDS=1-20 pytest tests/ui/test_random_use.py`.
"""

import json
import os
import pickle
import secrets
import subprocess
import sys
from itertools import accumulate
from pathlib import Path
from random import Random
from types import SimpleNamespace

import pytest
from PySide6.QtCore import QTimer

from armoury.campaign.forecast import forecast
from armoury.campaign.session import Session
from armoury.campaign.simulation import Simulation
from armoury.core.errors import ArmouryError
from armoury.core.history import History
from armoury.core.records import FightStep
from armoury.exchange.export import campaign_json
from armoury.exchange.importing import campaign_at
from armoury.exchange.starters import sample_campaign
from armoury.storage.campaign_file import CampaignFile
from armoury.systems import GAMES
from armoury.ui.encounters.watcher import ForecastWatcher, Report
from tests.ui.clicker import Clicker

FIRST, _, LAST = os.environ.get("ARMOURY_SEEDS", "0").partition("-")
OUTSIDE_UNDO = (FightStep.kind, History.kind)

REPLAYER = """
import pathlib, pickle, sys
from armoury.campaign.session import Session

session = Session(pathlib.Path(sys.argv[1]))
for change in pickle.load(sys.stdin.buffer):
    session.apply(change)
    assert not session.trouble
    print(flush=True)
"""


@pytest.fixture
def one_fight_forecasts(monkeypatch):
    """They are played here and at once. Starting their processes would take longer than the test."""
    workers = SimpleNamespace(
        forecasting=lambda campaign, plan: iter([forecast(campaign, plan._replace(fights=1))]),
        replaying=lambda campaign, plan, number: iter([Simulation(campaign, plan).log(number)]),
    )

    def follow(watcher, work):
        try:
            report = Report(next(work(workers), None), done=True)
        except ArmouryError as error:
            report = Report(done=True, problem=str(error))
        QTimer.singleShot(0, watcher, lambda: watcher.reported.emit(report))

    monkeypatch.setattr(ForecastWatcher, "follow", follow)


@pytest.fixture
def writes(monkeypatch):
    """Each change that is written to a file."""
    made, write = [], CampaignFile.write

    def noting(file, change, result):
        write(file, change, result)
        made.append(change)

    monkeypatch.setattr(CampaignFile, "write", noting)
    return made


def contents(campaign, leaving_out=()):
    return {kind: list(each.values()) for kind, each in campaign.records.items() if kind not in leaving_out}


@pytest.mark.qt_log_ignore("event not accepted by receiving widget", extend=True)
@pytest.mark.usefixtures("one_fight_forecasts")
@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("seed", range(int(FIRST), int(LAST or FIRST) + 1))
def test_random_use_reopens_undoes_and_survives_kills(start, writes, tmp_path, monkeypatch, seed, game):
    ids, dice = Random(seed), Random(seed)
    monkeypatch.setattr(secrets, "token_hex", lambda length: ids.randbytes(length).hex())
    first = sample_campaign(game)
    user = start(first, lambda each: each.throw(dice))
    clicker, document = Clicker(user, tmp_path, f"{game} {seed}", wild=seed > 0), user.workspace.document

    def check_the_file():
        assert not document.session.trouble
        assert contents(user.on_disk) == contents(user.campaign)

    try:
        clicker.run(*((20, 2) if clicker.wild else (6, 1)), check_the_file)
    finally:
        print(*(f"wrote {each.label}" for each in writes), *clicker.trail, sep="\n")
    assert clicker.wild or clicker.reached == set(clicker.places())
    last, changes = user.campaign, list(writes)

    (tmp_path / "all.json").write_text(exported := campaign_json(last), encoding="utf-8")
    assert json.loads(campaign_json(campaign_at(tmp_path / "all.json"))) == json.loads(exported)

    user.window.hide()
    history, place = document.history, document.history.index()
    with document.session.saving_as_one():
        history.setIndex(0)
    assert contents(user.on_disk, OUTSIDE_UNDO) == contents(first, OUTSIDE_UNDO)
    with document.session.saving_as_one():
        history.setIndex(place)
    assert contents(user.on_disk, OUTSIDE_UNDO) == contents(last, OUTSIDE_UNDO)

    widest = max(range(len(changes)), key=lambda at: len({edit.kind for edit in changes[at].edits}))
    others = clicker.random.choices(range(len(changes)), k=4 if clicker.wild else 0)
    for number in (widest, *others):
        kill_while_writing(tmp_path / "killed.armoury", first, changes, number)


def kill_while_writing(path, first, changes, number):
    """Another program makes the changes from that one on, and is killed as soon as it has a journal."""
    states = list(accumulate(changes, lambda campaign, change: change.applied_to(campaign), initial=first))
    CampaignFile.create(path, states[number], overwrite=True)
    pipe, journal = subprocess.PIPE, Path(f"{path}-journal")
    with subprocess.Popen([sys.executable, "-c", REPLAYER, path], stdin=pipe, stdout=pipe) as writer:
        writer.stdin.write(pickle.dumps(changes[number:]))
        writer.stdin.close()
        while writer.poll() is None and not journal.exists():
            pass
        assert not writer.poll()
        writer.kill()
        finished = number + len(writer.stdout.readlines())
    assert contents(Session(path).campaign) in map(contents, states[finished : finished + 2])
