"""What a rule can ask the table in the middle of an action."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple, Protocol

from armoury.core.dice import Throw
from armoury.core.source import Roll


class Option(NamedTuple):
    label: str
    value: Any
    detail: str = ""


class Choice(NamedTuple):
    by: str
    """The id of the fighter who chooses."""
    prompt: str
    options: Sequence[Option]
    """The sensible default comes first."""
    thrifty: int = 0
    """The option for someone who spends nothing that they need not."""
    routine: bool = False
    """The default is so nearly always right that a table may choose not to be asked."""


class Blank(NamedTuple):
    """A tick box, a number, one of `words`, or a line of text, according to its starting value."""

    key: str
    label: str
    value: bool | int | str
    low: int = 0
    high: int = 999
    words: Sequence[str] = ()


class Form(NamedTuple):
    by: str
    """The id of the fighter that it concerns, or nothing if only the GM can fill it in."""
    prompt: str
    blanks: Sequence[Blank]

    def as_it_stands(self) -> dict[str, Any]:
        return {blank.key: blank.value for blank in self.blanks}


class Cast(NamedTuple):
    """The answer to a roll."""

    throw: Throw
    modifier: int = 0
    """Situational, on top of the roll's own."""


Question = Roll | Choice | Form


class Table(Protocol):
    """Whoever answers: people, or the program playing by itself."""

    def roll(self, roll: Roll) -> Cast: ...

    def choose(self, choice: Choice) -> int: ...

    def fill(self, form: Form) -> Mapping[str, Any]: ...
