"""A Mythmaster fighter's state, and what actions cost them."""

from __future__ import annotations

from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from typing import ClassVar

from armoury.core.combat import state
from armoury.core.combat.costs import Cost
from armoury.core.combat.space import Stride
from armoury.core.combat.state import Status
from armoury.core.explained import Explained
from armoury.core.hands import Grip
from armoury.systems.mythmaster.character import STABILITY, Character
from armoury.systems.mythmaster.entries import Kind
from armoury.systems.mythmaster.profile import Defence, Profile

STAMINA_COST = 1
"""Of a combat action, or a second basic action."""
PRONE = -2
STUNNED = -2
COVER = -2


class _CombatAction(Cost):
    def text(self, fighter: Fighter) -> str:
        return f"{STAMINA_COST} Stamina"

    def obstacle(self, fighter: Fighter) -> str:
        if fighter.has_exerted:
            return "Stamina is spent once a turn"
        return "No Stamina: rest" if fighter.must_rest else ""

    def pay(self, fighter: Fighter) -> None:
        fighter.has_exerted = True
        fighter.stamina_spent += STAMINA_COST


class _BasicAction(_CombatAction):
    """The first of a turn is free."""

    def text(self, fighter: Fighter) -> str:
        return super().text(fighter) if fighter.has_moved else "basic action"

    def obstacle(self, fighter: Fighter) -> str:
        return super().obstacle(fighter) if fighter.has_moved else ""

    def pay(self, fighter: Fighter) -> None:
        if fighter.has_moved:
            super().pay(fighter)
        fighter.has_moved = True


class _AimedAction(_CombatAction):
    def text(self, fighter: Fighter) -> str:
        return f"aim + {super().text(fighter)}"

    def obstacle(self, fighter: Fighter) -> str:
        return super().obstacle(fighter) or ("The basic action is needed to aim" if fighter.has_moved else "")

    def pay(self, fighter: Fighter) -> None:
        super().pay(fighter)
        fighter.has_moved = True


class _BothActions(_AimedAction):
    def text(self, fighter: Fighter) -> str:
        return f"basic action + {STAMINA_COST} Stamina"


class _WholeTurn(Cost):
    def text(self, fighter: Fighter) -> str:
        return "the turn"

    def obstacle(self, fighter: Fighter) -> str:
        return "Takes the whole turn" if fighter.has_moved or fighter.has_exerted else ""

    def pay(self, fighter: Fighter) -> None:
        fighter.has_moved = fighter.has_exerted = True


COMBAT_ACTION, BASIC_ACTION, AIMED_ACTION = _CombatAction(), _BasicAction(), _AimedAction()
WHOLE_TURN, _BOTH_ACTIONS = _WholeTurn(), _BothActions()


@dataclass(kw_only=True, eq=False)
class Fighter(state.Fighter):
    light_action: ClassVar[Cost] = BASIC_ACTION
    full_action: ClassVar[Cost] = COMBAT_ACTION
    whole_turn: ClassVar[Cost] = WHOLE_TURN
    unoutlined = (*state.Fighter.unoutlined, "stamina_spent", "has_moved", "has_exerted")

    profile: Profile
    damage: int = 0
    stamina_spent: int = 0
    has_moved: bool = False
    """The turn's free basic action is used."""
    has_exerted: bool = False
    """The turn's one purchase with Stamina is made."""
    fainted: bool = False
    stunned: bool = False
    bleeding: bool = False
    serving: bool = False
    """Owes the next turn to a shot of the piece that they crew."""

    @property
    def laden(self) -> Profile:
        """Their statistics, with the bulk of only what they still carry."""
        if not (self.grips and self.profile.bulk_factor):
            return self.profile
        gone = (id_ for id_, grip in self.grips.items() if grip in (Grip.ON_THE_GROUND, Grip.TAKEN))
        return self.profile.without(frozenset(gone))

    @property
    def health(self) -> int:
        return self.profile.health_left - self.damage

    @health.setter
    def health(self, left: int) -> None:
        self.damage = self.profile.health_left - left
        self.fainted &= left <= 0

    @property
    def stamina(self) -> int:
        return max(0, self.profile.stamina_left - self.stamina_spent)

    @stamina.setter
    def stamina(self, left: int) -> None:
        self.stamina_spent = self.profile.stamina_left - left

    @property
    def must_rest(self) -> bool:
        return self.profile.stamina_left - self.stamina_spent < STAMINA_COST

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
        return self.profile.attribute(STABILITY)

    def in_combat(self, roll: Explained) -> Explained:
        """A figure for attack or defence."""
        return roll.plus(PRONE, "prone") if self.prone else roll

    def defences(self, kind: Kind) -> Sequence[Defence]:
        """None at all when unconscious."""
        if self.fainted or self.profile.character.faints_at(self.health):
            return ()
        found = self.laden.defences_with(self.hands, kind)
        if not (self.prone or self.stunned):
            return found
        stun = STUNNED if self.stunned else 0
        return [each._replace(roll=self.in_combat(each.roll).plus(stun, "stunned")) for each in found]

    @property
    def pace(self) -> int:
        return int(self.laden.move)

    def strides(self, steed: Fighter) -> list[Stride]:
        return [Stride(steed.pace, BASIC_ACTION), Stride(2 * steed.pace, _BOTH_ACTIONS)]

    def attack_outline(self) -> dict[str, Hashable]:
        fields = super().attack_outline()
        fields["stunned"] = self.stunned
        return fields

    def defence_outline(self) -> dict[str, Hashable]:
        fields = super().defence_outline()
        fields["stunned"], fields["bleeding"] = self.stunned, self.bleeding
        return fields

    def turn_outline(self, foe: Fighter, this_round: int) -> dict[str, Hashable]:
        return {"has_moved": self.has_moved, "has_exerted": self.has_exerted or self.must_rest}

    def resources(self) -> str:
        character = self.profile.character
        return f"Health {self.health}/{character.health} · Stamina {self.stamina}/{character.stamina}"

    def own_statuses(self) -> list[Status]:
        if self.dead:
            return [Status("Dead", 1.0)]
        states = [
            ("Unconscious", 1.0, not self.fighting),
            ("Failing: 21C each turn", 0.7, self.fighting and self.health <= 0),
            ("Bleeding", 0.6, self.bleeding),
            ("Stunned", 0.3, self.stunned),
            ("Prone", 0.0, self.prone),
            ("Mounted", 0.0, self.mounted),
        ]
        return [Status(text, severity) for text, severity, applies in states if applies]

    def aftermath(self) -> list[str]:
        lasting = [each.text for each in self.own_statuses() if each.severity]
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
