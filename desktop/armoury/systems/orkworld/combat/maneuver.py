"""What the maneuvers have in common."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from armoury.core.combat.rules import Action
from armoury.core.combat.scene import Scene
from armoury.core.combat.state import Fight
from armoury.core.explained import Explained, Figure
from armoury.core.items import Item
from armoury.core.source import Roll
from armoury.systems.orkworld.combat.attacking import Exchange, attack, size_up, why_not_attack, wound
from armoury.systems.orkworld.combat.fighter import Fighter
from armoury.systems.orkworld.ladder import FUDGE_DICE
from armoury.systems.orkworld.options import Situation
from armoury.systems.orkworld.records import Weapon
from armoury.systems.orkworld.rolls import contest, margin_odds
from armoury.systems.orkworld.tables import MANEUVERS

Perform = Callable[[Scene[Fighter], Fighter, Fighter], None]


class Moment(NamedTuple):
    """The acting fighter, facing a target, in a situation."""

    fight: Fight[Fighter]
    actor: Fighter
    target: Fighter | None
    situation: Situation

    def maneuver(self, name: str, perform: Perform, note: str, hindrance: str = "") -> Action[Fighter]:
        """A maneuver that needs no target, which leaves its key in the fighter's `done`."""
        points, uses_attack = MANEUVERS[name]
        key = name.lower()

        def perform_and_remember(scene: Scene[Fighter], actor: Fighter, target: Fighter) -> None:
            actor.done |= {key}
            perform(scene, actor, target)

        price = self.actor.price(points, attack=uses_attack)
        return Action(
            key, name, price, perform_and_remember, group="Maneuvers", hindrance=hindrance, note=note
        )

    def aimed(self, name: str, perform: Perform, note: str, hindrance: str = "") -> Action[Fighter]:
        if not self.target:
            return self.maneuver(name, perform, note, "Choose a target")
        barred = why_not_attack(self.fight, self.target) if MANEUVERS[name][1] else ""
        action = self.maneuver(name, perform, note, barred or hindrance)
        action.target = self.target.id
        return action

    def strike(
        self,
        name: str,
        weapon: Item[Weapon],
        note: str,
        hindrance: str = "",
        *,
        result: Callable[[Exchange], None] = wound,
        to_hit: int = 0,
        to_damage: int = 0,
        least_degree: int = 0,
    ) -> Action[Fighter]:
        """A maneuver with an attack roll. One with a `least_degree` does no damage."""

        def perform(scene: Scene[Fighter], actor: Fighter, target: Fighter) -> None:
            assert matchup
            attack(matchup, scene, actor, target, result, name)

        action, matchup = self.aimed(name, perform, note, hindrance), None
        action.weapon = weapon
        if self.target and not action.obstacle:
            matchup = size_up(self.actor, weapon, self.target, self.situation, name, to_hit, to_damage)
            if least_degree:
                action.chance, action.explained_by = matchup.chance_of_degree(least_degree), matchup
            else:
                action.matchup = matchup
        return action

    def struggle(
        self,
        name: str,
        attribute: str,
        result: Callable[[Scene[Fighter], Fighter, Fighter, int], None],
        note: str,
        hindrance: str = "",
    ) -> Action[Fighter]:
        """A maneuver that is an opposed roll of one attribute. `result` gets the winning margin, or 0."""
        action = self.aimed(
            name, partial(roll_off, name, attribute, self.situation.modifier, result), note, hindrance
        )
        if self.target and not action.obstacle:
            action.chance = chance_to_win(self.actor, self.target, attribute, self.situation.modifier)
            levels = zip(
                (self.actor, self.target),
                _levels(self.actor, self.target, attribute, self.situation.modifier),
                strict=True,
            )
            action.figures = [Figure(who.name, level.text, level.working()) for who, level in levels]
        return action


def chance_to_win(actor: Fighter, target: Fighter, attribute: str, modifier: int) -> float:
    ours, theirs = _levels(actor, target, attribute, modifier)
    return 1 - margin_odds(ours.value - theirs.value).get(0, 0.0)


def roll_off(
    name: str,
    attribute: str,
    modifier: int,
    result: Callable[[Scene[Fighter], Fighter, Fighter, int], None],
    scene: Scene[Fighter],
    actor: Fighter,
    target: Fighter,
) -> None:
    scene.say(f"{actor.name} against {target.name}: {name}.")
    levels = zip((actor, target), _levels(actor, target, attribute, modifier), strict=True)
    margin = contest(scene, *(Roll.of(FUDGE_DICE, level, who.name, who.id) for who, level in levels))
    if not margin:
        scene.say("It fails.")
    result(scene, actor, target, margin)


def _levels(actor: Fighter, target: Fighter, attribute: str, modifier: int) -> tuple[Explained, Explained]:
    ours, theirs = (each.otherwise(each.profile.attribute(attribute)) for each in (actor, target))
    return ours.plus(modifier, "modifier"), theirs
