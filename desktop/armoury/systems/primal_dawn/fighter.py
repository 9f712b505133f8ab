"""A Primal Dawn fighter's state, and what actions cost them."""

from __future__ import annotations

from collections import Counter
from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from enum import StrEnum
from functools import cache
from operator import attrgetter
from typing import ClassVar, NamedTuple

from armoury.core.combat import state
from armoury.core.combat.costs import FREE, Cost
from armoury.core.combat.space import Stride
from armoury.core.combat.state import Status
from armoury.core.explained import Explained
from armoury.core.source import Roll
from armoury.core.wording import counted, signed
from armoury.systems.primal_dawn.profile import Guard, Pool, Profile, Wielded
from armoury.systems.primal_dawn.records import Character, Role

ACTION_POINTS = 3
DISTRACTED = -2
VULNERABLE = -2


@dataclass(frozen=True)
class Points(Cost):
    points: int

    def text(self, fighter: Fighter) -> str:
        return counted(self.points, "point")

    def obstacle(self, fighter: Fighter) -> str:
        return "" if self.points <= fighter.points else "Not enough action points"

    def pay(self, fighter: Fighter) -> None:
        fighter.points_spent += self.points

    def times(self, count: int) -> Points:
        return Points(self.points * count)

    @property
    def badge(self) -> tuple[str, str]:
        """For the corner of a card."""
        return "AP", str(self.points)


ONE_POINT = Points(1)


@cache
def _strides_on_foot(move: int, points: int) -> Sequence[Stride]:
    return [Stride(move * each, Points(each)) for each in range(1, min(points, ACTION_POINTS) + 1)]


USUAL_MOVE, MOUNTS_MOVE = 2, 4


class Hindrance(StrEnum):
    DISTRACTED = "Distracted"
    VULNERABLE = "Vulnerable"

    @property
    def effect(self) -> str:
        if self is Hindrance.DISTRACTED:
            return f"{signed(DISTRACTED)} on their trait rolls."
        return f"{signed(VULNERABLE)} to the difficulty of hitting them."


class Hindered(NamedTuple):
    condition: Hindrance
    by: str
    """Nothing if the GM set it, and then it lasts until the GM clears it."""
    until_round: int = 0


_CONDITION = attrgetter("condition")
_AS_IF = {each: (Hindered(each, ""),) for each in Hindrance}


