"""The faces of each card, at true size. Type never shrinks: what does not fit goes on another face."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import lru_cache, partial
from math import cos, sin, tau
from typing import NamedTuple

from PySide6.QtGui import QPainterPath

from armoury.core.card import Card, Heading, Ruled
from armoury.core.wording import dotted
from armoury.printing.blocks import block_strips, ruled_line
from armoury.printing.canvas import Canvas, Paint, polygon, rounded
from armoury.printing.setup import MM, Backs, Sides
from armoury.printing.strips import Strip, height_of, pour, stacked
from armoury.printing.style import WHITE, PrintRun, Style
from armoury.printing.title import (
    paint_art,
    paint_medallion,
    paint_trim,
    title_strip,
    trim_depth,
    with_short_title,
)

SAFE_MARGIN = 3 * MM + 0.6
"""No text comes nearer than this to a cut."""
_BORDER = 1.9 * MM
_LEAST_ART, _MOST_ART = 0.15, 0.5
_LEAST_PORTRAIT, _MOST_PORTRAIT = 0.24, 0.42
"""Of the card's height."""
_RAYS = 18
_TIGHTEST, _LOOSEST = 0.5, 2.0
"""Of the usual gaps between strips."""


class Face(NamedTuple):
    ground: str | None
    """The colour that is laid under it first, out to the edge of the bleed."""
    paint: Paint


class PrintedCard(NamedTuple):
    """One piece of card."""

    title: str
    front: Face
    back: Face | None


