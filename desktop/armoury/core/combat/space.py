"""Where the fighters stand in relation to each other. Rules and tactics ask here, and nowhere else."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from armoury.core.combat.questions import Blank

if TYPE_CHECKING:
    from armoury.core.combat.scene import Scene
    from armoury.core.combat.state import F, Fight, Fighter

FURTHEST = 99_999
"""In hexes, like every distance. A distance of 0 is one that no one knows."""
_CLEAR = "Clear"


class Space:
    """The answers come from who has traded blows with whom, and from distances that the GM has typed."""

    __slots__ = ("_fight",)

    def __init__(self, fight: Fight[Any]) -> None:
        self._fight = fight

    @property
    def sides_are_apart(self) -> bool:
        """True during the rounds of shooting."""
        return self._fight.round <= self._fight.shooting_rounds

    def can_reach(self, fighter: Fighter, other: Fighter) -> bool:
        return fighter.side == other.side or not self.sides_are_apart

    def can_shoot(self, fighter: Fighter) -> bool:
        """Where no one measures, everyone counts as being in melee once the sides have met."""
        return self._fight.is_measured or self.sides_are_apart

    def engaged_with(self, fighter: Fighter) -> list[Fighter]:
        """Those in melee with the fighter who can still fight."""
        if not fighter.opponents:
            return []
        return [each for each in self._fight.fighters if each.id in fighter.opponents and each.fighting]

    def hexes_between(self, fighter: Fighter, other: Fighter) -> int:
        return 1 if other.id in fighter.opponents else fighter.distances.get(other.id, 0)

    def hexes_to_nearest_enemy(self, fighter: Fighter) -> int:
        return 1 if self.engaged_with(fighter) else fighter.nearest_enemy

    def engage(self, one: Fighter, other: Fighter) -> None:
        """They are in melee until one falls or moves."""
        one.opponents |= {other.id}
        other.opponents |= {one.id}

    def move(self, fighter: Fighter, nearest_enemy: int = 0) -> None:
        """The fighter is no longer in melee, unless the nearest enemy is said to be in the next hex."""
        if nearest_enemy == 1 and self.engaged_with(fighter):
            return
        for other in self._fight.fighters:
            if other.id in fighter.opponents:
                other.opponents -= {fighter.id}
        fighter.opponents, fighter.nearest_enemy = frozenset(), nearest_enemy

    def measure(self, scene: Scene[Any], shooter: Fighter, target: Fighter, prompt: str, usual: int) -> None:
        """Bring the distances for a shot up to date. `usual` is offered for one that is not known."""
        if not self._fight.is_measured:
            return
        distance = self.hexes_between(shooter, target) or usual
        nearest = self.hexes_to_nearest_enemy(shooter) or distance
        blanks = [
            Blank("distance", f"Hexes to {target.name}", distance, 1, FURTHEST),
            Blank("nearest", "Hexes to the nearest enemy", nearest, 1, FURTHEST),
        ]
        values = scene.fill(None, prompt, blanks)
        shooter.distances = {**shooter.distances, target.id: values["distance"]}
        self.move(shooter, min(values["distance"], values["nearest"]))

    def measure_to(
        self, scene: Scene[Any], shooter: Fighter, target: Fighter, prompt: str, usual: int
    ) -> int:
        """The distance to the target alone, brought up to date."""
        if not self._fight.is_measured:
            return 0
        blank = Blank(
            "distance", f"Hexes to {target.name}", self.hexes_between(shooter, target) or usual, 1, FURTHEST
        )
        shooter.distances = {**shooter.distances, target.id: scene.fill(None, prompt, [blank])["distance"]}
        return shooter.distances[target.id]

    def rings_around(
        self, scene: Scene[Any], centre: F, fighters: Sequence[F], rings: Sequence[str]
    ) -> list[tuple[F, int]]:
        """Which of the fighters are in the named rings of hexes around one, each with their ring from 0."""
        if not self._fight.is_measured:
            return [(centre, 0)]
        words = [_CLEAR, *rings]
        blanks = [
            Blank(each.id, each.name, rings[0] if each is centre else _CLEAR, words=words)
            for each in fighters
        ]
        values = scene.fill(None, "Who is in each ring, friends included?", blanks)
        return [(each, rings.index(values[each.id])) for each in fighters if values[each.id] != _CLEAR]
