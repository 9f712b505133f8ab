"""What a game must say for a fight to be run."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic, NamedTuple

from armoury.core.combat.questions import Blank
from armoury.core.combat.scene import Scene
from armoury.core.combat.state import F, Fight
from armoury.core.explained import Figure
from armoury.core.items import Item
from armoury.core.matchup import Matchup
from armoury.core.model import Model

Move = Callable[[Scene[Any]], None]
"""Anything that changes a fight: an action, or something that the GM does."""

ATTACKS, OTHER = "Attacks", "Other"
"""Groups of actions. A game may add its own, which are listed between these."""


class Price(NamedTuple):
    text: str = "free"
    obstacle: str = ""
    """Why the fighter cannot pay it."""
    pay: Callable[[Any], None] = lambda fighter: None


@dataclass(slots=True)
class Action(Generic[F]):
    key: str
    """What kind of action it is, for tactics."""
    label: str
    price: Price
    perform: Callable[[Scene[F], F, F], None]
    """Called with the actor and the target, once the price is paid."""
    target: str = ""
    """The id of the fighter that it is done to, if not the actor."""
    group: str = OTHER
    hindrance: str = ""
    """Why it cannot be done, price aside."""
    matchup: Matchup | None = None
    chance: float | None = None
    """Of its working, for an action whose result is not a matchup's."""
    note: str = ""
    """What it does."""
    figures: Sequence[Figure] = ()
    """The working behind `chance`."""
    explained_by: Matchup | None = None
    """Or the attack whose roll it shares."""
    weapon: Item[Any] | None = None
    ranged: bool = False

    @property
    def obstacle(self) -> str:
        return self.hindrance or self.price.obstacle


class CombatRules(ABC, Generic[F]):
    fighter_type: type[F]
    fight_type: type[Fight[F]] = Fight
    situation: type[Model]
    """What the GM can set before an action. It has a `modifier`, which goes on the actor's roll."""

    @abstractmethod
    def orderings(self) -> Mapping[str, Move]:
        """Ways to settle the turn order, by name, the usual one first."""

    def commands(self) -> Mapping[str, Move]:
        """Anything else that the GM can do to this game's fights, by name."""
        return {}

    def stage(self, fight: Fight[F]) -> str:
        """Where the fight has got to."""
        return f"Round {fight.round}" + " (shooting)" * (fight.round <= fight.shooting_rounds)

    def remarks(self, fight: Fight[F]) -> list[str]:
        """Any state that belongs to no one fighter."""
        return []

    def deploy(self, scene: Scene[F], side: int, entry_id: str) -> None:
        """Set up one of a side's pieces, in a game that has any."""

    def salvo(self, fight: Fight[F], target: F) -> Action[F] | None:
        """The next shot of a piece that the acting fighter should stay at. It may have to wait."""
        return None

    @abstractmethod
    def start_round(self, scene: Scene[F]) -> None: ...

    @abstractmethod
    def start_turn(self, scene: Scene[F], fighter: F) -> bool:
        """Called once a round for everyone, fighting or not. False if the turn is lost."""

    def end_turn(self, scene: Scene[F], fighter: F) -> None:
        """Called once a round for everyone, fighting or not."""

    def settle(self, scene: Scene[F]) -> None:
        """After every step: undo what depended on someone who has fallen or left."""

    @abstractmethod
    def attacks(self, fight: Fight[F], target: F, situation: Any) -> Iterable[Action[F]]:
        """The acting fighter's plain attacks, with bare hands and with each weapon, at hand or not."""

    @abstractmethod
    def other_actions(self, fight: Fight[F], target: F | None, situation: Any) -> Iterable[Action[F]]:
        """Everything else that they might do, including what they cannot do just now."""

    @abstractmethod
    def upkeep(self, fight: Fight[F]) -> Action[F] | None:
        """What the acting fighter should do before attacking, if anything: recover, rest or stand."""

    @abstractmethod
    def readying(self, fight: Fight[F], weapon: Item[Any]) -> Action[F] | None:
        """The next thing to do to make a weapon usable, or None if it is."""

    @abstractmethod
    def worth(self, fight: Fight[F], action: Action[F]) -> float:
        """How much an allowed action should help, in the units of `Matchup.harm`."""

    @abstractmethod
    def by_hand(self, fighter: F) -> Sequence[Blank]:
        """Every injury, condition and resource, for the GM to set."""

    @abstractmethod
    def set_by_hand(self, fighter: F, changes: Mapping[str, Any]) -> None:
        """`changes` has only the blanks that the GM changed."""

    @abstractmethod
    def check(self, scene: Scene[F], fighter: F) -> None:
        """Ask which trait, and roll it."""