class CardLayout:
    """Lays out cards of one colour and kind."""

    def __init__(self, run: PrintRun, style: Style, group: str) -> None:
        """`group` is the tag or side that the colour stands for, if any."""
        self._run, self._style, self._group = run, style, group
        self._width, self._height = run.setup.card_size.size
        self._room = self._width - 2 * SAFE_MARGIN
        self._foot = self._height - SAFE_MARGIN - style.small.line - 1.2

    def cards(self, card: Card, injuries: Card, cover: Card | None) -> list[PrintedCard]:
        """The card and its continuations. A spare back has the `cover`, or without one the `injuries`."""
        setup = self._run.setup
        if setup.sides is Sides.ONE:
            fronts = self._bodies(card)
            return [self._printed(card, each, None, n, len(fronts)) for n, each in enumerate(fronts, 1)]

        def table() -> list[Strip]:
            return self._bodies(Card(card.title, injuries.title, injuries.blocks))

        def ruled() -> list[Strip]:
            return self._bodies(Card(card.title, "Notes", [Ruled(0)]))[:1]

        if setup.backs is Backs.INJURIES:
            pairs = _paired(self._bodies(card), table(), ruled)
        elif setup.backs is Backs.NOTES:
            notes = self._bodies(Card(card.title, "Notes", [*card.notes, Ruled(0)]))
            pairs = _paired(self._bodies(replace(card, notes=())), notes, ruled)
        else:
            bodies = self._bodies(card)
            if len(bodies) % 2:
                spare = [self._cover(cover)] if cover else table()
                bodies += spare if len(spare) == 1 else ruled()
            pairs = list(zip(bodies[::2], bodies[1::2], strict=True))
        return [self._printed(card, front, back, n, len(pairs)) for n, (front, back) in enumerate(pairs, 1)]

    def _printed(self, card: Card, front: Strip, back: Strip | None, number: int, count: int) -> PrintedCard:
        def face(body: Strip, footer: str) -> Face:
            caption = dotted(footer, self._group) or self._run.game
            paint = partial(self._paint_face, body, caption, f"{number} of {count}" if count > 1 else "")
            return Face(self._style.dark if self._style.pale else None, paint)

        return PrintedCard(card.title, face(front, card.footer), face(back, "") if back else None)

    def _bodies(self, card: Card) -> list[Strip]:
        """Each face, but for its footer."""
        style, room = self._style, self._room
        card = with_short_title(card, room, style)
        blocks, notes = block_strips(card.blocks, room, style), block_strips(card.notes, room, style)
        words = [*blocks, *notes]
        if card.picture or card.icon:
            # It takes the room that the words leave. If that is too little, it goes in the head.
            head = title_strip(replace(card, picture=None, icon=""), room, style)
            depth = self._depth_under(head)
            if illustrated := self._under_art(card, words, depth, _LEAST_ART, _MOST_ART):
                illustrated += self._lines_to_write_on(depth - height_of(illustrated), has_heading=True)
                return [self._framed(head, _spaced(illustrated, depth - 2 * style.air))]

        heads = title_strip(card, room, style), title_strip(Card(card.title), room, style)
        first, later = map(self._depth_under, heads)
        if first < height_of(words) <= first + (1 - _TIGHTEST) * _gaps(words):
            return [self._framed(heads[0], _spaced(words, first))]
        bodies = list(pour(words, first, later))
        if len(bodies) > 2:
            # Short notes may fill a gap on the first face, rather than make a card of their own.
            front, *rest = pour(blocks, first, later)
            if len(rest) + 1 < len(bodies) and height_of([*front, *notes]) <= first:
                bodies = [[*front, *notes], *rest]
        depths = [first, *[later] * (len(bodies) - 1)]
        if card.portrait and len(bodies) > 1:
            bodies[-1] = (
                self._under_art(card, bodies[-1], later, _LEAST_PORTRAIT, _MOST_PORTRAIT) or bodies[-1]
            )
        has_heading = bool(card.notes) or any(isinstance(each, Ruled) for each in card.blocks)
        bodies[-1] += self._lines_to_write_on(depths[-1] - height_of(bodies[-1]), has_heading=has_heading)
        return [
            self._framed(heads[number > 0], _spaced(body, depths[number] - style.air))
            for number, body in enumerate(bodies)
        ]

    def _under_art(
        self, card: Card, words: list[Strip], depth: float, least: float, most: float
    ) -> list[Strip]:
        """The card's picture and then the words, or nothing if they leave too little room for it."""
        gap = 2 * self._style.air
        spare = depth - height_of(words) - 2 * gap
        if spare < least * self._height:
            return []
        art = self._art(card, int(min(spare, most * self._height)))
        return [art, *(each._replace(gap=gap) for each in words[:1]), *words[1:]]

    def _lines_to_write_on(self, depth: float, *, has_heading: bool) -> list[Strip]:
        heading = [] if has_heading else block_strips([Heading("Notes")], self._room, self._style)
        line = ruled_line(self._room, self._style)
        count = int((depth - sum(each.gap + each.height for each in heading)) / line.height)
        return [*heading, *[line] * count] if count > 1 else []

    def _panel_top(self, head: Strip) -> float:
        return SAFE_MARGIN + head.height + 1.8 * self._style.air

    def _depth_under(self, head: Strip) -> float:
        return self._foot - self._panel_top(head) - trim_depth(self._style) - 2 * self._style.air

    def _framed(self, head: Strip, body: Sequence[Strip]) -> Strip:
        style, top = self._style, self._panel_top(head)
        width, height = self._width - 2 * _BORDER, self._foot - top

        def paint(canvas: Canvas, x: float, y: float) -> None:
            fill, edge = (WHITE, None) if style.pale else (None, style.rule)
            canvas.shape(x + _BORDER, y + top, _panel(width, height), fill, edge)
            paint_trim(canvas, x + _BORDER, y + top - 0.1, width, style)
            head.paint(canvas, x + SAFE_MARGIN, y + SAFE_MARGIN - 0.4)
            stacked(body).paint(canvas, x + SAFE_MARGIN, y + top + trim_depth(style) + 1.2 * style.air)

        return Strip(self._height, paint)

    def _art(self, card: Card, height: float) -> Strip:
        style, width = self._style, self._room
        inset = 0 if card.picture else 0.09 * height

        def paint(canvas: Canvas, x: float, y: float) -> None:
            if style.pale:
                canvas.shape(x, y, rounded(width, height, 2), style.pale)
            if style.pale and not card.picture:
                canvas.shape(x + width / 2, y + height / 2, _rays(width, height), "#fffdf8")
            if card.portrait:
                paint_medallion(canvas, x + width / 2, y + height / 2, height - inset, card, style)
            else:
                paint_art(canvas, x + width / 2, y + height / 2, width, height - 2 * inset, card, style)

        return Strip(height, paint)

    def _cover(self, cover: Card) -> Strip:
        """A large picture over the card's name."""
        style, width, room = self._style, self._width, self._room - 4 * self._style.air
        ink, soft = (WHITE, style.pale) if style.pale else (style.dark, style.muted)
        title = style.title._replace(size=1.3 * style.title.size)
        lines = [(text, title, ink) for text in title.shortened(cover.title, room, 2)]
        lines += [(text, style.prose, soft) for text in style.prose.shortened(cover.subtitle, room, 2)]
        side, depth = 0.6 * width, self._foot - _BORDER
        top = _BORDER + (depth - side - 10 - sum(font.line for _, font, _ in lines)) / 2

        def paint(canvas: Canvas, x: float, y: float) -> None:
            canvas.shape(
                x + _BORDER, y + _BORDER, rounded(width - 2 * _BORDER, depth, 4), None, style.accent, 1
            )
            paint_medallion(canvas, x + width / 2, y + top + side / 2, side, cover, style)
            y += top + side + 10
            for text, font, colour in lines:
                canvas.text(x + width / 2, y, text, font, colour, 0.5)
                y += font.line

        return Strip(self._height, paint)

    def _paint_face(self, body: Strip, caption: str, number: str, canvas: Canvas, x: float, y: float) -> None:
        body.paint(canvas, x, y)
        run, font, ink = self._run, self._style.small, self._style.pale or self._style.muted
        right, top = dotted(number, run.date), y + self._foot + 1.2
        left = font.shortened(caption, self._room - font.width(right) - 4)[0]
        canvas.text(x + SAFE_MARGIN, top, left, font, ink)
        canvas.text(x + self._width - SAFE_MARGIN, top, right, font, ink, 1)


