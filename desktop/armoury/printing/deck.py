"""The two sides of each card, at true size."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from armoury.core.card import Card, Ruled, Tracks, dotted
from armoury.printing.canvas import Canvas, Paint
from armoury.printing.faces import FOOTER, Frame, faces, paint_footer
from armoury.printing.page import Press
from armoury.printing.setup import MM, Backs, CardSize, Sides
from armoury.printing.strips import Strip

SAFE_MARGIN = 3 * MM + 0.3
"""With a little over for the thickness of lines."""
_LARGER_FOR_REFERENCE = 1.5
"""A card with nothing to tick has less on it. Those with boxes stay near one size, as a set."""
_TYPE_SIZES = {CardSize.POKER: (7.5, 11.0), CardSize.INDEX: (9.5, 14.0)}


class Leaf(NamedTuple):
    """One piece of card."""

    front: Paint
    back: Paint | None


def leaves(card: Card, injuries: Card, press: Press) -> Iterator[Leaf]:
    """A card and its continuations. Notes go on the front unless the backs are kept for them."""
    setup = press.setup
    fit = partial(_fitted, press)
    pairs: Sequence[tuple[Strip, Strip | None]]
    if setup.sides is Sides.ONE:
        pairs = [(front, None) for front in fit(card)]
    else:
        behind = replace(injuries, title=card.title, subtitle=injuries.title)
        if setup.backs is Backs.NOTES:
            card, behind = replace(card, notes=()), Card(card.title, "Notes", [*card.notes, Ruled(0)])
        pairs = _paired(fit(card), fit(behind), lambda: fit(Card(card.title, "Notes", [Ruled(0)]))[0])
    for number, (front, back) in enumerate(pairs, 1):
        side = partial(_paint_side, press, dotted(press.game, len(pairs) > 1 and f"{number} of {len(pairs)}"))
        yield Leaf(partial(side, front), partial(side, back) if back else None)


def _fitted(press: Press, card: Card) -> list[Strip]:
    frame = _frame(press.setup.card_size)
    if not any(isinstance(block, Tracks) for block in card.blocks):
        frame = frame._replace(largest=frame.largest + _LARGER_FOR_REFERENCE)
    return faces(card, frame, press.inks)


def _paired(fronts: list[Strip], backs: list[Strip], blank: Callable[[], Strip]) -> list[tuple[Strip, Strip]]:
    """Backs that outnumber the fronts take both sides of further cards."""
    pairs = []
    while fronts or backs:
        front = (fronts or backs).pop(0)
        pairs.append((front, backs.pop(0) if backs else blank()))
    return pairs


def _frame(size: CardSize) -> Frame:
    width, height = size.size
    return Frame(
        width - 2 * SAFE_MARGIN, height - 2 * SAFE_MARGIN - FOOTER.line - 1.5, *_TYPE_SIZES[size], airy=True
    )


def _paint_side(press: Press, caption: str, face: Strip, canvas: Canvas, x: float, y: float) -> None:
    frame = _frame(press.setup.card_size)
    x, y = x + SAFE_MARGIN, y + SAFE_MARGIN
    face.paint(canvas, x, y)
    paint_footer(canvas, x, y + frame.height + 1, frame.width, caption, press.date, press.inks)
