"""Exact odds: run a rule once for every combination of answers, and add up the chances."""

from collections import defaultdict
from collections.abc import Callable, Hashable
from typing import Any, TypeVar

from armoury.core.dice import Dice
from armoury.core.source import Roll, Source

T = TypeVar("T", bound=Hashable)


def odds(rule: Callable[[Source], T]) -> dict[T, float]:
    """The chance of each result that `rule` can give. Meant for one attack, never a whole fight."""
    source = _Branching()
    chances: dict[T, float] = {}
    while True:
        result = rule(source)
        chances[result] = min(chances.get(result, 0.0) + source.chance, 1.0)
        if not source.next_branch():
            # Rounding in the sums can leave a certainty a hair off 1.
            return chances if len(chances) > 1 else {result: 1.0}


def band_odds(dice: Dice, modifier: int, starts: tuple[int, ...]) -> dict[int, float]:
    """The chance of each answer that `Source.band` can give."""
    found, reaching = {}, 1.0
    for band, start in enumerate(starts):
        if reaching > (above := dice.at_least(start - modifier)):
            found[band] = reaching - above
        reaching = above
    if reaching:
        found[len(starts)] = reaching
    return found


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
            lambda: {total + roll.modifier: chance for total, chance in roll.dice.chances.items()}
        )

    def band(self, roll: Roll, starts: tuple[int, ...]) -> int:
        return self._answer(lambda: band_odds(roll.dice, roll.modifier, starts))

    def opposed(self, first: Roll, second: Roll, judge: Callable[[int, int], T]) -> T:
        def chances() -> dict[T, float]:
            verdicts: dict[T, float] = defaultdict(float)
            against = [(total + second.modifier, chance) for total, chance in second.dice.chances.items()]
            for total, chance in first.dice.chances.items():
                ours = total + first.modifier
                for theirs, their_chance in against:
                    verdicts[judge(ours, theirs)] += chance * their_chance
            return verdicts

        return self._answer(chances)

    def _answer(self, chances: Callable[[], dict[T, float]]) -> T:
        if self._depth == len(self._untried):
            self._untried.append(list(chances().items()))
        answer: T
        answer, chance = self._untried[self._depth][-1]
        self._depth += 1
        self.chance *= chance
        return answer
