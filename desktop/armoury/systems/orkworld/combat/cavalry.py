"""The maneuvers of a rider, and Leap."""

from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import Any

from armoury.core.combat.actions import Action, Command
from armoury.core.combat.basics import why_not_take_hold
from armoury.core.combat.events import Became, Failed
from armoury.core.combat.questions import Blank, Offer
from armoury.core.combat.scene import Scene
from armoury.core.combat.state import Fight
from armoury.core.dice import die
from armoury.core.explained import NOTHING, Explained
from armoury.core.hands import Grip
from armoury.core.items import Item, unowned
from armoury.core.ladder import FAIR, FUDGE_DICE, RUNGS, Level, rung
from armoury.core.ladder.combat import rolls
from armoury.core.records import Body
from armoury.core.source import Roll
from armoury.systems.orkworld.combat.attack import Strike
from armoury.systems.orkworld.combat.harm import deal
from armoury.systems.orkworld.combat.maneuver import Maneuver, RuleText
from armoury.systems.orkworld.combat.on_foot import knock_down
from armoury.systems.orkworld.fighter import Fighter
from armoury.systems.orkworld.impact import fixed_impact
from armoury.systems.orkworld.records import Weapon
from armoury.systems.orkworld.rolls import pick_location
from armoury.systems.orkworld.scales import LEGS, ArmourClass, Potential, Zone

_NO_ROLL = "No roll"


def can_gallop(fight: Fight[Fighter], rider: Fighter) -> bool:
    mount = fight.find(rider.mount) if rider.mounted else None
    return mount is not None and not mount.is_lame


class _Movement(Maneuver):
    def hindrance(self) -> str:
        return self.actor.why_not_move() or super().hindrance()

    def play(self, scene: Scene[Fighter]) -> None:
        self.actor.has_moved = True
        super().play(scene)

    @property
    def riding(self) -> Explained:
        skill = self.actor.profile.skill(self.actor.profile.riding)
        return self.actor.in_other_rolls(skill).plus(self.situation.modifier, "modifier")

    def rides_well(self, scene: Scene[Fighter], difficulty: int) -> bool:
        if scene.total(rolls(self.actor, self.riding, f"rides, for {rung(difficulty)}")) >= difficulty:
            return True
        scene.tell(Failed(self.actor.id))
        return False


class _Mounted(_Movement):
    kind = "Mounted maneuver"

    @classmethod
    def is_offered(cls, actor: Fighter) -> bool:
        return actor.is_thraka and bool(actor.mount)

    def hindrance(self) -> str:
        return super().hindrance() if self.actor.mounted else "Must be mounted"

    @classmethod
    def suits(cls, profile: Any) -> bool:
        return super().suits(profile) and bool(profile.character.mount)


class Leap(_Movement):
    name = "Leap"
    told = "{actor} leaps."
    rule = RuleText(
        "Jump an obstacle",
        (("if the GM asks", "Riding"),),
        "A fallen foe or an obstacle is in the way.",
        "Jump it: on a map, your next move crosses a prone foe or a rough hex as open ground. "
        "The GM sets a difficulty for a hard jump.",
    )

    def perform(self, scene: Scene[Fighter]) -> None:
        self.actor.leaping = True
        if self.actor.mounted:
            blank = Blank("difficulty", "Riding difficulty", _NO_ROLL, words=(_NO_ROLL, *RUNGS))
            difficulty = scene.fill(None, f"{self.actor.name} leaps", [blank])["difficulty"]
            if difficulty != _NO_ROLL:
                self.actor.leaping = self.rides_well(scene, Level.read(difficulty))


