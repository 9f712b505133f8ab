"""Dice: their exact chances, throwing them, and reading a throw that someone typed."""

from __future__ import annotations

import re
from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from random import Random
from typing import NamedTuple

from armoury.core.errors import InputError
from armoury.core.values import whole_number
from armoury.core.wording import counted, quoted


class Throw(NamedTuple):
    total: int
    faces: tuple[int, ...] = ()
    """One for each die, or none if only the total was typed."""


class Dice(ABC):
    @property
    @abstractmethod
    def name(self) -> str: ...

    @property
    @abstractmethod
    def chances(self) -> Mapping[int, float]:
        """The chance of each total."""

    @abstractmethod
    def at_least(self, total: int) -> float: ...

    @abstractmethod
    def throw(self, random: Random) -> Throw: ...

    @abstractmethod
    def read(self, text: str) -> Throw:
        """Real dice, typed as faces or as their total. An impossible throw is refused."""

    def read_result(self, text: str, modifier: int) -> Throw:
        """As `read`, but a game with words for its results takes one, which has the modifier in it."""
        return self.read(text)

    @property
    @abstractmethod
    def words(self) -> int:
        """How many words its faces take to type."""

    @abstractmethod
    def hint(self) -> str:
        """How to type a throw."""

    def show(self, throw: Throw) -> str:
        return " ".join(map(str, throw.faces or [throw.total]))

    def numbers_in(self, text: str, count: int) -> list[int]:
        """Either one number, or one for each of `count` dice."""
        numbers = [whole_number(word) for word in re.split(r"[\s,]+|(?<=[0-9])\+", text.strip()) if word]
        if None in numbers or len(numbers) not in (1, count):
            raise InputError(f"{self.hint()} You typed {quoted(text.strip())}.")
        return [number for number in numbers if number is not None]


@dataclass(frozen=True)
class PlainDice(Dice):
    """`count` dice, each numbered from `low` to `high`, added together."""

    count: int
    high: int
    low: int = 1

    @property
    def name(self) -> str:
        return f"{self.count if self.count > 1 else ''}d{self.high}"

    @property
    def words(self) -> int:
        return self.count

    @cached_property
    def chances(self) -> Mapping[int, float]:
        return {total: ways / self._ways.total() for total, ways in self._ways.items()}

    def at_least(self, total: int) -> float:
        return self._reaching.get(total, float(total < self.count * self.low))

    def throw(self, random: Random) -> Throw:
        low, sides, faces = self.low, self.high - self.low + 1, []
        for _ in range(self.count):
            faces.append(low + int(random.random() * sides))
        return Throw(sum(faces), tuple(faces))

    def read(self, text: str) -> Throw:
        numbers = self.numbers_in(text, self.count)
        is_total = len(numbers) < self.count
        scale, subject = (self.count, self.name) if is_total else (1, f"A d{self.high}")
        for number in numbers:
            if not self.low * scale <= number <= self.high * scale:
                raise InputError(
                    f"{subject} shows {self.low * scale} to {self.high * scale}; you typed {number}."
                )
        return Throw(sum(numbers), () if is_total else tuple(numbers))

    def hint(self) -> str:
        if self.count == 1:
            return f"Type what the {self.name} shows, from {self.low} to {self.high}."
        limits = f"from {self.low * self.count} to {self.high * self.count}"
        return f"Type the {counted(self.count, 'face')}, or their total {limits}."

    @cached_property
    def _reaching(self) -> dict[int, float]:
        ways = self._ways
        return {total: sum(ways[each] for each in ways if each >= total) / ways.total() for total in ways}

    @cached_property
    def _ways(self) -> Counter[int]:
        ways = Counter({0: 1})
        for _ in range(self.count):
            before, ways = ways, Counter()
            for total, weight in before.items():
                for face in range(self.low, self.high + 1):
                    ways[total + face] += weight
        return ways


NO_DICE = PlainDice(0, 1)
"""For a total that is fixed, not rolled."""


def die(sides: int) -> PlainDice:
    return PlainDice(1, sides)
