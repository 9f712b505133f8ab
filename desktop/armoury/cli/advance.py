"""`armoury advance`"""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from armoury.campaign import experience
from armoury.campaign.session import Session
from armoury.cli.reading import characters_named, require_campaign_file


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", type=Path, help="the campaign")
    parser.add_argument("--character", metavar="NAME", required=True, help="who pays, from their experience")
    parser.add_argument(
        "--trait", metavar="NAME", required=True, help="an attribute or skill to raise, or an ability to buy"
    )


def run(arguments: Namespace) -> int:
    require_campaign_file(arguments.file)
    session = Session(arguments.file)
    campaign = session.campaign
    (character,) = characters_named(campaign, [arguments.character])
    advance = experience.advance_named(campaign, character, arguments.trait)
    session.apply_or_raise(experience.buy(campaign, character, advance))
    print(
        f"{character.name}'s {advance.name}: {advance.detail}, for {advance.cost} experience. "
        f"{character.experience - advance.cost} left."
    )
    return 0
