"""Commands, and the actions that give them their meaning."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, Any, ClassVar, Generic, NamedTuple

from armoury.core.combat.costs import FREE, Cost
from armoury.core.combat.events import Acted
from armoury.core.combat.scene import Scene
from armoury.core.combat.space import IN_PLACE, MELEE, Approach, Reach
from armoury.core.combat.state import F, Fight
from armoury.core.explained import Explanation, Figure
from armoury.core.hexes import Hex
from armoury.core.matchup import Matchup
from armoury.core.wording import counted, percent

if TYPE_CHECKING:
    from armoury.core.campaign import Campaign
    from armoury.core.card import Card

ATTACKS, OTHER = "Attacks", "Other"
"""Groups in the list of actions. A game may add its own, which come between these."""


class Command(NamedTuple):
    """Which action, by whom, on whom and with what. It says nothing of odds or words, so it is cheap."""

    action: type[Action[Any]]
    actor: str
    target: str = ""
    using: str = ""
    """The id of a weapon or other thing."""
    way: int = 0
    """Tells apart several ways of using it."""
    to: Hex | None = None

    def within(self, fight: Fight[Any], situation: Any) -> Action[Any]:
        """What the command would do as things stand."""
        return self.action(fight, self, situation)


class Action(Generic[F]):
    """Each subclass defines one action: its name and cost, when it is allowed, what it does, and its card.

    An instance is one command of that action in a fight, and works things out only when it is asked.
    It is not an `ABC`, which would make `isinstance` slow.
    """

    name: ClassVar[str]
    group: ClassVar[str] = OTHER
    told: ClassVar[str] = ""
    """For the log, with {actor}, {target}, {thing} and {name}. Empty if its other events say it all."""
    is_aimed: ClassVar[bool] = False
    """It is done to the chosen target."""
    ends_turn: ClassVar[bool] = False

    _approach: Approach | None = None

    def __init__(self, fight: Fight[F], command: Command, situation: Any) -> None:
        """`situation` is of the game's `CombatRules.situation` type."""
        self.fight = fight = fight.when(situation.when) if situation.when else fight
        self.command, self.situation = command, situation
        self.actor: F = fight.find(command.actor) or fight.actor
        self.target: F = fight.find(command.target) or self.actor
        """The actor, if it is done to no one else."""

    @classmethod
    def commands(cls, fight: Fight[F], actor: F, target: F | None) -> Iterable[Command]:
        """Those worth listing for the actor, including any that something rules out just now."""
        if not cls.is_offered(actor):
            return ()
        if cls.is_aimed:
            return [Command(cls, actor.id, target.id)] if target else ()
        return [Command(cls, actor.id)]

    @classmethod
    def is_offered(cls, actor: F) -> bool:
        return True

    # Whether it is allowed

    @property
    def cost(self) -> Cost:
        return FREE

    def hindrance(self) -> str:
        """Why it cannot be done, its cost aside. Empty if it can."""
        return ""

    @property
    def obstacle(self) -> str:
        return self.hindrance() or self.cost.obstacle(self.actor) or self.approach.obstacle

    @property
    def reach(self) -> Reach | None:
        """How near to `place` the actor must be. None if that does not matter."""
        return MELEE if self.is_aimed else None

    @property
    def place(self) -> Hex:
        """On a map, where it is done."""
        return self.target.at

    @property
    def approach(self) -> Approach:
        if self._approach is None:
            reach = self.reach
            self._approach = self.fight.space.approach(self, reach) if reach else IN_PLACE
        return self._approach

    # What it does

    def play(self, scene: Scene[F]) -> None:
        """If the actor is stopped on the way there, only the move is paid for."""
        if not (reach := self.reach) or self.fight.space.close_in(scene, self, reach):
            self.cost.pay(self.actor)
            if self.told:
                scene.tell(Acted(type(self), self.actor.id, self.target.id, self.thing))
            self.perform(scene)

    @abstractmethod
    def perform(self, scene: Scene[F]) -> None:
        """Its effect, once it has been paid for."""

    # How it is shown

    @property
    def label(self) -> str:
        return self.name

    @property
    def thing(self) -> str:
        """The name of what it is done with."""
        return ""

    @property
    def cost_text(self) -> str:
        return self.cost.text(self.actor)

    @property
    def note(self) -> str:
        """What it does, in a sentence or two."""
        return ""

    @property
    def matchup(self) -> Matchup | None:
        """The odds of each outcome, if the action is a blow that does damage."""
        return None

    @property
    def chance(self) -> float | None:
        """That it hits or works, with the default answers to any questions. None if nothing is rolled."""
        return None

    @property
    def blast(self) -> Sequence[str]:
        """What it does in each ring of hexes around the target, from the middle out, if it has a blast."""
        return ()

    def figures(self) -> Sequence[Figure]:
        """The working behind `chance`, for an action that has no `matchup`."""
        return ()

    def explain(self) -> Explanation:
        steps = len(self.approach.path)
        first = (
            f"Moves {counted(steps, 'hex', 'hexes')}. {self.fight.provokes}".strip()
            if steps and self.reach
            else ""
        )
        remarks = [
            Figure(label, "", text)
            for label, text in (("Not now", self.obstacle), ("First", first), ("Note", self.note))
            if text
        ]
        if self.matchup:
            blow = self.matchup.explain()
            return Explanation(self.label, [*remarks, *blow.figures], blow.breakdowns)
        if self.obstacle or (chance := self.chance) is None:
            return Explanation(self.label, remarks, [])
        return Explanation(
            self.label, [Figure("Chance", percent(chance, 1), ""), *self.figures(), *remarks], []
        )

    @classmethod
    def cards(cls, campaign: Campaign) -> Sequence[Card]:
        """Its rule cards, with the campaign's house rules applied."""
        return ()

    @classmethod
    def suits(cls, profile: Any) -> bool:
        """Whether its cards belong in this character's kit."""
        return True

    # What tactics need to know

    makes_room: ClassVar[bool] = False
    """It takes the actor out of melee."""

    @classmethod
    def is_used_up(cls, actor: F, foe: F) -> bool:
        """It cannot be tried on this foe again, for a reason that is in no outline. This only saves time."""
        return False

    @property
    def lasts(self) -> int:
        """The rounds for which its success counts. 0 if the foe undoes it on their own turn."""
        return 0

    @property
    def is_sensible(self) -> bool:
        """False for what the GM may do but tactics would not, such as charging in the rounds of shooting."""
        space, reach = self.fight.space, self.reach
        return not (reach and reach.is_melee and (space.sides_are_apart or space.is_screened(self.actor)))

    @property
    def is_due(self) -> bool:
        """For one of the game's `upkeep`, `duties` or `chores`: whether there is a reason to do it now."""
        return True

    @property
    def is_urgent(self) -> bool:
        """For one of the game's `chores`: whether it comes before attacking."""
        return False

    @property
    def progress(self) -> float:
        """The expected share of what it takes to put the target out, as in `Matchup.progress`."""
        return 0.0

    def successes(self) -> Mapping[int, float]:
        """If winning its roll does more than damage: the chance of each degree of success, from 1."""
        return {}

    def succeed(self, scene: Scene[F], degree: int) -> None:
        """What one of the `successes` does. It rolls no dice, so tactics can try it out."""


def cards_of(actions: Iterable[type[Action[Any]]], campaign: Campaign) -> list[Card]:
    return [card for action in actions for card in action.cards(campaign)]


def kit_of(actions: Iterable[type[Action[Any]]], profile: Any) -> list[str]:
    """The titles of the cards that suit a character, among actions that have one card each."""
    return [action.name for action in actions if action.suits(profile)]
