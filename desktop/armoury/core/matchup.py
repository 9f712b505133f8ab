"""The questions that every game answers about one attack on one defender."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from armoury.core.explained import Explanation, Share
from armoury.core.items import Item
from armoury.core.records import Character, Weapon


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
        """The chance of the result that `RuleSystem.threat` names."""

    @abstractmethod
    def shares(self) -> Sequence[Share]:
        """The outcomes, for showing as a bar."""

    @abstractmethod
    def explain(self) -> Explanation: ...

    @abstractmethod
    def json_fields(self) -> dict[str, Any]:
        """The game's own keys in a row of `matchup --json`."""


class Threat(NamedTuple):
    """The result whose chance colours the heat map."""

    short: str
    """Follows a percentage in a cell."""
    legend: str


class ArmourColumn(NamedTuple):
    title: str
    examples: str


class ArmourResult(NamedTuple):
    """What a weapon does against one column of the weapon-by-armour chart, whoever wears the armour."""

    headline: str
    detail: str
    severity: float | None
    """From 0 to 1, or None if the armour stops the weapon."""
    explain: Callable[[], Explanation]
