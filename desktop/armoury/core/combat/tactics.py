"""Choosing an action: for the dialog's suggestion, for NPCs' turns, and in forecasts."""

from collections.abc import Callable, Hashable, Iterable
from functools import partial
from typing import Any

from armoury.core.combat.rules import Action, CombatRules
from armoury.core.combat.state import Fight, Fighter, Grip
from armoury.core.combat.turns import END_TURN
from armoury.core.model import Model

Allows = Callable[[Action[Any]], bool]
"""Whether the distance between the sides permits an action."""


Tactic = Callable[[CombatRules[Any], Fight[Any], Model, Allows], Action[Any]]


def any_distance(action: Action[Any]) -> bool:
    return True


def in_melee(action: Action[Any]) -> bool:
    return not action.ranged


def at_distance(fight: Fight[Any], then: Allows = any_distance) -> Allows:
    """`then` applies once the sides have met."""
    return then if fight.round > fight.shooting_rounds else partial(_from_afar, fight)


def _from_afar(fight: Fight[Any], action: Action[Any]) -> bool:
    """Only shooting and one's own affairs, and no fetching of what was thrown."""
    is_thrown = action.weapon is not None and fight.actor.grip(action.weapon) is Grip.ON_THE_GROUND
    target = fight.find(action.target)
    return not is_thrown and (action.ranged or not target or target.side == fight.actor.side)


def harm(action: Action[Any]) -> float:
    return action.matchup.harm if action.matchup else 0.0


class Basic:
    """Plain attacks on the first foe who can be hurt, and nothing else but what keeps them coming.

    It remembers its choices, so use each for one set of fighters and one situation.
    """

    def __init__(self) -> None:
        self._choices: dict[Hashable, Action[Any] | None] = {}

    def __call__(
        self, rules: CombatRules[Any], fight: Fight[Any], situation: Model, allows: Allows
    ) -> Action[Any]:
        if upkeep := rules.upkeep(fight):
            return upkeep
        actor, are_apart = fight.actor, fight.round <= fight.shooting_rounds
        bearing = actor.bearing(fight)
        for foe in fight.foes_of(actor):
            if are_apart and (shot := rules.salvo(fight, foe)) and not shot.obstacle:
                return shot
            key = actor.id, bearing, foe.id, foe.exposure(), are_apart
            if key not in self._choices:
                attacks = hurting(rules, fight, foe, situation, allows)
                self._choices[key] = _press(rules, fight, attacks) if attacks else None
            if choice := self._choices[key]:
                return choice
        return END_TURN


def smart(rules: CombatRules[Any], fight: Fight[Any], situation: Model, allows: Allows) -> Action[Any]:
    """The most promising action on the most promising target."""
    if not fight.can_act:
        return END_TURN
    if upkeep := rules.upkeep(fight):
        return upkeep
    target = best_target(rules, fight, situation, allows)
    return most_promising(
        rules, fight, target, all_actions(rules, fight, target, situation), situation, allows
    )


def all_actions(
    rules: CombatRules[Any], fight: Fight[Any], target: Fighter | None, situation: Model
) -> list[Action[Any]]:
    if not fight.can_act:
        return [END_TURN]
    attacks = rules.attacks(fight, target, situation) if target else ()
    return [*attacks, *rules.other_actions(fight, target, situation), END_TURN]


def best_target(
    rules: CombatRules[Any], fight: Fight[Any], situation: Model, allows: Allows = any_distance
) -> Fighter | None:
    def promise(foe: Fighter) -> float:
        return max(
            (rules.worth(fight, each) for each in hurting(rules, fight, foe, situation, allows)), default=0.0
        )

    return max(fight.foes_of(fight.actor), key=promise, default=None)


def most_promising(
    rules: CombatRules[Any],
    fight: Fight[Any],
    target: Fighter | None,
    actions: Iterable[Action[Any]],
    situation: Model,
    allows: Allows = any_distance,
) -> Action[Any]:
    """Among `actions`, or else whatever would ready a weapon that can hurt the target."""
    if not fight.can_act:
        return END_TURN
    if upkeep := rules.upkeep(fight):
        return upkeep
    if target and (shot := rules.salvo(fight, target)) and allows(shot):
        if not shot.obstacle:
            return shot
        allows = partial(_from_afar, fight)
    attacks = hurting(rules, fight, target, situation, allows) if target else []
    plain = _press(rules, fight, attacks) if attacks else END_TURN
    if plain is not END_TURN and not plain.matchup:
        return plain
    # A plain attack is considered only if `hurting` offers it: no one punches with a sword to hand.
    others = [each for each in actions if each.key != "attack" and not each.obstacle and allows(each)]
    worths = [(rules.worth(fight, each), each) for each in (*(a for a in attacks if not a.obstacle), *others)]
    best, action = max(worths, key=lambda pair: pair[0], default=(0.0, END_TURN))
    return action if best > 0 else END_TURN


def hurting(
    rules: CombatRules[Any], fight: Fight[Any], foe: Fighter, situation: Model, allows: Allows
) -> list[Action[Any]]:
    """The plain attacks that could hurt a foe, now or once readied. Bare hands are a last resort."""
    actor = fight.actor
    own = {item.id for item in actor.profile.weapons}
    attacks = [
        (each, each.weapon.id)
        for each in rules.attacks(fight, foe, situation)
        if each.weapon and actor.grip(each.weapon) is not Grip.TAKEN
    ]
    for_melee = {id_ for each, id_ in attacks if id_ in own and not each.ranged}
    # No one throws away the only thing that they have to fight with.
    usable = [each for each, id_ in attacks if allows(each) and not (each.ranged and for_melee == {id_})]
    armed = [each for each in usable if each.weapon and each.weapon.id in own]
    has_melee = any(not each.ranged for each in armed)
    return [each for each in (armed if has_melee else usable) if harm(each)]


def _press(rules: CombatRules[Any], fight: Fight[Any], attacks: list[Action[Any]]) -> Action[Any]:
    """The best attack with what is ready. If nothing that hurts is ready, ready the best weapon."""
    if allowed := [each for each in attacks if not each.obstacle]:
        return max(allowed, key=harm)
    steps = [
        rules.readying(fight, each.weapon) for each in sorted(attacks, key=harm, reverse=True) if each.weapon
    ]
    return steps[0] if steps[0] and all(steps) and not steps[0].obstacle else END_TURN
