"""`armoury import`"""

from argparse import ArgumentParser, Namespace
from datetime import datetime
from pathlib import Path

from armoury.campaign.session import Session
from armoury.cli.main import complain
from armoury.cli.reading import require_campaign_file
from armoury.core.errors import ArmouryError
from armoury.exchange.importing import plan_import
from armoury.storage.backups import back_up


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", type=Path, help="the campaign to change")
    parser.add_argument("sources", metavar="SOURCE", type=Path, nargs="+", help="a campaign JSON file")


def run(arguments: Namespace) -> int:
    require_campaign_file(arguments.file)
    session = Session(arguments.file)
    backup, status = None, 0
    for source in arguments.sources:
        try:
            change, report = plan_import(session.campaign, source)
        except ArmouryError as error:
            status = complain(error)
            continue
        if not backup:
            backup = back_up(session.file, datetime.now())
        session.apply(change)
        if session.trouble:
            raise session.trouble
        print(report)
    if backup:
        print(f"The campaign as it was is in {backup}.")
    return status
