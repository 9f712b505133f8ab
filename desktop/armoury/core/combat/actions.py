"""Commands, and the actions that give them their meaning."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, Any, ClassVar, Generic, NamedTuple

from armoury.core.combat.costs import FREE, Cost
from armoury.core.combat.events import Acted
from armoury.core.combat.scene import Scene
from armoury.core.combat.state import F, Fight
from armoury.core.explained import Explanation, Figure
from armoury.core.matchup import Matchup
from armoury.core.wording import percent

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

    def within(self, fight: Fight[Any], situation: Any) -> Action[Any]:
        """What the command would do as things stand."""
        return self.action(fight, self, situation)


class Action(ABC, Generic[F]):
    """Each subclass defines one action: its name and cost, when it is allowed, what it does, and its card.

    An instance is one command of that action in a fight, and works things out only when it is asked.
    """

    name: ClassVar[str]
    group: ClassVar[str] = OTHER
    told: ClassVar[str] = ""
    """For the log, with {actor}, {target}, {thing} and {name}. Empty if its other events say it all."""
    is_aimed: ClassVar[bool] = False
    """It is done to the chosen target."""
    ends_turn: ClassVar[bool] = False

    def __init__(self, fight: Fight[F], command: Command, situation: Any) -> None:
        """`situation` is of the game's `CombatRules.situation` type."""
        self.fight = fight = fight.when(situation.when) if situation.when else fight
        self.command = command
        self.situation = situation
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
        return self.hindrance() or self.cost.obstacle(self.actor)

    # What it does

    def confirm(self, scene: Scene[F]) -> bool:
        """Ask anything that may yet rule the action out. If that happens, nothing is paid."""
        return True

    def play(self, scene: Scene[F]) -> None:
        if self.confirm(scene):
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

    def figures(self) -> Sequence[Figure]:
        """The working behind `chance`, for an action that has no `matchup`."""
        return ()

    def explain(self) -> Explanation:
        remarks = [
            Figure(label, "", text)
            for label, text in (("Not now", self.obstacle), ("Note", self.note))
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

    @property
    def is_in_reach(self) -> bool:
        """Whether the distances suit it. Tactics keep to this, but the GM may overrule it."""
        return self.fight.space.can_reach(self.actor, self.target)

    @property
    def is_due(self) -> bool:
        """For one of the game's `upkeep` or `duties`: whether it comes before attacking just now."""
        return True

    def worth(self) -> float:
        """How much it should help, in the units of `Matchup.harm`. Asked only if it is allowed."""
        return 0.0


def cards_of(actions: Iterable[type[Action[Any]]], campaign: Campaign) -> list[Card]:
    return [card for action in actions for card in action.cards(campaign)]


def kit_of(actions: Iterable[type[Action[Any]]], profile: Any) -> list[str]:
    """The titles of the cards that suit a character, among actions that have one card each."""
    return [action.name for action in actions if action.suits(profile)]
