"""What traits on the ladder cost. A character is made in skill levels, and raised with experience."""

import math
from collections.abc import Iterator
from typing import Annotated, Any

from pydantic import Field

from armoury.core.ground import GroundRules
from armoury.core.ladder import (
    FAIR,
    FURTHEST_PAST_AN_END,
    GOOD,
    GREAT,
    LEGENDARY,
    POOR,
    SUPERB,
    Level,
    rung,
)
from armoury.core.prices import (
    ABILITIES,
    ATTRIBUTES,
    SKILLS,
    P,
    Prices,
    Raised,
    starting_abilities,
    steps_bought,
)
from armoury.core.profile import Concern
from armoury.core.values import Amount, Whole
from armoury.core.wording import counted, listed

_SKILL_LEVELS_IN_AN_ATTRIBUTE_LEVEL = 3
_GIFT = 6
_EXPERIENCE_TO_REACH = {GOOD: 2, GREAT: 4, SUPERB: 8, LEGENDARY: 16, LEGENDARY + 1: 30}
_EXPERIENCE_UP_TO_FAIR, _EXPERIENCE_FURTHER = 1, 50
_MOST_NEW_SKILLS = {SUPERB: 1, GREAT: 3}
_UNSET = {ATTRIBUTES: FAIR, SKILLS: POOR}


class Budget(GroundRules):
    """House rules for making a player character. A game's own house rules subclass it."""

    skill_levels: Annotated[int, Whole(0, 999)] | None = Field(
        default=30,
        title="Budget: skill levels",
        description="Each is 1 point of a new player character's budget. With none, there is no budget.",
    )
    attribute_levels: Annotated[int, Whole(0, 999)] | None = Field(
        default=None,
        title="Budget: attribute levels",
        description="Each adds 3 points to the budget. Usually half the number of attributes, rounded up.",
    )
    gifts: Amount = Field(default=2, title="Budget: gifts", description="Each adds 6 points to the budget.")


class LadderPrices(Prices[P]):
    """For a game with a `LadderProfile`, whose house rules are a `Budget`."""

    def raised(self, profile: P, key: str, name: str) -> Raised | None:
        own = getattr(profile.character, key)
        new = own.get(name, _UNSET[key]) + 1
        if new > LEGENDARY + FURTHEST_PAST_AN_END:
            return None
        cost = _EXPERIENCE_UP_TO_FAIR if new <= FAIR else _EXPERIENCE_TO_REACH.get(new, _EXPERIENCE_FURTHER)
        return Raised(Level(new - 1), Level(new), cost * _weight(key))

    def ability_price(self, profile: P, ability: Any) -> int | None:
        return None if ability.category == "fault" else _GIFT * int(ability.cost)

    def starting_costs(self, profile: P) -> dict[str, dict[str, int]]:
        costs = {
            key: {name: (level - unset) * _weight(key) for name, level in _starting(profile, key).items()}
            for key, unset in _UNSET.items()
        }
        costs[ABILITIES] = {
            label: each.cost * (-_GIFT if each.category == "fault" else _GIFT)
            for label, each in starting_abilities(profile).items()
        }
        return costs

    def budget(self, profile: Any) -> int | None:
        rules: Budget = profile.rules
        if rules.skill_levels is None:
            return None
        usual = math.ceil(len(profile.attribute_names) / 2)
        attribute_levels = usual if rules.attribute_levels is None else rules.attribute_levels
        return rules.skill_levels + attribute_levels * _weight(ATTRIBUTES) + rules.gifts * _GIFT

    def starting_limits(self, profile: P) -> Iterator[Concern]:
        for key in _UNSET:
            if names := [name for name, level in _starting(profile, key).items() if level >= LEGENDARY]:
                yield Concern(key, f"A new character has nothing Legendary: {listed(names)}.")
        skills = _starting(profile, SKILLS)
        for limited, most in _MOST_NEW_SKILLS.items():
            names = [name for name, level in skills.items() if level == limited]
            if len(names) > most:
                allowed = counted(most, f"{rung(limited)} skill")
                yield Concern(SKILLS, f"A new character has at most {allowed}: {listed(names)}.")


def _weight(key: str) -> int:
    return _SKILL_LEVELS_IN_AN_ATTRIBUTE_LEVEL if key == ATTRIBUTES else 1


def _starting(profile: P, key: str) -> dict[str, int]:
    """Each level, without the steps that experience has bought."""
    bought = steps_bought(profile.character)
    return {name: level - bought[name] for name, level in getattr(profile.character, key).items()}
