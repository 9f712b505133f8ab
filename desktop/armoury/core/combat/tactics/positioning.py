"""Where tactics go on a map. Each function gives a hex to walk to, or None to stay."""

import math
from collections.abc import Mapping, Sequence
from typing import Any

from armoury.core.combat.actions import Action
from armoury.core.combat.battlefield import Battlefield
from armoury.core.combat.state import Fighter
from armoury.core.hexes import Hex, distance

_FURTHEST_DOORWAY = 8
_BEST_FEW = 12
"""How many hexes an archer checks for a clear line before giving up and shooting from where they are."""


def towards(field: Battlefield, fighter: Fighter, walk: Mapping[Hex, int]) -> Hex | None:
    """As far as the turn allows. `walk` says how far each hex is from the goal."""
    if fighter.at not in walk:
        return None
    best = min(field.destinations(fighter), key=walk.__getitem__, default=fighter.at)
    return best if walk[best] < walk[fighter.at] else None


def nearer_to(field: Battlefield, fighter: Fighter, foe: Fighter, shot: Action[Any] | None) -> Hex | None:
    """Towards the foe. With a `shot` in mind, only as far as the nearest hex from which it can be made."""
    if shot and (reach := shot.reach):
        places = (at for at in field.ground.walk_to(fighter.at) if distance(at, foe.at) <= reach.furthest)
        place = next((at for at in places if not field.why_not_from(fighter, at, foe.at, reach)), None)
        if place and place != fighter.at:
            return towards(field, fighter, field.ground.walk_to(place))
    return towards(field, fighter, field.ground.walk_to(foe.at))


def out_of_reach(field: Battlefield, shot: Action[Any], chasers: Sequence[Fighter]) -> Hex | None:
    """A hex that the chasers take longer to reach, from which the shot can still be made this turn."""
    archer, reach = shot.actor, shot.reach
    walks = [(field.ground.walk_to(each.at), shot.fight.steed(each).pace) for each in chasers]

    def safety(at: Hex) -> float:
        """The nearest chaser's turns of walking, of which more than two are as good as two."""
        return min([2.5, *((walk.get(at, math.inf) - 1) / max(1, pace) for walk, pace in walks)])

    if not reach or (now := safety(archer.at)) > 2:
        return None
    ranked = sorted(field.destinations(archer, shot.cost), key=lambda at: -safety(at))[:_BEST_FEW]
    suitable = (at for at in ranked if not field.why_not_from(archer, at, shot.target.at, reach))
    best = next(suitable, None)
    return best if best and safety(best) > now else None


def posts_at_doorway(field: Battlefield, fighter: Fighter, foes: Sequence[Fighter], allies: int) -> list[Hex]:
    """Where to stand to hold a gap that the nearest foe must come through, if there is one close by.

    Enough defenders line its near side, so that they all strike whoever steps in. Too few stand in it.
    """
    ground, at = field.ground, fighter.at
    walk = min((ground.walk_to(each.at) for each in foes), key=lambda each: each.get(at, math.inf))
    if at not in walk:
        return []
    own_walk = ground.walk_to(at)
    for _ in range(_FURTHEST_DOORWAY):
        if ground.is_doorway(at) and own_walk[at] <= walk[at] + 2:
            posts = [each for each in ground.exits[at] if walk[each] > walk[at]]
            is_held_by_foe = not walk[at]
            return posts if posts and (allies >= len(posts) or is_held_by_foe) else [at]
        if not walk[at]:
            break
        at = min(ground.exits[at], key=walk.__getitem__)
    return []
