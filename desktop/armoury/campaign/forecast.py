"""Playing an encounter many times, through the same rules as the combat dialog."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from random import Random
from typing import NamedTuple

from armoury.campaign.planning import opening
from armoury.core.campaign import Campaign
from armoury.core.combat import events
from armoury.core.combat.questions import Autopilot
from armoury.core.combat.referee import Referee, playing
from armoury.core.combat.tactics import Basic, Smart, Tactics
from armoury.core.encounter import Encounter
from armoury.core.errors import InputError
from armoury.core.wording import counted

TACTICS = ("basic", "smart")
MOST_FIGHTS = 1_000_000
LAST_ROUND = 100
_IDLE_ROUNDS = 2
_PROGRESS = (events.Injured, events.Became, events.Checked, events.Fell)
"""What can bring a fight nearer to its end while no one acts, as bleeding does."""
_Z = 1.959964
STALEMATE = "no one left could hurt anyone"
TOO_LONG = f"it was still undecided after {LAST_ROUND} rounds"
ALL_DOWN = "everyone went down"


class Plan(NamedTuple):
    encounter: Encounter
    fights: int = 1000
    seed: int = 1
    tactics: str = "basic"

    def assumptions(self) -> list[str]:
        encounter = self.encounter
        shooting = (
            f"After {counted(encounter.shooting_rounds, 'round')} of shooting, always in range, the sides"
        )
        sides = shooting if encounter.shooting_rounds else "The sides"
        how = {
            "basic": "make plain attacks on the first foe they can hurt, and take the default defence",
            "smart": "pick their targets, and use maneuvers and effects when those should pay",
        }
        found = [
            f"{encounter.sides[encounter.acting_order[0]].name} acts first.",
            f"{sides} are in melee, where no one shoots or throws.",
            f"Fighters {how[self.tactics]}.",
            "Anyone can reach anyone, no one flees, and mounts are not attacked.",
            "Injuries on the sheets count.",
            f"A fight undecided after {LAST_ROUND} rounds is a draw. The seed is {self.seed}.",
        ]
        if any(side.pieces for side in encounter.sides):
            found.append("Each piece fires only during the shooting, and catches one target.")
        return found


@dataclass
class Forecast:
    fights: int = 0
    wins: Counter[int] = field(default_factory=Counter)
    draws: Counter[str] = field(default_factory=Counter)
    """By their reason."""
    rounds: Counter[int] = field(default_factory=Counter)
    downs: dict[tuple[int, str], int] = field(default_factory=dict)
    """By each fighter's side and name."""

    def chance(self, side: int) -> float:
        return self.wins[side] / self.fights

    def margin(self, side: int) -> float:
        """Half of Wilson's 95% interval, which stays honest when a side always or never wins."""
        chance, n = self.chance(side), self.fights
        return _Z * math.sqrt(chance * (1 - chance) / n + _Z**2 / (4 * n * n)) / (1 + _Z**2 / n)

    @property
    def usual_rounds(self) -> int:
        """The median."""
        return sorted(self.rounds.elements())[self.fights // 2]


def forecasting(campaign: Campaign, plan: Plan) -> Iterator[Forecast]:
    """The same forecast after each fight, a little sharper. Every fight has its own seed."""
    if not 1 <= plan.fights <= MOST_FIGHTS:
        raise InputError(f"The number of fights must be from 1 to {MOST_FIGHTS:,}, not {plan.fights}.")
    empty, start = opening(campaign, plan.encounter)
    empty.is_measured = False
    rules, is_basic = campaign.system.combat, plan.tactics == "basic"
    forecast, tactics = Forecast(), Basic(rules) if is_basic else Smart(rules)
    for number in range(plan.fights):
        fight = empty.copy()
        referee = Referee(rules, fight, Autopilot(Random(f"{plan.seed} {number}"), thrifty=is_basic))
        referee.play(start)
        if reason := _fight_it_out(referee, tactics):
            forecast.draws[reason] += 1
        else:
            forecast.wins[fight.sides_fighting.pop()] += 1
        forecast.fights += 1
        forecast.rounds[min(fight.round, LAST_ROUND)] += 1
        for fighter in fight.fighters:
            key = fighter.side, fighter.name
            forecast.downs[key] = forecast.downs.get(key, 0) + (not fighter.fighting)
        yield forecast


def forecast(campaign: Campaign, plan: Plan) -> Forecast:
    *_, last = forecasting(campaign, plan)
    return last


def _fight_it_out(referee: Referee, tactics: Tactics) -> str:
    """Why it was a draw, or nothing if a side won."""
    fight, situation, last_busy_round = referee.fight, referee.rules.situation(), 0
    while not fight.decided:
        if fight.round > LAST_ROUND:
            return TOO_LONG
        if fight.round > max(last_busy_round, fight.shooting_rounds) + _IDLE_ROUNDS:
            return STALEMATE
        command = tactics(fight)
        happened = referee.play(playing(command, situation))
        if not command.action.ends_turn or any(isinstance(each, _PROGRESS) for each in happened):
            last_busy_round = fight.round
    return "" if fight.sides_fighting else ALL_DOWN
