"""One step of a fight being played: a live dice source that keeps an account of what happened."""

from bisect import bisect_right
from collections.abc import Callable, Hashable, Mapping, Sequence
from typing import Any, Generic, Literal, NamedTuple, TypeVar

from armoury.core.combat.questions import Blank, Choice, Form, Option, Table
from armoury.core.combat.state import F, Fight, Fighter
from armoury.core.dice import NO_DICE, Throw
from armoury.core.explained import Explained
from armoury.core.records import LogLine
from armoury.core.source import Roll

T = TypeVar("T", bound=Hashable)


class Rolled(NamedTuple):
    roll: Roll
    throw: Throw
    situational: int

    @property
    def modifier(self) -> int:
        return self.roll.modifier + self.situational

    @property
    def total(self) -> int:
        return self.throw.total + self.modifier

    def __str__(self) -> str:
        dice = self.roll.dice
        reasons = (self.roll.reasons or Explained.start(self.roll.modifier)).plus(
            self.situational, "modifier"
        )
        shown = f"{dice.name} shows {dice.show(self.throw)}"
        if self.modifier or len(self.throw.faces) > 1 or reasons.show is not str:
            shown += f", making {reasons.show(self.total)}"
        return f"{self.roll.purpose}: {'; '.join(filter(None, (reasons.working(), shown)))}"


class _Said(NamedTuple):
    text: str
    style: Literal["remark", "grave", "round"]


class Scene(Generic[F]):
    """A `Source` whose rules change `fight` as they go."""

    def __init__(self, fight: Fight[F], table: Table, *, on_a_map: bool = True) -> None:
        """Without a map, as in a forecast, there are no distances to ask for."""
        self.on_a_map = on_a_map
        self.fight = fight
        self._table = table
        self.last_eventful_round = 0
        self._events: list[Rolled | _Said] = []

    def log(self) -> tuple[LogLine, ...]:
        return tuple(
            LogLine(text=str(event), style="roll")
            if isinstance(event, Rolled)
            else LogLine(**event._asdict())
            for event in self._events
        )

    def say(self, text: str, *, grave: bool = False) -> None:
        """What is grave is someone's being hurt, or the fight's being decided."""
        self._events.append(_Said(text, "grave" if grave else "remark"))
        self.last_eventful_round = self.fight.round

    def announce_round(self) -> None:
        self._events.append(_Said(f"Round {self.fight.round}", "round"))

    def roll(self, roll: Roll) -> Rolled:
        if roll.dice is NO_DICE:
            return Rolled(roll, Throw(0), 0)
        rolled = Rolled(roll, *self._table.roll(roll))
        self._events.append(rolled)
        return rolled

    def total(self, roll: Roll) -> int:
        return self.roll(roll).total

    def band(self, roll: Roll, starts: tuple[int, ...]) -> int:
        return bisect_right(starts, self.total(roll))

    def opposed(self, first: Roll, second: Roll, judge: Callable[[int, int], T]) -> T:
        return judge(self.total(first), self.total(second))

    def choose(
        self, by: Fighter, prompt: str, options: Sequence[Option], *, thrifty: int = 0, routine: bool = False
    ) -> Any:
        """The chosen option's value. No one is asked if there is only one."""
        if len(options) == 1:
            return options[0].value
        return options[self._table.choose(Choice(by.id, prompt, options, thrifty, routine))].value

    def fill(self, by: Fighter | None, prompt: str, blanks: Sequence[Blank]) -> Mapping[str, Any]:
        """A rule may refuse the answers with an `InputError`, and the form is then shown again."""
        return self._table.fill(Form(by.id if by else "", prompt, blanks))
