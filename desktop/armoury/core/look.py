"""A game's colours and ornament, on paper and on a phone."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import cos, sin, tau

Outline = Sequence[tuple[float, float]]
"""A polygon's corners, measured right and down."""

_HEAT = ("#fbf3dc", "#fbe9b8", "#f8d89b", "#f4c286", "#efa977", "#e99272")
"""Darker as it gets deadlier, and never too dark for black text."""


def regular(corners: int) -> Outline:
    """A regular polygon of radius 1, with a corner at the bottom."""
    return [(sin(tau * n / corners), cos(tau * n / corners)) for n in range(corners)]


@dataclass(frozen=True, eq=False)
class Look:
    dark: str = "#33373d"
    accent: str = "#9a3324"
    pale: str = "#eeece6"
    emblem: str = "rolling-dices"
    """The name of an icon, for the backs of cards that give nothing away."""
    trim: Outline = ((0, 0.6),)
    """One repeat of the edge under a title, from 0 to 1 each way."""
    frame: Outline = tuple(regular(48))
    """Around a portrait, from −1 to 1 each way."""


def heat_colour(severity: float) -> str:
    return _HEAT[round(max(0.0, min(severity, 1.0)) * (len(_HEAT) - 1))]
