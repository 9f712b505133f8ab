"""The cards of 500 characters, from a campaign file to a PDF, and opening Print with 5,000."""

import statistics
import subprocess
import sys
from base64 import b64encode
from itertools import cycle

from armoury.core.values import picture_bytes
from armoury.exchange.starters import sample_campaign
from armoury.systems import GAMES
from tests.benchmarks.crowds import crowd, saved
from tests.benchmarks.measuring import HERE, YARDSTICK, Result, armoury, cost, in_yardsticks

CARDS = 500


def measure(folder):
    for system in GAMES:
        sample = sample_campaign(system)
        originals = [each for each in sample.characters.values() if each.portrait]
        copies = [
            _copy(each, number)
            for number, each in zip(range(CARDS - len(sample.characters)), cycle(originals))
        ]
        taken = in_yardsticks(
            armoury("print", saved(folder, sample.with_records(copies)), folder / "cards.pdf")
        )
        yield Result(f"Print the cards of {CARDS} characters with portraits, {system}", taken.seconds, 4)
    for system in GAMES:
        path = saved(folder, crowd(system, 5000))
        ratios = [_opening_seconds(folder, path) / cost(YARDSTICK).seconds for _ in range(5)]
        yield Result(f"Open Print with 5,000 characters, {system}", statistics.median(ratios), 0.3)


def _opening_seconds(folder, path):
    return float(subprocess.check_output([sys.executable, HERE / "opening_print.py", folder, path]))


def _copy(character, number):
    """With bytes after the end of its portrait, so that no two are the same and each must be decoded."""
    portrait = b64encode(picture_bytes(character.portrait) + str(number).encode()).decode()
    name = f"{character.name} {number}"
    return character.edited(
        {"id": f"copy-{number}", "name": name, "portrait": f"data:image/png;base64,{portrait}"}
    )
