"""Dice that ace: one showing its highest face is thrown again and added, without limit."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import count, takewhile
from operator import add
from random import Random
from typing import NamedTuple

from armoury.core.dice import Dice, Throw
from armoury.core.errors import InputError

_SUM = re.compile(r"[0-9]{1,3}(?:\s*\+\s*[0-9]{1,3})+")
_HIGHEST_TYPED = 999
_BELOW_FLOAT_PRECISION = 1e-18
_TABLE_STEP = 64


class AcingDie(NamedTuple):
    sides: int
    bonus: int = 0

    def __str__(self) -> str:
        return f"d{self.sides}{self.bonus:+d}" if self.bonus else f"d{self.sides}"

    def can_show(self, face: int) -> bool:
        return face > 0 and face % self.sides != 0


@dataclass(frozen=True)
class AcingDice(Dice):
    """The dice added together, or with `highest`, the best of them. A face here includes its aces."""

    dice: tuple[AcingDie, ...]
    highest: bool = False

    @property
    def name(self) -> str:
        if self.highest:
            return " & ".join(map(str, self.dice))
        groups = Counter(map(str, self.dice))
        return (
            "+".join(f"{number if number > 1 else ''}{each}" for each, number in groups.items()) or "no dice"
        )

    @property
    def words(self) -> int:
        return len(self.dice)

    @cached_property
    def chances(self) -> Mapping[int, float]:
        """Every total until what is left is too small for a float to add. Bands have no such cut."""
        totals = takewhile(lambda total: self.at_least(total) > _BELOW_FLOAT_PRECISION, count(self._least))
        return {
            total: chance
            for total in totals
            if (chance := self.at_least(total) - self.at_least(total + 1)) > 0
        }

    def at_least(self, total: int) -> float:
        if not self.highest:
            return _reaching(
                tuple(each.sides for each in self.dice), total - sum(each.bonus for each in self.dice)
            )
        any_reaches = 0.0
        for each in self.dice:
            any_reaches += (1 - any_reaches) * _reaching((each.sides,), total - each.bonus)
        return any_reaches

    def throw(self, random: Random) -> Throw:
        faces = []
        for sides, _ in self.dice:
            face = 0
            while not face % sides:
                face += 1 + int(random.random() * sides)
            faces.append(face)
        return self._throw_of(faces)

    def read(self, text: str) -> Throw:
        # "8+3" is one die with its ace spelt out, never two dice.
        added = _SUM.sub(lambda found: str(sum(map(int, found[0].split("+")))), text)
        numbers = self.numbers_in(added, len(self.dice))
        if max(numbers) > _HIGHEST_TYPED:
            raise InputError(f"A roll can be at most {_HIGHEST_TYPED}; you typed {max(numbers)}.")
        if len(numbers) < len(self.dice):
            if not self._can_total(numbers[0]):
                reason = f"gives {self._least} or more" if numbers[0] < self._least else "would have aced"
                raise InputError(f"{self.name} {reason}; you typed {numbers[0]}.")
            return Throw(numbers[0])
        for each, face in zip(self.dice, numbers, strict=True):
            if not each.can_show(face):
                raise InputError(
                    f"A d{each.sides} shows 1 to {each.sides - 1}, or aces on {each.sides} "
                    f"and adds another roll; you typed {face}."
                )
        return self._throw_of(numbers)

    def hint(self) -> str:
        if len(self.dice) == 1:
            return f"Type what the d{self.dice[0].sides} shows, with any aces added."
        result = "higher result" if self.highest else "total"
        return f"Type each die, such as 5 8+3 for an ace, or just the {result}."

    def show(self, throw: Throw) -> str:
        faces = zip(self.dice, throw.faces, strict=False)
        return " ".join(f"{face} (aced)" if face > each.sides else str(face) for each, face in faces) or str(
            throw.total
        )

    @property
    def _least(self) -> int:
        return self._throw_of([1] * len(self.dice)).total

    def _throw_of(self, faces: list[int]) -> Throw:
        results = map(add, faces, self._bonuses)
        return Throw(max(results) if self.highest else sum(results), tuple(faces))

    @cached_property
    def _bonuses(self) -> list[int]:
        return [each.bonus for each in self.dice]

    def _can_total(self, total: int) -> bool:
        if self.highest:
            return total >= self._least and any(each.can_show(total - each.bonus) for each in self.dice)
        # Each die gives 1 to sides − 1, plus any number of whole aces.
        spare = total - self._least
        slack = sum(each.sides - 2 for each in self.dice)
        aces = {0}
        for each in set(self.dice):
            aces = {so_far + more for so_far in aces for more in range(0, spare - so_far + 1, each.sides)}
        return any(0 <= spare - each <= slack for each in aces)


def _reaching(sides: tuple[int, ...], total: int) -> float:
    if total <= len(sides):
        return 1.0
    return _tail(sides, total - total % _TABLE_STEP + _TABLE_STEP)[total]


@lru_cache(maxsize=2048)
def _tail(sides: tuple[int, ...], length: int) -> list[float]:
    """For each total below `length`, the chance that the dice's sum reaches it.

    The last die either shows 1 to n − 1 and leaves the rest to the others, or aces and starts again
    n further on. That recurrence covers any number of aces, so nothing is cut off.
    """
    if not sides:
        return [1.0] + [0.0] * (length - 1)
    n = sides[-1]
    others = [1.0] * n + _tail(sides[:-1], length)
    tail = [1.0] * (n + 1)
    for total in range(1, length):
        tail.append((sum(others[total + 1 : total + n]) + tail[total]) / n)
    return tail[n:]
