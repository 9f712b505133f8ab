"""Mythmaster's prices in experience. Its characters are made by a life path, so it has no budget."""

from armoury.core.prices import ATTRIBUTES, Prices, Raised
from armoury.systems.mythmaster.entries import Ability
from armoury.systems.mythmaster.profile import Profile

_ATTRIBUTE_OR_PERK = 8
_HIGHEST_LEVEL = 999


class MythmasterPrices(Prices[Profile]):
    def raised(self, profile: Profile, key: str, name: str) -> Raised | None:
        character = profile.character
        old = character.attribute(name) if key == ATTRIBUTES else character.skills.get(name)
        new = profile.untrained if old is None else old + 1
        skill_cost = 1 if new <= 12 else 2 if new <= 16 else 3
        cost = _ATTRIBUTE_OR_PERK if key == ATTRIBUTES else skill_cost
        return Raised(old, new, cost) if new <= _HIGHEST_LEVEL else None

    def ability_price(self, profile: Profile, ability: Ability) -> int:
        return _ATTRIBUTE_OR_PERK * ability.cost
