"""What a card, stat block or sheet says, as plain data. `printing` decides where it all goes."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from armoury.core.explained import Figure

Pair = tuple[str, str]
"""A label and its value."""


class Heading(NamedTuple):
    text: str
    aside: str = ""


class Paragraph(NamedTuple):
    text: str
    lead: str = ""
    """Words in bold that run into the text."""
    small_print: bool = False


class Tiles(NamedTuple):
    """Figures to find at a glance, in one row. An empty value leaves room for pencil."""

    pairs: Sequence[Pair]

    @classmethod
    def of(cls, figures: Sequence[Figure]) -> Tiles:
        return cls([(each.label, each.value) for each in figures])


class Traits(NamedTuple):
    """Labelled values that run on like words."""

    pairs: Sequence[Pair]


class Cell(NamedTuple):
    text: str
    note: str = ""
    severity: float | None = None
    """From 0 to 1, to shade it."""
    strong: bool = False


class Table(NamedTuple):
    """A short row's last cell spans the rest, and a `Heading` spans it all. Empty rows are for pencil."""

    header: Sequence[Cell | str]
    rows: Sequence[Sequence[Cell | str] | Heading]
    labels: int = 1
    """How many columns name the row. They come again if the table has to be split down its length."""
    prose: bool = False
    """Its cells are sentences, not figures."""


class Track(NamedTuple):
    """Boxes to tick, each with the mark that is printed in it."""

    label: str
    marks: Sequence[str]
    ticked: int = 0


class Tracks(NamedTuple):
    tracks: Sequence[Track]
    columns: int = 1


class Ruled(NamedTuple):
    """Lines to write on. As the last block, they go on to the foot."""

    lines: int


class Beside(NamedTuple):
    """Two runs of blocks, side by side if they are short enough."""

    left: Sequence[Block]
    right: Sequence[Block]
    share: float = 0.5
    """Of the width, for the left."""


Block = Heading | Paragraph | Tiles | Traits | Table | Tracks | Ruled | Beside


@dataclass(frozen=True)
class Card:
    """Anything with a title: a card, a stat block, a sheet or a panel of the GM screen."""

    title: str
    subtitle: str = ""
    blocks: Sequence[Block] = ()
    badge: Pair | None = None
    """A figure for the corner, such as a cost."""
    portrait: str | None = None
    notes: Sequence[Paragraph] = ()
    """Kept apart from the blocks, since they may go on the back."""


class Motif(Enum):
    TEETH = auto()
    HEXES = auto()
    SUNRISE = auto()


class Look(NamedTuple):
    """A game's colours and ornament."""

    dark: str
    accent: str
    pale: str
    motif: Motif


def blank_rows(count: int, columns: int) -> list[Sequence[Cell | str] | Heading]:
    return [[""] * columns] * max(0, count)


def dotted(*parts: object) -> str:
    """The parts that are not empty, with dots between."""
    return " · ".join(str(part) for part in parts if part)
