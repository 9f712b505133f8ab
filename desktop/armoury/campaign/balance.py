"""Finding how large a group makes an encounter as hard as wanted."""

from collections.abc import Callable, Iterator, Mapping
from statistics import median
from typing import NamedTuple

from armoury.campaign.forecast import Forecast, Verdict
from armoury.campaign.planning import with_side
from armoury.campaign.simulation import Plan
from armoury.core.campaign import Campaign
from armoury.core.combat.tactics.duels import Duels
from armoury.core.encounter import MOST_COPIES, MOST_FIGHTERS, Encounter

_FEWEST_IN_A_GLANCE, _MOST_IN_A_GLANCE = 16, 50
_LEADERS_EDGE = 2
"""Someone who is this many times as strong as the usual member of a side is taken for its leader."""


class Search(NamedTuple):
    """How far `balancing` has got."""

    tried: Mapping[int, Forecast]
    """By size."""
    nearest: int | None = None
    """The best size so far, once the search has narrowed to it."""


class Balance(NamedTuple):
    """Which members of a side to thin or add to, and the verdict wanted."""

    side: int
    places: tuple[int, ...]
    wanted: Verdict

    def size(self, encounter: Encounter) -> int:
        return sum(encounter.sides[self.side].members[place].count for place in self.places)

    def sizes(self, encounter: Encounter) -> range:
        """All that are allowed. Room is left for everyone to bring a mount."""
        has_others = len(self.places) < len(encounter.sides[self.side].members)
        most = min(MOST_FIGHTERS // 2, len(encounter.map.ground.open) if encounter.map else MOST_FIGHTERS)
        room = most - encounter.head_count + self.size(encounter)
        return range(int(not has_others), max(self.size(encounter), min(MOST_COPIES, room)) + 1)

    def resized(self, encounter: Encounter, size: int) -> Encounter:
        """The members keep their proportions. When they are few, those listed last go first."""
        members = encounter.sides[self.side].members
        counts = dict.fromkeys(self.places, 0)
        for _ in range(size):
            counts[min(counts, key=lambda place: (counts[place] + 0.5) / members[place].count)] += 1
        kept = [
            each.data() | {"count": count, "at": each.at[:count]}
            for place, each in enumerate(members)
            if (count := min(counts.get(place, each.count), MOST_COPIES))
        ]
        return with_side(encounter, self.side, {"members": kept})

    def nearest(self, tried: Mapping[int, Forecast]) -> int:
        def miss(size: int) -> tuple[bool, float, int]:
            return tried[size].verdict is not self.wanted, abs(tried[size].danger - self.wanted.aim), size

        return min(tried, key=miss)


def rank_and_file(campaign: Campaign, encounter: Encounter, side: int) -> tuple[int, ...]:
    """The places of a side's members, without any single one who stands far above the rest."""
    rules, members = campaign.system.combat, encounter.sides[side].members
    duels, fight = Duels(rules, rules.situation()), rules.fight_type()
    foes = [each for number, other in enumerate(encounter.sides) if number != side for each in other.members]

    def rate(attacker_id: str, defender_id: str) -> float:
        attacker, defender = (
            rules.fighter_type.fresh(campaign.profile(id_)) for id_ in (attacker_id, defender_id)
        )
        return duels.usual_turn[duels.stage.attacker(fight, attacker)][duels.stage.defender(fight, defender)]

    def strength(id_: str) -> float:
        taken = sum(rate(each.character, id_) for each in foes[:6])
        return sum(rate(id_, each.character) for each in foes[:6]) / (taken + 1e-6)

    strengths = [strength(each.character) for each in members]
    everyone = [each for each, member in zip(strengths, members, strict=True) for _ in range(member.count)]
    usual = median(everyone) if everyone else 0
    ordinary = (
        each.count > 1 or own <= _LEADERS_EDGE * usual for each, own in zip(members, strengths, strict=True)
    )
    return tuple(place for place, is_ordinary in enumerate(ordinary) if is_ordinary)


def balancing(
    plan: Plan, balance: Balance, forecasting: Callable[[Plan], Iterator[Forecast]]
) -> Iterator[Search]:
    """Each size is played a few times. Once the search has narrowed, the nearest is played out in full."""
    tried: dict[int, Forecast] = {}
    runs: dict[int, Iterator[Forecast]] = {}
    while True:
        size, last_two = _narrowed(balance, plan.encounter, tried)
        if size is not None:
            runs[size] = forecasting(plan._replace(encounter=balance.resized(plan.encounter, size)))
            tried[size] = _glance(runs[size], plan.fights, balance.wanted.aim)
            yield Search(dict(tried))
            continue
        nearest = balance.nearest(tried)
        yield Search(dict(tried), nearest)
        in_doubt = [nearest] if tried[nearest].verdict is balance.wanted else [nearest, *last_two]
        if not (unfinished := [each for each in in_doubt if tried[each].fights < plan.fights]):
            return
        tried[unfinished[0]] = next(runs[unfinished[0]])


def _narrowed(
    balance: Balance, encounter: Encounter, tried: Mapping[int, Forecast]
) -> tuple[int | None, list[int]]:
    """The next size to try, by doubling and then bisecting. Or none, and those either side of the aim."""

    def is_enough(size: int) -> bool:
        return (tried[size].danger >= balance.wanted.aim) != (balance.side == tried[size].party)

    sizes = balance.sizes(encounter)
    enough = min(filter(is_enough, tried), default=sizes.stop)
    too_few = max((size for size in tried if size < enough), default=sizes.start - 1)
    if enough - too_few == 1:
        return None, [size for size in (too_few, enough) if size in tried]
    if enough in tried:
        return (too_few + enough) // 2, []
    return min(max(balance.size(encounter), 2 * too_few, too_few + 1), sizes[-1]), []


def _glance(run: Iterator[Forecast], fights: int, aim: float) -> Forecast:
    """The first of the run's forecasts that has enough fights to tell if its danger is above the aim."""

    def will_do(so_far: Forecast) -> bool:
        is_clear = abs(so_far.danger - aim) > so_far.margin_of(so_far.danger)
        return so_far.fights >= min(fights, _FEWEST_IN_A_GLANCE if is_clear else _MOST_IN_A_GLANCE)

    return next(filter(will_do, run))
