"""500 character cards, from a campaign file to a PDF, as a whole process."""

from base64 import b64encode
from itertools import cycle

from armoury.core.values import picture_bytes
from armoury.exchange.starters import sample_campaign
from armoury.storage.campaign_file import CampaignFile
from armoury.systems import GAMES
from tests.benchmarks.measuring import Result, seconds

CARDS = 500


def measure(folder, yardstick):
    for system in GAMES:
        sample = sample_campaign(system)
        originals = list(sample.characters.values())
        copies = [
            _copy(each, number) for number, each in zip(range(CARDS - len(originals)), cycle(originals))
        ]
        path = folder / f"{system}.armoury"
        CampaignFile.create(path, sample.with_records(copies))
        taken = seconds("-m", "armoury", "print", path, folder / "cards.pdf")
        yield Result(f"Print {CARDS} character cards with portraits, {system}", taken / yardstick, 6)


def _copy(character, number):
    """With bytes after the end of its portrait, so that no two are the same and each must be decoded."""
    portrait = b64encode(picture_bytes(character.portrait) + str(number).encode()).decode()
    name = f"{character.name} {number}"
    return character.edited(
        {"id": f"copy-{number}", "name": name, "portrait": f"data:image/png;base64,{portrait}"}
    )
