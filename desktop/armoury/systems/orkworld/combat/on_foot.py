"""The maneuvers that need no mount, apart from the reactions and Tackle."""

from collections.abc import Mapping
from typing import Any

from armoury.core.combat.basics import disarm
from armoury.core.combat.events import Became
from armoury.core.combat.scene import Scene
from armoury.core.combat.space import MELEE, Reach
from armoury.core.hands import SHIELD
from armoury.core.ladder.fighter import PRONE
from armoury.core.wording import signed
from armoury.systems.orkworld.combat.attack import Strike, Trick
from armoury.systems.orkworld.combat.maneuver import Maneuver, RuleText, Struggle, why_not_strike
from armoury.systems.orkworld.fighter import Fighter
from armoury.systems.orkworld.matchup import Edge
from armoury.systems.orkworld.options import HouseRules


class MightyBlow(Strike):
    name = "Mighty Blow"
    damage = +5
    edge = Edge(name, damage=damage)
    rule = RuleText(
        f"{signed(damage)} damage; no defence",
        (("damage roll", signed(damage)), ("your defence", "None")),
        "Once a turn, in melee.",
        "Attack as usual, and add the bonus to the d8.",
        "Until your next turn, your defence is Terrible, with no roll.",
    )

    def hindrance(self) -> str:
        return super().hindrance() or ("Once a turn" if self.actor.defenceless else "")

    def perform(self, scene: Scene[Fighter]) -> None:
        self.actor.defenceless = f"After a {self.name}"
        super().perform(scene)


class Zha(Strike):
    name = "Zha (Charge)"
    run_up = 2

    @classmethod
    def text(cls, rules: HouseRules) -> RuleText:
        amounts = {"attack": rules.zha_attack, "damage": rules.zha_damage, "defence": rules.zha_defence}
        return RuleText(
            ", ".join(f"{signed(amount)} {roll}" for roll, amount in amounts.items()),
            tuple((roll, signed(amount)) for roll, amount in amounts.items()),
            f"Your first attack of the turn, with a run of {cls.run_up} hexes or at a gallop.",
            "Charge, adding to the attack and to the d8.",
            "The change to your defence lasts until your next turn.",
        )

    @property
    def edge(self) -> Edge:
        rules = self.actor.profile.rules
        return Edge(self.name, rules.zha_attack, rules.zha_damage)

    @property
    def reach(self) -> Reach:
        return MELEE if self.actor.mounted else MELEE._replace(run_up=self.run_up)

    def hindrance(self) -> str:
        actor = self.actor
        if actor.attacks_made:
            return "Must be the turn's first attack"
        if actor.mounted and not actor.galloping:
            return "Needs a gallop"
        return super().hindrance() or actor.why_not_move()

    def perform(self, scene: Scene[Fighter]) -> None:
        self.actor.has_moved = True
        self.actor.defence_shifts += ((self.actor.profile.rules.zha_defence, "Zha"),)
        super().perform(scene)


class TripFoe(Trick):
    name = "Trip Foe"
    rule = RuleText(
        "A hit leaves the foe prone",
        (("foe's attack", signed(PRONE)), ("foe's defence", signed(PRONE))),
        "The foe is standing, in melee.",
        "Attack as usual. A hit leaves them prone until they get up.",
        "It does no damage.",
    )

    def hindrance(self) -> str:
        if self.target.mounted:
            return "The foe is mounted"
        return "Already prone" if self.target.grounded else super().hindrance()

    def succeed(self, scene: Scene[Fighter], degree: int) -> None:
        knock_down(scene, self.target)

    @property
    def lasts(self) -> int:
        return int(self.target.actions_to_stand > max(1, self.target.profile.pool))


class Disarm(Trick):
    name = "Disarm"
    points = 2
    least_degree = 2
    rule = RuleText(
        f"Hit by {least_degree}+; no damage",
        (("degree needed", f"{least_degree}+"),),
        "The foe holds a weapon, in melee.",
        "Attack. Win by enough and the weapon falls. Picking it up takes an action.",
        "It does no damage.",
    )

    def hindrance(self) -> str:
        return super().hindrance() if self.target.hands.holds_a_weapon else "The foe holds no weapon"

    def succeed(self, scene: Scene[Fighter], degree: int) -> None:
        disarm(scene, self.actor, self.target)


