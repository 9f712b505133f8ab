"""What traits and abilities cost: in points when a character is made, and in experience afterwards."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from typing import Any, Generic, NamedTuple, TypeVar

from armoury.core.profile import Concern, Profile
from armoury.core.records import Ability, Carried, Character
from armoury.core.values import Notation
from armoury.core.wording import counted

P = TypeVar("P", bound=Profile)

ATTRIBUTES, SKILLS, ABILITIES = "attributes", "skills", "abilities"
"""The fields of a character that have prices."""


class Advance(NamedTuple):
    """One thing that experience can buy."""

    name: str
    detail: str
    """Such as "Good to Great"."""
    cost: int
    fields: Mapping[str, object]
    """The edit that it makes to the sheet."""


class Raised(NamedTuple):
    """One step up in a trait."""

    old: object
    """None for a skill that is not on the sheet."""
    new: object
    cost: int


class Points(NamedTuple):
    """What a character was made with, leaving out what they have bought with experience since."""

    costs: Mapping[str, Mapping[str, int]]
    """By field, and then by name."""
    allowed: int | None
    """None where there is no budget."""

    @property
    def spent(self) -> int:
        return sum(sum(each.values()) for each in self.costs.values())


class Prices(ABC, Generic[P]):
    """A game's prices. `key` is `ATTRIBUTES` or `SKILLS`."""

    @abstractmethod
    def raised(self, profile: P, key: str, name: str) -> Raised | None:
        """None if the trait can go no higher."""

    @abstractmethod
    def ability_price(self, profile: P, ability: Any) -> int | None:
        """In experience, or None if experience cannot buy it."""

    def other_advances(self, profile: P) -> Iterable[Advance]:
        return ()

    def starting_costs(self, profile: P) -> Mapping[str, Mapping[str, int]] | None:
        """As `Points.costs`, in a game that has prices for making a character."""
        return None

    def budget(self, profile: P) -> int | None:
        """For a player character, under the campaign's house rules."""
        return None

    def starting_limits(self, profile: P) -> Iterable[Concern]:
        """Those besides the budget that a new player character breaks. They apply only with a budget."""
        return ()

    def points(self, profile: P) -> Points | None:
        costs = self.starting_costs(profile)
        return (
            None
            if costs is None
            else Points(costs, self.budget(profile) if profile.character.player else None)
        )

    def concerns(self, profile: P) -> Iterator[Concern]:
        points = self.points(profile) if profile.character.player else None
        if points and points.allowed is not None:
            if (over := points.spent - points.allowed) > 0:
                yield Concern("points", f"{counted(over, 'point')} over the budget of {points.allowed}.")
            yield from self.starting_limits(profile)

    def trait_advance(self, profile: P, key: str, name: str) -> Advance | None:
        if not (step := self.raised(profile, key, name)):
            return None
        old, new = (each.written() if isinstance(each, Notation) else each for each in (step.old, step.new))
        detail = f"new, at {new}" if old is None else f"{old} to {new}"
        return Advance(name, detail, step.cost, {key: {**getattr(profile.character, key), name: new}})

    def ability_advance(self, profile: P, ability: Ability) -> Advance | None:
        if (cost := self.ability_price(profile, ability)) is None:
            return None
        abilities = [*profile.character.abilities, Carried(base=ability.id)]
        return Advance(ability.name, f"new {ability.category}", cost, {ABILITIES: abilities})


def steps_bought(character: Character) -> Counter[str]:
    """How many steps experience has bought, by the name of the trait or ability."""
    return Counter(character.advances)


def starting_abilities(profile: Profile) -> dict[str, Any]:
    """The abilities that were not bought with experience, by label."""
    bought, found = steps_bought(profile.character), {}
    for item in profile.abilities:
        bought[item.entry.name] -= 1
        if bought[item.entry.name] < 0:
            found[item.label] = item.stats
    return found
