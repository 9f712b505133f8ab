"""`armoury check`"""

import json
from argparse import ArgumentParser, Namespace
from pathlib import Path
from typing import Any

from armoury.cli.reading import add_character_option, characters_named, read_campaign
from armoury.core.campaign import Campaign
from armoury.core.records import Character
from armoury.core.wording import counted


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", type=Path, help="a campaign, or campaign JSON")
    add_character_option(parser, "check only this character")
    parser.add_argument("--json", action="store_true", help="write JSON, for other programs")


def run(arguments: Namespace) -> int:
    campaign = read_campaign(arguments.file)
    characters = characters_named(campaign, arguments.character)
    reports = [_report(campaign, each) for each in characters]
    if arguments.json:
        print(json.dumps(reports, ensure_ascii=False, indent=2))
        return 0
    for character, report in zip(characters, reports, strict=True):
        points = report["points"]
        if report["concerns"] or character.player or arguments.character:
            budget = f" of {points['allowed']}" if points and points["allowed"] is not None else ""
            print(campaign.label(character) + (f" ({points['spent']}{budget} points)" if points else ""))
            for text in [each["text"] for each in report["concerns"]] or ["Breaks no rule."]:
                print(f"  {text}")
    breaking = sum(bool(each["concerns"]) for each in reports)
    print(f"Checked {counted(len(reports), 'character')}: {breaking or 'none'} with something to look at.")
    return 0


def _report(campaign: Campaign, character: Character) -> dict[str, Any]:
    system = campaign.system
    points = system.prices.points(campaign.profile(character.id))
    return {
        "character": character.name,
        "character_id": character.id,
        "concerns": [each._asdict() for each in system.concerns(campaign, character)],
        "points": points and {"spent": points.spent, "allowed": points.allowed},
    }