def _gaps(strips: list[Strip]) -> float:
    return sum(each.gap for each in strips[1:])


def _spaced(strips: list[Strip], depth: float) -> list[Strip]:
    """With the gaps stretched or squeezed to fill the depth, up to a point."""
    gaps = _gaps(strips)
    factor = min(_LOOSEST, max(_TIGHTEST, 1 + (depth - height_of(strips)) / gaps)) if gaps else 1
    return [Strip(each.height, each.paint, each.gap * factor) if each.gap else each for each in strips]


def _paired(
    fronts: list[Strip], backs: list[Strip], blank: Callable[[], list[Strip]]
) -> list[tuple[Strip, Strip]]:
    """Backs that outnumber the fronts take both sides of further cards."""
    pairs = []
    while fronts or backs:
        front = (fronts or backs).pop(0)
        pairs.append((front, (backs or blank()).pop(0)))
    return pairs


@lru_cache(maxsize=64)
def _panel(width: float, height: float) -> QPainterPath:
    """With its lower corners cut off."""
    cut = 2
    sides = (width, height - cut), (width - cut, height), (cut, height), (0, height - cut)
    return polygon([(0, 0), (width, 0), *sides])


@lru_cache(maxsize=64)
def _rays(width: float, height: float) -> QPainterPath:
    """From the origin to the edges of a box around it."""
    turns = [tau * (number + 0.5) / (2 * _RAYS) for number in range(2 * _RAYS)]
    tips = [(width * cos(turn), width * sin(turn)) for turn in turns]
    star = polygon(point for pair in zip(tips[::2], tips[1::2], strict=True) for point in ((0, 0), *pair))
    across, down = width / 2 - 2, height / 2 - 2
    return star.intersected(polygon([(-across, -down), (across, -down), (across, down), (-across, down)]))
