"""Exact odds: run a rule once for every combination of answers, and add up the chances."""

from bisect import bisect_right
from collections.abc import Callable, Hashable
from typing import Any, TypeVar

from armoury.core.dice import Roll, Source

T = TypeVar("T", bound=Hashable)


def odds(rule: Callable[[Source], T]) -> dict[T, float]:
    """The chance of each result that `rule` can give. Meant for one attack, never a whole fight."""
    source = _Branching()
    chances: dict[T, float] = {}
    while True:
        result = rule(source)
        chances[result] = chances.get(result, 0.0) + source.chance
        if not source.next_branch():
            return chances


class _Branching:
    """Walks the tree of answers depth first, replaying the rule from its start for each leaf."""

    def __init__(self) -> None:
        self.chance = 1.0
        self._depth = 0
        self._untried: list[list[tuple[Any, float]]] = []
        """For each question on the current path, its remaining answers. The last is the current one."""

    def next_branch(self) -> bool:
        while self._untried and len(self._untried[-1]) == 1:
            self._untried.pop()
        if not self._untried:
            return False
        self._untried[-1].pop()
        self.chance, self._depth = 1.0, 0
        return True

    def total(self, roll: Roll) -> int:
        return self._answer(
            lambda: {total + roll.modifier: ways for total, ways in roll.dice.weights.items()}
        )

    def band(self, roll: Roll, starts: tuple[int, ...]) -> int:
        def weights() -> dict[int, int]:
            bands: dict[int, int] = {}
            for total, ways in roll.dice.weights.items():
                band = bisect_right(starts, total + roll.modifier)
                bands[band] = bands.get(band, 0) + ways
            return bands

        return self._answer(weights)

    def opposed(self, first: Roll, second: Roll, judge: Callable[[int, int], T]) -> T:
        def weights() -> dict[T, int]:
            verdicts: dict[T, int] = {}
            against = [(total + second.modifier, ways) for total, ways in second.dice.weights.items()]
            for total, ways in first.dice.weights.items():
                for other, other_ways in against:
                    verdict = judge(total + first.modifier, other)
                    verdicts[verdict] = verdicts.get(verdict, 0) + ways * other_ways
            return verdicts

        return self._answer(weights)

    def _answer(self, weigh: Callable[[], dict[T, int]]) -> T:
        if self._depth == len(self._untried):
            weights = weigh()
            all_ways = sum(weights.values())
            self._untried.append([(answer, ways / all_ways) for answer, ways in weights.items()])
        answer: T
        answer, chance = self._untried[self._depth][-1]
        self._depth += 1
        self.chance *= chance
        return answer
