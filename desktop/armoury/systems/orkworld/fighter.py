"""An Orkworld fighter's state, and what actions cost them."""

from __future__ import annotations

from collections.abc import Hashable, Mapping
from dataclasses import dataclass, field
from typing import ClassVar

from armoury.core.combat.costs import Cost
from armoury.core.combat.space import Stride
from armoury.core.combat.state import FOE, Status
from armoury.core.explained import Explained
from armoury.core.ladder.fighter import PRONE, LadderFighter
from armoury.core.records import Body
from armoury.core.wording import counted, signed
from armoury.systems.orkworld.injuries import (
    Injuries,
    cannot_stand,
    describe,
    effects,
    unusable_legs,
    usable_hands,
)
from armoury.systems.orkworld.profile import Profile
from armoury.systems.orkworld.records import Character
from armoury.systems.orkworld.scales import LIMBS, ArmourClass, Injury


@dataclass(frozen=True)
class Points(Cost):
    """A Thraka pays from the pool, and perhaps one of the round's attacks. Anyone else pays their attack."""

    points: int = 1
    uses_attack: bool = False

    def text(self, fighter: Fighter) -> str:
        if not fighter.is_thraka:
            return "attack"
        return counted(self.points, "point") + (" + attack" if self.uses_attack else "")

    def obstacle(self, fighter: Fighter) -> str:
        if restraint := fighter.restraint:
            return restraint
        points, attacks = self._charge(fighter)
        if attacks > fighter.attacks:
            return "No attacks left this round"
        return "Not enough points left" if points > fighter.points else ""

    def pay(self, fighter: Fighter) -> None:
        points, attacks = self._charge(fighter)
        fighter.points_spent += points
        fighter.attacks_made += attacks
        fighter.has_acted = True

    def times(self, count: int) -> Points:
        return Points(self.points * count, self.uses_attack)

    def _charge(self, fighter: Fighter) -> tuple[int, int]:
        return (self.points, int(self.uses_attack)) if fighter.is_thraka else (0, 1)


