"""A fighter in a game on the ladder: walking, running, and what goes into their rolls."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any, ClassVar

from armoury.core.combat.costs import Cost
from armoury.core.combat.space import Stride
from armoury.core.combat.state import Fighter
from armoury.core.explained import Explained
from armoury.core.items import Item
from armoury.core.ladder.profile import LadderProfile

PRONE = -2
COVER = -1
_USUAL_MOVE, _MOUNTS_MOVE = 4, 8


class _Walking(Cost):
    def obstacle(self, fighter: LadderFighter) -> str:
        return fighter.restraint


class _Running(Cost):
    def text(self, fighter: LadderFighter) -> str:
        return "all attacks"

    def obstacle(self, fighter: LadderFighter) -> str:
        return fighter.restraint or ("Has attacked this turn" if fighter.attacks_made else "")

    def pay(self, fighter: LadderFighter) -> None:
        fighter.run()


_WALKING, _RUNNING = _Walking(), _Running()


@dataclass(kw_only=True, eq=False)
class LadderFighter(Fighter):
    whole_turn: ClassVar[Cost] = _RUNNING

    unoutlined = (*Fighter.unoutlined, "attacks_made")

    profile: LadderProfile[Any]
    slain: bool = False
    attacks_made: int = 0
    """Since the top of the round."""

    @property
    def dead(self) -> bool:
        return self.slain or self.profile.is_dead

    @property
    def restraint(self) -> str:
        """What stops the fighter from both acting and defending, if anything."""
        return ""

    @property
    def grounded(self) -> bool:
        return self.prone

    @property
    def pace(self) -> int:
        own = self.profile.character.move
        return own if own is not None else _MOUNTS_MOVE if self.is_mount else _USUAL_MOVE

    def strides(self, steed: Any) -> list[Stride]:
        pace = steed.pace
        return [Stride(pace - self.hexes_moved, _WALKING), Stride(2 * pace - self.hexes_moved, _RUNNING)]

    def run(self) -> None:
        """Pay for running, which takes the place of attacking."""
        self.attacks_made = 1

    def melee_weapons(self) -> list[Item[Any]]:
        """Those that can be used now, or else bare hands."""
        return self.profile.melee_weapons(self.hands) or [self.profile.bare_hands]

    def in_combat(self, level: Explained) -> Explained:
        """A skill's level, with what the fight does to an attack or a defence."""
        return level.plus(PRONE, "prone") if self.grounded else level

    def in_other_rolls(self, level: Explained) -> Explained:
        """A trait's level, with what the fight does to a roll that is neither attack nor defence."""
        return level
