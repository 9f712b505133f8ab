"""The state of a fight.

It holds only what has happened since the fight began: damage taken, not Health left. Everything else
comes from the sheets, so a correction to one reaches its fighters and spares their injuries.
"""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache, partial
from typing import TYPE_CHECKING, Any, ClassVar, Generic, NamedTuple, Self, TypeVar
from weakref import proxy

from armoury.core.combat.costs import Cost
from armoury.core.combat.engagements import Engagements
from armoury.core.combat.space import Space, Stride
from armoury.core.errors import InputError
from armoury.core.ground import Map
from armoury.core.hands import Grip, Hands, Holdable
from armoury.core.hexes import NOWHERE, Hex
from armoury.core.items import Item
from armoury.core.profile import Profile
from armoury.core.records import Carried, Character, Condition
from armoury.core.remembering import Lookup
from armoury.core.wording import counted, listed

if TYPE_CHECKING:
    from armoury.core.combat.scene import Scene

SELF, FOE = "self", "foe"
"""The ids of an attacker and of their target, in an outline."""
T = TypeVar("T")
_MOST_NAMES = 4
_COLOURS = ("Blue", "Red", "Green", "Purple", "Gold", "Teal")


def usual_side_name(side: int) -> str:
    return f"{_COLOURS[side]} side" if side < len(_COLOURS) else f"Side {side + 1}"


class Status(NamedTuple):
    text: str
    severity: float


