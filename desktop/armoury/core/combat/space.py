"""Where the fighters stand in relation to each other. Rules and tactics ask here, and nowhere else.

The answers come from `Engagements` or from a `Battlefield`, and the rules do not know which.
"""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, NamedTuple

from armoury.core.combat.costs import FREE, Cost
from armoury.core.hexes import Hex

if TYPE_CHECKING:
    from armoury.core.combat.actions import Action
    from armoury.core.combat.scene import Scene
    from armoury.core.combat.state import F, Fight, Fighter


class Reach(NamedTuple):
    """Where an action's actor must be. Distances are in hexes."""

    furthest: int = 1
    is_melee: bool = False
    """It engages the two."""
    run_up: int = 0
    clear: int = 0
    """No enemy may be this close."""
    needs_sight: bool = True
    may_move: bool = True
    """On a map, choosing the action also makes any move that it needs."""


MELEE = Reach(is_melee=True)
TOUCH = Reach()


class Shot(NamedTuple):
    """What the ground does to an attack from a distance."""

    hexes: int = 0
    """0 if no one knows."""
    at_cover: bool = False
    from_melee: bool = False


NO_SHOT = Shot()


class Stride(NamedTuple):
    """How far a fighter can move for a cost."""

    hexes: int
    cost: Cost


class Approach(NamedTuple):
    """How an actor comes within an action's `Reach`, or why they cannot."""

    obstacle: str = ""
    shot: Shot = NO_SHOT
    path: tuple[Hex, ...] = ()
    cost: Cost = FREE
    """Of following the path."""
    length: int = 0
    """With rough ground counted double."""


IN_PLACE = Approach()


class Space:
    """Not an `ABC`, which would make `isinstance` slow. The type checker finds any missing method."""

    def __init__(self, fight: Fight[Any]) -> None:
        self._fight = fight

    @property
    def sides_are_apart(self) -> bool:
        """True during the rounds of shooting, which a map does not need."""
        return False

    @abstractmethod
    def engaged_with(self, fighter: Fighter) -> list[Any]:
        """The foes in melee with the fighter who can still fight."""

    def engaged_after(self, action: Action[Any]) -> list[Any]:
        """Those who will be `engaged_with` the actor once they have closed to melee with the target."""
        foes, target = self.engaged_with(action.actor), action.target
        is_new = target not in foes and target.fighting and target.side != action.actor.side
        return [*foes, target] if is_new else foes

    @abstractmethod
    def is_held_in_melee(self, fighter: Fighter) -> bool:
        """Engaged, and getting away would cost them something."""

    def is_screened(self, fighter: Fighter) -> bool:
        """Kept behind, where no foe can get at them."""
        return False

    def can_close(self, fighter: Fighter, foe: Fighter) -> bool:
        """Whether tactics may take the fighter into melee with the foe, distance aside."""
        if foe.id in fighter.opponents:
            return True
        return self.can_engage(fighter, foe) and not (self.sides_are_apart or self.is_screened(fighter))

    def can_engage(self, fighter: Fighter, foe: Fighter) -> bool:
        """Whether the rules allow a new melee between the two, distance aside."""
        return True

    @abstractmethod
    def is_in_cover(self, fighter: Fighter) -> bool: ...

    @abstractmethod
    def hexes_between(self, fighter: Fighter, other: Fighter) -> int:
        """0 if no one knows."""

    @abstractmethod
    def approach(self, action: Action[Any], reach: Reach) -> Approach: ...

    @abstractmethod
    def close_in(self, scene: Scene[Any], action: Action[Any], reach: Reach) -> bool:
        """Make the action's approach. False if the actor is stopped on the way."""

    @abstractmethod
    def push_back(self, scene: Scene[Any], pusher: Fighter, foe: Fighter) -> None: ...

    @abstractmethod
    def ride_past(self, scene: Scene[Any], rider: Fighter, foe: Fighter) -> None: ...

    @abstractmethod
    def caught_in_blast(self, scene: Scene[F], centre: F, rings: Sequence[str]) -> list[tuple[F, int]]:
        """The living who are in the named rings of hexes around a fighter, each with their ring from 0."""

    def settle(self) -> None:
        """Find a place for anyone who has none of their own."""
        return


def too_close(reach: Reach, hexes: int) -> str:
    return (
        "Not while in melee"
        if reach.clear == 1
        else f"Not with an enemy within {reach.clear} hexes, and one is at {hexes}"
    )
