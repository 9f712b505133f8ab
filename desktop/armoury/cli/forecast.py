"""`armoury forecast`"""

import json
import re
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Iterator
from itertools import groupby
from pathlib import Path

from armoury.campaign.background import forecast_on_all_cores
from armoury.campaign.forecast import Forecast
from armoury.campaign.simulation import TACTICS, Plan
from armoury.cli.reading import characters_named, encounter_named, read_campaign
from armoury.core.campaign import Campaign
from armoury.core.encounter import Encounter
from armoury.core.wording import counted, percent, quoted


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", type=Path, help="a campaign, or campaign JSON")
    who = parser.add_mutually_exclusive_group(required=True)
    who.add_argument(
        "--side",
        metavar="NAME,NAME...",
        action="append",
        help=r"once for each side, in the order that they act; \, is a comma inside a name",
    )
    who.add_argument("--encounter", metavar="NAME", help="a saved encounter, with its map")
    parser.add_argument("--fights", metavar="N", type=int, default=1000, help="1000 unless given")
    parser.add_argument("--seed", metavar="N", type=int, default=1, help="1 unless given")
    parser.add_argument(
        "--tactics",
        default="basic",
        type=_tactics,
        help="basic or smart, or one for each side with commas between; basic unless given",
    )
    parser.add_argument("--json", action="store_true", help="print the chances as JSON")
    parser.set_defaults(refuse=parser.error)


def run(arguments: Namespace) -> int:
    if arguments.side and len(arguments.side) < 2:
        arguments.refuse("a fight needs two sides: give --side twice")
    campaign = read_campaign(arguments.file)
    encounter = (
        _between(campaign, arguments.side)
        if arguments.side
        else encounter_named(campaign, arguments.encounter)
    )
    plan = Plan(encounter, arguments.fights, arguments.seed, arguments.tactics)
    result = forecast_on_all_cores(campaign, plan)
    print(json.dumps(_as_json(plan, result)) if arguments.json else "\n".join(_in_words(plan, result)))
    return 0


def _tactics(text: str) -> str:
    if any(each.strip().lower() not in TACTICS for each in text.split(",")):
        raise ArgumentTypeError(f"must be basic or smart, or one for each side, not {quoted(text)}")
    return text


def _between(campaign: Campaign, sides: list[str]) -> Encounter:
    lists = [{"name": f"Side {n}", "members": _members(campaign, text)} for n, text in enumerate(sides, 1)]
    return Encounter.read({"name": "Forecast", "sides": lists}, "--side")


def _members(campaign: Campaign, text: str) -> list[dict[str, object]]:
    names = [name.replace(r"\,", ",").strip() for name in re.split(r"(?<!\\),", text)]
    ids = [characters_named(campaign, [name])[0].id for name in names if name]
    return [{"character": id_, "count": len(list(repeats))} for id_, repeats in groupby(ids)]


def _as_json(plan: Plan, result: Forecast) -> dict[str, object]:
    sides = range(len(plan.encounter.sides))
    return {
        "fights": result.fights,
        "draws": result.draws.total() / result.fights,
        "sides": [{"wins": result.chance(side), "margin": result.margin(side)} for side in sides],
        "draw_reasons": {reason: times / result.fights for reason, times in sorted(result.draws.items())},
        "fighters": [
            {"side": fighter.side + 1, "name": fighter.name, "down": down, "dead": dead, "fled": fled}
            for fighter, down, dead, fled in result.fates
        ],
    }


def _in_words(plan: Plan, result: Forecast) -> Iterator[str]:
    yield f"{result.verdict.label} for {plan.encounter.sides[result.party].name}. {result.cost_in_words()}"
    yield f"{counted(result.fights, 'fight')}, usually of {counted(result.usual_rounds, 'round')}."
    for number, side in enumerate(plan.encounter.sides):
        yield f"\n{side.name} wins {percent(result.chance(number), 1)} ± {result.margin(number):.1%}"
        for fighter, down, dead, fled in (each for each in result.fates if each.fighter.side == number):
            also = "".join(f", {verb} in {percent(x)}" for verb, x in (("dies", dead), ("flees", fled)) if x)
            yield f"  {fighter.name} goes down in {percent(down)}{also}"
    for reason, times in sorted(result.draws.items(), key=lambda pair: (-pair[1], pair[0])):
        yield f"\nA draw in {percent(times / result.fights, 1)}, because {reason}."
    yield "\n" + "\n".join(plan.assumptions())
