"""How well smart tactics do against basic ones in mirror matches, with the sides taking turns to start."""

import math
from collections import Counter

from armoury.campaign.background import forecast_on_all_cores
from armoury.campaign.simulation import Plan
from armoury.systems import GAMES
from tests.benchmarks.measuring import Result
from tests.campaign.test_tactics import between, party, sample, templates

_LEAST_BY_CHANCE = -3
"""In standard errors. With some eighty mirror matches, one would often be two below by luck."""


def measure(folder):
    for game in GAMES:
        won, decided = _mirror(sample(game), party(game), 1000)
        yield Result(
            f"Smart wins, the party against itself, {game}", 100 * won / decided, 60, "%", at_least=True
        )
        leads = {}
        for seed, each in enumerate(templates(game).characters.values()):
            for count in (1, 3):
                won, decided = _mirror(templates(game), [each.name] * count, 200, seed)
                leads[f"{count} × {each.name}"] = (won - decided / 2) / math.sqrt(max(1, decided) / 4)
        worst = min(leads, key=leads.get)
        yield Result(
            f"  its worst template, {worst}", leads[worst], _LEAST_BY_CHANCE, "standard errors", at_least=True
        )


def _mirror(campaign, names, fights_each_way, seed=0):
    wins = Counter()
    for first in (1, 2):
        plan = Plan(
            between(campaign, names, names, first=first), fights_each_way, 2 * seed + first, "smart,basic"
        )
        wins += forecast_on_all_cores(campaign, plan).wins
    return wins[0], wins.total()
