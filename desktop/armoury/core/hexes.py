"""The geometry of hexes that have a point at the top, with odd rows half a hex to the right."""

Hex = tuple[int, int]
"""A column and a row, each from 0."""

NOWHERE: Hex = (-1, -1)
"""The place of someone who is not on a map."""
_NUDGE = 1e-6


def neighbours(at: Hex) -> tuple[Hex, ...]:
    """All six, clockwise from the east, whether or not they are on a map."""
    column, row = at
    right = column + (row & 1)
    return (
        (column + 1, row),
        (right, row + 1),
        (right - 1, row + 1),
        (column - 1, row),
        (right - 1, row - 1),
        (right, row - 1),
    )


def distance(one: Hex, other: Hex) -> int:
    """In steps, as the crow flies."""
    down = other[1] - one[1]
    across = other[0] - (other[1] >> 1) - one[0] + (one[1] >> 1)
    return (abs(across) + abs(down) + abs(across + down)) >> 1


def beyond(start: Hex, through: Hex) -> Hex:
    """The hex that is as far past `through` as `start` is short of it."""
    row = 2 * through[1] - start[1]
    return 2 * _slanted(through) - _slanted(start) + (row >> 1), row


def lines_between(one: Hex, other: Hex) -> tuple[tuple[Hex, ...], ...]:
    """The hexes that a straight line crosses. Given twice, leaning each way where it follows an edge."""
    steps, across, down = distance(one, other), _slanted(other) - _slanted(one), other[1] - one[1]
    return tuple(
        tuple(
            _nearest(_slanted(one) + across * step / steps + lean, one[1] + down * step / steps + 2 * lean)
            for step in range(1, steps)
        )
        for lean in (_NUDGE, -_NUDGE)
    )


def _slanted(at: Hex) -> int:
    """The column, counted along an axis that leans with the rows. Straight lines are simple in those."""
    return at[0] - (at[1] >> 1)


def _nearest(slanted: float, row: float) -> Hex:
    exact = slanted, row, -slanted - row
    whole = [round(each) for each in exact]
    worst = max(range(3), key=lambda axis: abs(whole[axis] - exact[axis]))
    whole[worst] -= sum(whole)
    return whole[0] + (whole[1] >> 1), whole[1]
