"""What an artillery piece can do with a given crew."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from armoury.core.explained import Explained, Figure
from armoury.core.records import ATTACK
from armoury.core.wording import counted, listed
from armoury.systems.mythmaster.character import specialised
from armoury.systems.mythmaster.entries import Artillery
from armoury.systems.mythmaster.profile import Profile

MOST_OPERATORS = 4


def ring_damage(piece: Artillery, ring: int) -> int:
    """Before Protection. Ring 0 is the hex of impact."""
    return piece.damage >> max(0, ring - piece.radius)


def rings(piece: Artillery) -> range:
    """Every ring that the blast reaches."""
    return range(piece.radius + max(1, piece.damage.bit_length()))


@dataclass(frozen=True)
class Battery:
    piece: Artillery
    present: Sequence[Profile]
    """Everyone at the piece, whether or not they have its skill."""

    @cached_property
    def crew(self) -> list[Profile]:
        """Best first."""
        trained = [each for each in self.present if each.crewing(self.piece).trained]
        return sorted(trained, key=lambda each: -each.crewing(self.piece).roll.value)

    @property
    def missing(self) -> int:
        return max(0, self.piece.full_crew - len(self.crew))

    @property
    def can_fire(self) -> bool:
        return len(self.crew) >= self.piece.min_crew

    @property
    def can_move(self) -> bool:
        return len(self.crew) >= self.piece.transport_crew

    @property
    def attack(self) -> Explained:
        """Only for a crew that can fire."""
        best, others = self.crew[0], min(len(self.crew), MOST_OPERATORS) - 1
        return (
            best.adjusted(best.crewing(self.piece).roll, ATTACK)
            .plus(others * best.rules.combined_effort_bonus, f"for {counted(others, 'other operator')}")
            .plus(self.piece.adjust, self.piece.name)
            .plus(self.missing * self.piece.attack_penalty, f"for {self.missing} short of a full crew")
        )

    @property
    def refire(self) -> Explained:
        turns = Explained.start(self.piece.refire, "Refire").plus(
            self.missing * self.piece.redc, f"for {self.missing} short of a full crew"
        )
        return turns.plus(max(0, 1 - turns.value), "since no piece fires twice in a turn")

    def figures(self, attack: Explained | None = None) -> list[Figure]:
        """`attack` stands in for the crew's own, when a fight adds to it."""
        piece = self.piece
        idle = list(dict.fromkeys(each.label for each in self.present if not each.crewing(piece).trained))
        skill = specialised(piece.skill, piece.name)
        crew_reason = (
            f"Without {skill}, so not counted: {listed(idle, most=4)}" if idle else f"Those with {skill}"
        )
        found = [
            Figure("Crew", f"{len(self.crew)} of {piece.full_crew}", crew_reason),
            Figure("Can fire", "Yes" if self.can_fire else "No", f"It takes {piece.min_crew}"),
            Figure("Can move", "Yes" if self.can_move else "No", f"It takes {piece.transport_crew}"),
        ]
        if self.can_fire:
            attack = attack or self.attack
            found.append(Figure.of("Attack", attack))
            found.append(Figure("Refire", counted(self.refire.value, "turn"), self.refire.why()))
        fire = "Indirect: it needs a Strategy 21C to be well sited" if piece.indirect else "Direct fire"
        return [*found, Figure("Range", f"{piece.min_range}–{piece.max_range} hexes", fire)]
