"""The two maneuvers that take effect in the middle of someone else's attack."""

from typing import Any

from armoury.core.combat.actions import Action, Command
from armoury.core.combat.questions import Offer
from armoury.core.combat.scene import Scene
from armoury.core.combat.state import Fight
from armoury.core.items import Item
from armoury.core.ladder.combat import judge, rolls
from armoury.core.ladder.odds import hit_chance
from armoury.core.ladder.records import Range, Situation
from armoury.core.wording import percent, signed
from armoury.systems.orkworld.combat.harm import deal, locate, spend_fake, wound
from armoury.systems.orkworld.combat.maneuver import Maneuver, RuleText
from armoury.systems.orkworld.fighter import Fighter
from armoury.systems.orkworld.impact import impact
from armoury.systems.orkworld.matchup import Edge, Matchup
from armoury.systems.orkworld.records import Weapon
from armoury.systems.orkworld.rolls import DICE_FOR_A_HIT

_AS_THINGS_STAND = Situation()


class _Reaction(Action[Fighter]):
    """It is never listed. An attack sets it off, and hands it a figure from the rolls."""

    def __init__(self, fight: Fight[Fighter], actor: Fighter, foe: Fighter, figure: int) -> None:
        super().__init__(fight, Command(type(self), actor.id, foe.id), _AS_THINGS_STAND)
        self.figure = figure

    @classmethod
    def is_offered(cls, actor: Fighter) -> bool:
        return False


class CounterAttack(_Reaction, Maneuver):
    """Offered to a fighter who has just been hit in melee. Its figure is the total that hit them."""

    name = "Counter Attack"
    damage = -2
    rule = RuleText(
        f"When hit, beat that roll to hit back, at {signed(damage)} damage",
        (("damage roll", signed(damage)),),
        "You have just been hit in melee, and can still fight.",
        "Roll your weapon skill. Beat the total that hit you, and reach Poor, to hit back. "
        "The margin gives the location.",
        "It cannot itself be countered.",
    )

    def play(self, scene: Scene[Fighter]) -> None:
        """It is paid for only if it is taken up."""
        actor = self.actor
        if actor.is_thraka and actor.fighting and not (self.obstacle or actor.why_not_attack()):
            self.perform(scene)

    def perform(self, scene: Scene[Fighter]) -> None:
        actor, foe, to_beat = self.actor, self.target, self.figure

        def chance(blow: Matchup) -> float:
            return hit_chance(blow.attack.value, to_beat, fixed_defence=True)

        def describe(blow: Matchup | None) -> Offer:
            if not blow:
                return Offer("No counter")
            detail = f"{percent(chance(blow))} to hit · {blow.headline}"
            return Offer(f"Counter with {blow.title}, for {self.points} point", detail)

        edge = Edge(self.name, damage=self.damage)
        blows = [Matchup(actor, each, foe, self.situation, edge) for each in actor.melee_weapons()]
        blows.sort(key=lambda each: -each.harm)
        declining = len(blows) if actor.has_spare_point and chance(blows[0]) and blows[0].harm else 0
        answers = [*blows[:declining], None, *blows[declining:]]
        prompt = f"Does {actor.name} {self.name}?"
        if blow := scene.choose(
            actor, prompt, answers, describe, thrifty=declining, routine=not declining, topic=self.name
        ):
            actor.points_spent += self.points
            spend_fake(actor, foe)
            doing = f"counters, to beat {blow.attack.show(to_beat)}"
            total = scene.total(rolls(actor, blow.attack, doing, DICE_FOR_A_HIT))
            if degree := judge(scene, actor, foe, total, to_beat):
                wound(scene, actor, foe, blow, degree)


class Brace(Maneuver):
    name = "Brace"
    told = "{actor} braces against a charge."
    defence = +2
    rule = RuleText(
        f"{signed(defence)} against riders; a defence hits both",
        (("defence against riders", signed(defence)),),
        "You hold a spear.",
        "Defend against a rider, and you hit both rider and mount. Your margin gives the location; "
        "a tie is a limb. Roll damage for each.",
        "You cannot move on this turn or the next.",
    )

    def hindrance(self) -> str:
        actor = self.actor
        if not _spear_of(actor):
            return "Needs a spear in hand"
        if actor.mounted:
            return "Must be on foot"
        if actor.has_moved:
            return "Has moved this turn"
        return "Already braced" if actor.braced else actor.why_not_attack()

    def perform(self, scene: Scene[Fighter]) -> None:
        self.actor.braced, self.actor.rooted = self.defence, 2

    @classmethod
    def suits(cls, profile: Any) -> bool:
        return super().suits(profile) and any(item.stats.spear for item in profile.weapons)


class Impale(_Reaction):
    """What Brace does after a successful defence against a rider. Its figure is that defence's margin."""

    name = "Impale"
    told = "{target} rides onto {actor}'s braced spear."

    def play(self, scene: Scene[Fighter]) -> None:
        if _spear_of(self.actor) and not self.actor.why_not_attack():
            super().play(scene)

    def perform(self, scene: Scene[Fighter]) -> None:
        braced, rider, spear = self.actor, self.target, _spear_of(self.actor)
        assert spear
        at = locate(scene, braced, rider, max(1, self.figure))
        for target in filter(None, (rider, self.fight.find(rider.mount))):
            profile = target.profile
            blow = impact(spear.stats, profile.armour, profile.character.size, Range.NORMAL, profile.rules)
            bonus = profile.protected(braced.profile.damage_bonus(spear.stats))
            deal(scene, braced.id, target, at, blow, bonus)


def _spear_of(fighter: Fighter) -> Item[Weapon] | None:
    return next((item for item in fighter.melee_weapons() if item.stats.spear), None)
