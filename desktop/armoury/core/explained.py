"""Numbers that can say why, and the plain data in which a game shows its working."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import NamedTuple

from armoury.core.wording import signed

_new = tuple.__new__
"""Makes a named tuple in half the time that calling its class takes."""


class Explained(NamedTuple):
    """A value with the terms that made it. They are put into a sentence only when asked for."""

    value: int
    base: int
    origin: str
    terms: tuple[tuple[int, str], ...]
    show: Callable[[int], str]

    @classmethod
    def start(cls, base: int, origin: str = "", show: Callable[[int], str] = str) -> Explained:
        return _new(cls, (base, base, origin, (), show))

    def plus(self, amount: int, reason: str) -> Explained:
        if not amount:
            return self
        value, base, origin, terms, show = self
        return _new(Explained, (value + amount, base, origin, (*terms, (amount, reason)), show))

    def plus_all(self, other: Explained) -> Explained:
        """With the other's terms too."""
        if not other.terms:
            return self
        value, base, origin, terms, show = self
        return _new(Explained, (value + other.value - other.base, base, origin, terms + other.terms, show))

    def clamped(self, low: int, high: int, reason: str) -> Explained:
        return self.plus(min(max(self.value, low), high) - self.value, reason)

    @property
    def text(self) -> str:
        return self.show(self.value)

    def working(self) -> str:
        """ "Dodge Good, −2 prone"."""
        parts = [f"{signed(amount)} {reason}" for amount, reason in self.terms]
        if self.base or self.origin or self.show is not str:
            parts.insert(0, f"{self.origin} {self.show(self.base)}".strip())
        return ", ".join(parts)

    def why(self) -> str:
        """ "Dodge Good, −2 prone: Mediocre"."""
        return f"{self.working()}: {self.text}" if self.terms else self.working()


NOTHING = Explained.start(0)
"""A start for a sum that has only terms."""


class Figure(NamedTuple):
    label: str
    value: str
    reason: str

    @classmethod
    def of(cls, label: str, figure: Explained) -> Figure:
        return cls(label, figure.text, figure.why())


class Share(NamedTuple):
    """One result and its chance."""

    label: str
    chance: float
    severity: float | None
    """From 0 (harmless) to 1 (the worst there is), or None for a miss. It picks the colour."""
    note: str = ""


class Breakdown(NamedTuple):
    """Results that exclude each other, shown as bars."""

    title: str
    shares: Sequence[Share]
    reason: str = ""


class Explanation(NamedTuple):
    title: str
    figures: Sequence[Figure]
    breakdowns: Sequence[Breakdown]
