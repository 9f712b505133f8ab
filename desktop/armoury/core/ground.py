"""An encounter's map, and what can be worked out from its terrain alone."""

from __future__ import annotations

import math
from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping
from functools import cached_property, lru_cache
from typing import Annotated, NamedTuple, Self

from pydantic import AfterValidator, BeforeValidator, Field, model_validator

from armoury.core.hexes import Hex, distance, lines_between, neighbours
from armoury.core.model import Model
from armoury.core.remembering import Lookup
from armoury.core.values import Picture, Whole, at_most, refusal, whole_number

LONGEST_SIDE = 100
TERRAINS = ("blocked", "rough", "cover")
_ROUGH_COST = 2
_LEAST_DETOUR = 8
"""A gap counts as a doorway if the way round it is at least this long."""


def _hex(value: object) -> Hex:
    numbers = [whole_number(each) for each in value[:3]] if isinstance(value, list | tuple) else []
    if len(numbers) != 2 or numbers[0] is None or numbers[1] is None:
        raise refusal("a column and a row, such as [3, 0]", value)
    return numbers[0], numbers[1]


Hexes = Annotated[tuple[Annotated[Hex, BeforeValidator(_hex)], ...], at_most(LONGEST_SIDE**2)]
_Painted = Annotated[Hexes, AfterValidator(lambda hexes: tuple(sorted(set(hexes))))]


class Map(Model):
    columns: Annotated[int, Whole(1, LONGEST_SIDE)]
    rows: Annotated[int, Whole(1, LONGEST_SIDE)]
    blocked: _Painted = ()
    rough: _Painted = ()
    cover: _Painted = ()
    picture: Picture | None = None

    @model_validator(mode="after")
    def _all_on_the_map(self) -> Self:
        for terrain in TERRAINS:
            if outside := next((at for at in getattr(self, terrain) if not self.has(at)), None):
                raise ValueError(f"the {terrain} hex {list(outside)} is {self.why_not_stand(outside)}")
        return self

    def with_picture(self, picture: str | None) -> Self:
        return self.model_copy(update={"picture": picture})

    def has(self, at: Hex) -> bool:
        return 0 <= at[0] < self.columns and 0 <= at[1] < self.rows

    def why_not_stand(self, at: Hex) -> str:
        if not self.has(at):
            return f"off the map, whose columns are 0 to {self.columns - 1} and rows 0 to {self.rows - 1}"
        return "a blocked hex" if at in self.blocked else ""

    @property
    def ground(self) -> Ground:
        return _ground(self.columns, self.rows, self.blocked, self.rough, self.cover)


class GroundRules(Model):
    """The house rules that every game has."""

    most_attackers: Annotated[int, Whole(1, 99)] = Field(
        default=4,
        title="Most foes in melee with one",
        description="Without a map. On one, there are six hexes.",
    )


class Routes(NamedTuple):
    """The cheapest ways from one hex. Both mappings run from the cheapest hex to the dearest."""

    costs: Mapping[Hex, int]
    previous: Mapping[Hex, Hex]

    def path_to(self, at: Hex) -> tuple[Hex, ...]:
        """Each hex entered, in order."""
        path = []
        while at in self.previous:
            path.append(at)
            at = self.previous[at]
        return tuple(reversed(path))