class KnockEmOff(Strike):
    name = "Knock 'em off!"
    points = 2
    least_degree = 2
    rule = RuleText(
        f"Damage; by {least_degree}+ it also unseats",
        (("degree needed", f"{least_degree}+"),),
        "The foe is mounted.",
        "Attack. Any hit does its damage. Win by enough and the rider also lands prone.",
    )

    def hindrance(self) -> str:
        return super().hindrance() if self.target.mounted else "The foe is not mounted"

    def hit(self, scene: Scene[Fighter], degree: int) -> None:
        super().hit(scene, degree)
        if degree >= self.least_degree:
            self.succeed(scene, degree)

    def successes(self) -> Mapping[int, float]:
        return {self.least_degree: self.blow.chance_of_degree(self.least_degree)}

    def succeed(self, scene: Scene[Fighter], degree: int) -> None:
        knock_down(scene, self.target)


class FakeEm(Maneuver, Struggle):
    name = "Fake 'em"
    attribute = "Cunning"
    rule = RuleText(
        f"{attribute}; the margin adds to the next attack",
        (("opposed roll", attribute),),
        "Before an attack in melee.",
        "Win, and add your margin to your next attack on that foe.",
        "A foe falls for it only once.",
    )

    def hindrance(self) -> str:
        return "Has been fooled once already" if self.target.id in self.actor.fakes else ""

    def succeed(self, scene: Scene[Fighter], degree: int) -> None:
        self.actor.fakes = {**self.actor.fakes, self.target.id: degree}
        scene.tell(Became(self.target.id, f"fooled, for {signed(degree)} on the next attack"))


class ShieldPunch(Maneuver, Struggle):
    name = "Shield Punch"
    points = 2
    uses_attack = True
    rule = RuleText(
        f"{Struggle.attribute} to stun",
        (("opposed roll", Struggle.attribute),),
        "You have a shield.",
        "Drive the foe back. Win, and they cannot attack or counter until their next turn ends.",
    )

    def hindrance(self) -> str:
        return why_not_strike(self) or ("" if self.actor.hands.can_use(SHIELD, 1) else "Needs a shield")

    def succeed(self, scene: Scene[Fighter], degree: int) -> None:
        self.target.stunned = True
        scene.tell(Became(self.target.id, "stunned"))
        self.fight.space.push_back(scene, self.actor, self.target)

    def successes(self) -> Mapping[int, float]:
        return {1: self.chance}

    @classmethod
    def suits(cls, profile: Any) -> bool:
        return super().suits(profile) and profile.character.shield


class ShieldBarge(ShieldPunch):
    name = "Shield Barge"
    points = 1
    defence = -2
    rule = ShieldPunch.rule._replace(
        gist=f"{ShieldPunch.rule.gist}; {signed(defence)} defence",
        figures=(*ShieldPunch.rule.figures, ("your defence", signed(defence))),
        but="Your defence suffers until your next turn.",
    )

    def perform(self, scene: Scene[Fighter]) -> None:
        self.actor.defence_shifts += ((self.defence, self.name),)
        super().perform(scene)


class DefensiveStance(Maneuver):
    name = "Defensive Stance"
    told = "{actor} takes a {name}."
    defence = +2
    rule = RuleText(
        f"{signed(defence)} defence; no attacks",
        (("defence", signed(defence)),),
        "Once a turn, before you have attacked.",
        "Add the bonus to every defence until your next turn.",
        "You cannot attack, counter or Brace.",
    )

    def hindrance(self) -> str:
        if self.actor.attackless:
            return "Once a turn"
        return "Must come before any attack or Brace" if self.actor.attacks_made or self.actor.braced else ""

    def perform(self, scene: Scene[Fighter]) -> None:
        self.actor.attackless = f"In a {self.name}"
        self.actor.defence_shifts += ((self.defence, self.name),)


def knock_down(scene: Scene[Fighter], fighter: Fighter) -> None:
    """A rider then comes off, as the step settles."""
    fighter.prone = True
    scene.tell(Became(fighter.id, "knocked prone"))
