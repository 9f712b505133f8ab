"""The state of a fight, and what a game must say for one to be run."""

from __future__ import annotations

import copy
from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Any, Generic, NamedTuple, TypeVar

from armoury.core.matchup import Matchup, Profile
from armoury.core.records import Character
from armoury.core.scene import Scene


@dataclass(kw_only=True)
class Fighter(ABC):
    """One body in a fight. A game's subclass adds its own state.

    Rules assign to these fields, on a copy of the fight. Each field's value must be immutable,
    so that a shallow copy is enough.
    """

    name: str
    """Unique within the fight."""
    side: int
    profile: Profile
    is_copy: bool
    """One of several made from the same sheet, whose injuries never go back to it."""

    @property
    @abstractmethod
    def fighting(self) -> bool: ...

    @abstractmethod
    def resources(self) -> str:
        """What the fighter has left to spend."""

    @abstractmethod
    def conditions(self) -> Sequence[Condition]: ...

    @abstractmethod
    def written_on(self, character: Any) -> Character:
        """The character's sheet with what lasts from this fight."""


F = TypeVar("F", bound=Fighter)


class Condition(NamedTuple):
    text: str
    severity: float


@dataclass
class Fight(Generic[F]):
    fighters: list[F]
    """In turn order."""
    round: int = 0
    turn: int = 0

    @property
    def actor(self) -> F:
        return self.fighters[self.turn]

    @property
    def sides_fighting(self) -> set[int]:
        return {fighter.side for fighter in self.fighters if fighter.fighting}

    def fighter(self, name: str) -> F:
        return next(fighter for fighter in self.fighters if fighter.name == name)

    def copy(self) -> Fight[F]:
        return replace(self, fighters=[copy.copy(fighter) for fighter in self.fighters])


@dataclass(frozen=True)
class Action(Generic[F]):
    label: str
    cost: str
    target: str
    """The name of the fighter it is done to, who may be the actor."""
    perform: Callable[[Scene, F, F], None]
    """Called with the actor and the target, which it changes."""
    obstacle: str = ""
    """Why it cannot be done now, or nothing if it can."""
    matchup: Matchup | None = None


class CombatRules(ABC, Generic[F]):
    order_roll: str
    """The roll that can settle the turn order, in words."""

    @abstractmethod
    def enter(self, profile: Any, name: str, side: int, is_copy: bool) -> F: ...

    @abstractmethod
    def roll_for_order(self, scene: Scene, fighter: F) -> int:
        """Higher acts sooner."""

    @abstractmethod
    def start_round(self, scene: Scene, fighter: F) -> None:
        """Called for every fighter, fighting or not, at the top of each round."""

    @abstractmethod
    def actions(self, fight: Fight[F], target: F | None, situation: Any) -> Sequence[Action[F]]:
        """What the fighter whose turn it is might do, including what they cannot do just now."""
