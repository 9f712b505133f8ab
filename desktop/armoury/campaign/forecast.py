"""What many plays of an encounter add up to: who wins, and what it costs."""

from __future__ import annotations

import math
from collections import Counter, deque
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from enum import Enum
from functools import partial
from itertools import accumulate
from typing import Any, NamedTuple

from armoury.campaign.simulation import LAST_ROUND, Plan, Simulation
from armoury.core.campaign import Campaign
from armoury.core.combat.state import Fight, Fighter
from armoury.core.errors import InputError
from armoury.core.wording import percent

MOST_FIGHTS = 1_000_000
_FIGHTERS_IN_A_BATCH = 160
"""Counting all its fights, so that a batch takes about as long whatever their size."""
_Z = 1.959964


class Verdict(Enum):
    """Each has the `Forecast.danger` at which it starts, and the one that balancing aims for."""

    EASY = 0.0, 0.05
    MODERATE = 0.1, 0.175
    HARD = 0.25, 0.375
    DEADLY = 0.5, 0.65

    def __init__(self, start: float, aim: float) -> None:
        self.start, self.aim = start, aim

    @property
    def label(self) -> str:
        return self.name.capitalize()

    @classmethod
    def of(cls, danger: float) -> Verdict:
        return [each for each in cls if each.start <= danger][-1]


class Combatant(NamedTuple):
    id: str
    side: int
    name: str
    is_player: bool
    is_mount: bool
    starts_down: bool
    starts_dead: bool

    @classmethod
    def of(cls, fighter: Fighter) -> Combatant:
        return cls(
            fighter.id,
            fighter.side,
            fighter.name,
            is_player=fighter.profile.character.player,
            is_mount=fighter.is_mount,
            starts_down=not fighter.fighting,
            starts_dead=fighter.dead,
        )


class Fate(NamedTuple):
    """One fighter's chances. `down` includes `dead`."""

    fighter: Combatant
    down: float
    dead: float
    fled: float


class _Ending(NamedTuple):
    """How a fight went for the party. The larger is the worse."""

    players_dead: int
    is_defeat: bool
    down: int


