"""The questions that every game answers about one attack on one defender."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from typing import Any, ClassVar, NamedTuple

from armoury.core.campaign import Campaign
from armoury.core.explained import Breakdown, Explanation, Figure, Share
from armoury.core.items import Item
from armoury.core.model import Model
from armoury.core.profile import Profile
from armoury.core.records import Armour, Weapon
from armoury.core.values import NameList
from armoury.core.wording import percent


class Situation(Model):
    """The circumstances of an attack. A game's subclass adds its own."""

    when: NameList = ()
    """Each switches on the effects, on either side, that count only then."""

    told_by_a_map: ClassVar[tuple[str, ...]] = ()
    """The keys of any fields that the rules ignore on a map, which knows better."""


class Matchup(ABC):
    """One blow between two fighters. The sheets show the first of a fresh fight, and the dialog the next.

    A game's subclass is made from the attacking fighter, one of the things that they are `armed_with`, the
    defending fighter and the situation. It sets these attributes, and keeps nothing of the fighters.
    """

    attacker: Profile
    weapon: Item[Weapon]
    defender: Profile
    hit: float
    outcomes: Mapping[str, float]
    """Every outcome that the game has, from a miss to the worst. They sum to 1."""
    is_possible: bool
    """False if the attacker lacks the hands for the weapon, and then it never hits."""

    @property
    def title(self) -> str:
        """The attack's name. A game with several attacks for a weapon says which this is."""
        return self.weapon.label

    @property
    @abstractmethod
    def on_a_hit(self) -> str:
        """What a hit does, in a word or two."""

    @property
    def headline(self) -> str:
        return self.on_a_hit if self.is_possible else "Cannot hold it"

    @property
    def lacks_ammunition(self) -> bool:
        return self.attacker.ammunition_for(self.weapon) == 0

    @property
    def in_brief(self) -> str:
        """For a list or a grid: the `headline`, unless there is nothing to shoot."""
        return f"No {self.weapon.stats.ammunition}" if self.lacks_ammunition else self.headline

    @property
    def times_a_round(self) -> int:
        """More than 1 if the attacker has extra attacks that this weapon can make."""
        return 1

    @property
    @abstractmethod
    def harm(self) -> float:
        """The expected harm, by which attacks are ranked. It is 0 only if the attack cannot hurt."""

    @property
    @abstractmethod
    def progress(self) -> float:
        """The expected share of what it takes to put a fresh defender out. Tactics go by this.

        Harm that could never end a fight, however often it was done, counts for nothing.
        """

    @property
    @abstractmethod
    def threat(self) -> float:
        """The fraction that `RuleSystem.threat` names."""

    @abstractmethod
    def shares(self) -> Sequence[Share]:
        """The outcomes, for showing as a bar."""

    @abstractmethod
    def roll_figures(self) -> Sequence[Figure]:
        """The attack, and what it must beat."""

    @abstractmethod
    def result_figures(self) -> Sequence[Figure]:
        """What a hit does."""

    @abstractmethod
    def hit_rule(self) -> str:
        """A few words beside the chance to hit."""

    def breakdowns(self) -> Sequence[Breakdown]:
        return [Breakdown("Result", self.shares())]

    def explain(self) -> Explanation:
        reason = self.hit_rule() if self.is_possible else f"{self.attacker.label} lacks the hands for it"
        if self.lacks_ammunition:
            reason = f"{self.in_brief} left to shoot. {reason}"
        return Explanation(
            f"{self.attacker.label}: {self.title} against {self.defender.label}",
            [Figure("To hit", percent(self.hit, 1), reason), *self.roll_figures(), *self.result_figures()],
            self.breakdowns(),
        )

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


def armour_levels(campaign: Campaign) -> dict[int, list[str]]:
    """For a game that rates armour by a number: the names of those at each level, from 0 upwards."""
    found: dict[int, list[str]] = {0: []}
    for armour in sorted(campaign.of(Armour).values(), key=lambda each: each.level):
        if not armour.retired:
            found.setdefault(armour.level, []).append(armour.name)
    return found


class ArmourResult(NamedTuple):
    """What a weapon does against one column of the weapon-by-armour chart, whoever wears the armour."""

    headline: str
    details: Sequence[str]
    severity: float | None
    """From 0 to 1, or None if the armour stops the weapon."""
    explain: Callable[[], Explanation]
