"""An Orkworld fighter's state."""

from collections.abc import Hashable, Mapping
from dataclasses import dataclass, field
from typing import Any

from armoury.core.combat import state
from armoury.core.combat.rules import Price
from armoury.core.combat.state import Condition
from armoury.core.explained import Explained
from armoury.core.items import Item
from armoury.core.wording import counted, signed
from armoury.systems.orkworld.injuries import Injuries, cannot_hold, cannot_stand, describe, effects, unusable
from armoury.systems.orkworld.profile import Profile
from armoury.systems.orkworld.records import Character, Weapon
from armoury.systems.orkworld.scales import Injury, Location
from armoury.systems.orkworld.tables import PRONE


@dataclass(kw_only=True, eq=False)
class Fighter(state.Fighter):
    profile: Profile
    fresh: Injuries = field(default_factory=dict)
    """Injuries from this fight, which bring no penalty until it ends."""
    slain: bool = False
    down: bool = False
    bleeding: int = 0
    """Rounds left to live, if any."""
    shield_in_other_hand: bool = False

    # Since the top of the round
    attacks_made: int = 0
    points_spent: int = 0
    defences: int = 0

    # Since the start of this fighter's turn
    done: frozenset[str] = frozenset()
    """The keys of the actions taken."""
    defence_shifts: tuple[tuple[int, str], ...] = ()

    fallen: bool = False
    getting_up: int = 0
    stunned: bool = False
    rooted: int = 0
    """Turns, this one included, on which a Brace bars moving."""
    engaged: bool = False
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
    def injuries(self) -> Injuries:
        old = self.profile.character.injuries
        if not self.fresh:
            return old
        return {at: injury for at, injury in {**old, **self.fresh}.items() if injury is not Injury.NONE}

    @property
    def dead(self) -> bool:
        return self.slain or self.profile.is_dead

    @property
    def fighting(self) -> bool:
        return not (self.down or self.slain or self.profile.is_dead)

    @property
    def is_thraka(self) -> bool:
        return self.profile.character.is_thraka

    @property
    def attacks(self) -> int:
        return max(0, self.profile.attacks - self.attacks_made)

    @property
    def points(self) -> int:
        return max(0, self.profile.pool - self.points_spent)

    @property
    def spent(self) -> bool:
        return not (self.points if self.is_thraka else self.attacks) or bool(self.holding and self.done)

    @property
    def prone(self) -> bool:
        return self.fallen or cannot_stand(self.injuries)

    @property
    def has_shield(self) -> bool:
        arm = Location.RIGHT_ARM if self.shield_in_other_hand else Location.LEFT_ARM
        return self.profile.character.shield and not unusable(self.injuries, arm)

    @property
    def crowding(self) -> int:
        """The penalty on the next defence."""
        return min(0, self.profile.free_defences - self.defences - 1)

    @property
    def helpless(self) -> str:
        """Why the fighter cannot defend, if so."""
        if not self.fighting:
            return "Out of the fight"
        if self.pinned:
            return "Pinned"
        return (
            "Holding a foe down"
            if self.holding
            else "After a Mighty Blow"
            if "mighty blow" in self.done
            else ""
        )

    def can_let_go(self, item: Item[Weapon]) -> bool:
        return not item.stats.natural

    def can_use(self, weapon: Weapon) -> bool:
        return weapon.natural or not cannot_hold(self.injuries)

    def melee_weapons(self) -> list[Item[Weapon]]:
        """Those in hand, or else a fist."""
        held = [item for item in self.held() if not item.stats.missile and self.can_use(item.stats)]
        return held or [self.profile.fist]

    def in_combat(self, level: Explained) -> Explained:
        """A skill for attack or defence."""
        return level.plus(PRONE, "prone") if self.prone else level

    def otherwise(self, level: Explained) -> Explained:
        """A trait for any other roll."""
        return level.plus(PRONE, "tackled") if self.tackled else level

    def price(self, points: int = 1, *, attack: bool = False) -> Price:
        """A Thraka pays points, and perhaps an attack. Anyone else pays their one attack."""
        is_thraka = self.is_thraka
        attack, points = attack or not is_thraka, points * is_thraka
        obstacle = ""
        if self.pinned or self.holding:
            obstacle = "Pinned" if self.pinned else "Holding a foe down"
        elif attack and not self.attacks:
            obstacle = "No attacks left this round"
        elif points > self.points:
            obstacle = "Not enough points left"

        def pay(fighter: Fighter) -> None:
            fighter.attacks_made += attack
            fighter.points_spent += points

        parts = ([counted(points, "point")] if points else []) + (["attack"] if attack else [])
        return Price(" + ".join(parts), obstacle, pay)

    def bearing(self, fight: state.Fight[Any]) -> Hashable:
        passed = tuple((foe, fight.round - when) for foe, when in self.passed.items())
        turn = self.attacks_made, self.points_spent, self.done, self.stunned, self.holding, self.pinned
        body = self.prone, cannot_hold(self.injuries), self.mounted
        return turn, body, passed, tuple(self.grips.items()), tuple(self.fakes.items())

    def exposure(self) -> Hashable:
        stance = self.crowding, self.helpless, self.defence_shifts, "brace" in self.done, self.fallen
        return stance, frozenset(self.fresh.items()), tuple(self.grips.items())

    def resources(self) -> str:
        if not self.fighting:
            return ""
        parts = [counted(self.attacks, "attack")]
        if self.is_thraka:
            parts.append(f"pool {self.points}/{self.profile.pool}")
        if self.crowding:
            parts.append(f"next defence {signed(self.crowding)}")
        return " · ".join(parts)

    def conditions(self) -> list[Condition]:
        hurts = [Condition(describe(at, injury), injury.severity) for at, injury in self.injuries.items()]
        if not self.fighting:
            bleeding = (
                f"Bleeding: {counted(self.bleeding, 'round')} to live"
                if self.bleeding
                else "Out of the fight"
            )
            return [Condition("Dead" if self.dead else bleeding, 1.0), *hurts]
        states = {
            "Pinned" if self.pinned else "Held down": self.held_down,
            "Prone": self.prone,
            "Stunned": self.stunned,
            "Holding a foe": self.holding,
            "Cannot defend": "mighty blow" in self.done,
            "Braced": "brace" in self.done,
            "Galloping" if self.galloping else "Mounted": self.mounted,
            **{f"Defence {signed(amount)}": True for amount, _ in self.defence_shifts},
            **{f"Fake 'em {signed(bonus)}": bonus for bonus in self.fakes.values()},
        }
        return [*(Condition(text, 0.0) for text, applies in states.items() if applies), *hurts]

    def aftermath(self) -> list[str]:
        fate = ["Dead"] if self.dead else ["Still bleeding: needs help at once"] if self.bleeding else []
        return fate + [
            f"{describe(at, injury)}: {', '.join(effects(at, injury))}" if injury.step else f"Healed {at}"
            for at, injury in self.fresh.items()
        ]

    def written_on(self, character: Character) -> Character:
        injured = character.edited({"injuries": {**character.injuries, **self.fresh}})
        return injured.edited({"dead": True}) if self.slain and not injured.is_dead else injured
