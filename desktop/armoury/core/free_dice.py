"""Dice that belong to no trait, typed as in "3d6+2", "4dF" or "d8!"."""

import re
from collections.abc import Callable
from typing import NamedTuple

from armoury.core.acing import AcingDice, AcingDie
from armoury.core.dice import Dice, PlainDice, Throw
from armoury.core.errors import InputError
from armoury.core.ladder import FUDGE_DICE
from armoury.core.wording import signed

MOST_DICE, MOST_SIDES = 100, 1000
_DICE = r"([0-9]{0,9})d([0-9]{1,9}!?|f|%)"
_TERM = re.compile(rf"([-+]?)(?:{_DICE}|([0-9]{{1,9}}))")
_FORMULA = re.compile(rf"{_DICE}(?:[-+](?:{_DICE}|[0-9]{{1,9}}))*")


class FreeDice(NamedTuple):
    text: str

    @classmethod
    def in_text(cls, typed: str) -> "FreeDice | None":
        """None unless all of it is a formula, perhaps after the word "roll"."""
        text = re.sub(r"\s", "", typed).lower().replace("−", "-").removeprefix("roll")
        return cls(text.replace("f", "F")) if _FORMULA.fullmatch(text) else None

    def roll(self, throw: Callable[[Dice], Throw]) -> str:
        """The result, and the faces that made it."""
        terms = _TERM.findall(self.text.lower())
        if not 0 < sum(int(count or 1) for _, count, sides, _ in terms if sides) <= MOST_DICE:
            raise InputError(f"Roll from 1 to {MOST_DICE} dice at a time; you typed {self.text}.")
        total, shown = 0, []
        for sign, count, sides, number in terms:
            dice = _dice(int(count or 1), sides) if sides else None
            thrown = throw(dice) if dice else Throw(int(number))
            amount = -thrown.total if sign == "-" else thrown.total
            total += amount
            shown.append(f"{'−' if sign == '-' else sign}[{dice.show(thrown)}]" if dice else signed(amount))
        return f"{self.text} rolls {signed(total).removeprefix('+')}:  {' '.join(shown)}"


def _dice(count: int, sides: str) -> Dice:
    if sides == "f":
        return type(FUDGE_DICE)(count, FUDGE_DICE.high, FUDGE_DICE.low)
    number = 100 if sides == "%" else int(sides.removesuffix("!"))
    if not 2 <= number <= MOST_SIDES:
        raise InputError(f"A die has from 2 to {MOST_SIDES:,} sides; you typed d{number}.")
    return AcingDice((AcingDie(number),) * count) if sides.endswith("!") else PlainDice(count, number)
