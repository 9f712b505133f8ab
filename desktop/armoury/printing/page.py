"""A laid-out page, and what every page of a job has in common."""

from collections.abc import Callable
from typing import NamedTuple

from armoury.printing.canvas import Canvas
from armoury.printing.inks import Inks
from armoury.printing.setup import Paper, Setup


class Page(NamedTuple):
    paper: Paper
    paint: Callable[[Canvas], None]
    landscape: bool = False

    @property
    def size(self) -> tuple[float, float]:
        return self.paper.size(landscape=self.landscape)


class Press(NamedTuple):
    setup: Setup
    inks: Inks
    game: str
    date: str
