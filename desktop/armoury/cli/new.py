"""`armoury new`"""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from armoury.cli.reading import require_campaign_file
from armoury.exchange.importing import name_from
from armoury.exchange.starters import new_campaign, sample_campaign
from armoury.storage.campaign_file import CampaignFile
from armoury.systems import GAMES


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", type=Path, help="the campaign to make; never overwritten")
    parser.add_argument("--system", required=True, choices=list(GAMES), help="the game")
    parser.add_argument("--sample", action="store_true", help="include the sample characters")


def run(arguments: Namespace) -> int:
    path, system = arguments.file, arguments.system
    require_campaign_file(path)
    campaign = sample_campaign(system) if arguments.sample else new_campaign(system, name_from(path))
    CampaignFile.create(path, campaign)
    print(f"Made {path} for {campaign.system.title}.")
    return 0