class Ground:
    """Answers are remembered, since a forecast asks the same questions in every fight."""

    def __init__(
        self, columns: int, rows: int, blocked: Iterable[Hex], rough: Iterable[Hex], cover: Iterable[Hex]
    ) -> None:
        self.columns, self.rows = columns, rows
        self.blocked, self.rough, self.cover = frozenset(blocked), frozenset(rough), frozenset(cover)
        every = [(column, row) for row in range(rows) for column in range(columns)]
        self.open = {at: _ROUGH_COST if at in self.rough else 1 for at in every if at not in self.blocked}
        """What it costs to enter each hex that is not blocked."""
        self.exits = {at: [each for each in neighbours(at) if each in self.open] for at in self.open}
        self.beside: Mapping[Hex, frozenset[Hex]] = Lookup(lambda at: frozenset(self.exits.get(at, ())))
        """The `exits`, as a set, for any hex."""
        # The two largest stores are sized to hold about a million hexes each.
        self.routes = lru_cache(maxsize=4096)(self._routes)
        self.walk_to = lru_cache(maxsize=1_000_000 // len(every))(self._walk_to)
        self.can_see = lru_cache(maxsize=65536)(self._can_see)
        self.along_edge = lru_cache(maxsize=None)(self._along_edge)
        self.is_doorway = lru_cache(maxsize=None)(self._is_doorway)

    @cached_property
    def edge(self) -> frozenset[Hex]:
        return frozenset(
            at for at in self.open if at[0] in (0, self.columns - 1) or at[1] in (0, self.rows - 1)
        )

    @cached_property
    def walk_to_edge(self) -> Mapping[Hex, int]:
        return self._spread(dict.fromkeys(sorted(self.edge), 0), math.inf, ()).costs

    def _along_edge(self, side: int) -> list[Hex]:
        """Every open hex, from the middle of a side's own edge inwards: west, east, north, then south."""
        axis, is_far = divmod(side % 4, 2)
        deep, wide = (self.rows, self.columns) if axis else (self.columns, self.rows)

        def place(at: Hex) -> tuple[int, float]:
            return deep - at[axis] if is_far else at[axis], abs(at[1 - axis] - (wide - 1) / 2)

        return sorted(self.open, key=place)

    def _can_see(self, one: Hex, other: Hex) -> bool:
        return not self.blocked or any(map(self.blocked.isdisjoint, lines_between(one, other)))

    def _routes(
        self, start: Hex, limit: int, barred: frozenset[Hex], hurdles: frozenset[Hex] = frozenset()
    ) -> Routes:
        """To every hex that costs no more than `limit`. One of the `hurdles` counts as open ground."""
        plain = self._spread({start: 0}, limit, barred)
        if not hurdles:
            return plain
        costs, previous = dict(plain.costs), dict(plain.previous)
        for hurdle in sorted(hurdles):
            take_offs = [at for at in self.exits[hurdle] if at in plain.costs]
            if take_off := min(take_offs, key=plain.costs.__getitem__, default=None):
                onward = self._spread({hurdle: plain.costs[take_off] + 1}, limit, barred)
                for at, before in onward.previous.items():
                    if onward.costs[at] < costs.get(at, math.inf):
                        costs[at], previous[at] = onward.costs[at], take_off if before == hurdle else before
        return Routes(dict(sorted(costs.items(), key=lambda pair: pair[1])), previous)

    def _walk_to(self, goal: Hex) -> Mapping[Hex, int]:
        """For each hex from which the goal can be reached, about what that costs, with no one in the way."""
        return self._spread({goal: 0}, math.inf, ()).costs

    def _is_doorway(self, at: Hex) -> bool:
        exits = self.exits[at]
        if not 2 <= len(exits) <= 4:
            return False
        around = self._spread({exits[0]: 0}, _LEAST_DETOUR - 1, {at}).costs
        return not all(each in around for each in exits)

    def _spread(self, starts: Mapping[Hex, int], limit: float, barred: Collection[Hex]) -> Routes:
        """Dijkstra's search. A step's cost depends only on the hex entered, so the first way is the best."""
        found, previous = {**dict.fromkeys(barred, 0), **starts}, {}
        waiting: defaultdict[int, list[Hex]] = defaultdict(list)
        for at, cost in starts.items():
            waiting[cost].append(at)
        costs, exits, entering = {}, self.exits, self.open
        while waiting:
            cost = min(waiting)
            for at in waiting.pop(cost):
                costs[at] = cost
                for each in exits[at]:
                    if each not in found and (further := cost + entering[each]) <= limit:
                        found[each], previous[each] = further, at
                        waiting[further].append(each)
        return Routes(costs, previous)

    def within(self, centre: Hex, radius: int) -> dict[Hex, int]:
        """The open hexes that a blast reaches, each with its distance from the centre."""
        near = ((at, distance(centre, at)) for at in self.open)
        return {at: ring for at, ring in near if ring <= radius and self.can_see(centre, at)}


_ground = lru_cache(maxsize=4)(Ground)
