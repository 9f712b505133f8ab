"""Hex geometry and walking costs, against plane geometry and a plain search."""

import math
from itertools import product
from random import Random

import pytest

from armoury.core.errors import InputError
from armoury.core.ground import Map
from armoury.core.hexes import beyond, distance, lines_between, neighbours

HEXES = list(product(range(7), range(6)))


def centre(at):
    """Points at the top, odd rows half a hex to the right, and 1 between neighbours."""
    return at[0] + at[1] % 2 / 2, at[1] * math.sqrt(3) / 2


def beside(at, among):
    return [each for each in among if math.isclose(math.dist(centre(at), centre(each)), 1)]


def relaxed(start, costs):
    best = {start: 0}
    for _ in costs:
        for at in list(best):
            for each in beside(at, costs):
                best[each] = min(best.get(each, math.inf), best[at] + costs[each])
    return best


def test_neighbours_distances_and_straight_lines():
    assert all(sorted(neighbours(at)) == beside(at, product(range(-1, 8), range(-1, 7))) for at in HEXES)
    for one in HEXES[::5]:
        assert {at: distance(one, at) for at in HEXES} == relaxed(one, dict.fromkeys(HEXES, 1))
        for other in HEXES:
            (x1, y1), (x2, y2), steps = centre(one), centre(other), distance(one, other)
            assert centre(beyond(one, other)) == pytest.approx((2 * x2 - x1, 2 * y2 - y1))
            for line in lines_between(one, other):
                for step, at in enumerate(line, 1):
                    point = x1 + (x2 - x1) * step / steps, y1 + (y2 - y1) * step / steps
                    assert math.dist(point, centre(at)) <= 1 / math.sqrt(3) + 1e-6


@pytest.mark.parametrize("seed", range(3))
def test_routes_are_the_cheapest_and_sight_goes_both_ways(seed):
    start, *others = Random(seed).sample(HEXES, 20)
    blocked, rough, barred = others[:8], others[8:17], frozenset(others[17:])
    ground = Map.read({"columns": 7, "rows": 6, "blocked": blocked, "rough": rough}, "Map").ground
    costs = {at: 2 if at in rough else 1 for at in HEXES if at not in blocked and at not in barred}
    routes = ground.routes(start, 6, barred)
    assert routes.costs == {at: cost for at, cost in relaxed(start, costs).items() if cost <= 6}
    assert all(sum(map(costs.get, routes.path_to(at))) == cost for at, cost in routes.costs.items())
    assert all(
        ground.can_see(one, other) == ground.can_see(other, one) for one, other in product(costs, costs)
    )


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"columns": 101}, "columns: must be a whole number from 1 to 100"),
        ({"blocked": [[5, 0]]}, r"blocked hex \[5, 0\] is off the map"),
        ({"cover": [[-1, 0]]}, "off the map"),
        ({"rough": [[1]]}, "a column and a row"),
        ({"rough": [[0, 0]] * 10_001}, "up to 10,000"),
    ],
)
def test_a_malformed_map_is_refused(fields, message):
    with pytest.raises(InputError, match=message):
        Map.read({"columns": 5, "rows": 5, **fields}, "Map")
