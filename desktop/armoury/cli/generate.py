"""`armoury generate`"""

import random
from argparse import ArgumentParser, Namespace
from pathlib import Path

from armoury.campaign.session import Session
from armoury.campaign.warband import make_more
from armoury.cli.reading import characters_named, require_campaign_file
from armoury.core.records import Character
from armoury.core.wording import fold
from armoury.exchange.templates import make_from_template, templates


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", type=Path, help="the campaign to add to")
    parser.add_argument(
        "--like", metavar="NAME", required=True, help="a character, or else one of the game's templates"
    )
    parser.add_argument("--count", metavar="N", type=int, required=True, help="how many to make")
    parser.add_argument("--seed", metavar="N", type=int, help="the same seed makes the same characters")


def run(arguments: Namespace) -> int:
    require_campaign_file(arguments.file)
    session = Session(arguments.file)
    campaign, name = session.campaign, arguments.like
    seed = random.randrange(1_000_000) if arguments.seed is None else arguments.seed
    template = next((each for each in templates(campaign.system.id) if fold(each) == fold(name)), None)
    if template and not campaign.named(Character, name):
        change = make_from_template(campaign, template, arguments.count, seed)
    else:
        change = make_more(campaign, characters_named(campaign, [name])[0], arguments.count, seed)
    session.apply_or_raise(change)
    print(
        f"Made with seed {seed}:",
        *(each.name for each in change.added() if isinstance(each, Character)),
        sep="\n",
    )
    return 0
