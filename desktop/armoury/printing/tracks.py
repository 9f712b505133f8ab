"""Rows of boxes to tick."""

from collections.abc import Iterator, Sequence
from functools import partial

from armoury.core.card import Track, Tracks
from armoury.printing.canvas import Canvas
from armoury.printing.strips import Strip, TextArea

_GROUP = 5
_Places = list[list[tuple[int, float, float]]]
"""For each line, each box's number, left edge and width."""


def track_strips(block: Tracks, area: TextArea) -> Iterator[Strip]:
    """Tracks go across the columns, then down. One that is too long for its column carries on below.

    If their labels leave the boxes too small for their marks, there is only one column.
    """
    inks, type_, small = area.inks, area.type, area.type.small
    gutter = 3 * area.air
    column = (area.width + gutter) / block.columns
    indent = max(type_.width(track.label) for track in block.tracks) + 3
    room = column - gutter - indent
    marks = {mark for track in block.tracks for mark in track.marks}
    side = type_.size + 1.5 if any(marks) else type_.size - 0.5
    between = 0.0 if any(marks) else 0.3 * side
    if block.columns > 1:
        side = min(side, room / max(len(track.marks) for track in block.tracks))
        if side < max(map(small.width, marks)) + 2.5:
            yield from track_strips(Tracks(block.tracks), area)
            return

    def places(track: Track) -> _Places:
        width = max([side, *(small.width(mark) + 3 for mark in track.marks if len(mark) > 1)])
        group = _GROUP * width + between
        across = _GROUP * int((room + between) / group) if between else int(room / width + 0.01)
        across = max(1, across)
        boxes = [
            (n, n % across * width + n % across // _GROUP * between, width) for n in range(len(track.marks))
        ]
        return [boxes[start : start + across] for start in range(0, len(boxes), across)]

    def paint(tracks: Sequence[tuple[Track, _Places]], line: int, canvas: Canvas, x: float, y: float) -> None:
        for track, lines in tracks:
            if not line:
                canvas.text(x, y + (side - type_.line) / 2, track.label, type_, inks.text)
            for boxes in lines[line : line + 1]:
                for number, left, width in boxes:
                    left += x + indent
                    canvas.box(left, y, width, side, None, inks.muted)
                    if mark := track.marks[number]:
                        canvas.text(
                            left + width / 2, y + (side - small.line) / 2, mark, small, inks.muted, 0.5
                        )
                    if number < track.ticked:
                        canvas.line(left, y + side, left + width, y, inks.accent, 1)
            x += column

    for start in range(0, len(block.tracks), block.columns):
        tracks = [(track, places(track)) for track in block.tracks[start : start + block.columns]]
        for line in range(max(len(lines) for _, lines in tracks)):
            gap = area.air * (1.0 if line else 1.4 if start else 2)
            yield Strip(side, partial(paint, tracks, line), gap, sticks=True)
    yield Strip(0, lambda *_: None)
