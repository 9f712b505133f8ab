"""Primal Dawn's prices. A character is made with what their traits and edges would cost in experience."""

from collections.abc import Iterable, Iterator

from armoury.core import records
from armoury.core.prices import (
    ABILITIES,
    ATTRIBUTES,
    SKILLS,
    Prices,
    Raised,
    starting_abilities,
    steps_bought,
)
from armoury.core.profile import Concern
from armoury.core.wording import counted
from armoury.systems.primal_dawn.notation import TRAIT_SIDES, Trait
from armoury.systems.primal_dawn.profile import Profile
from armoury.systems.primal_dawn.records import ATTRIBUTES as ATTRIBUTE_NAMES
from armoury.systems.primal_dawn.records import USUAL_ATTRIBUTE, Ability, AbilityCategory

_NEW_SKILL = 3
_EDGE = 5
_GENE_POINTS = 2
_MOST_ABERRATIONS_THAT_PAY = 2


class PrimalDawnPrices(Prices[Profile]):
    def raised(self, profile: Profile, key: str, name: str) -> Raised | None:
        old = _levels(profile, key).get(name)
        if old is None:
            return Raised(None, Trait(TRAIT_SIDES[0]), _NEW_SKILL)
        if old.sides == TRAIT_SIDES[-1]:
            return None
        return Raised(old, Trait(old.sides + 2, old.bonus), _step_from(old.sides, key))

    def ability_price(self, profile: Profile, ability: Ability) -> int | None:
        if ability.category is not AbilityCategory.EDGE:
            return None
        return _edge_price(_count((item.stats for item in profile.abilities), AbilityCategory.EDGE), ability)

    def starting_costs(self, profile: Profile) -> dict[str, dict[str, int]]:
        bought = steps_bought(profile.character)
        costs = {
            key: {name: _cost(level, key, bought[name]) for name, level in _levels(profile, key).items()}
            for key in (ATTRIBUTES, SKILLS)
        }
        costs[ABILITIES], held = {}, 0
        for label, ability in starting_abilities(profile).items():
            if ability.category is AbilityCategory.EDGE:
                costs[ABILITIES][label] = _edge_price(held, ability)
                held += ability.cost
        return costs

    def budget(self, profile: Profile) -> int | None:
        return profile.rules.starting_points

    def starting_limits(self, profile: Profile) -> Iterator[Concern]:
        abilities = starting_abilities(profile).values()
        needed = _count(abilities, AbilityCategory.MUTATION)
        had = _GENE_POINTS + min(_count(abilities, AbilityCategory.ABERRATION), _MOST_ABERRATIONS_THAT_PAY)
        if needed > had:
            yield Concern(
                ABILITIES, f"The mutations cost {counted(needed, 'Gene Point')}, and there are {had}."
            )


def _levels(profile: Profile, key: str) -> dict[str, Trait]:
    character = profile.character
    if key == SKILLS:
        return character.skills
    return {name: character.attributes.get(name, USUAL_ATTRIBUTE) for name in ATTRIBUTE_NAMES}


def _step_from(sides: int, key: str) -> int:
    return 5 * sides // 2 if key == ATTRIBUTES else sides + 2


def _cost(level: Trait, key: str, steps_bought: int) -> int:
    """Of all but the last `steps_bought` steps. Each point of a flat bonus is one more from its die."""
    steps = [_NEW_SKILL] if key == SKILLS else []
    steps += [_step_from(sides, key) for sides in range(TRAIT_SIDES[0], level.sides, 2)]
    return sum(steps[: max(0, len(steps) - steps_bought)]) + max(0, level.bonus) * _step_from(
        level.sides, key
    )


def _edge_price(held: int, edge: Ability) -> int:
    return sum(_EDGE * max(1, held + each) for each in range(edge.cost))


def _count(abilities: Iterable[records.Ability], category: AbilityCategory) -> int:
    return sum(each.cost for each in abilities if each.category is category)
