"""Matchups against icepool: one at a time with nothing remembered, and in bulk through `matchup --json`."""

import statistics
import sys
from itertools import cycle, islice

from armoury.systems import GAMES
from tests.benchmarks.crowds import crowd, saved
from tests.benchmarks.icepool_peer import CASES
from tests.benchmarks.measuring import Result, armoury, in_turn, seconds

FASTER = {"unit": "times as fast", "at_least": True}
FEW, MANY = 100, 316
"""Characters. Against each other, the many give ten times the rows of the few."""


def measure(folder):
    for game in GAMES:
        ratio = statistics.median(_icepool_seconds(game) / _new_matchup_seconds(game) for _ in range(15))
        yield Result(f"One new matchup against icepool, {game}", ratio, 6, **FASTER)
    for game in GAMES:
        few, many = crowd(game, FEW), crowd(game, MANY)
        one, other = islice(few.characters, 2)
        command = armoury("matchup", saved(folder, few), "--json")
        icepool = [_icepool_seconds(game) for _ in range(3)]
        whole, start_up = in_turn(command, (*command, "--attacker", one, "--defender", other), runs=5)
        icepool += [_icepool_seconds(game) for _ in range(3)]
        ratio = statistics.median(icepool) / ((whole.seconds - start_up.seconds) / _rows(few))
        yield Result(f"A row of matchup --json against icepool, {game}", ratio, 40, **FASTER)
        smaller, larger = in_turn(command, armoury("matchup", saved(folder, many), "--json"), runs=1)
        growth = larger / smaller
        yield Result(f"  {_rows(many):,} rows against {_rows(few):,}", growth.seconds, 12, "times as long")
        yield Result("  their memory", growth.memory, 2, "times as much")


def _icepool_seconds(game):
    rule, cases = CASES[game]
    return statistics.mean(seconds(rule, *case) for case in cases)


def _new_matchup_seconds(game):
    """From two sheets to the odds of one attack. Only fixed tables are kept between them."""
    campaign = crowd(game, FEW)
    system, situation = campaign.system, campaign.system.situation()
    everyone = [
        each.model_copy(update={"weapons": each.weapons[:1]}) for each in campaign.characters.values()
    ]
    caches, found = _caches(), []

    def matchup(attacker, defender):
        profiles = system.profile(campaign, attacker), system.profile(campaign, defender)
        found.append(len(system.matchups(*profiles, situation)))

    taken = []
    for pair in islice(cycle(zip(everyone, reversed(everyone), strict=True)), len(CASES[game][1])):
        for cache in caches:
            cache.cache_clear()
        taken.append(seconds(matchup, *pair))
    return sum(taken) / sum(found)


def _caches():
    """Those with no limit hold a fixed table, such as the limb die or the damage rows."""
    ours = ("armoury.systems.", "armoury.core.")
    values = (
        each
        for name, module in sys.modules.items()
        if name.startswith(ours)
        for each in vars(module).values()
    )
    return {each for each in values if hasattr(each, "cache_info") and each.cache_info().maxsize}


def _rows(campaign):
    system, profiles = campaign.system, [campaign.profile(each) for each in campaign.characters]
    attacks = sum(len(system.matchups(each, each, system.situation())) for each in profiles)
    return attacks * (len(profiles) - 1)
