"""The colours and sizes of type on paper, which owe nothing to the window's theme."""

from dataclasses import dataclass
from functools import lru_cache
from math import ceil
from typing import NamedTuple

from armoury.core.look import Look, heat_colour
from armoury.printing.fonts import GRAIN, Font
from armoury.printing.setup import Setup

WHITE, BLACK = "#ffffff", "#000000"


@dataclass(frozen=True, eq=False)
class Style:
    """One size for each kind of text, so that it is the same on every card of a deck."""

    look: Look
    dark: str
    accent: str
    pale: str | None
    """None when saving ink, and then nothing is filled."""
    text: str
    muted: str
    rule: str
    small: Font
    body: Font
    prose: Font
    figure: Font
    figure_in_words: Font
    title: Font
    air: float
    """The unit of spacing."""

    @property
    def saves_ink(self) -> bool:
        return self.pale is None

    def heat(self, severity: float | None) -> str | None:
        return None if severity is None or self.pale is None else heat_colour(severity)


class PrintRun(NamedTuple):
    """What every page of a job has in common."""

    setup: Setup
    look: Look
    game: str
    date: str

    def style(self, smallest: float, colour: str = "", *, large_prose: bool = False) -> Style:
        """`colour` takes the place of the game's dark one."""
        return _style(self.look, self.setup.save_ink, smallest, colour or self.look.dark, large_prose)


@lru_cache(maxsize=256)
def _style(look: Look, save_ink: bool, smallest: float, dark: str, large_prose: bool) -> Style:
    def size(at_seven: float) -> float:
        return ceil(at_seven * smallest / 7 * GRAIN - 1e-6) / GRAIN

    return Style(
        look,
        dark=BLACK if save_ink else dark,
        accent=BLACK if save_ink else look.accent,
        pale=None if save_ink else look.pale,
        text=BLACK if save_ink else "#1d1b18",
        muted="#333333" if save_ink else "#4d4841",
        rule="#999999" if save_ink else "#c4beb0",
        small=Font(size(7)),
        body=Font(size(8)),
        prose=Font(size(9 if large_prose else 8)),
        figure=Font(size(12), bold=True),
        figure_in_words=Font(size(9.5), bold=True),
        title=Font(size(12.5), for_titles=True),
        air=0.22 * smallest + max(0.0, 0.3 * (smallest - 7)),
    )
