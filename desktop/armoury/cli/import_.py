"""`armoury import`"""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from armoury.campaign.session import Session
from armoury.cli.main import complain
from armoury.cli.reading import add_kind_option, matching_files, require_campaign_file
from armoury.core.errors import ArmouryError
from armoury.exchange.decisions import Whose
from armoury.exchange.importing import plan_import
from armoury.storage.backups import Occasion


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", type=Path, help="the campaign to change")
    parser.add_argument(
        "sources", metavar="SOURCE", type=Path, nargs="+", help="campaign JSON, CSV, TSV, XLSX or stat blocks"
    )
    add_kind_option(parser, "what a spreadsheet's rows are, if its headings do not show it")
    parser.add_argument(
        "--conflicts",
        choices=[Whose.THEIRS.value, Whose.MINE.value],
        default=Whose.THEIRS.value,
        help="whose change to keep where both sides changed the same part of a character (default: theirs)",
    )


def run(arguments: Namespace) -> int:
    require_campaign_file(arguments.file)
    sources = [file for each in arguments.sources for file in matching_files(each)]
    session = Session(arguments.file)
    backup, status = None, 0
    for source in sources:
        try:
            change, report = plan_import(
                session.campaign, source, arguments.kind or "", Whose(arguments.conflicts)
            )
        except ArmouryError as error:
            status = complain(error)
            continue
        backup = backup or session.back_up(Occasion.IMPORT)
        session.apply_or_raise(change)
        print(report)
    if backup:
        print(f"The campaign as it was is in {backup}.")
    return status
