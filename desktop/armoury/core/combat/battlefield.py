"""Space on a hex map. Those who can fight take up a hex each; mounts and the fallen take up none."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, Any

from armoury.core.combat.costs import Cost
from armoury.core.combat.events import Moved
from armoury.core.combat.space import NO_SHOT, Approach, Reach, Shot, Space, Stride, too_close
from armoury.core.errors import InputError
from armoury.core.ground import Ground, Routes
from armoury.core.hexes import NOWHERE, Hex, beyond, distance

if TYPE_CHECKING:
    from armoury.core.combat.actions import Action
    from armoury.core.combat.scene import Scene
    from armoury.core.combat.state import F, Fight, Fighter

_CARRIED_ON = 2
"""How many hexes past the foe a galloping rider goes, if they are free."""


class Battlefield(Space):
    def __init__(self, fight: Fight[Any], ground: Ground) -> None:
        super().__init__(fight)
        self.ground = ground

    # Who is where

    def standing(self) -> dict[Hex, Any]:
        return {each.at: each for each in self._fight.fighters if not each.is_mount and each.fighting}

    def engaged_with(self, fighter: Fighter) -> list[Any]:
        return self._foes_beside(fighter, fighter.at)

    def engaged_after(self, action: Action[Any]) -> list[Any]:
        actor, path = action.actor, action.approach.path
        return self._foes_beside(actor, path[-1] if path else actor.at)

    def is_held_in_melee(self, fighter: Fighter) -> bool:
        return bool(self.engaged_with(fighter) and (self._fight.provokes or not self.strides(fighter)))

    def is_in_cover(self, fighter: Fighter) -> bool:
        return fighter.at in self.ground.cover

    def hexes_between(self, fighter: Fighter, other: Fighter) -> int:
        return distance(fighter.at, other.at)

    def caught_in_blast(self, scene: Scene[F] | None, centre: F, rings: Sequence[str]) -> list[tuple[F, int]]:
        near = ((each, distance(centre.at, each.at)) for each in self._fight.fighters if not each.dead)
        return [
            (each, ring)
            for each, ring in near
            if ring < len(rings) and self.ground.can_see(centre.at, each.at)
        ]

    def _foes_beside(self, fighter: Fighter, at: Hex) -> list[Any]:
        beside = self.ground.beside[at]
        return [
            each
            for each in self._fight.fighters
            if each.at in beside and each.side != fighter.side and not each.is_mount and each.fighting
        ]

    # Where they can go

    def strides(self, fighter: Fighter, then: Cost | None = None) -> list[Stride]:
        """The moves that the fighter can afford, shortest first, perhaps leaving enough for an action."""
        if fighter.why_not_move():
            return []
        found = []
        for stride in fighter.strides(self._fight.steed(fighter)):
            if stride.hexes > 0 and not stride.cost.obstacle(fighter):
                if then:
                    stride.cost.pay(after := fighter.copy())
                if not (then and then.obstacle(after)):
                    found.append(stride)
        return found

    def routes(self, fighter: Fighter, hexes: int) -> Routes:
        """They may pass through hexes in which an ally stands, so check that the last one is free."""
        start = fighter.at
        foes = [each for each in self._fight.foes_of(fighter) if distance(start, each.at) <= hexes]
        barred = frozenset([each.at for each in foes])
        if not fighter.leaping:
            return self.ground.routes(start, hexes, barred)
        rough = {
            at for at in self.ground.rough - barred if at in self.ground.open and distance(start, at) < hexes
        }
        hurdles = frozenset(rough | {each.at for each in foes if not each.is_upright})
        return self.ground.routes(start, hexes, barred, hurdles)

    def destinations(self, fighter: Fighter, then: Cost | None = None) -> dict[Hex, Stride]:
        """Each free hex that the fighter can move to now, nearest first, with the stride that it takes."""
        if not (strides := self.strides(fighter, then)):
            return {}
        taken, found, shortest = self.standing(), {}, 0
        for at, cost in self.routes(fighter, strides[-1].hexes).costs.items():
            while strides[shortest].hexes < cost:
                shortest += 1
            if at not in taken:
                found[at] = strides[shortest]
        return found

    def way_to(self, fighter: Fighter, goals: Iterable[Hex], then: Cost | None = None) -> Approach | None:
        """The cheapest move that ends on any of the goals, if the fighter can make one now."""
        if not (strides := self.strides(fighter, then)):
            return None
        routes, taken = self.routes(fighter, strides[-1].hexes), self.standing()
        free = [(routes.costs[at], at) for at in goals if at in routes.costs and at not in taken]
        if not free:
            return None
        cost, end = min(free)
        stride = next(each for each in strides if each.hexes >= cost)
        return Approach(path=routes.path_to(end), cost=stride.cost, length=cost)

    def approach(self, action: Action[Any], reach: Reach) -> Approach:
        actor, goal = action.actor, action.place
        obstacle = self.why_not_from(actor, actor.at, goal, reach)
        if obstacle and reach.may_move and (way := self._way_into_reach(action, reach)):
            return way._replace(shot=self._shot(actor, way.path[-1] if way.path else actor.at, goal, reach))
        return Approach(obstacle, self._shot(actor, actor.at, goal, reach))

    def why_not_from(self, actor: Fighter, at: Hex, goal: Hex, reach: Reach) -> str:
        """What would rule an action out, were the actor to stand in a hex."""
        if (hexes := distance(at, goal)) > reach.furthest:
            if 1 < hexes <= reach.run_up:
                return f"Needs a run of {reach.run_up} hexes"
            if reach.furthest > 1:
                return f"{hexes} hexes away, and it reaches {reach.furthest}"
            return f"{hexes} hexes away: cannot get there in time"
        if reach.run_up:
            start = actor.run_from or actor.at
            if distance(start, at) < reach.run_up or distance(start, goal) == 1:
                return f"Needs a run of {reach.run_up} hexes"
        if reach.clear:
            nearest = min([distance(at, each.at) for each in self._fight.foes_of(actor)], default=hexes)
            if nearest <= reach.clear:
                return too_close(reach, nearest)
        is_hidden = reach.needs_sight and hexes > 1 and not self.ground.can_see(at, goal)
        return "No clear line to the target" if is_hidden else ""

    def least_gap(self, fighter: Fighter, goal: Hex) -> int:
        """How far off the goal would still be after their longest move over open ground.

        Anything under 2 means that they could be beside it.
        """
        if (hexes := distance(fighter.at, goal)) <= 1:
            return hexes
        strides = fighter.strides(self._fight.steed(fighter))
        return hexes - max(0, strides[-1].hexes) if strides else hexes

    def _way_into_reach(self, action: Action[Any], reach: Reach) -> Approach | None:
        actor, goal, cost = action.actor, action.place, action.cost
        if self.least_gap(actor, goal) > reach.furthest or cost.obstacle(actor):
            return None
        if reach.furthest == 1:
            beside = self.ground.exits.get(goal, ())
            return self.way_to(
                actor, [at for at in beside if not self.why_not_from(actor, at, goal, reach)], cost
            )
        suitable = (
            at for at in self.destinations(actor, cost) if not self.why_not_from(actor, at, goal, reach)
        )
        nearest = next(suitable, None)
        return self.way_to(actor, [nearest], cost) if nearest else None

    def _shot(self, actor: Fighter, at: Hex, goal: Hex, reach: Reach) -> Shot:
        if reach.furthest == 1:
            return NO_SHOT
        return Shot(distance(at, goal), goal in self.ground.cover, bool(self._foes_beside(actor, at)))

    # Moving them

    def close_in(self, scene: Scene[Any], action: Action[Any], reach: Reach) -> bool:
        has_arrived = self.walk(scene, action.actor, action.approach)
        if reach.is_melee:
            action.actor.run_from = None
        return has_arrived

    def walk(self, scene: Scene[Any], fighter: Fighter, way: Approach) -> bool:
        """Pay for the move and make it. False if a foe stops them short."""
        if not way.path:
            return True
        fight, start = self._fight, fighter.at
        way.cost.pay(fighter)
        fighter.note_move()
        fighter.hexes_moved += way.length
        fighter.run_from, fighter.leaping = fighter.run_from or start, False
        path = (
            way.path[: self._steps_before_stopped(scene, fighter, way.path)] if fight.provokes else way.path
        )
        has_arrived, taken = len(path) == len(way.path), self.standing()
        while path and path[-1] in taken:
            path = path[:-1]
        if path:
            self.put(fighter, path[-1])
            scene.tell(Moved(fighter.id, distance(start, fighter.at)))
        return has_arrived

    def _steps_before_stopped(self, scene: Scene[Any], fighter: Fighter, path: Sequence[Hex]) -> int:
        """Each foe gets one blow, as the fighter steps out of their reach."""
        passed = []
        for step, (here, there) in enumerate(zip((fighter.at, *path), path, strict=False)):
            for foe in self._foes_beside(fighter, here):
                if foe not in passed and distance(foe.at, there) > 1:
                    passed.append(foe)
                    if self._fight.parting_blow(scene, foe, fighter):
                        return step
        return len(path)

    def put(self, fighter: Fighter, at: Hex) -> None:
        fighter.at = at
        if fighter.mounted and (mount := self._fight.find(fighter.mount)):
            mount.at = at

    def push_back(self, scene: Scene[Any], pusher: Fighter, foe: Fighter) -> None:
        behind = beyond(pusher.at, foe.at)
        if behind in self.ground.open and behind not in self.standing():
            self.put(foe, behind)
            scene.tell(Moved(foe.id, 1, is_pushed=True))

    def ride_past(self, scene: Scene[Any], rider: Fighter, foe: Fighter) -> None:
        start, taken = rider.at, self.standing()
        before, at = start, foe.at
        for _ in range(_CARRIED_ON):
            before, at = at, beyond(before, at)
            if at not in self.ground.open or at in taken:
                break
            self.put(rider, at)
        if rider.at != start:
            scene.tell(Moved(rider.id, distance(start, rider.at)))

    def settle(self) -> None:
        """Newcomers go along their side's edge. Someone who rises under another's feet steps aside."""
        fighters = [each for each in self._fight.fighters if not each.is_mount]
        taken, settled = set(self.standing()), set()
        for fighter in sorted(fighters, key=lambda each: not each.behind):
            at = fighter.at
            if at == NOWHERE or (fighter.fighting and at in settled):
                places = self._starting_places(fighter) if at == NOWHERE else self.ground.walk_to(at)
                if (at := next((each for each in places if each not in taken), NOWHERE)) == NOWHERE:
                    raise InputError(f"The map has no room left for {fighter.name}. Make it larger.")
                taken.add(at)
            self.put(fighter, at)
            if fighter.fighting:
                settled.add(at)

    def _starting_places(self, fighter: Fighter) -> Sequence[Hex]:
        """The edge itself is left to any who are kept behind."""
        places = self.ground.along_edge(fighter.side)
        if fighter.behind or not any(each.behind for each in self._fight.allies_of(fighter)):
            return places
        return sorted(places, key=self.ground.edge.__contains__)