@dataclass(kw_only=True, eq=False)
class Fighter(LadderFighter):
    light_action: ClassVar[Cost] = Points()
    full_action: ClassVar[Cost] = Points()
    unoutlined = (
        *LadderFighter.unoutlined,
        "points_spent",
        "defences",
        "has_had_turn",
        "has_acted",
        "has_moved",
    )

    profile: Profile
    fresh_injuries: Injuries = field(default_factory=dict)
    """Those from this fight, which bring no penalty until it ends."""
    down: bool = False
    bleeding: int = 0
    """Rounds left to live, if any."""

    # Since the top of the round
    points_spent: int = 0
    defences: int = 0
    has_had_turn: bool = False

    # Since the start of this fighter's turn
    has_acted: bool = False
    has_moved: bool = False
    defence_shifts: tuple[tuple[int, str], ...] = ()
    """Each with its reason."""
    defenceless: str = ""
    """Why they have given up their defence, if they have."""
    attackless: str = ""
    """Why they have given up attacking, if they have."""
    braced: int = 0
    """The bonus to their defence against riders."""

    stunned: bool = False
    rooted: int = 0
    """Turns, this one included, on which they cannot move."""
    getting_up: int = 0
    """Actions spent so far on standing up."""
    holding: str = ""
    hold_degree: int = 0
    tackled: bool = False
    """Until back on their feet."""
    held_down: bool = False
    pinned: bool = False
    fakes: Mapping[str, int] = field(default_factory=dict)
    """For each foe who has been fooled, the bonus not yet used."""
    galloping: bool = False
    passed: Mapping[str, int] = field(default_factory=dict)
    """For each foe ridden past, the round in which that was."""

    @property
    def body(self) -> Body:
        return self.profile.character.body

    @property
    def injuries(self) -> Injuries:
        old = self.profile.injuries
        if not self.fresh_injuries:
            return old
        if not old and Injury.NONE not in self.fresh_injuries.values():
            return self.fresh_injuries
        return {
            at: injury for at, injury in {**old, **self.fresh_injuries}.items() if injury is not Injury.NONE
        }

    @property
    def fighting(self) -> bool:
        return not (self.down or self.slain or self.profile.is_dead)

    @property
    def is_thraka(self) -> bool:
        return self.profile.is_thraka

    @property
    def attacks(self) -> int:
        return max(0, self.profile.attacks - self.attacks_made)

    @attacks.setter
    def attacks(self, left: int) -> None:
        self.attacks_made = self.profile.attacks - left

    @property
    def points(self) -> int:
        return max(0, self.profile.pool - self.points_spent)

    @points.setter
    def points(self, left: int) -> None:
        self.points_spent = self.profile.pool - left

    @property
    def has_spare_point(self) -> bool:
        """One that none of this round's attacks will need."""
        return self.points > (0 if self.has_had_turn else self.attacks)

    @property
    def actions_left(self) -> int:
        return self.points if self.is_thraka else self.attacks

    @property
    def spent(self) -> bool:
        return not self.actions_left or bool(self.holding and self.has_acted)

    @property
    def grounded(self) -> bool:
        """Prone, whether knocked down or for want of legs."""
        if not (self.fresh_injuries or self.profile.injuries):
            return self.prone
        return self.prone or cannot_stand(self.injuries, self.body)

    @property
    def actions_to_stand(self) -> int:
        armour = self.profile.armour
        return 2 if armour and armour.armour_class.step >= ArmourClass.HEAVY.step else 1

    @property
    def is_upright(self) -> bool:
        return self.fighting and not self.grounded

    @property
    def usable_hands(self) -> int:
        own = usable_hands(self.injuries, self.body) if self.fresh_injuries else self.profile.usable_hands
        return own - 1 if self.holding else own

    @property
    def crowding(self) -> int:
        """The penalty on the next defence."""
        return min(0, self.profile.free_defences - self.defences - 1)

    @property
    def restraint(self) -> str:
        """What stops the fighter from both acting and defending, if anything."""
        if self.pinned:
            return "Pinned"
        return "Holding a foe down" if self.holding else ""

    def why_not_defend(self) -> str:
        if self.down or self.slain:
            return "Out of the fight"
        return self.restraint if self.pinned or self.holding else self.defenceless

    def why_not_attack(self) -> str:
        return "Stunned" if self.stunned else self.attackless

    @property
    def is_lame(self) -> bool:
        return bool(unusable_legs(self.injuries, self.body))

    @property
    def pace(self) -> int:
        return super().pace // 2 if self.is_lame else super().pace

    def strides(self, steed: Fighter) -> list[Stride]:
        walk, run = super().strides(steed)
        if self.galloping:
            return [Stride(run.hexes, walk.cost)]
        return [walk] if steed.is_lame else [walk, run]

    def run(self) -> None:
        """A rider who runs is at a gallop."""
        self.attacks, self.has_acted, self.galloping = 0, True, self.mounted

    def why_not_move(self) -> str:
        if self.rooted:
            return "Braced, so cannot move"
        return "Prone" if self.grounded else ""

    def why_not_stoop(self) -> str:
        return "Galloping: slow down, or use Pick up" if self.galloping else ""

    def note_move(self) -> None:
        self.has_moved = True

    def has_passed(self, foe: Fighter, this_round: int) -> bool:
        """Whether they have galloped past the foe, and cannot yet strike them again."""
        when = self.passed.get(foe.id)
        if when is None or not self.mounted:
            return False
        return when == this_round or (when == this_round - 1 and not self.has_acted)

    def in_other_rolls(self, level: Explained) -> Explained:
        return level.plus(PRONE, "tackled") if self.tackled else level

    def attack_outline(self) -> dict[str, Hashable]:
        fields = super().attack_outline()
        fields["fresh_injuries"] = self._crippling()
        fields["galloping"], fields["stunned"] = self.galloping, self.stunned
        fields["held_down"], fields["pinned"] = self.held_down, self.pinned
        return fields

    def defence_outline(self) -> dict[str, Hashable]:
        fields = super().defence_outline()
        fields["fresh_injuries"] = self._crippling()
        fields["defenceless"] = self.why_not_defend()
        fields["defence_shifts"], fields["braced"] = self.defence_shifts, self.braced
        return fields

    def turn_outline(self, foe: Fighter, this_round: int) -> dict[str, Hashable]:
        return {
            "attacks_made": self.attacks_made,
            "points_spent": self.points_spent,
            "attackless": self.attackless,
            "defenceless": self.defenceless,
            "fakes": ((FOE, self.fakes[foe.id]),) if foe.id in self.fakes else (),
            "passed": ((FOE, 1),) if self.passed and self.has_passed(foe, this_round) else (),
        }

    def _crippling(self) -> Hashable:
        if Injury.MAIM not in self.fresh_injuries.values():
            return ()
        return tuple([(at, each) for at in LIMBS if (each := self.fresh_injuries.get(at)) is Injury.MAIM])

    def resources(self) -> str:
        if not self.fighting:
            return ""
        parts = [counted(self.attacks, "attack")]
        if self.is_thraka:
            parts.append(f"pool {self.points}/{self.profile.pool}")
        if self.crowding:
            parts.append(f"next defence {signed(self.crowding)}")
        return " · ".join(parts)

    def own_statuses(self) -> list[Status]:
        hurts = [Status(describe(at, hurt, self.body), hurt.severity) for at, hurt in self.injuries.items()]
        if self.dead:
            return [Status("Dead", 1.0), *hurts]
        if self.bleeding:
            hurts.insert(0, Status(f"Bleeding: {counted(self.bleeding, 'round')} to live", 1.0))
        if self.down:
            return hurts if self.bleeding else [Status("Out of the fight", 1.0), *hurts]
        states = {
            "Pinned" if self.pinned else "Held down": self.held_down,
            "Prone": self.grounded,
            "Stunned": self.stunned,
            "Holding a foe": self.holding,
            "Cannot defend": self.defenceless,
            "Braced": self.braced,
            "Galloping" if self.galloping else "Mounted": self.mounted,
            **{f"Defence {signed(amount)}": True for amount, _ in self.defence_shifts},
            **{f"Fake 'em {signed(bonus)}": bonus for bonus in self.fakes.values()},
        }
        return [*(Status(text, 0.0) for text, applies in states.items() if applies), *hurts]

    def aftermath(self) -> list[str]:
        fate = ["Dead"] if self.dead else ["Still bleeding: needs help at once"] if self.bleeding else []
        return fate + [
            f"{describe(at, injury, self.body)}: {', '.join(effects(at, injury, self.body))}"
            if injury.step
            else f"Healed {at.on(self.body)}"
            for at, injury in self.fresh_injuries.items()
        ]

    def written_on(self, character: Character) -> Character:
        injured = character.edited({"injuries": {**character.injuries, **self.fresh_injuries}})
        return injured.edited({"dead": True}) if self.slain and not injured.is_dead else injured
