"""The plain attack, and the base of the maneuvers that make an attack roll."""

from collections.abc import Mapping
from typing import ClassVar

from armoury.core.combat.costs import Cost
from armoury.core.combat.events import Failed, Unable
from armoury.core.combat.questions import Offer
from armoury.core.combat.scene import Scene
from armoury.core.dice import NO_DICE
from armoury.core.ladder.combat import LadderAttack, judge, rolls
from armoury.core.ladder.odds import hit_chance
from armoury.core.source import Roll
from armoury.core.wording import percent
from armoury.systems.orkworld.combat.harm import spend_fake, wound
from armoury.systems.orkworld.combat.maneuver import Maneuver, why_not_strike
from armoury.systems.orkworld.combat.reactions import CounterAttack, Impale
from armoury.systems.orkworld.fighter import Fighter, Points
from armoury.systems.orkworld.matchup import NO_EDGE, Defence, Edge, Matchup, is_braced_against
from armoury.systems.orkworld.rolls import DICE_FOR_A_HIT

_ONE_ATTACK = Points(1, uses_attack=True)


class Attack(LadderAttack[Fighter]):
    @property
    def cost(self) -> Cost:
        return _ONE_ATTACK

    @property
    def edge(self) -> Edge:
        return NO_EDGE

    def size_up(self) -> Matchup:
        return Matchup(self.actor, self.weapon, self.target, self.situation, self.edge, self.approach.shot)

    def why_not_strike(self) -> str:
        return why_not_strike(self, is_ranged=self.is_ranged)

    def perform(self, scene: Scene[Fighter]) -> None:
        actor, target, blow, weapon = self.actor, self.target, self.blow, self.weapon.stats
        self.loose_any_missile()
        if rides_past := actor.galloping and actor.mounted and not weapon.missile:
            actor.passed = {**actor.passed, target.id: self.fight.round}
        spend_fake(actor, target)
        guard = self._defence_roll(scene)
        then = DICE_FOR_A_HIT if self.does_damage else ()
        ours = scene.total(rolls(actor, blow.attack, "attacks", then))
        theirs = scene.total(guard)
        if degree := judge(scene, actor, target, ours, theirs):
            self.hit(scene, degree)
            if not weapon.missile:
                CounterAttack(self.fight, target, actor, ours).play(scene)
        else:
            self.miss(scene, theirs - ours)
            if is_braced_against(target, actor, weapon):
                Impale(self.fight, target, actor, theirs - ours).play(scene)
        if rides_past and actor.is_upright:
            self.fight.space.ride_past(scene, actor, target)

    def hit(self, scene: Scene[Fighter], degree: int) -> None:
        wound(scene, self.actor, self.target, self.blow, degree)

    def miss(self, scene: Scene[Fighter], shortfall: int) -> None:
        """What follows from missing, if anything."""

    def _defence_roll(self, scene: Scene[Fighter]) -> Roll:
        """Ask for the defence, and count it or pay for it."""
        actor, target = self.actor, self.target
        if reason := target.why_not_defend():
            scene.tell(Unable(target.id, "defend, which counts as Terrible", reason))
            return Roll(NO_DICE, self.blow.defence.level.value)

        def describe(defence: Defence) -> Offer:
            level, miss = defence.level, 1 - hit_chance(self.blow.attack.value, defence.level.value)
            return Offer(f"{defence.name}: {level.text}", f"{percent(miss)} to stop it", defence.name)

        ways = self.blow.ways_to_defend
        prompt, thrifty = f"{target.name} defends against {actor.name} with…", int(ways[0].is_paid)
        level, is_paid = scene.choose(
            target, prompt, ways, describe, thrifty=thrifty, routine=True, topic="defence"
        )
        if is_paid:
            target.points_spent += 1
        else:
            target.defences += 1
        return rolls(target, level, "pays a point to defend" if is_paid else "defends")


class Strike(Maneuver, Attack):
    """A maneuver that is an attack in melee, with any weapon that is ready."""

    told = "{actor} attacks {target} with {thing}: {name}."
    uses_attack = is_melee_only = True


class Trick(Strike):
    """A strike that does no damage, and works only if it wins by enough."""

    does_damage = False
    least_degree: ClassVar[int] = 1

    def hit(self, scene: Scene[Fighter], degree: int) -> None:
        if degree >= self.least_degree:
            self.succeed(scene, degree)
        else:
            scene.tell(Failed(self.actor.id))

    def successes(self) -> Mapping[int, float]:
        return {self.least_degree: self.chance}

    @property
    def chance(self) -> float:
        return float(self.blow.chance_of_degree(self.least_degree))
