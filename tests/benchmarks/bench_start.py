"""From `armoury` to a painted window and out again, as a whole process."""

import shutil
from functools import partial

from armoury.exchange.starters import sample_campaign
from armoury.systems import GAMES
from tests.benchmarks.crowds import crowd, saved, with_journal
from tests.benchmarks.measuring import HERE, Result, in_yardsticks


def measure(folder):
    yield from _start(folder, "First start, which makes the sample", [], 2, 2)
    for game in GAMES:
        yield from _start(
            folder, f"Start with the sample, {game}", [saved(folder, sample_campaign(game))], 2, 2
        )
    for game in GAMES:
        path = saved(folder, with_journal(crowd(game, 5000), 20_000))
        yield from _start(
            folder, f"Start with 5,000 characters and 20,000 journal entries, {game}", [path], 1.7, 3
        )


def _start(folder, work, arguments, time_target, memory_target):
    ratio = in_yardsticks(
        (HERE / "painted.py", folder / "user", *arguments), runs=9, before=partial(_forget, folder)
    )
    yield Result(work, ratio.seconds, time_target)
    yield Result("  its memory", ratio.memory, memory_target)


def _forget(folder):
    """Without its backups, a campaign is copied on opening, as it is after an evening's edits."""
    for each in (folder / "user", *folder.glob("*.backups")):
        shutil.rmtree(each, ignore_errors=True)
