"""`armoury forecast`"""

import json
import re
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from itertools import groupby
from pathlib import Path

from armoury.campaign.forecast import TACTICS, Forecast, Plan, forecast
from armoury.cli.reading import characters_named, read_campaign
from armoury.core.campaign import Campaign
from armoury.core.encounter import Encounter
from armoury.core.wording import counted, percent


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", type=Path, help="a campaign, or campaign JSON")
    parser.add_argument(
        "--side",
        metavar="NAME,NAME...",
        action="append",
        required=True,
        help=r"once for each side, in the order that they act; \, is a comma inside a name",
    )
    parser.add_argument("--fights", metavar="N", type=int, default=1000, help="1000 unless given")
    parser.add_argument("--seed", metavar="N", type=int, default=1, help="1 unless given")
    parser.add_argument("--tactics", choices=list(TACTICS), default="basic", help="basic unless given")
    parser.add_argument("--json", action="store_true", help="print the chances as JSON")
    parser.set_defaults(refuse=parser.error)


def run(arguments: Namespace) -> int:
    if len(arguments.side) < 2:
        arguments.refuse("a fight needs two sides: give --side twice")
    campaign = read_campaign(arguments.file)
    sides = [
        {"name": f"Side {number}", "members": _members(campaign, text)}
        for number, text in enumerate(arguments.side, 1)
    ]
    plan = Plan(
        Encounter.read({"name": "Forecast", "sides": sides}, "--side"),
        arguments.fights,
        arguments.seed,
        arguments.tactics,
    )
    result = forecast(campaign, plan)
    if arguments.json:
        chances = [{"wins": result.chance(side), "margin": result.margin(side)} for side in range(len(sides))]
        reasons = {reason: times / result.fights for reason, times in result.draws.items()}
        print(
            json.dumps(
                {
                    "fights": result.fights,
                    "draws": result.draws.total() / result.fights,
                    "sides": chances,
                    "draw_reasons": reasons,
                }
            )
        )
    else:
        print(*_in_words(plan, result), sep="\n")
    return 0


def _members(campaign: Campaign, text: str) -> list[dict[str, object]]:
    names = [name.replace(r"\,", ",").strip() for name in re.split(r"(?<!\\),", text)]
    ids = [characters_named(campaign, [name])[0].id for name in names if name]
    return [{"character": id_, "count": len(list(repeats))} for id_, repeats in groupby(ids)]


def _in_words(plan: Plan, result: Forecast) -> Iterator[str]:
    yield f"{counted(result.fights, 'fight')}, usually of {counted(result.usual_rounds, 'round')}."
    for number, side in enumerate(plan.encounter.sides):
        yield f"\n{side.name} wins {percent(result.chance(number), 1)} ± {result.margin(number):.1%}"
        for (of, name), times in result.downs.items():
            if of == number:
                yield f"  {name} goes down in {percent(times / result.fights)}"
    for reason, times in result.draws.most_common():
        yield f"\nA draw in {percent(times / result.fights, 1)}, because {reason}."
    yield "\n" + "\n".join(plan.assumptions())
