"""Real dice, typed on one line: a roll, and after it any that may follow from it."""

import re
from contextlib import suppress
from typing import NamedTuple

from armoury.core.dice import Dice, Throw
from armoury.core.errors import InputError
from armoury.core.source import Roll
from armoury.core.wording import counted

_BETWEEN_ROLLS = re.compile(r"[/;]")
_WORD = re.compile(r"[^\s,]+")


class TypedRoll(NamedTuple):
    """An answer to a roll. With no throw, the program rolls it and all that follows from it."""

    throw: Throw | None = None
    modifier: int = 0
    later: tuple[Throw | None, ...] = ()
    """For the roll's `then`, as far as they were typed. None is one that was left blank."""

    def later_for(self, roll: Roll) -> list[tuple[Dice, Throw | None]]:
        """The later dice that need not be asked for. The program rolls those without a throw."""
        if not (self.throw or self.later):
            return [(dice, None) for _, dice in roll.then]
        return [(dice, throw) for (_, dice), throw in zip(roll.then, self.later, strict=False) if throw]


def read_line(roll: Roll, text: str, modifier: int = 0) -> TypedRoll:
    """Rolls have / between them. Spaces do as well, where each roll but the last is typed as its faces."""
    if not text.strip():
        return TypedRoll(None, modifier)
    with suppress(InputError):
        return TypedRoll(roll.dice.read_result(text, roll.modifier), modifier)
    first, *rest = _parts(roll, text)
    if len(rest) > len(roll.then):
        raise InputError(f"This line takes {counted(len(roll.then) + 1, 'roll')}; you typed {len(rest) + 1}.")
    throw = roll.dice.read_result(first, roll.modifier) if first.strip() else None
    later = [_later(name, dice, part) for (name, dice), part in zip(roll.then, rest, strict=False)]
    return TypedRoll(throw, modifier, tuple(later))


def _parts(roll: Roll, text: str) -> list[str]:
    if _BETWEEN_ROLLS.search(text):
        return _BETWEEN_ROLLS.split(text.rstrip("/; "))
    words, parts = _WORD.findall(text), []
    for dice in [roll.dice, *(each for _, each in roll.then)][:-1]:
        parts.append(" ".join(words[: dice.words]))
        del words[: dice.words]
    return [*parts, " ".join(words)]


def _later(name: str, dice: Dice, text: str) -> Throw | None:
    try:
        return dice.read(text) if text.strip() else None
    except InputError as error:
        raise InputError(f"{name}: {error}") from None
