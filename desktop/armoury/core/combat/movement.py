"""Moving, taking cover and fleeing, and the ways in which the GM overrules where someone is."""

from collections.abc import Iterable
from functools import cached_property
from typing import Any

from armoury.core.combat.actions import Action, Command
from armoury.core.combat.battlefield import Battlefield
from armoury.core.combat.costs import FREE, Cost
from armoury.core.combat.engagements import Engagements
from armoury.core.combat.events import Became, Fled, Moved, SetByHand
from armoury.core.combat.questions import Blank
from armoury.core.combat.scene import Scene
from armoury.core.combat.space import IN_PLACE, Approach
from armoury.core.combat.state import F, Fight, Fighter
from armoury.core.errors import InputError
from armoury.core.hexes import Hex
from armoury.core.wording import counted


class Move(Action[F]):
    """Without a map. It leaves any melee and any cover."""

    name = "Move away"
    makes_room = True

    @classmethod
    def commands(cls, fight: Fight[F], actor: F, target: F | None) -> Iterable[Command]:
        return () if fight.map else [Command(cls, actor.id)]

    @property
    def cost(self) -> Cost:
        return self.actor.move_cost

    def hindrance(self) -> str:
        return "Choose a hex on the map" if self.fight.map else self.actor.why_not_move()

    def perform(self, scene: Scene[F]) -> None:
        if _engagements(self.fight).move_away(scene, self.actor):
            scene.tell(Moved(self.actor.id))

    @property
    def note(self) -> str:
        strides = self.actor.strides(self.fight.steed(self.actor))
        how_far = f", going up to {counted(strides[0].hexes, 'hex', 'hexes')}" if strides else ""
        return f"Leaves melee and cover{how_far}. {self.fight.provokes}".strip()


class TakeCover(Move[F]):
    """Without a map. On one, cover is in the hexes that are painted so."""

    name = "Take cover"
    note = "Harder to shoot, until they move or close to melee."

    def hindrance(self) -> str:
        return "Already in cover" if self.actor.in_cover else super().hindrance()

    def perform(self, scene: Scene[F]) -> None:
        if _engagements(self.fight).move_away(scene, self.actor):
            self.actor.in_cover = True
            scene.tell(Became(self.actor.id, "in cover"))


class Walk(Action[Fighter]):
    """On a map, to the command's `to`. It is never listed: the map shows where the actor can go."""

    name = "Move"

    @classmethod
    def is_offered(cls, actor: Fighter) -> bool:
        return False

    @cached_property
    def approach(self) -> Approach:
        way = _battlefield(self.fight).way_to(self.actor, [self.command.to] if self.command.to else [])
        return way or Approach(self.actor.why_not_move() or "Cannot get there this turn")

    def perform(self, scene: Scene[Fighter]) -> None:
        _battlefield(self.fight).walk(scene, self.actor, self.approach)

    @property
    def cost_text(self) -> str:
        return self.approach.cost.text(self.actor)

    @property
    def label(self) -> str:
        return f"Move {counted(len(self.approach.path), 'hex', 'hexes')}" if self.approach.path else self.name


class Flee(Action[Fighter]):
    name = "Flee"

    @classmethod
    def commands(cls, fight: Fight[Fighter], actor: Fighter, target: Fighter | None) -> Iterable[Command]:
        return () if fight.decided else [Command(cls, actor.id)]

    @property
    def cost(self) -> Cost:
        return FREE if self.fight.map else self.actor.whole_turn

    def hindrance(self) -> str:
        return self.actor.why_not_move()

    @cached_property
    def approach(self) -> Approach:
        if not isinstance(field := self.fight.space, Battlefield):
            return IN_PLACE
        if self.actor.at in field.ground.edge and (strides := field.strides(self.actor)):
            return Approach(cost=strides[0].cost)
        return field.way_to(self.actor, field.ground.edge) or Approach("The edge of the map is too far")

    def perform(self, scene: Scene[Fighter]) -> None:
        actor, fight, space = self.actor, self.fight, self.fight.space
        if isinstance(space, Battlefield):
            if not self.approach.path:
                self.approach.cost.pay(actor)
            is_away = space.walk(scene, actor, self.approach) and not any(
                fight.parting_blow(scene, foe, actor) for foe in space.engaged_with(actor)
            )
        else:
            is_away = _engagements(fight).move_away(scene, actor)
        if is_away:
            for each in fight.take_out(actor):
                each.fled = True
            scene.tell(Fled(actor.id))

    @property
    def note(self) -> str:
        return f"Leaves the fight for good. {self.fight.provokes}".strip()


MOVING: tuple[type[Action[Any]], ...] = (Move, TakeCover, Flee)


def put(fighter_id: str, at: Hex, scene: Scene[Any]) -> None:
    """The GM drags a token. It costs the fighter nothing."""
    fight, fighter = scene.fight, scene.fight.fighter(fighter_id)
    field = _battlefield(fight)
    other = field.standing().get(at, fighter)
    assert fight.map
    if problem := fight.map.why_not_stand(at) or ("" if other is fighter else f"where {other.name} stands"):
        raise InputError(f"{fighter.name} cannot go there: it is {problem}.")
    field.put(fighter, at)
    fighter.run_from = None
    scene.tell(SetByHand((("place", f"column {at[0]}, row {at[1]}"),), fighter.id))


def set_engagement(fighter_id: str, scene: Scene[Any]) -> None:
    """Without a map, the GM says where a fighter stands, whatever the usual limits."""
    fight, fighter = scene.fight, scene.fight.fighter(fighter_id)
    space, foes = _engagements(fight), list(fight.foes_of(fighter))
    blanks = [
        Blank("behind", "Kept behind", fighter.behind),
        Blank("in_cover", "In cover", fighter.in_cover),
        *(Blank(foe.id, f"In melee with {foe.name}", foe.id in fighter.opponents) for foe in foes),
    ]
    values = scene.fill(None, f"Where is {fighter.name}?", blanks)
    fighter.behind, fighter.in_cover = values["behind"], values["in_cover"]
    space.disengage(fighter)
    for foe in (each for each in foes if values[each.id]):
        space.engage(fighter, foe)
    changes = tuple((each.label, values[each.key]) for each in blanks if values[each.key] != each.value)
    scene.tell(SetByHand(changes, fighter.id))


def _engagements(fight: Fight[Any]) -> Engagements:
    if not isinstance(fight.space, Engagements):
        raise InputError("This fight is on a map: drag the token instead.")
    return fight.space


def _battlefield(fight: Fight[Any]) -> Battlefield:
    if not isinstance(fight.space, Battlefield):
        raise InputError("This fight has no map.")
    return fight.space
