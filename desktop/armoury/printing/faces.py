"""Fitting a card to its frame: the type shrinks to 6 pt, and what still does not fit goes on to another."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from armoury.core.card import Block, Card, Paragraph, Ruled, Tiles, Tracks, Traits
from armoury.printing.blocks import ruled_line, set_blocks
from armoury.printing.canvas import Canvas
from armoury.printing.inks import Inks
from armoury.printing.lettering import SMALLEST, Type
from armoury.printing.masthead import masthead
from armoury.printing.ornament import paint_emblem
from armoury.printing.strips import Strip, TextArea, height_of, pour, stacked

FOOTER = Type(SMALLEST)
_STEP = 0.5
_LOOSEST = 2.0
_LEAST_FOR_AN_EMBLEM = 60


class Frame(NamedTuple):
    width: float
    height: float
    largest: float
    """The size of the type when there is room."""
    title_size: float
    airy: bool = False
    """Spare height is shared among the gaps, up to a point."""


def faces(card: Card, frame: Frame, inks: Inks) -> list[Strip]:
    """As few as will hold the card, in the largest type that needs no more."""
    head = masthead(card, frame.width, frame.title_size, inks)
    if card.subtitle and head.height > frame.height / 2:
        return faces(replace(card, subtitle="", blocks=[Paragraph(card.subtitle), *card.blocks]), frame, inks)
    heads = [
        head,
        masthead(replace(card, portrait=None, subtitle="Continued"), frame.width, frame.title_size, inks),
    ]
    gap = frame.title_size * (0.25 if card.blocks and isinstance(card.blocks[0], Tiles | Traits) else 0.5)
    first, later = (frame.height - each.height - gap for each in heads)
    blocks: Sequence[Block] = [*card.blocks, *card.notes]

    def poured(size: float) -> list[list[Strip]]:
        return list(pour(set_blocks(blocks, TextArea(frame.width, Type(size), inks)), first, later))

    size, best = SMALLEST, poured(SMALLEST)
    # Height grows at least as fast as the type, so there is no point in trying anything larger.
    used = sum(map(height_of, best)) / (first + later * (len(best) - 1))
    trial = min(frame.largest, SMALLEST / max(used, 0.01) // _STEP * _STEP)
    while trial > SMALLEST:
        if len(attempt := poured(trial)) <= len(best):
            size, best = trial, attempt
            break
        trial -= _STEP

    if blocks and isinstance(blocks[-1], Ruled):
        line = ruled_line(TextArea(frame.width, Type(size), inks))
        best[-1] += [line] * int(((later if best[1:] else first) - height_of(best[-1])) / line.height)
    elif frame.airy and len(best) == 1:
        best = [_loosened(best[0], first)]
        spare = first - height_of(best[0])
        if (
            inks.pale
            and spare > _LEAST_FOR_AN_EMBLEM
            and not any(isinstance(each, Tracks) for each in blocks)
        ):
            best[0].append(_emblem(frame.width, spare, inks))
    return [stacked([heads[n > 0], stacked(body)._replace(gap=gap)]) for n, body in enumerate(best)]


def _loosened(strips: list[Strip], height: float) -> list[Strip]:
    gaps = sum(each.gap for each in strips[1:])
    factor = min(_LOOSEST, 1 + (height - height_of(strips)) / gaps) if gaps else 1
    return [each._replace(gap=each.gap * factor) for each in strips]


def _emblem(width: float, height: float, inks: Inks) -> Strip:
    radius = min(0.36 * height, 0.22 * width)
    return Strip(
        height, lambda canvas, x, y: paint_emblem(canvas, inks, x + width / 2, y + height / 2, radius)
    )


def paint_footer(canvas: Canvas, x: float, y: float, width: float, left: str, right: str, inks: Inks) -> None:
    canvas.text(x, y, left, FOOTER, inks.muted)
    canvas.text(x + width, y, right, FOOTER, inks.muted, 1)
