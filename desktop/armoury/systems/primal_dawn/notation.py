"""Trait dice and damage, as users write them."""

import re
from dataclasses import dataclass
from typing import Self

from armoury.core.acing import AcingDice, AcingDie
from armoury.core.values import Notation, refusal

TRAIT_SIDES = (4, 6, 8, 10, 12)
_MOST_DICE, _MOST_SIDES, _LARGEST_BONUS = 30, 100, 999
_TRAIT = re.compile(r"1?d([0-9]{1,2})([-+][0-9]{1,3})?")
_TERM = re.compile(r"\+(?:(str|strength)|([1-9][0-9]{0,2})?d([0-9]{1,3}))|([-+][0-9]{1,9})")


def _squeezed(value: object) -> str:
    """Lower case, without the spaces around signs and dice. Any other space stays, to be refused."""
    text = value.strip().lower().replace("−", "-").replace("–", "-") if isinstance(value, str) else ""
    return re.sub(r"\s*([-+d])\s*", r"\1", text)


@dataclass(frozen=True)
class Trait(Notation):
    sides: int
    bonus: int = 0

    @classmethod
    def read(cls, value: object) -> Self:
        found = _TRAIT.fullmatch(value) if isinstance(value, str) else None
        found = found or _TRAIT.fullmatch(_squeezed(value))
        if not found or int(found[1]) not in TRAIT_SIDES:
            raise refusal('d4, d6, d8, d10 or d12, with any flat bonus after it, as in "d12+2"', value)
        return cls(int(found[1]), int(found[2] or 0))

    @property
    def die(self) -> AcingDie:
        return AcingDie(self.sides, self.bonus)

    @property
    def half(self) -> int:
        return (self.sides + self.bonus) // 2

    def __str__(self) -> str:
        return str(self.die)


@dataclass(frozen=True)
class Damage(Notation):
    strength: bool
    sides: tuple[int, ...] = ()
    flat: int = 0

    @classmethod
    def read(cls, value: object) -> Self:
        text = _squeezed(str(value) if type(value) is int else value)
        terms = [
            _TERM.fullmatch(term)
            for term in re.split(r"(?=[-+])", text if text[:1] in ("+", "-") else f"+{text}")[1:]
        ]
        found = [term for term in terms if term]
        sides = tuple(
            sorted(
                (int(term[3]) for term in found if term[3] for _ in range(int(term[2] or 1))), reverse=True
            )
        )
        flat = sum(int(term[4] or 0) for term in found)
        if len(found) < len(terms):
            raise refusal('dice and numbers added together, such as "Str+d8", "2d6" or "Str+1"', value)
        if (
            len(sides) > _MOST_DICE
            or abs(flat) > _LARGEST_BONUS
            or not all(2 <= each <= _MOST_SIDES for each in sides)
        ):
            limits = (
                f"up to {_MOST_DICE} dice, from d2 to d{_MOST_SIDES}, and a bonus of up to {_LARGEST_BONUS}"
            )
            raise refusal(f'{limits}, as in "2d6+1"', value)
        return cls(any(term[1] for term in found), sides, flat)

    def __str__(self) -> str:
        parts = ["Str"] if self.strength else []
        parts += [AcingDice(tuple(map(AcingDie, self.sides))).name] if self.sides else []
        return "+".join([*parts, str(self.flat)] if self.flat or not parts else parts).replace("+-", "-")
