"""Named conditions in a fight: giving them, counting them down, and lifting them."""

from typing import Any

from armoury.core.combat.events import Afflicted, Relieved
from armoury.core.combat.scene import Scene
from armoury.core.combat.state import Fighter
from armoury.core.errors import InputError
from armoury.core.records import MOST_CONDITIONS, Condition
from armoury.core.wording import fold


def give(scene: Scene[Any], fighter: Fighter, condition: Condition) -> None:
    """The condition takes the place of any that they have with the same name."""
    others = [each for each in fighter.conditions_in_force if fold(each.name) != fold(condition.name)]
    if len(others) >= MOST_CONDITIONS:
        raise InputError(
            f"{fighter.name} has {MOST_CONDITIONS} conditions, which is the most. Lift one first."
        )
    replaced = {each.id: None for each in fighter.conditions_in_force if each not in others}
    _change(fighter, {**replaced, condition.id: condition})
    scene.tell(
        Afflicted(fighter.id, condition.name, ", ".join(map(str, condition.effects)), condition.rounds)
    )


def lift(scene: Scene[Any], fighter: Fighter, condition: Condition) -> None:
    _change(fighter, {condition.id: None})
    scene.tell(Relieved(fighter.id, condition.name))


def count_down(scene: Scene[Any], fighter: Fighter) -> None:
    """Take a round off each timed condition. Call it at the end of each of the fighter's turns."""
    for condition in fighter.conditions_in_force:
        if condition.rounds == 1:
            lift(scene, fighter, condition)
        elif condition.rounds:
            # The profile's figures do not depend on the rounds, so it stays as it is.
            shorter = condition.model_copy(update={"rounds": condition.rounds - 1})
            fighter.changed_conditions = {**fighter.changed_conditions, condition.id: shorter}


def _change(fighter: Fighter, changes: dict[str, Condition | None]) -> None:
    fighter.changed_conditions = {**fighter.changed_conditions, **changes}
    fighter.profile = fighter.profile.with_conditions(fighter.conditions_in_force)
