"""The maneuvers of a rider, and Leap."""

from collections.abc import Iterator
from functools import partial

from armoury.core.combat.questions import Blank, Option
from armoury.core.combat.rules import Action, Price
from armoury.core.combat.scene import Scene
from armoury.core.combat.state import Grip
from armoury.core.dice import die
from armoury.core.explained import Explained
from armoury.core.items import unowned
from armoury.core.source import Roll
from armoury.systems.orkworld.combat.attacking import Exchange, wound
from armoury.systems.orkworld.combat.fighter import Fighter
from armoury.systems.orkworld.combat.harming import deal
from armoury.systems.orkworld.combat.maneuver import Moment
from armoury.systems.orkworld.combat.on_foot import why_not_move
from armoury.systems.orkworld.impact import fixed_impact
from armoury.systems.orkworld.ladder import FAIR, FUDGE_DICE, RUNGS, Level, rung
from armoury.systems.orkworld.records import Weapon
from armoury.systems.orkworld.scales import LEGS, ArmourClass, Potential
from armoury.systems.orkworld.tables import STUMBLE_MARGIN

TRAMPLE_MATCHES, TRAMPLE_POTENTIAL = ArmourClass.LIGHT, Potential.AVERAGE
STUMBLE_POTENTIAL = Potential.SMALL
PICK_UP_DIFFICULTY = FAIR
_NO_ROLL = "No roll"


def leap(moment: Moment) -> Action[Fighter]:
    note = "Over a prone foe or an obstacle. For a rider, the GM may set a Riding difficulty."
    return moment.maneuver(
        "Leap", partial(_leap, moment.situation.modifier), note, why_not_move(moment.actor)
    )


def mounted(moment: Moment) -> Iterator[Action[Fighter]]:
    actor, modifier = moment.actor, moment.situation.modifier
    mount = moment.fight.find(actor.mount)
    if not mount:
        return
    on_foot = "Must be mounted" if not actor.mounted else why_not_move(actor)
    trampling = Weapon(
        id="mount",
        name=mount.profile.label,
        skill=actor.profile.riding,
        matches=TRAMPLE_MATCHES,
        potential=TRAMPLE_POTENTIAL,
        natural=True,
    )
    yield moment.strike(
        "Ride 'em Down!",
        unowned(trampling),
        "Attack with Riding. A hit also knocks the foe prone; "
        f"missing by {STUMBLE_MARGIN} or more hurts the mount.",
        on_foot or ("" if actor.galloping else "Needs a gallop"),
        result=_ride_down,
    )
    yield moment.maneuver(
        "Kick on",
        _kick_on,
        "From a standing start to a gallop.",
        on_foot or "Already galloping" * actor.galloping,
    )
    has_passed = any(when >= moment.fight.round - 1 for when in actor.passed.values())
    yield moment.maneuver(
        "Fast Turn",
        _fast_turn,
        "Come back at a foe whom you rode past. It ends the gallop.",
        on_foot or ("" if has_passed else "Has not ridden past anyone"),
    )
    action = moment.maneuver(
        "Pick up",
        partial(_snatch, modifier),
        f"Riding against {rung(PICK_UP_DIFFICULTY)}, to take something up without slowing.",
        on_foot,
    )
    action.chance = FUDGE_DICE.at_least(PICK_UP_DIFFICULTY - _riding(actor, modifier).value)
    yield action
    if actor.mounted and actor.galloping:
        yield Action("slow", "Slow down", Price(), _slow_down)


def _riding(rider: Fighter, modifier: int) -> Explained:
    return rider.otherwise(rider.profile.skill(rider.profile.riding)).plus(modifier, "modifier")


def _rides_well(scene: Scene[Fighter], rider: Fighter, modifier: int, difficulty: int) -> bool:
    level = _riding(rider, modifier)
    return (
        scene.total(Roll.of(FUDGE_DICE, level, f"{rider.name} rides, for {level.show(difficulty)}", rider.id))
        >= difficulty
    )


def _leap(modifier: int, scene: Scene[Fighter], actor: Fighter, _: Fighter) -> None:
    difficulty = _NO_ROLL
    if actor.mounted:
        blank = Blank("difficulty", "Riding difficulty", _NO_ROLL, words=(_NO_ROLL, *RUNGS))
        difficulty = scene.fill(None, f"{actor.name} leaps", [blank])["difficulty"]
    clears = difficulty == _NO_ROLL or _rides_well(scene, actor, modifier, Level.read(difficulty))
    scene.say(f"{actor.name} {'leaps clear' if clears else 'fails to make the leap'}.")


def _snatch(modifier: int, scene: Scene[Fighter], actor: Fighter, _: Fighter) -> None:
    dropped = [
        Option(item.label, item) for item in actor.profile.weapons if actor.grip(item) is Grip.ON_THE_GROUND
    ]
    item = scene.choose(actor, f"{actor.name} reaches for…", [*dropped, Option("Something else", None)])
    has_it = _rides_well(scene, actor, modifier, PICK_UP_DIFFICULTY)
    if item and has_it:
        actor.set_grip(item, Grip.IN_HAND)
    scene.say(f"{actor.name} {'snatches up' if has_it else 'misses'} {item.label if item else 'the thing'}.")


def _kick_on(scene: Scene[Fighter], actor: Fighter, _: Fighter) -> None:
    actor.galloping = True
    scene.say(f"{actor.name} kicks on to a gallop.")


def _fast_turn(scene: Scene[Fighter], actor: Fighter, _: Fighter) -> None:
    actor.galloping, actor.passed = False, {}
    scene.say(f"{actor.name} makes a Fast Turn.")


def _slow_down(scene: Scene[Fighter], actor: Fighter, _: Fighter) -> None:
    actor.galloping = False
    scene.say(f"{actor.name} slows down.")


def _ride_down(exchange: Exchange) -> None:
    scene, rider, foe = exchange[:3]
    wound(exchange)
    if exchange.degree:
        foe.fallen, foe.dismounted = True, bool(foe.mount)
        scene.say(f"{foe.name} is knocked prone.", grave=True)
    elif exchange.margin <= -STUMBLE_MARGIN and (mount := scene.fight.find(rider.mount)):
        scene.say(f"{mount.name} stumbles.")
        leg = LEGS[scene.band(Roll(die(4), purpose="Leg: 1–2 right, 3–4 left", by=rider.id), (3,))]
        deal(
            scene, rider, mount, leg, fixed_impact(STUMBLE_POTENTIAL, mount.profile.rules), Explained.start(0)
        )
