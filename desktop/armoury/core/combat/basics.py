"""The actions that every game has: attacking with a weapon, handling things, riding and standing."""

from abc import abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, ClassVar

from armoury.core.combat.actions import ATTACKS, Action, Command
from armoury.core.combat.costs import FREE, Cost
from armoury.core.combat.events import Failed, Handled
from armoury.core.combat.movement import Move
from armoury.core.combat.questions import Offer
from armoury.core.combat.scene import Scene
from armoury.core.combat.space import TOUCH, Reach
from armoury.core.combat.state import F, Fight, Fighter
from armoury.core.explained import Figure
from armoury.core.hands import SHIELD, Grip, Holdable
from armoury.core.hexes import Hex
from armoury.core.items import Item
from armoury.core.matchup import Matchup

NO_HANDS = "No hand to do it with"
NO_FREE_HAND = "No hand is free: stow or drop something"
_NOT_IN_HAND = {
    Grip.STOWED: "Stowed: draw it first",
    Grip.ON_THE_GROUND: "On the ground: pick it up first",
    Grip.TAKEN: "Someone else has it",
}


class WeaponAttack(Action[F]):
    """An attack roll with the weapon that the command is `using`. A game's `__init__` looks that up."""

    name = "Attack"
    group = ATTACKS
    told = "{actor} attacks {target} with {thing}."
    is_aimed = True
    does_damage: ClassVar[bool] = True

    weapon: Item[Any]
    hands_needed: int
    is_ranged: bool
    _blow: Matchup | None = None

    @classmethod
    def commands(cls, fight: Fight[F], actor: F, target: F | None) -> Iterable[Command]:
        if not (target and cls.is_offered(actor)):
            return ()
        return [Command(cls, actor.id, target.id, each.id) for each in cls.weapons_for(actor)]

    @classmethod
    def weapons_for(cls, actor: F) -> Sequence[Item[Any]]:
        """The weapons for which this action is listed."""
        return actor.profile.weapons_in_a_fight

    @abstractmethod
    def size_up(self) -> Matchup:
        """The figures and odds of the blow, as things stand."""

    @property
    def blow(self) -> Any:
        """The game's own `Matchup`. Playing the attack uses the very figures that gave its odds."""
        if self._blow is None:
            self._blow = self.size_up()
        return self._blow

    @property
    def shots_left(self) -> int | None:
        """The ammunition left, or None if it is not counted."""
        weapon = self.weapon
        return self.actor.ammunition_for(weapon) if weapon.stats.ammunition and self.is_ranged else None

    @property
    def is_lost(self) -> bool:
        """No preparation can make it possible again: the weapon is gone, or has nothing to shoot."""
        return self.actor.grip(self.weapon) is Grip.TAKEN or self.shots_left == 0

    def why_not_strike(self) -> str:
        """What rules out this attack on this target, however the weapon is held."""
        return f"{self.target.name} is dead" if self.target.dead else ""

    def hindrance(self) -> str:
        actor, weapon = self.actor, self.weapon
        if reason := self.why_not_strike():
            return reason
        if weapon.id in actor.consumed:
            return "Used up"
        if self.shots_left == 0:
            return f"No {weapon.stats.ammunition} left"
        if (grip := actor.grip(weapon)) is not Grip.IN_HAND:
            return _NOT_IN_HAND[grip]
        if (needed := self.hands_needed) and not actor.hands.can_use(weapon.id, needed):
            return "Needs both hands" if needed > 1 else NO_HANDS
        return "Reload first" if weapon.id in actor.unloaded else ""

    def preparation(self) -> Action[Any] | None:
        """The next thing to do to make the weapon usable, if there is anything that would help."""
        actor, weapon, fight = self.actor, self.weapon, self.fight
        grip, hands, needed = actor.grip(weapon), actor.hands, self.hands_needed
        if self.is_ranged and not fight.map and self.approach.obstacle:
            command = Command(Move, actor.id)
        elif grip is Grip.IN_HAND and (not needed or hands.can_use(weapon.id, needed)):
            if weapon.id not in actor.unloaded:
                return None
            command = Command(Reload, actor.id, using=weapon.id)
        elif self.is_lost or (self.is_ranged and grip is Grip.ON_THE_GROUND):
            return None
        elif hands.free < 1 and (in_the_way := [each for each in actor.in_hand() if each.id != weapon.id]):
            # A shield is worth keeping if letting go of a weapon will do.
            unwanted = min(in_the_way, key=lambda each: each.id == SHIELD)
            command = Command(Stow if fight.space.sides_are_apart else Drop, actor.id, using=unwanted.id)
        elif grip is Grip.IN_HAND:
            return None
        else:
            command = Command(Draw if grip is Grip.STOWED else PickUp, actor.id, using=weapon.id)
        return command.within(fight, self.situation)

    def loose(self, *, is_thrown: bool, reload: int = 0) -> None:
        """What a shot uses up or leaves to reload. A weapon thrown from a stack leaves the next in hand."""
        actor, weapon = self.actor, self.weapon
        if self.shots_left:
            name = weapon.stats.ammunition
            actor.shots = {**actor.shots, name: actor.shots.get(name, 0) + 1}
        elif weapon.stats.consumed:
            actor.set_grip(weapon, Grip.TAKEN)
            actor.consumed |= {weapon.id}
        elif is_thrown and self.hands_needed:
            actor.set_grip(weapon, Grip.ON_THE_GROUND)
            if self.fight.map:
                actor.lying = {**actor.lying, weapon.id: self.target.at}
        if reload and actor.grip(weapon) is Grip.IN_HAND:
            actor.unloaded = {**actor.unloaded, weapon.id: reload}

    @property
    def label(self) -> str:
        return self.thing if self.shots_left is None else f"{self.thing} ({self.shots_left} left)"

    @property
    def thing(self) -> str:
        return self.weapon.label

    @property
    def matchup(self) -> Matchup | None:
        return self.blow if self.does_damage else None

    @property
    def chance(self) -> float:
        return float(self.blow.hit)

    def figures(self) -> Sequence[Figure]:
        return list(self.blow.roll_figures())

    @property
    def progress(self) -> float:
        return float(self.blow.progress) if self.does_damage else 0.0