class RideEmDown(_Mounted, Strike):
    name = label = "Ride 'em Down!"
    matches, potential = ArmourClass.LIGHT, Potential.AVERAGE
    stumbles_from, stumble_potential = 3, Potential.SMALL
    rule = RuleText(
        "Attack with Riding; a hit floors the foe",
        (("attack", "Riding"), ("potential", potential.label), ("matches", matches.label)),
        "At a gallop.",
        "Your mount is the weapon. A hit also knocks the foe prone.",
        f"Miss by {stumbles_from} or more, and the mount takes a "
        f"{stumble_potential.label} damage roll on a leg.",
    )

    @classmethod
    def commands(cls, fight: Fight[Fighter], actor: Fighter, target: Fighter | None) -> Iterable[Command]:
        is_possible = cls.is_offered(actor) and fight.find(actor.mount)
        return [Command(cls, actor.id, target.id, actor.mount)] if target and is_possible else ()

    @property
    def _mount(self) -> Fighter:
        return self.fight.find(self.command.using) or self.actor

    def find_weapon(self) -> Item[Weapon]:
        return _trampling(self._mount.profile.label, self.actor.profile.riding)

    def hindrance(self) -> str:
        return super().hindrance() or ("" if self.actor.galloping else "Needs a gallop")

    def hit(self, scene: Scene[Fighter], degree: int) -> None:
        super().hit(scene, degree)
        self.succeed(scene, degree)

    def successes(self) -> Mapping[int, float]:
        return {1: self.chance}

    def succeed(self, scene: Scene[Fighter], degree: int) -> None:
        knock_down(scene, self.target)

    def miss(self, scene: Scene[Fighter], shortfall: int) -> None:
        if shortfall < self.stumbles_from:
            return
        rider, mount = self.actor, self._mount
        scene.tell(Became(mount.id, "stumbling"))
        if mount.body is Body.QUADRUPED:
            leg = pick_location(scene, Zone.LIMB, rider.id, mount.body)
        else:
            leg = LEGS[scene.band(Roll(die(4), purpose="Leg: 1–2 right, 3–4 left", by=rider.id), (3,))]
        fall = fixed_impact(self.stumble_potential, mount.profile.rules)
        deal(scene, rider.id, mount, leg, fall, mount.profile.protected(NOTHING))


@lru_cache(maxsize=256)
def _trampling(mount: str, skill: str) -> Item[Weapon]:
    matches, potential = RideEmDown.matches, RideEmDown.potential
    return unowned(
        Weapon.model_construct(
            id="mount", name=mount, skill=skill, matches=matches, potential=potential, natural=True
        )
    )


class KickOn(_Mounted):
    name = "Kick on"
    told = "{actor} kicks on to a gallop."
    rule = RuleText(
        "From a stand to a gallop",
        (("roll", "None"),),
        "Your mount is at a stand, and has the use of every leg.",
        "It breaks straight into a gallop.",
    )

    def hindrance(self) -> str:
        if self.actor.galloping:
            return "Already galloping"
        return super().hindrance() or ("" if can_gallop(self.fight, self.actor) else "The mount is lame")

    def perform(self, scene: Scene[Fighter]) -> None:
        self.actor.galloping = True

    @property
    def is_due(self) -> bool:
        """With a point to spare, to reach a distant foe while there is still an attack to make."""
        actor, space = self.actor, self.fight.space
        return bool(self.fight.map and actor.attacks and actor.points > 1 and not space.engaged_with(actor))


class FastTurn(_Mounted):
    name = "Fast Turn"
    told = "{actor} makes a {name}."
    rule = RuleText(
        "Attack again a foe just passed",
        (("roll", "None"),),
        "You have galloped past a foe.",
        "Wheel round, to attack them again in this round or at the start of the next.",
        "It ends the gallop.",
    )

    def hindrance(self) -> str:
        has_passed = any(when >= self.fight.round - 1 for when in self.actor.passed.values())
        return super().hindrance() or ("" if has_passed else "Has not ridden past anyone")

    def perform(self, scene: Scene[Fighter]) -> None:
        self.actor.galloping, self.actor.passed = False, {}


class SnatchUp(_Mounted):
    name = "Pick up"
    told = "{actor} reaches down from the saddle."
    difficulty = FAIR
    rule = RuleText(
        f"Riding against {rung(difficulty)}",
        (("roll", "Riding"), ("against", rung(difficulty))),
        "You ride past something on the ground, with a hand free.",
        "Snatch it up without slowing.",
    )

    def hindrance(self) -> str:
        return super().hindrance() or why_not_take_hold(self.actor)

    def perform(self, scene: Scene[Fighter]) -> None:
        actor = self.actor
        dropped = [each for each in actor.profile.holdables if actor.grip(each) is Grip.ON_THE_GROUND]
        prompt, things = f"{actor.name} reaches for…", [*dropped, None]
        thing = scene.choose(
            actor, prompt, things, lambda each: Offer(each.label if each else "Something else")
        )
        if self.rides_well(scene, self.difficulty) and thing:
            scene.regrip(actor, thing, Grip.IN_HAND)

    @property
    def chance(self) -> float:
        return FUDGE_DICE.at_least(self.difficulty - self.riding.value)


class SlowDown(Action[Fighter]):
    name = "Slow down"
    told = "{actor} slows down."

    @classmethod
    def is_offered(cls, actor: Fighter) -> bool:
        return actor.galloping

    def perform(self, scene: Scene[Fighter]) -> None:
        self.actor.galloping = False