@dataclass(kw_only=True, eq=False)
class Fighter(ABC):
    """One body in a fight. A game's subclass adds its own state, each field with a default.

    Rules assign to these fields. Each value must be immutable, so that a shallow copy is enough.
    """

    light_action: ClassVar[Cost]
    """What it costs to draw or stow something, to mount or to stand up."""
    full_action: ClassVar[Cost]
    """What it costs to pick something up, or to reload."""
    whole_turn: ClassVar[Cost]
    unoutlined: ClassVar[tuple[str, ...]] = (
        "turn_begun",
        "turn_ended",
        "opponents",
        "at",
        "hexes_moved",
        "run_from",
    )
    """Fields that often change, and that neither `attack_outline` nor `defence_outline` depends on."""

    id: str
    profile: Profile
    side: int
    number: int = 0
    """Tells apart several made from one sheet. Such a copy never changes that sheet."""
    is_mount: bool = False
    """Came as someone's mount, so acts only when the GM says, and does not keep its side in the fight."""
    mount: str = ""
    dismounted: bool = False
    prone: bool = False
    grips: Mapping[str, Grip] = field(default_factory=dict)
    """By id, for each thing that has moved from where the sheet has it."""
    borrowed: tuple[Carried, ...] = ()
    unloaded: Mapping[str, int] = field(default_factory=dict)
    """For each weapon that has shot, the actions still needed to reload it."""
    hidden: bool = False
    """From the players, until they act or the GM reveals them."""
    was_tended: bool = False
    changed_conditions: Mapping[str, Condition | None] = field(default_factory=dict)
    """By id, the named conditions that differ from the sheet's. None is one that has ended."""
    standing_answers: Mapping[str, str] = field(default_factory=dict)
    """For each `Choice.topic`, the key of the offer that they always take."""
    shots: Mapping[str, int] = field(default_factory=dict)
    """How much of each kind of ammunition has been used, by its name."""
    consumed: frozenset[str] = frozenset()
    """The ids of weapons that are gone for good."""
    turn_begun: int = 0
    turn_ended: int = 0
    """The last rounds in which their turn began and ended, so that reordering skips no one."""

    fled: bool = False

    # Where they are, and how they have moved. For distance, melee and cover, rules ask the `Space`.
    opponents: tuple[str, ...] = ()
    behind: bool = False
    in_cover: bool = False
    at: Hex = NOWHERE
    lying: Mapping[str, Hex] = field(default_factory=dict)
    """Where each thing that they dropped or threw came to rest."""
    hexes_moved: int = 0
    """This turn, with rough ground counted double."""
    run_from: Hex | None = None
    """Where they were before they moved this turn, or since their last blow."""
    leaping: bool = False
    """Their next move may cross a rough hex or a prone foe as if it were open ground."""

    @classmethod
    def fresh(cls, profile: Profile) -> Self:
        """Someone at the start of a fight, just as their sheet has them. Matchups are between two such."""
        fighter: Self = _blank(cls).copy()
        fighter.profile = profile
        return fighter

    @property
    def name(self) -> str:
        return f"{self.profile.label} {self.number}" if self.number else self.profile.label

    @property
    def mounted(self) -> bool:
        return bool(self.mount) and not self.dismounted

    @property
    def dead(self) -> bool:
        """A game in which a fight can kill adds that."""
        return self.profile.character.is_dead

    @property
    def conditions_in_force(self) -> list[Condition]:
        on_the_sheet = {each.id: each for each in self.profile.character.conditions}
        return list(filter(None, {**on_the_sheet, **self.changed_conditions}.values()))

    @property
    def is_upright(self) -> bool:
        """Able to ride, or to be ridden."""
        return self.fighting and not self.prone

    @property
    def usable_hands(self) -> int:
        """A game takes away any that are injured, or are holding a foe."""
        return self.profile.usable_hands

    @property
    def hands(self) -> Hands:
        usual, usable = self.profile.hands, self.usable_hands
        if not self.grips and usable == usual.usable:
            return usual
        return self.profile.hands_with(usable, *self.grips.items())

    @property
    def actions_left(self) -> int:
        """How many times `full_action` could still be paid this turn, if more than once."""
        return 1

    def standing_first(self, topic: str, values: Sequence[T], key: Callable[[T], str]) -> Sequence[T]:
        """The values of a choice, with their standing answer as the default, so that the odds assume it."""
        if topic not in self.standing_answers:
            return values
        return sorted(values, key=lambda each: key(each) != self.standing_answers[topic])

    def weapon(self, item_id: str) -> Item[Any]:
        for item in self.profile.weapons:
            if item.id == item_id:
                return item
        return self.profile.bare_hands

    def grip(self, thing: Item[Any] | Holdable) -> Grip:
        is_stowed = thing.stowed and thing.id in self.profile.stowed_ids
        return self.grips.get(thing.id) or (Grip.STOWED if is_stowed else Grip.IN_HAND)

    def set_grip(self, thing: Item[Any] | Holdable, grip: Grip) -> None:
        self.grips = {**self.grips, thing.id: grip}
        if grip is Grip.ON_THE_GROUND and self.at != NOWHERE:
            self.lying = {**self.lying, thing.id: self.at}

    def in_hand(self) -> list[Holdable]:
        return [each for each in self.profile.holdables if self.grip(each) is Grip.IN_HAND]

    def ammunition_for(self, weapon: Item[Any]) -> int | None:
        """How much is left, or None if it is not counted."""
        listed = self.profile.ammunition_for(weapon)
        return listed and max(0, listed - self.shots.get(weapon.stats.ammunition, 0))

    def supplies_used(self) -> list[str]:
        """What the fight has used up, such as "Arrows ×3"."""
        weapons = (self.weapon(id_).label for id_ in sorted(self.consumed))
        return [*(f"{name} ×{count}" for name, count in self.shots.items()), *weapons]

    def without_supplies(self, character: Character) -> Character:
        """The character's sheet without what the fight has used up."""
        for name, count in self.shots.items():
            character = character.with_fewer(name, count)
        if self.consumed:
            character = character.with_carried(lambda _, item: None if item.id in self.consumed else item)
        return character

    @property
    @abstractmethod
    def pace(self) -> int:
        """The hexes that their own legs cover in an ordinary turn."""

    @abstractmethod
    def strides(self, steed: Any) -> Sequence[Stride]:
        """The ways to move in what is left of the turn, shortest first. The steed may be the fighter."""

    @property
    def move_cost(self) -> Cost:
        """Of moving away, without a map."""
        return self.light_action

    def why_not_move(self) -> str:
        return "Prone" if self.prone else ""

    def why_not_stoop(self) -> str:
        """Why the fighter cannot reach something on the ground, if they cannot."""
        return ""

    def note_move(self) -> None:
        """Called on moving, mounting and dismounting, for a game in which having moved matters."""
        return

    @property
    @abstractmethod
    def fighting(self) -> bool: ...

    @property
    @abstractmethod
    def spent(self) -> bool:
        """Nothing is left to act with, so the turn can end by itself."""

    # Tactics try actions out on stand-ins that have only these fields. Each field that an outline gains makes
    # them better informed, and slower. A mapping is given as its pairs.

    def attack_outline(self) -> dict[str, Hashable]:
        """What lasts from turn to turn, and bears on what this fighter can do to a foe."""
        return {
            "prone": self.prone,
            "grips": tuple(sorted(self.grips.items())) if self.grips else (),
            "mount": "" if self.dismounted else self.mount and SELF,
            "unloaded": tuple(self.unloaded.items()),
            "shots": self._shots_exhausted() if self.shots else (),
        }

    def defence_outline(self) -> dict[str, Hashable]:
        """What bears on attacks on this fighter."""
        return {
            "prone": self.prone,
            "grips": self.profile.grips_in_brief(*self.grips.items()) if self.grips else (),
            "mount": "" if self.dismounted else self.mount and FOE,
            "in_cover": self.in_cover,
        }

    @abstractmethod
    def turn_outline(self, foe: Any, this_round: int) -> dict[str, Hashable]:
        """What they have done so far this turn, and anything that concerns only this foe."""

    @property
    def staying_power(self) -> float:
        """How long they would stay dangerous beside an ordinary fighter, if time wears everyone down."""
        return 1.0

    def _shots_exhausted(self) -> Hashable:
        count_of = self.profile.character.count_of
        return tuple((name, used) for name, used in self.shots.items() if used >= (count_of(name) or 0))

    def copy(self) -> Self:
        twin = object.__new__(type(self))
        twin.__dict__ = self.__dict__.copy()
        return twin

    @abstractmethod
    def resources(self) -> str:
        """What they have left, in a line."""

    @abstractmethod
    def own_statuses(self) -> Sequence[Status]: ...

    def statuses(self) -> list[Status]:
        """The game's own, and then the named conditions."""
        named = (
            Status(f"{each.name}: {counted(each.rounds, 'round')}" if each.rounds else each.name, 0.3)
            for each in self.conditions_in_force
        )
        return [*self.own_statuses(), *named]

    @abstractmethod
    def aftermath(self) -> Sequence[str]:
        """What the fight has done to this fighter, and what that will mean."""

    @abstractmethod
    def written_on(self, character: Any) -> Character:
        """The character's sheet with what lasts from this fight."""


