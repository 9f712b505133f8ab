"""What a rule can ask in the middle of an action: for a roll, for a choice, or for blanks to be filled."""

from collections.abc import Callable, Container, Mapping, Sequence
from random import Random
from typing import Any, NamedTuple, Protocol

from armoury.core.dice import Throw
from armoury.core.source import Roll


class Offer(NamedTuple):
    """How one value of a `Choice` is shown."""

    label: str
    detail: str = ""
    key: str = ""
    """What a standing answer knows it by, if the label has figures that change."""


class Choice(NamedTuple):
    by: str
    """The id of the fighter who chooses."""
    prompt: str
    values: Sequence[Any]
    """The default comes first. The odds that are shown assume it."""
    describe: Callable[[Any], Offer]
    thrifty: int = 0
    """The place of the value for someone who spends nothing that they need not."""
    routine: bool = False
    """The default is so nearly always right that no one is asked, unless the GM wants to be."""
    topic: str = ""
    """Names a choice that comes up again and again, so that a fighter can give a standing answer."""

    def offers(self) -> list[Offer]:
        return [self.describe(value) for value in self.values]


class Blank(NamedTuple):
    """A tick box, a number, one of `words`, or a line of text, according to its starting value."""

    key: str
    label: str
    value: bool | int | str
    low: int = 0
    high: int = 999
    words: Sequence[str] = ()
    hint: str = ""
    """For a line of text: an example of what to type."""


class Blanks(NamedTuple):
    """Several blanks, to be filled in together."""

    by: str
    """The id of the fighter that they concern, or nothing if only the GM can fill them in."""
    prompt: str
    blanks: Sequence[Blank]

    def as_they_stand(self) -> dict[str, Any]:
        return {blank.key: blank.value for blank in self.blanks}


Question = Roll | Choice | Blanks


class Answerer(Protocol):
    """Whoever answers the rules' questions: people, or the program playing by itself."""

    def roll(self, roll: Roll) -> tuple[Throw, int]:
        """The dice, and any modifier for the occasion on top of the roll's own."""
        ...

    def choose(self, choice: Choice) -> int:
        """The place of the chosen value."""
        ...

    def fill(self, blanks: Blanks) -> Mapping[str, Any]: ...


class Autopilot:
    """Rolls every die, and leaves every choice at its default, or for some fighters at its thrifty value."""

    def __init__(self, random: Random, *, thrifty: Container[str] = ()) -> None:
        self._random = random
        self._thrifty = thrifty

    def roll(self, roll: Roll) -> tuple[Throw, int]:
        return roll.dice.throw(self._random), 0

    def choose(self, choice: Choice) -> int:
        return choice.thrifty if choice.by in self._thrifty else 0

    def fill(self, blanks: Blanks) -> Mapping[str, Any]:
        return blanks.as_they_stand()
