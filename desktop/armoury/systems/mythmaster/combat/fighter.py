"""A Mythmaster fighter's state, and the artillery in a fight."""

from collections.abc import Hashable, Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from armoury.core.combat import state
from armoury.core.combat.rules import Price
from armoury.core.combat.state import Condition
from armoury.core.explained import Explained
from armoury.core.items import Item
from armoury.systems.mythmaster.character import STABILITY, Character
from armoury.systems.mythmaster.entries import Kind, Role, Weapon
from armoury.systems.mythmaster.profile import Defence, Profile
from armoury.systems.mythmaster.rolls import PRONE, STUNNED

STAMINA_COST = 1
"""Of a combat action, or a second basic action."""
BLEEDING = 1
"""Health lost each turn."""


@dataclass(kw_only=True, eq=False)
class Fighter(state.Fighter):
    profile: Profile
    damage: int = 0
    stamina_spent: int = 0
    has_moved: bool = False
    """The turn's free basic action is used."""
    has_exerted: bool = False
    """The turn's one purchase with Stamina is made."""
    fainted: bool = False
    prone: bool = False
    stunned: bool = False
    bleeding: bool = False
    serving: bool = False
    """Owes the next turn to a shot of the piece that they crew."""
    named_conditions: tuple[str, ...] = ()
    distances: Mapping[str, int] = field(default_factory=dict)
    """Hexes to each target, as last typed."""
    nearest_enemy: int = 0

    @property
    def health(self) -> int:
        return self.profile.character.health_left - self.damage

    @property
    def stamina(self) -> int:
        return max(0, self.profile.character.stamina_left - self.stamina_spent)

    @property
    def must_rest(self) -> bool:
        return self.profile.character.stamina_left - self.stamina_spent < STAMINA_COST

    @property
    def dead(self) -> bool:
        return self.profile.character.dead or self.profile.character.dies_at(self.health)

    @property
    def fighting(self) -> bool:
        return not self.fainted and self.damage < self.profile.damage_to_faint

    @property
    def spent(self) -> bool:
        return self.has_moved and (self.has_exerted or self.must_rest)

    @property
    def stability(self) -> Explained:
        return Explained.start(self.profile.character.attribute(STABILITY), STABILITY)

    def can_let_go(self, item: Item[Weapon]) -> bool:
        return any(self.profile.role_of(use.skill) is not Role.UNARMED for use in item.stats.uses)

    def defences(self, kind: Kind) -> list[Defence]:
        """None at all when unconscious."""
        if not self.fighting:
            return []
        held = {item.id for item in self.held()}
        found = [each for each in self.profile.defences[kind] if not each.weapon_id or each.weapon_id in held]
        if not (self.prone or self.stunned):
            return found
        return [
            each._replace(
                roll=each.roll.plus(PRONE * self.prone, "prone").plus(STUNNED * self.stunned, "stunned")
            )
            for each in found
        ]

    def basic_price(self) -> Price:
        return self.combat_price() if self.has_moved else Price("basic action", "", _move)

    def combat_price(self) -> Price:
        obstacle = "Stamina is spent once a turn" if self.has_exerted else "No Stamina: rest" * self.must_rest
        return Price(f"{STAMINA_COST} Stamina", obstacle, _exert)

    def aimed_price(self) -> Price:
        obstacle = self.combat_price().obstacle or "The basic action is needed to aim" * self.has_moved
        return Price(f"aim + {STAMINA_COST} Stamina", obstacle, _aim_and_exert)

    def bearing(self, fight: state.Fight[Any]) -> Hashable:
        return self.has_moved, self.has_exerted, self.must_rest, self.prone, *self.grips.items()

    def exposure(self) -> Hashable:
        return self.prone, self.stunned, *self.grips.items()

    def refund(self, *, aim_too: bool) -> None:
        """For an attack that turned out to be impossible."""
        self.has_moved &= not aim_too
        self.has_exerted = False
        self.stamina_spent -= STAMINA_COST

    def resources(self) -> str:
        character = self.profile.character
        return f"Health {self.health}/{character.health} · Stamina {self.stamina}/{character.stamina}"

    def conditions(self) -> list[Condition]:
        if self.dead:
            return [Condition("Dead", 1.0)]
        states = [
            ("Unconscious", 1.0, not self.fighting),
            ("Failing: 21C each turn", 0.7, self.fighting and self.health <= 0),
            ("Bleeding", 0.6, self.bleeding),
            ("Stunned", 0.3, self.stunned),
            ("Prone", 0.0, self.prone),
            ("Mounted", 0.0, self.mounted),
            *((name, 0.3, True) for name in self.named_conditions),
        ]
        return [Condition(text, severity) for text, severity, applies in states if applies]

    def aftermath(self) -> list[str]:
        lasting = [each.text for each in self.conditions() if each.severity]
        return [self.resources(), *lasting] if self.damage or self.stamina_spent else lasting

    def written_on(self, character: Character) -> Character:
        health = max(-9999, min(character.health_left - self.damage, 9999))
        stamina = max(0, min(character.stamina_left - self.stamina_spent, 999))
        return character.edited(
            {
                "current_health": None if health == character.health else health,
                "current_stamina": None if stamina == character.stamina else stamina,
            }
        )


def _move(fighter: Fighter) -> None:
    fighter.has_moved = True


def _exert(fighter: Fighter) -> None:
    fighter.has_exerted = True
    fighter.stamina_spent += STAMINA_COST


def _aim_and_exert(fighter: Fighter) -> None:
    _move(fighter)
    _exert(fighter)


class Emplacement(NamedTuple):
    piece: str
    """The id of its entry."""
    crew: tuple[str, ...]
    well_sited: bool = True
    refire_in: int = 0
    moving_for: int = 0


@dataclass(kw_only=True, eq=False)
class Battle(state.Fight[Fighter]):
    emplacements: tuple[Emplacement, ...] = ()