@dataclass(kw_only=True, eq=False)
class Fighter(state.Fighter):
    light_action: ClassVar[Cost] = ONE_POINT
    full_action: ClassVar[Cost] = ONE_POINT
    whole_turn: ClassVar[Cost] = Points(ACTION_POINTS)
    unoutlined = (*state.Fighter.unoutlined, "points_spent", "tried_to_recover", "hinders_tried")

    profile: Profile
    wounds_taken: int = 0
    fatigue_taken: int = 0
    lasting: tuple[str, ...] = ()
    lasting_rolled: tuple[str, ...] = ()
    """Those, from the sheet or from this fight, that were due and have been rolled."""
    points_spent: int = 0
    points_owed: int = 0
    """Taken from their next turn, for opportunity attacks."""
    stopped: bool = False
    """By an opportunity attack, for the rest of this turn."""
    shaken: bool = False
    tried_to_recover: bool = False
    aiming: bool = False
    hindered: tuple[Hindered, ...] = ()
    hinders_tried: frozenset[tuple[str, str]] = frozenset()
    grappled_by: str = ""
    bound: bool = False
    holds: int = 0
    """How many foes they have in a grapple."""
    busy: bool = False
    """The GM says that they are fighting someone, attacks or no."""

    @property
    def wounds(self) -> int:
        return max(0, self.profile.character.wounds + self.wounds_taken)

    @wounds.setter
    def wounds(self, wounds: int) -> None:
        self.wounds_taken = wounds - self.profile.character.wounds

    @property
    def fatigue(self) -> int:
        return max(0, self.profile.character.fatigue + self.fatigue_taken)

    @fatigue.setter
    def fatigue(self, fatigue: int) -> None:
        self.fatigue_taken = fatigue - self.profile.character.fatigue

    @property
    def lasting_injuries(self) -> list[str]:
        return self._with_lasting(self.profile.character.lasting_injuries)

    @property
    def fighting(self) -> bool:
        profile = self.profile
        return self.wounds_taken <= profile.wounds_to_spare and self.fatigue_taken <= profile.fatigue_to_spare

    @property
    def points(self) -> int:
        return ACTION_POINTS - self.points_spent if self.points_spent < ACTION_POINTS else 0

    @points.setter
    def points(self, left: int) -> None:
        self.points_spent = ACTION_POINTS - left

    @property
    def actions_left(self) -> int:
        return self.points

    @property
    def usable_hands(self) -> int:
        return self.profile.usable_hands - self.holds

    @property
    def spent(self) -> bool:
        return self.points_spent >= ACTION_POINTS

    @property
    def distracted(self) -> bool:
        return bool(self.grappled_by or (self.hindered and self.is_hindered(Hindrance.DISTRACTED)))

    @property
    def vulnerable(self) -> bool:
        return self.prone or self.bound or bool(self.hindered and self.is_hindered(Hindrance.VULNERABLE))

    @property
    def penalties(self) -> Explained:
        harm = self.profile.penalties_after[self.wounds_taken, self.fatigue_taken]
        return harm.plus(DISTRACTED, Hindrance.DISTRACTED) if self.distracted else harm

    @property
    def guard(self) -> Guard:
        return self.profile.guard(self.hands)

    def is_hindered(self, condition: Hindrance) -> bool:
        return condition in map(_CONDITION, self.hindered)

    def melee_weapons(self) -> list[Wielded]:
        return [each for each in self.profile.usable(self.hands) if each.role is not Role.RANGED]

    def why_not_move(self) -> str:
        if self.stopped:
            return "Stopped for this turn"
        return "Entangled" if self.grappled_by else super().why_not_move()

    @property
    def pace(self) -> int:
        own = self.profile.character.move
        move = own if own is not None else MOUNTS_MOVE if self.is_mount else USUAL_MOVE
        return ACTION_POINTS * ((move + 1) // 2 if self.profile.limps else move)

    @property
    def move_cost(self) -> Cost:
        return FREE if self.mounted else ONE_POINT

    def strides(self, steed: Fighter) -> Sequence[Stride]:
        """A mount spends its own action points."""
        if self.mounted:
            return [Stride(steed.pace - self.hexes_moved, FREE)]
        return _strides_on_foot(self.pace // ACTION_POINTS, self.points)

    def roll(self, pool: Pool, verb: str, modifier: int = 0) -> Roll:
        return Roll.of(
            pool.dice,
            self.penalties.plus_all(pool.bonus).plus(modifier, "modifier"),
            f"{self.name} {verb} ({pool.origin})",
            self.id,
        )

    @property
    def staying_power(self) -> float:
        """Vigor counts twice: it puts off both the end by fatigue and the penalties for wounds."""
        return ((self.profile.endures + 1) / 5) ** 2

    def attack_outline(self) -> dict[str, Hashable]:
        """Wounds and fatigue are left out: they weaken every roll alike, so they seldom change a choice."""
        fields = super().attack_outline()
        fields["shaken"], fields["aiming"], fields["holds"] = self.shaken, self.aiming, self.holds
        fields["hindered"] = _AS_IF[Hindrance.DISTRACTED] if self.distracted else ()
        return fields

    def defence_outline(self) -> dict[str, Hashable]:
        """A stand-in counts as busy. Whether the real foe is, is asked when it matters."""
        fields = super().defence_outline()
        if self.grips and self.guard == self.profile.guard(self.profile.hands):
            fields["grips"] = ()
        fields["shaken"], fields["busy"] = self.shaken, True
        fields["hindered"] = _AS_IF[Hindrance.VULNERABLE] if self.vulnerable else ()
        return fields

    def turn_outline(self, foe: Fighter, this_round: int) -> dict[str, Hashable]:
        return {"points_spent": self.points_spent, "tried_to_recover": self.shaken and self.tried_to_recover}

    def resources(self) -> str:
        endures = self.profile.character.endures
        tracks = f"wounds {self.wounds} · fatigue {self.fatigue} · endures {endures}"
        return f"{self.points} AP · {tracks}" if self.fighting else tracks

    def own_statuses(self) -> list[Status]:
        if not self.fighting:
            return [Status("Dead" if self.profile.character.dead else "Incapacitated", 1.0)]
        states = [
            ("Shaken", 0.5, self.shaken),
            ("Bound" if self.bound else "Entangled", 0.3, self.grappled_by),
            ("Distracted", 0.2, self.distracted),
            ("Vulnerable", 0.2, self.vulnerable),
            ("Prone", 0.0, self.prone),
            ("Aiming", 0.0, self.aiming),
            ("Mounted", 0.0, self.mounted),
        ]
        return [Status(text, severity) for text, severity, applies in states if applies]

    def aftermath(self) -> list[str]:
        found = [] if self.fighting else ["Incapacitated"]
        if self.wounds_taken or self.fatigue_taken:
            penalty = self.profile.penalties(self.wounds, self.fatigue).value
            tracks = f"{counted(self.wounds, 'wound')} and {self.fatigue} fatigue"
            found.append(
                f"{tracks}: {signed(penalty)} on trait rolls" if penalty and self.fighting else tracks
            )
        return [*found, *self._with_lasting(())]

    def written_on(self, character: Character) -> Character:
        most = character.endures + 1
        return character.edited(
            {
                "wounds": max(0, min(character.wounds + self.wounds_taken, most)),
                "fatigue": max(0, min(character.fatigue + self.fatigue_taken, most)),
                "lasting_injuries": self._with_lasting(character.lasting_injuries),
            }
        )

    def _with_lasting(self, on_the_sheet: tuple[str, ...]) -> list[str]:
        return list((Counter((*on_the_sheet, *self.lasting)) - Counter(self.lasting_rolled)).elements())
