"""What should I raise or buy? Each purchase is tried on a copy of the sheet, against chosen foes."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import islice
from statistics import fmean
from typing import NamedTuple

from armoury.campaign import equipment, experience, trade
from armoury.campaign.groups import Group
from armoury.core.campaign import Campaign
from armoury.core.change import Change
from armoury.core.matchup import Matchup
from armoury.core.profile import Profile
from armoury.core.records import Armour, Character, Weapon

MOST_FOES = 20


class Purchase(NamedTuple):
    name: str
    detail: str
    price: str
    is_affordable: bool
    sheet: Callable[[], Character]
    """The character after the purchase, with nothing taken off their money or experience."""
    change: Callable[[], Change]


class Threats(NamedTuple):
    """The game's `threat` of each side's best attack on the other, averaged over the foes.

    With extra attacks it is the chance that at least one does it, each having the odds of the first.
    """

    dealt: float
    taken: float
    counts_extra_attacks: bool

    def gains_on(self, before: "Threats") -> tuple[float, float]:
        """In attack and in defence. More is better in both."""
        return self.dealt - before.dealt, before.taken - self.taken


def purchases(campaign: Campaign, character: Character) -> Iterator[Purchase]:
    """Each step and ability that experience buys, and each weapon and armour that has a price."""
    for advance in experience.advances(campaign, character):
        yield Purchase(
            advance.name,
            advance.detail,
            f"{advance.cost} experience",
            advance.cost <= character.experience,
            partial(character.edited, advance.fields),
            partial(experience.buy, campaign, character, advance),
        )
    for entry in (*campaign.of(Weapon).values(), *campaign.of(Armour).values()):
        if entry.price and not entry.retired:
            yield Purchase(
                entry.name,
                entry.noun,
                trade.in_money(campaign, entry.price),
                entry.price <= character.money,
                partial(equipment.with_entry, campaign, character, entry),
                partial(trade.buy, campaign, character, entry),
            )


def foes_of(campaign: Campaign, character: Character, group: Group) -> list[Profile]:
    """The first `MOST_FOES` of the group."""
    others = (each for each in group.listings(campaign, facing=character) if each.id != character.id)
    return [campaign.profile(each.id) for each in islice(others, MOST_FOES)]


def threats(campaign: Campaign, sheet: Character, foes: Sequence[Profile]) -> Threats:
    system = campaign.system
    own, situation = system.profile(campaign, sheet), system.situation()
    dealt = [system.matchups(own, foe, situation) for foe in foes]
    taken = [system.matchups(foe, own, situation) for foe in foes]
    has_extra = any(each.times_a_round > 1 for attacks in (*dealt, *taken) for each in attacks)
    return Threats(fmean(map(_best_threat, dealt)), fmean(map(_best_threat, taken)), has_extra)


def _best_threat(attacks: Sequence[Matchup]) -> float:
    return max((1 - (1 - each.threat) ** each.times_a_round for each in attacks), default=0.0)
