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
from armoury.core.profile import Profile
from armoury.core.records import Armour, Character, Weapon

MOST_FOES = 20


class Purchase(NamedTuple):
    name: str
    detail: str
    price: str
    is_affordable: bool
    sheet: Callable[[], Character]
    """As it would be, but for what is paid."""
    change: Callable[[], Change]


class Standing(NamedTuple):
    """The game's `threat` of each side's best attack on the other, averaged over the foes."""

    dealt: float
    taken: float

    def gains_on(self, before: "Standing") -> tuple[float, float]:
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
    """The first `MOST_FOES` of the group. If it has no one, the game's usual quick target stands in."""
    others = (each for each in group.listings(campaign, facing=character) if each.id != character.id)
    found = [campaign.profile(each.id) for each in islice(others, MOST_FOES)]
    return found or [campaign.system.quick_profile(campaign, campaign.system.quick_target())]


def standing(campaign: Campaign, sheet: Character, foes: Sequence[Profile]) -> Standing:
    system = campaign.system
    own, situation = system.profile(campaign, sheet), system.situation()

    def threat(attacker: Profile, defender: Profile) -> float:
        return max((each.threat for each in system.matchups(attacker, defender, situation)), default=0.0)

    return Standing(fmean(threat(own, foe) for foe in foes), fmean(threat(foe, own) for foe in foes))
