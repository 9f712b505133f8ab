"""`armoury rest`"""

from argparse import ArgumentParser, Namespace
from pathlib import Path
from random import Random

from armoury.campaign import recovery
from armoury.campaign.session import Session
from armoury.cli.reading import add_character_option, characters_named, require_campaign_file


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", type=Path, help="the campaign")
    parser.add_argument("--days", metavar="N", type=int, required=True, help="how many pass")
    add_character_option(parser, "heal only this character")
    parser.add_argument("--seed", metavar="N", type=int, help="the same seed gives the same rolls")


def run(arguments: Namespace) -> int:
    require_campaign_file(arguments.file)
    session, random = Session(arguments.file), Random(arguments.seed)
    characters = characters_named(session.campaign, arguments.character)
    change, log = recovery.rest(
        session.campaign, characters, arguments.days, lambda roll: roll.dice.throw(random)
    )
    session.apply_or_raise(change)
    print(*[line.text for line in log] or ["No one heals."], sep="\n")
    print(f"It is now day {session.campaign.settings.day}.")
    return 0