class Gamble(Action[F]):
    """A roll that does no damage, and either works or fails."""

    @abstractmethod
    def degree(self, scene: Scene[F]) -> int:
        """Roll for it. 0 is a failure."""

    def perform(self, scene: Scene[F]) -> None:
        if degree := self.degree(scene):
            self.succeed(scene, degree)
        else:
            scene.tell(Failed(self.actor.id))
            self.lose(scene)

    def lose(self, scene: Scene[F]) -> None:
        """What follows from failing, if anything."""

    def successes(self) -> Mapping[int, float]:
        return {1: self.chance or 0.0}


class EndTurn(Action[Fighter]):
    name = "End turn"
    told = "{actor} ends the turn."
    ends_turn = True

    @property
    def cost_text(self) -> str:
        return ""

    def play(self, scene: Scene[Fighter]) -> None:
        if self.fight.can_act:
            super().play(scene)

    def perform(self, scene: Scene[Fighter]) -> None:
        """The referee passes the turn on."""


class _Handling(Action[Fighter]):
    """Takes one of the actor's own things from one grip to another."""

    before: ClassVar[Grip]
    after: ClassVar[Grip]

    @classmethod
    def commands(cls, fight: Fight[Fighter], actor: Fighter, target: Fighter | None) -> Iterable[Command]:
        things = actor.profile.holdables
        return [Command(cls, actor.id, using=each.id) for each in things if actor.grip(each) is cls.before]

    @property
    def holdable(self) -> Holdable:
        return next(each for each in self.target.profile.holdables if each.id == self.command.using)

    @property
    def cost(self) -> Cost:
        return self.actor.light_action

    def hindrance(self) -> str:
        return why_not_take_hold(self.actor) if self.after is Grip.IN_HAND else ""

    def perform(self, scene: Scene[Fighter]) -> None:
        scene.regrip(self.actor, self.holdable, self.after)

    @property
    def label(self) -> str:
        return f"{self.name} {self.holdable.label}"


