"""`python -m tests.storage.freeze` keeps each game's sample as a file of the current format.

Run it when the format changes. The files of a released format are never written again.
"""

from pathlib import Path

from armoury.exchange.export import campaign_json
from armoury.exchange.starters import sample_campaign
from armoury.storage.campaign_file import CampaignFile
from armoury.storage.migrations import current_format
from armoury.systems import GAMES

FROZEN = Path(__file__).parent / "frozen"

if __name__ == "__main__":
    FROZEN.mkdir(exist_ok=True)
    for system in GAMES:
        path = FROZEN / f"{system}-{current_format()}.sqlite"
        if not path.exists():
            campaign = sample_campaign(system)
            CampaignFile.create(path, campaign)
            path.with_suffix(".json").write_bytes(campaign_json(campaign).encode())
