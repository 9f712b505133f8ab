"""The questions that every game answers about one attack on one defender."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple, TypeVar

from armoury.core.explained import Explanation, Share
from armoury.core.items import Item
from armoury.core.records import Armour, Character, Weapon

A = TypeVar("A", bound=Armour)


@dataclass(frozen=True)
class Profile:
    """A character with their items looked up. A game's subclass adds the statistics that it derives."""

    character: Character
    label: str
    weapons: Sequence[Item[Weapon]]

    def summary(self) -> str:
        """A few words on what an attacker is up against."""
        return ""


@dataclass(frozen=True)
class Matchup(ABC):
    attacker: Profile
    weapon: Item[Weapon]
    defender: Profile
    hit: float
    outcomes: Mapping[str, float]
    """Every outcome that the game has, from a miss to the worst. They sum to 1."""

    @property
    def title(self) -> str:
        """The attack's name. A game with several attacks for a weapon says which this is."""
        return self.weapon.label

    @property
    @abstractmethod
    def headline(self) -> str:
        """What a hit does, in a word or two."""

    @property
    @abstractmethod
    def harm(self) -> float:
        """The expected harm, by which attacks are ranked. It is 0 only if the attack cannot hurt."""

    @property
    @abstractmethod
    def threat(self) -> float:
        """The fraction that `RuleSystem.threat` names."""

    @abstractmethod
    def shares(self) -> Sequence[Share]:
        """The outcomes, for showing as a bar."""

    @abstractmethod
    def explain(self) -> Explanation: ...

    @abstractmethod
    def json_fields(self) -> dict[str, Any]:
        """The game's own keys in a row of `matchup --json`."""


class Threat(NamedTuple):
    """The figure that colours the heat map."""

    short: str
    """Follows a percentage in a cell."""
    legend: str
    hottest: float = 1.0
    """The figure that gets the strongest colour."""


class ArmourColumn(NamedTuple):
    title: str
    examples: str


def armour_levels(armours: Iterable[A], level: Callable[[A], int]) -> dict[int, list[str]]:
    """For a game that rates armour by a number: the names of those at each level, from 0 upwards."""
    found: dict[int, list[str]] = {0: []}
    for armour in sorted(armours, key=level):
        if not armour.retired:
            found.setdefault(level(armour), []).append(armour.name)
    return found


class ArmourResult(NamedTuple):
    """What a weapon does against one column of the weapon-by-armour chart, whoever wears the armour."""

    headline: str
    details: Sequence[str]
    severity: float | None
    """From 0 to 1, or None if the armour stops the weapon."""
    explain: Callable[[], Explanation]