class Draw(_Handling):
    name, before, after = "Draw", Grip.STOWED, Grip.IN_HAND


class Stow(_Handling):
    name, before, after = "Stow", Grip.IN_HAND, Grip.STOWED


class Drop(_Handling):
    name, before, after = "Drop", Grip.IN_HAND, Grip.ON_THE_GROUND

    @property
    def cost(self) -> Cost:
        return FREE


class PickUp(_Handling):
    name, before, after = "Pick up", Grip.ON_THE_GROUND, Grip.IN_HAND

    @property
    def cost(self) -> Cost:
        return self.actor.full_action

    def hindrance(self) -> str:
        return super().hindrance() or self.actor.why_not_stoop()

    @property
    def reach(self) -> Reach:
        return TOUCH

    @property
    def place(self) -> Hex:
        is_dropped = self.target.grip(self.holdable) is Grip.ON_THE_GROUND
        return self.target.lying.get(self.command.using, self.target.at) if is_dropped else self.target.at

    @property
    def is_sensible(self) -> bool:
        """What is thrown before the sides meet lies among the foes."""
        return not self.fight.space.sides_are_apart


class Take(PickUp):
    """Picks up a weapon that the target has dropped or fallen with."""

    @classmethod
    def commands(cls, fight: Fight[Fighter], actor: Fighter, target: Fighter | None) -> Iterable[Command]:
        if not target:
            return ()
        loose = (Grip.ON_THE_GROUND,) if target.fighting else (Grip.ON_THE_GROUND, Grip.IN_HAND, Grip.STOWED)
        return [
            Command(cls, actor.id, target.id, each.id)
            for each in target.profile.holdables
            if each.id != SHIELD and target.grip(each) in loose
        ]

    def perform(self, scene: Scene[Fighter]) -> None:
        actor, owner, thing = self.actor, self.target, self.holdable
        scene.tell(Handled(actor.id, thing, owner.grip(thing), Grip.IN_HAND, owner.id))
        owner.set_grip(thing, Grip.TAKEN)
        self._hand_to(actor)

    def as_the_taker(self) -> Fighter:
        """A copy of the actor, with only this in hand."""
        taker = self.actor.copy()
        for thing in taker.in_hand():
            taker.set_grip(thing, Grip.STOWED)
        self._hand_to(taker)
        return taker

    def _hand_to(self, taker: Fighter) -> None:
        owner, item_id = self.target, self.command.using
        # Copies of one sheet have the same item ids, so the taker needs an id of their own for it.
        own_id = f"borrowed {len(taker.borrowed)} by {taker.id}"
        carried = next(each for each in owner.profile.character.weapons if each.id == item_id)
        taker.borrowed += (carried.model_copy(update={"id": own_id, "stowed": False}),)
        if item_id in owner.unloaded:
            taker.unloaded = {**taker.unloaded, own_id: owner.unloaded[item_id]}
        taker.profile = taker.profile.borrowing(owner.weapon(item_id), taker.borrowed[-1])

    @property
    def label(self) -> str:
        return f"{self.name} {self.target.name}'s {self.holdable.label}"


