"""Damage and healing that come from no attack: a fall, a trap, a potion, a healer's hands."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import Any, Generic

from armoury.core.combat.events import Checked, Unable
from armoury.core.combat.questions import Blank
from armoury.core.combat.scene import Scene
from armoury.core.combat.state import F, Fighter, named
from armoury.core.source import Roll

Values = Mapping[str, Any]
"""What was filled in, by each blank's key."""
HEALING = "Healing"
"""The skill that a healer rolls."""


class Harm(ABC, Generic[F]):
    """A game says what to ask, in its own terms, and what the answers do to one living fighter."""

    @abstractmethod
    def damage_blanks(self, fighter: F) -> Sequence[Blank]:
        """When there are several fighters, the first one's blanks serve for all."""

    @abstractmethod
    def damage(self, scene: Scene[F], fighter: F, values: Values) -> None: ...

    @abstractmethod
    def healing_blanks(self, fighter: F) -> Sequence[Blank]: ...

    @abstractmethod
    def heal(self, scene: Scene[F], fighter: F, values: Values) -> None: ...

    @abstractmethod
    def is_hurt(self, fighter: F) -> bool:
        """Whether a healer could do them any good."""

    @abstractmethod
    def severity(self, fighter: F) -> float:
        """How near their injuries have brought them to falling, from 0 to 1."""

    @abstractmethod
    def healers_roll(self, healer: F) -> tuple[Roll, int]:
        """The roll, and the least total that does any good."""

    @abstractmethod
    def healing_for(self, healer: F, total: int) -> Values:
        """What a healer's roll that succeeds does, as values for `heal`."""

    @abstractmethod
    def rest(self, scene: Scene[F], fighter: F, days: int) -> None:
        """These days follow the `days_rested` on their sheet."""

    def lasting_due(self, fighter: F) -> int:
        """How many lasting injuries are yet to be rolled, in a game that has them."""
        return 0

    def roll_lasting(self, scene: Scene[F], fighter: F) -> None:
        """Roll all that are due."""


def periods_ended(fighter: Fighter, days: int, length: int) -> int:
    """How many whole periods of rest end within these days, counting the rest that came before."""
    return (fighter.profile.character.days_rested % length + days) // length


def deal_damage(harm: Harm[F], fighters: Sequence[F], scene: Scene[F]) -> None:
    """Ask once how much, and do it to each."""
    values = scene.fill(None, f"Damage to {named(fighters)}", harm.damage_blanks(fighters[0]))
    for fighter in _living(scene, fighters, "be hurt"):
        harm.damage(scene, fighter, values)


def heal(harm: Harm[F], fighters: Sequence[F], scene: Scene[F]) -> None:
    """Ask once how much, and do it to each."""
    values = scene.fill(None, f"Heal {named(fighters)}", harm.healing_blanks(fighters[0]))
    for fighter in _living(scene, fighters, "be healed"):
        harm.heal(scene, fighter, values)


def tend(harm: Harm[F], healer: F, patients: Sequence[F], scene: Scene[F]) -> None:
    """The healer rolls for each patient."""
    roll, least = harm.healers_roll(healer)
    for patient in _living(scene, patients, "be healed"):
        total = scene.total(roll._replace(purpose=f"{healer.name} tends {patient.name}"))
        scene.tell(Checked(healer.id, "the healer's roll", total >= least))
        if total >= least:
            harm.heal(scene, patient, harm.healing_for(healer, total))


def _living(scene: Scene[F], fighters: Sequence[F], to: str) -> list[F]:
    for fighter in (each for each in fighters if each.dead):
        scene.tell(Unable(fighter.id, to, "They are dead"))
    return [each for each in fighters if not each.dead]
