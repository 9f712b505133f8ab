"""Live play: a dice source that really rolls, and keeps an account of what happened."""

from bisect import bisect_right
from collections.abc import Callable, Hashable
from typing import NamedTuple, TypeVar

from armoury.core.dice import Dice, Throw
from armoury.core.source import Roll

T = TypeVar("T", bound=Hashable)
Thrower = Callable[[Dice], Throw]


class Rolled(NamedTuple):
    roll: Roll
    throw: Throw

    @property
    def total(self) -> int:
        return self.throw.total + self.roll.modifier

    def __str__(self) -> str:
        dice, reasons = self.roll.dice, self.roll.reasons
        shown = f"{dice.name} shows {dice.show(self.throw)}"
        working = reasons.working() if reasons else ""
        if not reasons or not working:
            return f"{self.roll.purpose}: {shown}"
        return f"{self.roll.purpose}: {working}; {shown}, making {reasons.show(self.total)}"


class Remark(NamedTuple):
    text: str
    grave: bool = False
    """Someone was injured, or the fight was decided."""


class NewRound(NamedTuple):
    number: int


Event = Rolled | Remark | NewRound


class Scene:
    """A `Source` for one step of a fight."""

    def __init__(self, throw: Thrower) -> None:
        self._throw = throw
        self.events: list[Event] = []

    def say(self, text: str, *, grave: bool = False) -> None:
        self.events.append(Remark(text, grave))

    def total(self, roll: Roll) -> int:
        rolled = Rolled(roll, self._throw(roll.dice))
        self.events.append(rolled)
        return rolled.total

    def band(self, roll: Roll, starts: tuple[int, ...]) -> int:
        return bisect_right(starts, self.total(roll))

    def opposed(self, first: Roll, second: Roll, judge: Callable[[int, int], T]) -> T:
        return judge(self.total(first), self.total(second))
