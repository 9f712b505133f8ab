"""What the maneuvers have in common: a price in points, a card, and for some an opposed roll."""

from abc import abstractmethod
from typing import Any, ClassVar, NamedTuple

from armoury.core.campaign import Campaign
from armoury.core.card import Block, Card, Pair, Paragraph, Tiles, dotted
from armoury.core.combat.actions import Action
from armoury.core.combat.costs import Cost
from armoury.core.combat.events import Failed
from armoury.core.combat.scene import Scene
from armoury.core.explained import Explained, Figure
from armoury.core.source import Roll
from armoury.systems.orkworld.fighter import Fighter, Points
from armoury.systems.orkworld.ladder import FUDGE_DICE
from armoury.systems.orkworld.matchup import Matchup
from armoury.systems.orkworld.options import HouseRules, Situation
from armoury.systems.orkworld.rolls import contest, margin_odds

BEFORE_ATTACKING = 10.0
"""A worth that no attack reaches."""
AS_THINGS_STAND = Situation()


class RuleText(NamedTuple):
    """A maneuver in words, for its card, the GM screen and the combat dialog."""

    gist: str
    figures: tuple[Pair, ...]
    when: str
    then: str
    but: str = ""


class Maneuver(Action[Fighter]):
    """Something that only a Thraka can do."""

    group = "Maneuvers"
    points: ClassVar[int] = 1
    uses_attack: ClassVar[bool] = False
    """It is one of the round's attacks."""
    kind: ClassVar[str] = "Maneuver"

    @classmethod
    @abstractmethod
    def text(cls, rules: HouseRules) -> RuleText: ...

    @classmethod
    def is_offered(cls, actor: Fighter) -> bool:
        return actor.is_thraka

    @property
    def cost(self) -> Cost:
        return Points(self.points, self.uses_attack)

    @property
    def note(self) -> str:
        text = self.text(self.actor.profile.rules)
        return f"{text.gist}. {text.then} {text.but}".strip()

    @classmethod
    def cards(cls, campaign: Campaign) -> list[Card]:
        text = cls.text(campaign.rules_as(HouseRules))
        lines = Paragraph(text.when, "When"), Paragraph(text.then, "Then"), Paragraph(text.but, "But")
        blocks: list[Block] = [Tiles(text.figures), *(each for each in lines if each.text)]
        subtitle = dotted(cls.kind, cls.uses_attack and "uses an attack")
        return [Card(cls.name, subtitle, blocks, ("Pool", str(cls.points)))]

    @classmethod
    def suits(cls, profile: Any) -> bool:
        return bool(cls.points <= profile.pool)


class Struggle(Action[Fighter]):
    """An opposed roll of one attribute."""

    told = "{actor} against {target}: {name}."
    is_aimed = True
    attribute: ClassVar[str] = "Strength"

    def perform(self, scene: Scene[Fighter]) -> None:
        rolls = (Roll.of(FUDGE_DICE, level, who.name, who.id) for who, level in self._levels())
        if margin := contest(scene, *rolls):
            self.win(scene, margin)
        else:
            scene.tell(Failed(self.actor.id))
            self.lose(scene)

    @abstractmethod
    def win(self, scene: Scene[Fighter], margin: int) -> None: ...

    def lose(self, scene: Scene[Fighter]) -> None:
        """What follows from failing, if anything."""

    @property
    def chance(self) -> float:
        (_, ours), (_, theirs) = self._levels()
        return 1 - margin_odds(ours.value - theirs.value).get(0, 0.0)

    def figures(self) -> list[Figure]:
        return [Figure(who.name, level.text, level.working()) for who, level in self._levels()]

    def _levels(self) -> list[tuple[Fighter, Explained]]:
        actor, target = self.actor, self.target
        ours, theirs = (each.otherwise(each.profile.attribute(self.attribute)) for each in (actor, target))
        return [(actor, ours.plus(self.situation.modifier, "modifier")), (target, theirs)]


def why_not_strike(action: Action[Fighter], *, is_ranged: bool = False) -> str:
    """What rules out any attack by this actor on this target, whatever the weapon."""
    actor, target = action.actor, action.target
    if target.dead:
        return f"{target.name} is dead"
    if not is_ranged and actor.has_passed(target, action.fight.round):
        return "Has ridden past: Fast Turn first"
    return actor.why_not_attack()


def best_harm(attacker: Fighter, defender: Fighter) -> float:
    """The expected harm of the attacker's best blow in melee."""
    return max(
        Matchup.of(attacker, each, defender, AS_THINGS_STAND).harm for each in attacker.melee_weapons()
    )


def gain_for_allies(action: Action[Fighter], before: Fighter, after: Fighter) -> float:
    """With a foe in the second state: the further harm that an ally should do, and half of any spared."""
    actor = action.actor
    allies = [each for each in action.fight.allies_of(actor) if each.fighting and not each.is_mount]
    gains = [each.profile.attacks * (best_harm(each, after) - best_harm(each, before)) for each in allies]
    return max(gains, default=0.0) + (best_harm(before, actor) - best_harm(after, actor)) / 2
