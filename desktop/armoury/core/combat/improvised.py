"""Actions for what the players think of. Every game has them, and tactics never take them."""

from collections.abc import Iterable
from functools import cache
from typing import Any

from armoury.core.combat.actions import Action, Command
from armoury.core.combat.basics import NO_HANDS
from armoury.core.combat.costs import Cost
from armoury.core.combat.harm import tend
from armoury.core.combat.rules import CombatRules
from armoury.core.combat.scene import Scene
from armoury.core.combat.space import TOUCH, Reach
from armoury.core.combat.state import Fight, Fighter

_MOST_PATIENTS = 3
"""The worst hurt are listed. Anyone else is, once they are selected."""


def improvised_commands(rules: CombatRules[Any], fight: Fight[Any], target: Fighter | None) -> list[Command]:
    kinds = _actions(rules) if fight.can_act else ()
    return [command for kind in kinds for command in kind.commands(fight, fight.actor, target)]


class _FullAction(Action[Fighter]):
    @property
    def cost(self) -> Cost:
        return self.actor.full_action


@cache
def _actions(rules: CombatRules[Any]) -> tuple[type[Action[Fighter]], ...]:
    harm = rules.harm

    class Heal(_FullAction):
        name = "Heal"
        told = "{actor} tends to {target}."
        note = "A healer's roll, once for each patient in a fight."

        @classmethod
        def commands(cls, fight: Fight[Fighter], actor: Fighter, target: Fighter | None) -> Iterable[Command]:
            patients = [
                each
                for each in (actor, *fight.allies_of(actor))
                if harm.is_hurt(each) and not (each.dead or each.was_tended)
            ]
            patients.sort(key=lambda each: (each is not target, -harm.severity(each)))
            return [Command(cls, actor.id, each.id) for each in patients[:_MOST_PATIENTS]]

        @property
        def reach(self) -> Reach:
            return TOUCH

        def hindrance(self) -> str:
            return "" if self.actor.usable_hands > 0 else NO_HANDS

        def perform(self, scene: Scene[Fighter]) -> None:
            self.target.was_tended = True
            tend(harm, self.actor, [self.target], scene)

        @property
        def label(self) -> str:
            return f"{self.name} {self.target.name}"

        @property
        def chance(self) -> float:
            roll, least = harm.healers_roll(self.actor)
            return roll.dice.at_least(least - roll.modifier)

    class Check(_FullAction):
        name = "Try something else…"
        note = "Spend an action on a check of any trait."

        def perform(self, scene: Scene[Fighter]) -> None:
            rules.checks.ask_and_roll(scene, self.actor)

    return Heal, Check
