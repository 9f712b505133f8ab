"""What a rule works with while it is played: the fight, someone to ask, and a record of events."""

from bisect import bisect_right
from collections.abc import Callable, Hashable, Mapping, Sequence
from typing import Any, Generic, TypeVar

from armoury.core.combat.events import Event, Handled, Rolled
from armoury.core.combat.questions import Answerer, Blank, Blanks, Choice, Offer
from armoury.core.combat.state import F, Fight, Fighter
from armoury.core.dice import NO_DICE, Throw
from armoury.core.hands import Grip, Holdable
from armoury.core.source import Roll

H = TypeVar("H", bound=Hashable)
T = TypeVar("T")


class Scene(Generic[F]):
    """A `Source` of live dice, for rules that change `fight` as they go."""

    def __init__(self, fight: Fight[F], answerer: Answerer) -> None:
        self.fight = fight
        self.events: list[Event] = []
        self._answerer = answerer

    def tell(self, event: Event) -> None:
        self.events.append(event)

    def regrip(
        self, fighter: Fighter, thing: Holdable, grip: Grip, *, for_want_of_hands: bool = False
    ) -> None:
        """Have the fighter draw, stow, drop or pick up something of their own."""
        self.tell(Handled(fighter.id, thing, fighter.grip(thing), grip, for_want_of_hands=for_want_of_hands))
        fighter.set_grip(thing, grip)

    def roll(self, roll: Roll) -> Rolled:
        if roll.dice is NO_DICE:
            return Rolled(roll, Throw(0), 0)
        rolled = Rolled(roll, *self._answerer.roll(roll))
        self.events.append(rolled)
        return rolled

    def total(self, roll: Roll) -> int:
        return self.roll(roll).total

    def band(self, roll: Roll, starts: tuple[int, ...]) -> int:
        return bisect_right(starts, self.total(roll))

    def opposed(self, first: Roll, second: Roll, judge: Callable[[int, int], H]) -> H:
        return judge(self.total(first), self.total(second))

    def choose(
        self,
        by: Fighter,
        prompt: str,
        values: Sequence[T],
        describe: Callable[[T], Offer],
        *,
        thrifty: int = 0,
        routine: bool = False,
        topic: str = "",
    ) -> T:
        """One of the values, as `Choice` describes them. No one is asked if there is only one."""
        if len(values) == 1:
            return values[0]
        choice = Choice(by.id, prompt, values, describe, thrifty, routine, topic)
        return values[self._answerer.choose(choice)]

    def fill(self, by: Fighter | None, prompt: str, blanks: Sequence[Blank]) -> Mapping[str, Any]:
        """A rule may refuse the answers with an `InputError`, and they are then asked for again."""
        return self._answerer.fill(Blanks(by.id if by else "", prompt, blanks))
