"""Everything is cut into strips across the column, which are poured into frames. So nothing is clipped."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from armoury.printing.canvas import Canvas, Paint


class Strip(NamedTuple):
    height: float
    paint: Paint
    gap: float = 0
    """Above it, unless it starts a frame."""
    sticks: bool = False
    """It should not end a frame."""
    header: Strip | None = None
    """What goes above it if it starts a frame."""


def height_of(strips: Sequence[Strip]) -> float:
    return sum(each.gap + each.height for each in strips) - strips[0].gap if strips else 0


def stacked(strips: Sequence[Strip]) -> Strip:
    def paint(canvas: Canvas, x: float, y: float) -> None:
        for number, strip in enumerate(strips):
            y += strip.gap if number else 0
            strip.paint(canvas, x, y)
            y += strip.height

    return Strip(height_of(strips), paint, strips[0].gap if strips else 0)


def pour(strips: Iterable[Strip], first: float, later: float) -> Iterator[list[Strip]]:
    """Fill frames in turn: one of the `first` height, then as many of the `later` as it takes."""
    frame: list[Strip] = []
    room = first
    for run in _runs(strips, later / 2):
        needed = height_of(run)
        if (run[0].gap if frame else 0) + needed > room and (frame or room < later):
            yield frame
            header = run[0].header
            frame = [header] if header and header.height + run[0].gap + needed <= later else []
            room = later - height_of(frame)
        room -= (run[0].gap if frame else 0) + needed
        frame += run
    yield frame


def _runs(strips: Iterable[Strip], tallest: float) -> Iterator[list[Strip]]:
    """Strips that stick together, parted only where they would grow too tall."""
    run: list[Strip] = []
    for strip in strips:
        if run and (not run[-1].sticks or height_of([*run, strip]) > tallest):
            yield run
            run = []
        run.append(strip)
    if run:
        yield run
