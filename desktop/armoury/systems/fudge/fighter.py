"""A character's statistics, each with its reasons, and their state in a fight."""

from __future__ import annotations

from collections.abc import Hashable, Mapping
from dataclasses import dataclass
from typing import ClassVar

from armoury.core.combat.costs import Cost
from armoury.core.combat.state import FOE, Status
from armoury.core.explained import Explained
from armoury.core.items import Item
from armoury.core.ladder import FAIR, rung
from armoury.core.ladder.fighter import LadderFighter
from armoury.core.ladder.profile import LadderProfile
from armoury.core.ladder.records import UNARMED_SKILL
from armoury.core.records import DAMAGE, PROTECTION
from armoury.core.remembering import Lookup, lazy, remembered
from armoury.core.values import Word
from armoury.core.wording import counted, signed
from armoury.systems.fudge.records import Armour, Character, HouseRules, Weapon
from armoury.systems.fudge.wounds import (
    INCAPACITATED,
    NAMES,
    NO_WOUND,
    PENALTIES,
    SEVERITIES,
    UNHURT,
    Counts,
    together,
)


@dataclass(kw_only=True, eq=False)
class Profile(LadderProfile[Weapon]):
    fist = Weapon(id="weapon-fist", name="Fist", skill=UNARMED_SKILL, factor=-1, natural=True)

    character: Character
    armour: Armour | None
    rules: HouseRules

    def __post_init__(self) -> None:
        super().__post_init__()
        self.worst = together(self.character.counts, UNHURT)[1] if self.character.wounds else NO_WOUND
        self.can_fight = not self.is_dead and self.worst < INCAPACITATED

    @lazy
    def fights_on_with(self) -> Mapping[Counts, bool]:
        """For any further wounds."""
        old, lives = self.character.counts, not self.is_dead
        return Lookup(lambda fresh: lives and together(old, fresh)[1] < INCAPACITATED)

    def hampered(self, level: Explained, name: str, *, is_skill: bool) -> Explained:
        return level.plus(PENALTIES[self.worst], NAMES[self.worst]) if self.worst else level

    @remembered
    def offensive_factor(self, item: Item[Weapon]) -> Explained:
        weapon = item.stats
        factor = Explained.start(weapon.factor, weapon.name, signed)
        return self.adjusted(self._with_body(factor, self.rules.muscle) if weapon.muscle else factor, DAMAGE)

    @lazy
    def defensive_factor(self) -> Explained:
        factor, name = (self.armour.factor, self.armour.name) if self.armour else (0, "No armour")
        worn = Explained.start(factor, name, signed)
        return self.adjusted(self._with_body(worn, self.rules.capacity), PROTECTION)

    def weapon_detail(self, weapon: Item[Weapon]) -> str:
        return f"{super().weapon_detail(weapon)} · offensive {self.offensive_factor(weapon).text}"

    @property
    def fighting_traits(self) -> list[str]:
        return [*super().fighting_traits, *filter(None, (self.rules.muscle, self.rules.capacity))]

    def _with_body(self, factor: Explained, attribute: str | None) -> Explained:
        """Wounds hamper rolls, and not factors."""
        if attribute:
            level = self.character.attributes.get(attribute, FAIR)
            factor = self.adjusted(factor.plus(level, f"{rung(level)} {attribute}"), attribute)
        return factor.plus(self.character.scale, "Scale")


class Stance(Word):
    NORMAL = "trading blows"
    ATTACKING = "all-out attack"
    DEFENDING = "all-out defence"


class _Action(Cost):
    def text(self, fighter: Fighter) -> str:
        return "action"

    def obstacle(self, fighter: Fighter) -> str:
        return "Has acted this round" if fighter.spent else ""

    def pay(self, fighter: Fighter) -> None:
        fighter.attacks_made = 1


@dataclass(kw_only=True, eq=False)
class Fighter(LadderFighter):
    light_action: ClassVar[Cost] = _Action()
    full_action: ClassVar[Cost] = light_action

    profile: Profile
    fresh_wounds: Counts = UNHURT
    """More than the sheet has of each kind, or fewer after healing."""
    points_spent: int = 0
    stance: Stance = Stance.NORMAL
    met: tuple[str, ...] = ()
    """With simultaneous pacing, the foes whom they have rolled against this round."""

    @property
    def wounds(self) -> Counts:
        return together(self.profile.character.counts, self.fresh_wounds)[0]

    @property
    def worst(self) -> int:
        if self.fresh_wounds is UNHURT:
            return self.profile.worst
        return together(self.profile.character.counts, self.fresh_wounds)[1]

    def mark(self, level: int, count: int) -> None:
        self.fresh_wounds = tuple(n + count * (at == level) for at, n in enumerate(self.fresh_wounds, 1))

    @property
    def fudge_points(self) -> int:
        return max(0, self.profile.character.fudge_points - self.points_spent)

    @property
    def fighting(self) -> bool:
        profile, fresh = self.profile, self.fresh_wounds
        return (profile.can_fight if fresh is UNHURT else profile.fights_on_with[fresh]) and not self.slain

    @property
    def spent(self) -> bool:
        return bool(self.attacks_made)

    def in_other_rolls(self, level: Explained) -> Explained:
        """The profile has counted the sheet's wounds already."""
        if self.fresh_wounds is UNHURT:
            return level
        now, before = PENALTIES[self.worst], PENALTIES[self.profile.worst]
        return level.plus(now - before, f"now {NAMES[self.worst]}" if before else NAMES[self.worst])

    def in_combat(self, level: Explained) -> Explained:
        is_fresh = self.fresh_wounds is UNHURT and not self.prone
        return level if is_fresh else super().in_combat(self.in_other_rolls(level))

    def attack_outline(self) -> dict[str, Hashable]:
        return super().attack_outline() | {"fresh_wounds": (0, *self.fresh_wounds[1:])}

    def defence_outline(self) -> dict[str, Hashable]:
        fresh_wounds = 0, *self.fresh_wounds[1:]  # Scratches hamper no roll.
        return super().defence_outline() | {"fresh_wounds": fresh_wounds, "stance": self.stance}

    def turn_outline(self, foe: Fighter, this_round: int) -> dict[str, Hashable]:
        return {"attacks_made": self.attacks_made, "met": (FOE,) if foe.id in self.met else ()}

    def resources(self) -> str:
        return counted(self.fudge_points, "Fudge point") if self.fudge_points and not self.dead else ""

    def own_statuses(self) -> list[Status]:
        states = {"Prone": self.prone, "Mounted": self.mounted, self.stance.label: self.stance.step}
        found = [Status(text, 0.0) for text, applies in states.items() if applies and self.fighting]
        marked = zip(NAMES[1:], self.wounds, SEVERITIES[1:], strict=False)
        wounds = [Status(f"{name} ×{n}" if n > 1 else name, severity) for name, n, severity in marked if n]
        return [*([Status("Dead", 1.0)] if self.dead else []), *reversed(wounds), *found]

    def aftermath(self) -> list[str]:
        wounds = [each.text for each in self.own_statuses() if each.severity] or ["Unhurt"]
        points = [f"Spent {counted(self.points_spent, 'Fudge point')}"] if self.points_spent > 0 else []
        return [*wounds, *points] if self.slain or any(self.fresh_wounds) else points

    def written_on(self, character: Character) -> Character:
        wounds = dict(zip(NAMES[1:], together(character.counts, self.fresh_wounds)[0], strict=False))
        points, is_dead = max(0, character.fudge_points - self.points_spent), character.dead or self.slain
        return character.edited({"wounds": wounds, "fudge_points": points, "dead": is_dead})
