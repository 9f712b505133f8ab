"""What a game must say for a fight to be run."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from typing import Any, Generic

from armoury.core.combat.actions import Action, Command
from armoury.core.combat.basics import EndTurn, WeaponAttack
from armoury.core.combat.checks import Checks
from armoury.core.combat.harm import Harm
from armoury.core.combat.movement import MOVING
from armoury.core.combat.questions import Blank
from armoury.core.combat.scene import Scene
from armoury.core.combat.state import F, Fight
from armoury.core.model import Model
from armoury.core.source import Roll

Procedure = Callable[[Scene[Any]], None]
"""Something that a game lets the GM do to a whole fight."""


class CombatRules(ABC, Generic[F]):
    fighter_type: type[F]
    fight_type: type[Fight[F]] = Fight
    situation: type[Model]
    """What the GM can set before an action. It has a `modifier`, which goes on the actor's roll."""

    attack: type[WeaponAttack[F]]
    """The plain attack. It lists a command for bare hands and for each weapon, in hand or not."""
    other_actions: Sequence[type[Action[Any]]]
    upkeep: Sequence[type[Action[Any]]]
    """Actions that all tactics take before any attack, such as standing up."""
    duties: Sequence[type[Action[F]]] = ()
    """Actions that all tactics take when they can, and otherwise wait for."""
    tactical: Sequence[type[Action[Any]]] = ()
    """Actions that smart tactics try out against a foe, and take when they beat the plain attack."""
    chores: Sequence[type[Action[Any]]] = ()
    """Actions that smart tactics take when there is no attack to make, or when one is urgent."""

    checks: Checks[F]
    harm: Harm[F]
    orderings: Mapping[str, Procedure]
    """Ways to settle the turn order, by name, the usual one first."""
    procedures: Mapping[str, Procedure] = {}
    """The game's own entries in the GM's menu, by name."""

    def commands(self, fight: Fight[F], target: F | None) -> list[Command]:
        """All that the acting fighter might do, including what they cannot do just now."""
        kinds: Sequence[type[Action[Any]]] = (
            (self.attack, *self.other_actions, *MOVING, EndTurn) if fight.can_act else (EndTurn,)
        )
        actor = fight.actor
        return [command for kind in kinds for command in kind.commands(fight, actor, target)]

    def due(self, fight: Fight[F], situation: Model) -> Action[Any] | None:
        """The first of the `upkeep` that the acting fighter should do and can."""
        actor = fight.actor
        for kind in self.upkeep:
            for command in kind.commands(fight, actor, None):
                if (action := command.within(fight, situation)).is_due and not action.obstacle:
                    return action
        return None

    def stage(self, fight: Fight[F]) -> str:
        """Where the fight has got to."""
        return f"Round {fight.round}{' (shooting)' if fight.space.sides_are_apart else ''}"

    def remarks(self, fight: Fight[F]) -> list[str]:
        """Any state that belongs to no one fighter."""
        return []

    def deploy(self, scene: Scene[F], side: int, entry_id: str) -> None:
        """Set up an armoury entry that a side has brought, in a game where they can."""

    @abstractmethod
    def start_round(self, scene: Scene[F]) -> None: ...

    @abstractmethod
    def start_turn(self, scene: Scene[F], fighter: F) -> bool:
        """Called once a round for everyone, fighting or not. False if the turn is lost."""

    def end_turn(self, scene: Scene[F], fighter: F) -> None:
        """Called once a round for everyone, fighting or not."""

    def settle(self, scene: Scene[F]) -> None:
        """After every step: undo what depended on someone who has fallen or left."""

    @abstractmethod
    def by_hand(self, fight: Fight[F], fighter: F) -> Sequence[Blank]:
        """Every injury, condition and resource, for the GM to set."""

    def set_by_hand(self, scene: Scene[F], fighter: F, key: str, value: Any) -> None:
        """Called for each blank that the GM changed. Most keys name an attribute of the fighter."""
        setattr(fighter, key, value)


def as_listed(scene: Scene[Any]) -> None:
    """An ordering that leaves the order alone."""


def by_roll(roll: Callable[[Any], Roll]) -> Procedure:
    """An ordering in which the highest roll acts first."""

    def order(scene: Scene[Any]) -> None:
        totals = {each.id: scene.total(roll(each)) for each in scene.fight.fighters if not each.is_mount}
        totals |= {each.mount: totals[each.id] for each in scene.fight.fighters if each.mount}
        scene.fight.fighters.sort(key=lambda each: -totals.get(each.id, 0))

    return order


def flags(fighter: object, **labels: str) -> list[Blank]:
    """A tick box for each of these attributes of a fighter."""
    return [Blank(key, label, getattr(fighter, key)) for key, label in labels.items()]
