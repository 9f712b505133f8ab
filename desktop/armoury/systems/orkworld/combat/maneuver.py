"""What the maneuvers have in common: a price in points, a card, and for some an opposed roll."""

from collections.abc import Mapping
from typing import Any, ClassVar, NamedTuple

from armoury.core.campaign import Campaign
from armoury.core.card import Block, Card, Pair, Paragraph, Tiles
from armoury.core.combat.actions import Action
from armoury.core.combat.basics import Gamble
from armoury.core.combat.costs import Cost
from armoury.core.combat.scene import Scene
from armoury.core.explained import Explained, Figure
from armoury.core.ladder import FUDGE_DICE
from armoury.core.source import Roll
from armoury.core.wording import dotted
from armoury.systems.orkworld.fighter import Fighter, Points
from armoury.systems.orkworld.options import HouseRules
from armoury.systems.orkworld.rolls import contest, margin_odds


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
    rule: ClassVar[RuleText]

    @classmethod
    def text(cls, rules: HouseRules) -> RuleText:
        """Its `rule`, unless house rules change that."""
        return cls.rule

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


class Struggle(Gamble[Fighter]):
    """An opposed roll of one attribute."""

    told = "{actor} against {target}: {name}."
    is_aimed = True
    attribute: ClassVar[str] = "Strength"

    def degree(self, scene: Scene[Fighter]) -> int:
        return contest(
            scene, *(Roll.of(FUDGE_DICE, level, who.name, who.id) for who, level in self._levels())
        )

    def successes(self) -> Mapping[int, float]:
        """Wide margins are rare, so all from 3 up count as 3."""
        margins = self._margins()
        wide = sum(chance for margin, chance in margins.items() if margin > 2)
        return {1: margins.get(1, 0.0), 2: margins.get(2, 0.0), 3: wide}

    @property
    def chance(self) -> float:
        return 1 - self._margins().get(0, 0.0)

    def figures(self) -> list[Figure]:
        return [Figure(who.name, level.text, level.working()) for who, level in self._levels()]

    def _margins(self) -> Mapping[int, float]:
        (_, ours), (_, theirs) = self._levels()
        return margin_odds(ours.value - theirs.value)

    def _levels(self) -> list[tuple[Fighter, Explained]]:
        actor, target = self.actor, self.target
        ours, theirs = (
            each.in_other_rolls(each.profile.attribute(self.attribute)) for each in (actor, target)
        )
        return [(actor, ours.plus(self.situation.modifier, "modifier")), (target, theirs)]


def why_not_strike(action: Action[Fighter], *, is_ranged: bool = False) -> str:
    """What rules out any attack by this actor on this target, whatever the weapon."""
    actor, target = action.actor, action.target
    if target.dead:
        return f"{target.name} is dead"
    if not is_ranged and actor.has_passed(target, action.fight.round):
        return "Has ridden past: Fast Turn first"
    return actor.why_not_attack()
