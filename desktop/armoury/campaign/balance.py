"""Finding how many of one fighter make an encounter as hard as wanted."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from armoury.campaign.forecast import Forecast, Plan, forecasting
from armoury.campaign.planning import with_member
from armoury.core.campaign import Campaign
from armoury.core.encounter import MOST_COPIES

_FEWEST_TO_JUDGE = 50


class Balance(NamedTuple):
    """Which member's count to vary, and the chance of winning wanted for which side."""

    side: int
    place: int
    for_side: int
    wanted: float

    def nearest(self, tried: Mapping[int, float]) -> int:
        return min(tried, key=lambda count: (abs(tried[count] - self.wanted), count))


def balancing(campaign: Campaign, plan: Plan, balance: Balance) -> Iterator[dict[int, float]]:
    """The chance at each count tried so far. It doubles the count until that is too many, then bisects."""
    tried: dict[int, float] = {}
    runs: dict[int, Iterator[Forecast]] = {}
    too_few, enough = 0, MOST_COPIES + 1
    while enough - too_few > 1:
        count = min(max(1, 2 * too_few), MOST_COPIES) if enough > MOST_COPIES else (too_few + enough) // 2
        runs[count] = forecasting(
            campaign,
            plan._replace(
                encounter=with_member(plan.encounter, balance.side, balance.place, {"count": count})
            ),
        )
        for so_far in runs[count]:
            tried[count] = so_far.chance(balance.for_side)
            is_clearly_off = abs(tried[count] - balance.wanted) > 1.5 * so_far.margin(balance.for_side)
            if so_far.fights >= _FEWEST_TO_JUDGE and is_clearly_off:
                break
        yield tried
        if (tried[count] >= balance.wanted) == (balance.side == balance.for_side):
            enough = count
        else:
            too_few = count
    # The answer is one of the last two, so those are played out in full.
    for count in runs.keys() & {too_few, enough}:
        for so_far in runs[count]:
            tried[count] = so_far.chance(balance.for_side)
        yield tried