@cache
def _blank(fighter_type: Any) -> Any:
    """Copying a fighter is several times as quick as making one."""
    return fighter_type(id="", profile=None, side=0)


@cache
def _battlefield_type() -> Callable[..., Space]:
    """A start needs fighters for its matchups, but not a map's rules or the events that they import."""
    from armoury.core.combat.battlefield import Battlefield

    return Battlefield


def named(fighters: Sequence[Fighter]) -> str:
    return listed([each.name for each in fighters], most=_MOST_NAMES)


F = TypeVar("F", bound=Fighter)


@dataclass(kw_only=True, eq=False)
class Fight(Generic[F]):
    """A game's subclass may add immutable fields, as for a fighter."""

    fighters: list[F] = field(default_factory=list)
    """In turn order."""
    departed: list[F] = field(default_factory=list)
    absent: tuple[dict[str, Any], ...] = ()
    """The saved state of those whose sheets have been deleted, kept in case that is undone."""
    round: int = 0
    acting: str = ""
    joined: int = 0
    """How many fighters there have ever been, so that no id is used twice."""
    shooting_rounds: int = 0
    """How many rounds pass before the sides meet."""
    side_names: tuple[str, ...] = ()
    encounter: str = ""
    """The id of the encounter that it was started from, if any."""
    real_dice: frozenset[int] = frozenset()
    """The sides that roll their own dice."""
    flees_at: tuple[float | None, ...] = ()
    """For each side, the share of it that must be down for tactics to have the rest flee."""
    map: Map | None = None
    """Without its picture, which stays with the encounter."""

    provokes: ClassVar[str] = ""
    """What it risks to leave a foe's reach, in a game where it does."""

    def __post_init__(self) -> None:
        # Tactics make and drop thousands of fights. With no circle of references, each goes at once.
        weak = proxy(self)
        self.space: Space = _battlefield_type()(weak, self.map.ground) if self.map else Engagements(weak)
        """Keep hold of the fight for as long as you use this, or `find`."""
        self._by_id: Lookup[str, F | None] = Lookup(partial(Fight._search, weak))
        self.find: Callable[[str], F | None] = self._by_id.__getitem__
        """By id. It gives None for someone who has left."""
        self._opposed: tuple[F, F] | None = None

    def parting_blow(self, scene: Scene[F], foe: F, mover: F) -> bool:
        """What a foe does as someone leaves their reach. True if that stops the move."""
        return False

    @property
    def actor(self) -> F:
        return self._by_id[self.acting] or self.fighters[0]

    @property
    def turn(self) -> tuple[int, str]:
        """The round, and the id of whoever is acting."""
        return self.round, self.acting

    @property
    def can_act(self) -> bool:
        """False if whoever has the turn has fallen or gone, and then it can only be ended."""
        actor = self.find(self.acting)
        return actor is not None and actor.fighting

    @property
    def everyone(self) -> list[F]:
        """The fighters, and then those who have left."""
        return [*self.fighters, *self.departed]

    @property
    def unseen(self) -> set[str]:
        """The ids of those who are hidden, and of their mounts."""
        hidden = [each for each in self.everyone if each.hidden]
        return {each.id for each in hidden} | {each.mount for each in hidden if each.mount}

    @property
    def sides_fighting(self) -> set[int]:
        return {each.side for each in self.fighters if not each.is_mount and each.fighting}

    @property
    def decided(self) -> bool:
        # Asked at every step of a forecast, so it remembers two who prove that it is not.
        pair = self._opposed
        if pair and pair[0].fighting and pair[1].fighting and pair[0].side != pair[1].side:
            return False
        standing = (each for each in reversed(self.fighters) if not each.is_mount and each.fighting)
        if (one := next(standing, None)) and (
            other := next((f for f in standing if f.side != one.side), None)
        ):
            self._opposed = one, other
            return False
        return True

    def is_broken(self, side: int) -> bool:
        """So many of the side are down that the rest would flee."""
        if not (share := self.flees_at[side] if side < len(self.flees_at) else None):
            return False
        own = [each for each in (*self.fighters, *self.departed) if each.side == side and not each.is_mount]
        return sum([not each.fighting for each in own]) >= share * len(own) - 1e-9

    def side_name(self, side: int) -> str:
        return self.side_names[side] if side < len(self.side_names) else usual_side_name(side)

    def _search(self, fighter_id: str) -> F | None:
        for each in self.fighters:
            if each.id == fighter_id:
                return each
        return None

    def take_in(self, fighter: F) -> None:
        """Add a fighter at the end of the order."""
        self.fighters.append(fighter)
        self._by_id.clear()

    def fighter(self, fighter_id: str) -> F:
        """Raises `InputError` for someone who has left."""
        if not (found := self.find(fighter_id)):
            raise InputError("That fighter's sheet has been deleted.")
        return found

    def take_out(self, fighter: F) -> list[F]:
        """They leave, with the mount that they ride. They stay on record, and their injuries with them."""
        leaving = [fighter, *filter(None, [self.find(fighter.mount)] if fighter.mounted else [])]
        self.fighters = [each for each in self.fighters if each not in leaving]
        self.departed = [*self.departed, *leaving]
        self._by_id.clear()
        self._opposed = None
        return leaving

    def steed(self, fighter: F) -> F:
        """Whose legs carry the fighter."""
        return (self.find(fighter.mount) if fighter.mounted else None) or fighter

    def both_sides(self, fighter: F) -> tuple[list[F], list[F]]:
        """In turn order, mounts aside: the fighter with the allies who can fight, and the foes who can."""
        allies: list[F] = []
        foes: list[F] = []
        side = fighter.side
        for each in self.fighters:
            if each is fighter or (not each.is_mount and each.fighting):
                (allies if each.side == side else foes).append(each)
        return allies, foes

    def act_before(self, fighters: Sequence[F], other: F) -> tuple[bool, ...]:
        """For each of the fighters, whether their next turn comes before the other's."""
        index = self.fighters.index
        theirs = other.turn_ended, index(other)
        return tuple([(each.turn_ended, index(each)) < theirs for each in fighters])

    def foes_of(self, fighter: F) -> Iterator[F]:
        """Those still fighting, mounts aside."""
        return (
            each
            for each in self.fighters
            if each.side != fighter.side and not each.is_mount and each.fighting
        )

    def allies_of(self, fighter: F) -> Iterator[F]:
        """The others on their side, mounts and the fallen included."""
        return (each for each in self.fighters if each.side == fighter.side and each is not fighter)

    def when(self, circumstances: Sequence[str]) -> Self:
        """A copy in which everyone has these switches on, or the fight itself if they have already."""
        if all(each.profile.when(circumstances) is each.profile for each in self.fighters):
            return self
        switched = self.copy()
        switched.switch(circumstances)
        return switched

    def switch(self, circumstances: Sequence[str]) -> None:
        for each in self.fighters:
            each.profile = each.profile.when(circumstances)

    def copy(self) -> Self:
        twin = object.__new__(type(self))
        twin.__dict__.update(self.__dict__, fighters=[each.copy() for each in self.fighters])
        twin.__post_init__()
        return twin
