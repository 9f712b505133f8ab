"""A game's colours and ornament on paper, as plain shapes."""

from collections.abc import Sequence
from math import cos, sin, tau
from typing import NamedTuple

Outline = Sequence[tuple[float, float]]
"""A polygon's corners, measured right and down from the middle of wherever it is drawn."""


def regular(corners: int, radius: float = 1, x: float = 0, y: float = 0) -> Outline:
    """A regular polygon with a corner at the bottom."""
    turns = (tau * n / corners for n in range(corners))
    return [(x + radius * sin(turn), y + radius * cos(turn)) for turn in turns]


CIRCLE = regular(96)


class Border(NamedTuple):
    """The strip under a title. Its lengths are in units of its own depth, down from its top."""

    rules: Sequence[tuple[float, float]] = ((0.2, 0.4),)
    """The middle and the thickness of each line along it."""
    zigzag: bool = False
    studs: Sequence[Outline] = ()
    studs_at_the_end: bool = False
    """At the right, rather than in the middle."""


class Look(NamedTuple):
    dark: str
    accent: str
    pale: str
    border: Border = Border()
    portrait: Outline = CIRCLE
    """It reaches from −1 to 1."""
    emblem: Sequence[Outline] = ()
    """A pale picture, of about radius 1, for a card with room to spare."""
    cut_from_emblem: Sequence[Outline] = ()
