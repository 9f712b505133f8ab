"""The cards of 500 characters, many of whom take two, from a campaign file to a PDF, as a whole process."""

from base64 import b64encode
from itertools import cycle

from armoury.core.values import picture_bytes
from armoury.exchange.starters import sample_campaign
from armoury.systems import GAMES
from tests.benchmarks.crowds import saved
from tests.benchmarks.measuring import Result, armoury, in_yardsticks

CARDS = 500


def measure(folder):
    for system in GAMES:
        sample = sample_campaign(system)
        originals = list(sample.characters.values())
        copies = [
            _copy(each, number) for number, each in zip(range(CARDS - len(originals)), cycle(originals))
        ]
        taken = in_yardsticks(
            armoury("print", saved(folder, sample.with_records(copies)), folder / "cards.pdf")
        )
        yield Result(f"Print the cards of {CARDS} characters with portraits, {system}", taken.seconds, 4)


def _copy(character, number):
    """With bytes after the end of its portrait, so that no two are the same and each must be decoded."""
    portrait = b64encode(picture_bytes(character.portrait) + str(number).encode()).decode()
    name = f"{character.name} {number}"
    return character.edited(
        {"id": f"copy-{number}", "name": name, "portrait": f"data:image/png;base64,{portrait}"}
    )