class Reload(Action[Fighter]):
    """As much of a reload as the turn has room for. The rest can wait for the next."""

    name = "Reload"
    told = "{actor} reloads {thing}."

    def __init__(self, fight: Fight[Fighter], command: Command, situation: Any) -> None:
        super().__init__(fight, command, situation)
        self._needed = self.actor.unloaded[command.using]
        self._paid = max(1, min(self._needed, self.actor.actions_left))

    @classmethod
    def commands(cls, fight: Fight[Fighter], actor: Fighter, target: Fighter | None) -> Iterable[Command]:
        return [Command(cls, actor.id, using=id_) for id_ in actor.unloaded if id_ in actor.hands.ready]

    @property
    def cost(self) -> Cost:
        return self.actor.full_action.times(self._paid)

    def perform(self, scene: Scene[Fighter]) -> None:
        left = {**self.actor.unloaded, self.command.using: self._needed - self._paid}
        self.actor.unloaded = {id_: needed for id_, needed in left.items() if needed}

    @property
    def thing(self) -> str:
        part = f" ({self._paid} of {self._needed})" if self._paid < self._needed else ""
        return self.actor.weapon(self.command.using).label + part

    @property
    def label(self) -> str:
        return f"Reload {self.thing}"


class Mount(Action[Fighter]):
    name = "Mount"
    told = "{actor} mounts {target}."
    ends_mounted: ClassVar[bool] = True

    @classmethod
    def commands(cls, fight: Fight[Fighter], actor: Fighter, target: Fighter | None) -> Iterable[Command]:
        mount = fight.find(actor.mount)
        is_possible = mount and mount.is_upright and actor.mounted != cls.ends_mounted
        return [Command(cls, actor.id, actor.mount)] if is_possible else ()

    @property
    def cost(self) -> Cost:
        return self.actor.light_action

    @property
    def reach(self) -> Reach:
        return TOUCH

    def hindrance(self) -> str:
        return self.actor.why_not_move()

    def perform(self, scene: Scene[Fighter]) -> None:
        self.actor.dismounted = not self.ends_mounted
        self.actor.note_move()

    @property
    def label(self) -> str:
        return f"{self.name} {self.target.name}"


class Dismount(Mount):
    name = "Dismount from"
    told = "{actor} gets down from {target}."
    ends_mounted = False


class StandUp(Action[F]):
    name = "Stand up"
    told = "{actor} stands up."

    @classmethod
    def is_offered(cls, actor: F) -> bool:
        return actor.prone

    @property
    def cost(self) -> Cost:
        return self.actor.light_action

    def perform(self, scene: Scene[F]) -> None:
        self.actor.prone = False


class FirstAid(Action[Any]):
    """For a game whose fighters can be `bleeding`: it stops that."""

    name = "First aid"
    told = "{actor} binds {target}'s wound."
    reach = TOUCH
    binds_own: ClassVar[bool] = True

    @classmethod
    def commands(cls, fight: Fight[Any], actor: Any, target: Any) -> Iterable[Command]:
        bleeding = [each for each in fight.fighters if each.bleeding and each.side == actor.side]
        patients = [each for each in bleeding if not each.dead and (cls.binds_own or each is not actor)]
        patients.sort(key=lambda each: each is not actor)
        return [Command(cls, actor.id, each.id) for each in patients]

    @property
    def cost(self) -> Cost:
        cost: Cost = self.actor.full_action
        return cost

    def hindrance(self) -> str:
        return "" if self.actor.usable_hands > 0 else NO_HANDS

    def perform(self, scene: Scene[Any]) -> None:
        self.target.bleeding = False

    @property
    def label(self) -> str:
        return f"Bind {self.target.name}'s wound"


HANDLING = (Reload, Draw, PickUp, Take, Stow, Drop, Mount, Dismount)


def why_not_take_hold(fighter: Fighter) -> str:
    hands = fighter.hands
    if hands.free > 0:
        return ""
    return NO_FREE_HAND if hands.usable > 0 else NO_HANDS


def disarm(scene: Scene[Any], attacker: Fighter, victim: Fighter) -> None:
    """The attacker chooses which weapon falls. The victim must be holding one."""
    weapons = [each for each in victim.in_hand() if each.id != SHIELD]
    lost = scene.choose(attacker, f"{victim.name} loses…", weapons, lambda each: Offer(each.label))
    scene.regrip(victim, lost, Grip.ON_THE_GROUND)
