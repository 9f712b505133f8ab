"""What a card, stat block or sheet says, as plain data. `printing` and the HTML export lay it out."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple, get_args

from armoury.core.portrait import Portrait

Pair = tuple[str, str]
"""A label and its value."""


@dataclass(frozen=True)
class Heading:
    text: str
    aside: str = ""
    note: str = ""
    """Small print, for one that is a row of a table."""


@dataclass(frozen=True)
class Paragraph:
    text: str
    lead: str = ""
    """Words in bold that run into the text."""
    small_print: bool = False
    is_note: bool = False
    """The user's own words."""


@dataclass(frozen=True)
class Tiles:
    """Figures to find at a glance, in one row. An empty value leaves room for pencil."""

    pairs: Sequence[Pair]


@dataclass(frozen=True)
class Traits:
    """Labelled values that run on like words."""

    pairs: Sequence[Pair]
    lead: str = ""


class Cell(NamedTuple):
    text: str
    note: str = ""
    severity: float | None = None
    """From 0 to 1, to shade it."""
    strong: bool = False


Row = Sequence[Cell | str] | Heading


@dataclass(frozen=True)
class Table:
    """A short row's last cell spans the rest, and a `Heading` spans it all. Empty rows are for pencil."""

    header: Sequence[Cell | str]
    rows: Sequence[Row]
    labels: int = 1
    """How many columns name the row. They come again if the table has to be split down its length."""
    prose: bool = False
    """Its cells are sentences, not figures."""
    title: Heading | None = None
    """It comes again with the header, wherever the table carries on."""


class Track(NamedTuple):
    """Boxes to tick, each with the mark that is printed in it."""

    label: str
    marks: tuple[str, ...]
    ticked: int = 0


@dataclass(frozen=True)
class Tracks:
    tracks: Sequence[Track]


@dataclass(frozen=True)
class Ruled:
    """Lines to write on. As the last block, they go on to the foot."""

    lines: int


@dataclass(frozen=True)
class Beside:
    """Two runs of blocks, side by side if they are short enough."""

    left: Sequence[Block]
    right: Sequence[Block]
    share: float = 0.5
    """Of the width, for the left."""


Block = Heading | Paragraph | Tiles | Traits | Table | Tracks | Ruled | Beside
_BLOCKS, _SEQUENCES = frozenset(get_args(Block)), (tuple, list)


@dataclass(frozen=True)
class Card:
    """Anything with a title: a card, a stat block, a sheet or a panel of the GM screen."""

    title: str
    subtitle: str = ""
    blocks: Sequence[Block] = ()
    badge: Pair | None = None
    """A figure for the corner, such as a cost."""
    portrait: Portrait | None = None
    notes: Sequence[Paragraph] = ()
    """Kept apart from the blocks, since they may go on the back."""
    picture: str | None = None
    """The user's own, of a thing. It is shown whole."""
    icon: str = ""
    """The name of one of `core/icons.py`, for want of a picture."""
    footer: str = ""


def texts(card: Card) -> Iterator[str]:
    """Everything that the card says, in no order."""
    parts: list[object] = [card.title, card.subtitle, card.blocks, card.notes]
    for part in parts:
        if isinstance(part, str):
            yield part
        elif isinstance(part, _SEQUENCES):
            parts += part
        elif type(part) in _BLOCKS:
            parts += vars(part).values()


def as_cell(content: Cell | str) -> Cell:
    return content if isinstance(content, Cell) else Cell(content)


def blank_rows(count: int, columns: int) -> list[Row]:
    return [[""] * columns] * max(0, count)
