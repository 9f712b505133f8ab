"""How long forecasts take: 1,000 fights of four a side as a whole command, and larger fights beside them."""

import json

from armoury.campaign.forecast import tally
from armoury.campaign.simulation import TACTICS, Plan, Simulation
from armoury.core.bundle import game_file
from armoury.core.collection import without_collection
from armoury.exchange.starters import sample_campaign
from tests.benchmarks.measuring import Result, armoury, in_yardsticks, seconds
from tests.campaign.test_tactics import between
from tests.making import EXAMPLES

SIDES = {
    "orkworld": (
        "Brakka Longwinter,Ulgra Spearkeeper,Dush Two-Suppers,Nik Quickfoot",
        "Captain Aldous Vane,Sergeant Hild,Fort Soldier,Fort Soldier",
    ),
    "mythmaster": (
        "Dame Oriel,Ysolde of the Fens,Grukka,Brother Anselm",
        "Baron Maugrim,Toll Guard,Toll Guard,Orc Raider",
    ),
    "primal-dawn": ("Wren,Big Tomas,Sister Ash,Pike", "The Toll King,Road Raider,Road Raider,Firebug"),
    "fudge": (
        "Captain Isolde Marrack,Big Anselm Okoro,Wenna Quill,Doctor Emeric Voss",
        "Squire Hallam Crake,Gull the Giant,Lieutenant Ferrars,Wrecker",
    ),
}


MAP = {
    "columns": 30,
    "rows": 20,
    "blocked": [[15, row] for row in (3, 4, 5, 6, 13, 14, 15, 16)] + [[8, 9], [22, 10]],
    "rough": [[column, row] for column in (11, 12, 18, 19) for row in (8, 9, 10, 11)],
    "cover": [[5, 6], [6, 13], [24, 6], [25, 13]],
}


def measure(folder):
    scouts = "--side", ",".join(["Gorshak"] * 4), "--side", ",".join(["Human Scout"] * 4)
    yield Result(
        "1,000 basic fights, Gorshaks against Human Scouts", _thousand(EXAMPLES / "orkworld.json", *scouts), 6
    )
    for game, (ours, theirs) in SIDES.items():
        sample, sides = game_file(game, "sample"), ("--side", ours, "--side", theirs)
        yield Result(f"1,000 basic fights, {game}", _thousand(sample, *sides), 6)
        yield Result("  smart", _thousand(sample, *sides, "--tactics", "smart"), 15)
        content = json.loads(sample.read_text(encoding="utf-8"))
        lists = [
            {"name": "Side", "members": [{"character": name} for name in each.split(",")]}
            for each in (ours, theirs)
        ]
        content["encounters"] = [{"name": "Field", "sides": lists, "map": MAP}]
        (mapped := folder / f"{game}-map.json").write_text(json.dumps(content), encoding="utf-8")
        yield Result(
            "  smart, on a 30 by 20 map", _thousand(mapped, "--encounter", "Field", "--tactics", "smart"), 30
        )
        for tactics in TACTICS:
            yield Result(
                f"  40 a side against 4 a side, {tactics}", _growth(game, tactics), 15, "times as long"
            )


def _thousand(*arguments):
    return in_yardsticks(armoury("forecast", *arguments)).seconds


@without_collection()
def _growth(game, tactics):
    """In one process, with as many fighters in all at each size. The sizes take turns, a few fights each.

    The collector is off, as under `timeit`: one full search would be charged to whichever size it fell in.
    """
    campaign, simulations = sample_campaign(game), {}
    for copies in (1, 10):
        encounter = between(campaign, *(each.split(",") * copies for each in SIDES[game]))
        simulations[copies] = Simulation(campaign, Plan(encounter, tactics=tactics))
    small = large = 0
    for turn in range(100):
        small += seconds(tally, simulations[1], range(10 * turn, 10 * turn + 10)) / 10
        large += seconds(tally, simulations[10], range(turn, turn + 1))
    return large / small
