"""Space without a map: who is in melee with whom, who is kept behind, and who is in cover."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from armoury.core.combat.questions import Blank
from armoury.core.combat.space import IN_PLACE, Approach, Reach, Shot, Space, too_close

if TYPE_CHECKING:
    from armoury.core.combat.actions import Action
    from armoury.core.combat.scene import Scene
    from armoury.core.combat.state import F, Fighter

_CLEAR = "Clear"


class Engagements(Space):
    @property
    def sides_are_apart(self) -> bool:
        return self._fight.round <= self._fight.shooting_rounds

    def engaged_with(self, fighter: Fighter) -> list[Any]:
        if not fighter.opponents:
            return []
        opponents = map(self._fight.find, fighter.opponents)
        return [each for each in opponents if each and each.fighting and each.side != fighter.side]

    def is_held_in_melee(self, fighter: Fighter) -> bool:
        for each in map(self._fight.find, fighter.opponents):
            if each and each.fighting and each.side != fighter.side:
                return True
        return False

    def is_in_cover(self, fighter: Fighter) -> bool:
        return fighter.in_cover

    def hexes_between(self, fighter: Fighter, other: Fighter) -> int:
        return int(other.id in fighter.opponents)

    def is_screened(self, fighter: Fighter) -> bool:
        """So long as an ally in front is free to meet any attacker."""
        return fighter.behind and any(
            each.fighting and not (each.behind or each.is_mount or self.engaged_with(each))
            for each in self._fight.allies_of(fighter)
        )

    def can_engage(self, fighter: Fighter, foe: Fighter) -> bool:
        return not (self._is_surrounded(foe) or self._is_surrounded(fighter) or self.is_screened(foe))

    def _is_surrounded(self, fighter: Fighter) -> bool:
        """Counts what `engaged_with` would list. Making the list would slow large fights."""
        room = fighter.profile.rules.most_attackers
        if len(fighter.opponents) < room:
            return False
        for each in map(self._fight.find, fighter.opponents):
            if each and each.fighting and each.side != fighter.side:
                room -= 1
        return room <= 0

    def _why_not_engage(self, fighter: Fighter, foe: Fighter) -> str:
        if foe.id in fighter.opponents or foe.side == fighter.side or not foe.fighting:
            return ""
        if self.can_engage(fighter, foe):
            return ""
        if crowded := next(filter(self._is_surrounded, (foe, fighter)), None):
            return f"{crowded.name} is in melee with {crowded.profile.rules.most_attackers} already"
        return f"{foe.name} is kept behind the others"

    def approach(self, action: Action[Any], reach: Reach) -> Approach:
        actor, target = action.actor, action.target
        if reach.is_melee:
            if reach.run_up and self.engaged_with(actor):
                return Approach("No run-up while in melee")
            obstacle = self._why_not_engage(actor, target)
            return Approach(obstacle) if obstacle else IN_PLACE
        is_engaged = bool(self.engaged_with(actor))
        shot = Shot(self.hexes_between(actor, target), target.in_cover, is_engaged)
        return Approach(too_close(reach, 1) if reach.clear and is_engaged else "", shot)

    def close_in(self, scene: Scene[Any], action: Action[Any], reach: Reach) -> bool:
        actor, target, fight = action.actor, action.target, self._fight
        if reach.is_melee and target.id not in actor.opponents and target.side != actor.side:
            fight.shooting_rounds = min(fight.shooting_rounds, fight.round - 1)
            actor.behind = actor.in_cover = False
            self.engage(actor, target)
        return True

    def engage(self, one: Fighter, other: Fighter) -> None:
        """They are in melee until one falls or moves away."""
        one.opponents += (other.id,)
        other.opponents += (one.id,)

    def disengage(self, fighter: Fighter) -> None:
        for other in filter(None, map(self._fight.find, fighter.opponents)):
            other.opponents = tuple(each for each in other.opponents if each != fighter.id)
        fighter.opponents = ()

    def move_away(self, scene: Scene[Any], fighter: Fighter) -> bool:
        """Leave melee and cover. False if a foe stops them."""
        if any(self._fight.parting_blow(scene, foe, fighter) for foe in self.engaged_with(fighter)):
            return False
        self.disengage(fighter)
        fighter.in_cover = False
        fighter.note_move()
        return True

    def push_back(self, scene: Scene[Any], pusher: Fighter, foe: Fighter) -> None:
        foe.in_cover = False

    def ride_past(self, scene: Scene[Any], rider: Fighter, foe: Fighter) -> None:
        self.disengage(rider)

    def caught_in_blast(self, scene: Scene[F], centre: F, rings: Sequence[str]) -> list[tuple[F, int]]:
        """The GM is asked. Left alone, it catches only its target."""
        living, words = [each for each in self._fight.fighters if not each.dead], [_CLEAR, *rings]
        blanks = [
            Blank(each.id, each.name, rings[0] if each is centre else _CLEAR, words=words) for each in living
        ]
        values = scene.fill(None, "Who is in each ring, friends included?", blanks)
        return [(each, rings.index(values[each.id])) for each in living if values[each.id] != _CLEAR]