@dataclass
class Forecast:
    """Counts of fights. Two for different fights of one plan add up."""

    fighters: Sequence[Combatant]
    fights: int = 0
    wins: Counter[int] = field(default_factory=Counter)
    draws: Counter[str] = field(default_factory=Counter)
    """By their reason."""
    rounds: Counter[int] = field(default_factory=Counter)
    _fates: Counter[tuple[str, str]] = field(default_factory=Counter)
    _endings: Counter[_Ending] = field(default_factory=Counter)
    _examples: dict[tuple[_Ending, int], int] = field(default_factory=dict)
    """For each ending and length, the number of the first fight that had them."""

    def __post_init__(self) -> None:
        people = [each for each in self.fighters if not each.is_mount]
        players = Counter(each.side for each in people if each.is_player)
        self.party = min(players, key=lambda side: (-players[side], side), default=0)
        """The side that the verdict is for: the one with most player characters, or else the first."""
        # What earlier fights did is no part of the cost of this one.
        self._party = {each.id: each for each in people if each.side == self.party and not each.starts_down}
        self._living_players = {each.id for each in people if each.is_player and not each.starts_dead}

    def count(self, number: int, fight: Fight[Any], draw: str) -> None:
        winner = None if draw else fight.sides_fighting.pop()
        if winner is None:
            self.draws[draw] += 1
        else:
            self.wins[winner] += 1
        down = [each for each in fight.fighters if not each.fighting]
        dead = [each for each in down if each.dead]
        for fate, fighters in (("down", down), ("dead", dead), ("fled", fight.departed)):
            self._fates.update((each.id, fate) for each in fighters)
        ending = _Ending(
            sum(each.id in self._living_players for each in dead),
            winner not in (None, self.party),
            sum(each.id in self._party for each in down),
        )
        rounds = min(fight.round, LAST_ROUND)
        self.fights += 1
        self.rounds[rounds] += 1
        self._endings[ending] += 1
        self._examples.setdefault((ending, rounds), number)

    def __add__(self, other: Forecast) -> Forecast:
        pairs = sorted([*self._examples.items(), *other._examples.items()], key=lambda pair: -pair[1])
        return Forecast(
            self.fighters,
            self.fights + other.fights,
            self.wins + other.wins,
            self.draws + other.draws,
            self.rounds + other.rounds,
            self._fates + other._fates,
            self._endings + other._endings,
            dict(pairs),
        )

    def chance(self, side: int) -> float:
        return self.wins[side] / self.fights

    def margin(self, side: int) -> float:
        return self.margin_of(self.chance(side))

    def margin_of(self, chance: float) -> float:
        """Half of Wilson's 95% interval, which stays honest when something always or never happens."""
        n = self.fights
        return _Z * math.sqrt(chance * (1 - chance) / n + _Z**2 / (4 * n * n)) / (1 + _Z**2 / n)

    @property
    def usual_rounds(self) -> int:
        """The median length of a fight."""
        return sorted(self.rounds.elements())[self.fights // 2]

    @property
    def fates(self) -> list[Fate]:
        """By side, and then as listed."""
        return [
            Fate(each, *(self._fates[each.id, fate] / self.fights for fate in Fate._fields[1:]))
            for each in sorted(self.fighters, key=lambda each: each.side)
        ]

    @property
    def has_players(self) -> bool:
        return any(each.is_player for each in self._party.values())

    @property
    def player_dies(self) -> float:
        """The chance that at least one player character does."""
        return sum(times for ending, times in self._endings.items() if ending.players_dead) / self.fights

    @property
    def party_down(self) -> float:
        """How many of the party go down, on average."""
        return sum(ending.down * times for ending, times in self._endings.items()) / self.fights

    @property
    def danger(self) -> float:
        """The share of the party that goes down, a defeat counting as all; or `player_dies`, if more."""
        size = max(1, len(self._party))
        lost = sum(times * (size if each.is_defeat else each.down) for each, times in self._endings.items())
        return max(lost / size / self.fights, self.player_dies)

    @property
    def verdict(self) -> Verdict:
        return Verdict.of(self.danger)

    def cost_in_words(self) -> str:
        down = f"On average {self.party_down:.1f} of the {len(self._party)} go down."
        dies = f"A player character dies in {percent(self.player_dies)} of fights."
        return f"{dies} {down}" if self.player_dies else down

    @property
    def typical_fight(self) -> int:
        """The number of one with the middle ending, and as near to the usual length as any such."""
        ending, usual = (
            sorted(self._endings.elements(), key=lambda each: each[::-1])[self.fights // 2],
            self.usual_rounds,
        )
        alike = [(abs(rounds - usual), n) for (own, rounds), n in self._examples.items() if own == ending]
        return min(alike)[1]

    @property
    def worst_fight(self) -> int:
        """The number of the shortest with the worst ending."""
        return self._examples[max(self._examples, key=lambda key: (key[0], -key[1]))]


def batches(plan: Plan) -> Iterator[range]:
    """The numbers of the plan's fights. The first batches are small, for a quick first estimate."""
    if not 1 <= plan.fights <= MOST_FIGHTS:
        raise InputError(f"The number of fights must be from 1 to {MOST_FIGHTS:,}, not {plan.fights}.")
    done, largest = 0, _FIGHTERS_IN_A_BATCH // max(1, plan.encounter.head_count)
    while done < plan.fights:
        batch = range(done, min(done + max(1, min(done // 3, largest)), plan.fights))
        yield batch
        done = batch.stop


def tally(simulation: Simulation, numbers: range) -> Forecast:
    counted = Forecast([Combatant.of(each) for each in simulation.start.fighters])
    for number in numbers:
        counted.count(number, *simulation.play(number))
    return counted


def forecasting(campaign: Campaign, plan: Plan) -> Iterator[Forecast]:
    """The forecast after each batch of fights, a little sharper."""
    return accumulate(map(partial(tally, Simulation(campaign, plan)), batches(plan)))


def forecast(campaign: Campaign, plan: Plan) -> Forecast:
    return deque(forecasting(campaign, plan), maxlen=1).pop()
