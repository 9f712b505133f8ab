"""The questions that a rule may ask about dice.

A rule is a pure function of a `Source`. Given a live source it plays; given to `odds` it is
answered in every possible way. So the odds shown and the dice rolled cannot disagree.
"""

from __future__ import annotations

from collections.abc import Callable, Hashable
from typing import NamedTuple, Protocol, TypeVar

from armoury.core.dice import Dice
from armoury.core.explained import Explained

T = TypeVar("T", bound=Hashable)


LaterDice = tuple[tuple[str, Dice], ...]
"""Each with a word for what it decides."""


class Roll(NamedTuple):
    """Dice plus a modifier. The other fields matter only in live play."""

    dice: Dice
    modifier: int = 0
    purpose: str = ""
    reasons: Explained | None = None
    by: str = ""
    """The id of the fighter who rolls it."""
    then: LaterDice = ()
    """What they may have to roll next, so that real dice can be thrown and typed all at once."""

    @classmethod
    def of(cls, dice: Dice, figure: Explained, purpose: str, by: str = "", then: LaterDice = ()) -> Roll:
        return tuple.__new__(cls, (dice, figure.value, purpose, figure, by, then))  # Quicker than a call.


class Source(Protocol):
    """Where a rule gets its rolls. Ask the coarsest question that serves: it has the fewest answers."""

    def total(self, roll: Roll) -> int: ...

    def band(self, roll: Roll, starts: tuple[int, ...]) -> int:
        """How many of the ascending `starts` the total reaches. The top band has no upper end."""
        ...

    def opposed(self, first: Roll, second: Roll, judge: Callable[[int, int], T]) -> T:
        """What `judge` makes of the two totals."""
        ...
