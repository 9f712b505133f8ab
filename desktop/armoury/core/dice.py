"""Dice, and the questions that a rule may ask about them.

A rule is a pure function of a `Source`. Given a live source it plays; given to `odds` it is
answered in every possible way. So the odds shown and the dice rolled cannot disagree.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Hashable
from dataclasses import dataclass
from functools import cached_property
from random import Random
from typing import NamedTuple, Protocol, TypeVar

from armoury.core.explained import Explained

T = TypeVar("T", bound=Hashable)


@dataclass(frozen=True)
class Dice:
    """`count` dice, each numbered from `low` to `high`, added together."""

    name: str
    count: int
    low: int
    high: int
    show_face: Callable[[int], str] = str

    @cached_property
    def weights(self) -> dict[int, int]:
        """For each total, the number of ways to roll it."""
        ways = Counter({0: 1})
        for _ in range(self.count):
            before, ways = ways, Counter()
            for total, weight in before.items():
                for face in range(self.low, self.high + 1):
                    ways[total + face] += weight
        return dict(ways)

    def throw(self, random: Random) -> tuple[int, ...]:
        return tuple(random.randint(self.low, self.high) for _ in range(self.count))


def die(sides: int) -> Dice:
    return Dice(f"d{sides}", 1, 1, sides)


class Roll(NamedTuple):
    """Dice plus a modifier. The other fields are only for the log."""

    dice: Dice
    modifier: int = 0
    purpose: str = ""
    reasons: Explained | None = None

    @classmethod
    def of(cls, dice: Dice, figure: Explained, purpose: str) -> Roll:
        return cls(dice, figure.value, purpose, figure)


class Source(Protocol):
    """Where a rule gets its rolls. Ask the coarsest question that serves: it has the fewest answers."""

    def total(self, roll: Roll) -> int: ...

    def band(self, roll: Roll, starts: tuple[int, ...]) -> int:
        """How many of the ascending `starts` the total reaches. The top band has no upper end."""
        ...

    def opposed(self, first: Roll, second: Roll, judge: Callable[[int, int], T]) -> T:
        """What `judge` makes of the two totals."""
        ...
