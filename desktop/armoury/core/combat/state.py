"""The state of a fight.

It holds only what has happened since the fight began: damage taken, not Health left. Everything else
comes from the sheets, so a correction to one reaches its fighters and spares their injuries.
"""

from __future__ import annotations

import copy
from abc import ABC, abstractmethod
from collections.abc import Hashable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, Generic, NamedTuple, Self, TypeVar

from armoury.core.items import Item
from armoury.core.matchup import Profile
from armoury.core.records import Carried, Character
from armoury.core.values import Word

_COLOURS = ("Blue", "Red", "Green", "Purple", "Gold", "Teal")


def usual_side_name(side: int) -> str:
    return f"{_COLOURS[side]} side" if side < len(_COLOURS) else f"Side {side + 1}"


class Grip(Word):
    IN_HAND = "in hand"
    STOWED = "stowed"
    ON_THE_GROUND = "on the ground"
    TAKEN = "taken by another"


class Condition(NamedTuple):
    text: str
    severity: float


@dataclass(kw_only=True, eq=False)
class Fighter(ABC):
    """One body in a fight. A game's subclass adds its own state, each field with a default.

    Rules assign to these fields. Each value must be immutable, so that a shallow copy is enough.
    """

    id: str
    profile: Profile
    side: int
    number: int = 0
    """Tells apart several made from one sheet. Such a copy never changes that sheet."""
    is_mount: bool = False
    """Came as someone's mount, so acts only when the GM says, and does not keep its side in the fight."""
    mount: str = ""
    dismounted: bool = False
    grips: Mapping[str, Grip] = field(default_factory=dict)
    borrowed: tuple[Carried, ...] = ()
    turn_begun: int = 0
    turn_ended: int = 0
    """The last round in which it did. Counting so lets the order change without skipping anyone."""

    @property
    def name(self) -> str:
        return f"{self.profile.label} {self.number}" if self.number else self.profile.label

    @property
    def mounted(self) -> bool:
        return bool(self.mount) and not self.dismounted

    def grip(self, item: Item[Any]) -> Grip:
        return self.grips.get(item.id) or (Grip.STOWED if item.stowed else Grip.IN_HAND)

    def set_grip(self, item: Item[Any], grip: Grip) -> None:
        self.grips = {**self.grips, item.id: grip}

    def held(self) -> list[Item[Any]]:
        return [item for item in self.profile.weapons if self.grip(item) is Grip.IN_HAND]

    def droppable(self) -> list[Item[Any]]:
        return list(filter(self.can_let_go, self.held()))

    def can_let_go(self, item: Item[Any]) -> bool:
        """False for a weapon that is part of the body."""
        return True

    @property
    @abstractmethod
    def fighting(self) -> bool: ...

    @property
    @abstractmethod
    def spent(self) -> bool:
        """Nothing is left to act with, so the turn can end by itself."""

    @abstractmethod
    def bearing(self, fight: Fight[Any]) -> Hashable:
        """All of this fighter's state that their plain attacks depend on. Forecasts cache on it."""

    @abstractmethod
    def exposure(self) -> Hashable:
        """Likewise, for plain attacks on them."""

    @abstractmethod
    def resources(self) -> str: ...

    @abstractmethod
    def conditions(self) -> Sequence[Condition]: ...

    @abstractmethod
    def aftermath(self) -> Sequence[str]:
        """What the fight has done to this fighter, and what that will mean."""

    @abstractmethod
    def written_on(self, character: Any) -> Character:
        """The character's sheet with what lasts from this fight."""


F = TypeVar("F", bound=Fighter)


@dataclass(kw_only=True, eq=False)
class Fight(Generic[F]):
    """A game's subclass may add immutable fields, as for a fighter."""

    fighters: list[F] = field(default_factory=list)
    """In turn order."""
    departed: list[F] = field(default_factory=list)
    absent: tuple[dict[str, Any], ...] = ()
    """The saved state of those whose sheets have been deleted, kept in case that is undone."""
    round: int = 0
    acting: str = ""
    joined: int = 0
    """How many fighters there have ever been, so that no id is used twice."""
    shooting_rounds: int = 0
    """How many pass before the sides meet."""
    side_names: tuple[str, ...] = ()
    real_dice: frozenset[int] = frozenset()
    """The sides that roll their own dice."""

    @property
    def actor(self) -> F:
        return self.find(self.acting) or self.fighters[0]

    @property
    def can_act(self) -> bool:
        """False if whoever has the turn has fallen or gone, and then it can only be ended."""
        actor = self.find(self.acting)
        return actor is not None and actor.fighting

    @property
    def sides_fighting(self) -> set[int]:
        return {each.side for each in self.fighters if not each.is_mount and each.fighting}

    @property
    def decided(self) -> bool:
        # Asked several times a step in a forecast, so it stops as soon as it has seen two sides.
        seen = None
        for each in self.fighters:
            if each.side != seen and not each.is_mount and each.fighting:
                if seen is not None:
                    return False
                seen = each.side
        return True

    def side_name(self, side: int) -> str:
        return self.side_names[side] if side < len(self.side_names) else usual_side_name(side)

    def find(self, fighter_id: str) -> F | None:
        """None for someone who has left."""
        for fighter in self.fighters:
            if fighter.id == fighter_id:
                return fighter
        return None

    def foes_of(self, fighter: F) -> Iterator[F]:
        """Those still fighting, mounts aside."""
        return (
            each
            for each in self.fighters
            if each.side != fighter.side and not each.is_mount and each.fighting
        )

    def allies_of(self, fighter: F) -> Iterator[F]:
        """Fighting or not."""
        return (each for each in self.fighters if each.side == fighter.side and each is not fighter)

    def copy(self) -> Self:
        return replace(self, fighters=[copy.copy(fighter) for fighter in self.fighters])
