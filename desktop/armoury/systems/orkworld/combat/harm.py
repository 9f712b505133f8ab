"""From a blow that has landed to the injury's immediate effects."""

from armoury.core.combat.events import Became, Fell, Injured, Unharmed
from armoury.core.combat.questions import Offer
from armoury.core.combat.scene import Scene
from armoury.core.explained import Explained
from armoury.core.hands import SHIELD, Grip
from armoury.core.records import Body
from armoury.core.source import Roll
from armoury.core.wording import counted
from armoury.systems.orkworld.fighter import Fighter
from armoury.systems.orkworld.impact import Impact
from armoury.systems.orkworld.injuries import bleeds, describe, is_fatal, unusable
from armoury.systems.orkworld.matchup import Matchup
from armoury.systems.orkworld.rolls import D8, pick_location, roll_injury, zone_of
from armoury.systems.orkworld.scales import ARMS, Injury, Location, Zone
from armoury.systems.orkworld.tables import BONUS_FOR_OLD_INJURY


def spend_fake(striker: Fighter, target: Fighter) -> None:
    """A bonus for fooling the foe serves for one attack."""
    if striker.fakes.get(target.id):
        striker.fakes = {**striker.fakes, target.id: 0}


def wound(scene: Scene[Fighter], striker: Fighter, target: Fighter, blow: Matchup, degree: int) -> None:
    deal(scene, striker.id, target, locate(scene, striker, target, degree), blow.impact, blow.damage_bonus)


def locate(scene: Scene[Fighter], striker: Fighter, target: Fighter, degree: int) -> Location:
    """A Thraka may give up the location rolled for any that needs a lower degree."""
    zone = zone_of(degree)
    if zone is Zone.LIMB or not striker.is_thraka:
        return pick_location(scene, zone, striker.id, target.body)

    def describe_location(at: Location) -> Offer:
        injuries = target.injuries
        return Offer(at.on(target.body).capitalize(), injuries[at].state if at in injuries else "")

    places = [Location(zone.value), *(each for each in Location if each.zone.step < zone.step)]
    prompt = f"{striker.name} wins by {degree}, and strikes the…"
    return scene.choose(striker, prompt, places, describe_location, routine=True, topic="location")


def deal(
    scene: Scene[Fighter], by: str, target: Fighter, at: Location, impact: Impact, bonus: Explained
) -> None:
    """`by` is the id of whoever rolls the damage."""
    steps, body = impact.potential_steps, target.body
    if not impact.row or not steps:
        scene.tell(Unharmed(target.id, Injury.NONE, impact.armour_reason))
        return
    old = target.injuries.get(at, Injury.NONE)
    purpose = f"{steps.text} damage to the {at.on(body)}" + (f" ({steps.working()})" if steps.terms else "")
    bonus = bonus.plus(BONUS_FOR_OLD_INJURY[old], describe(at, old, body))
    inflict(scene, target, at, roll_injury(scene, Roll.of(D8, bonus, purpose, by), impact.row))


def inflict(scene: Scene[Fighter], target: Fighter, at: Location, injury: Injury) -> None:
    """It counts only if it is worse than what is there already."""
    old, body = target.injuries.get(at, Injury.NONE), target.body
    if injury is Injury.NONE:
        scene.tell(Unharmed(target.id, injury))
    elif injury.step <= old.step:
        scene.tell(Unharmed(target.id, injury, f"it is no worse than their {describe(at, old, body)}"))
    else:
        scene.tell(Injured(target.id, injury, injury.state, at.on(body)))
        injure(scene, target, at, injury)


def injure(scene: Scene[Fighter], fighter: Fighter, at: Location, injury: Injury) -> None:
    """Set the injury, with what it does at once."""
    was_unusable, was_grounded = unusable(fighter.injuries, at), fighter.grounded
    fighter.fresh_injuries = {**fighter.fresh_injuries, at: injury}
    rules = fighter.profile.rules
    if is_fatal(at, injury):
        die(scene, fighter)
    elif bleeds(at, injury):
        fighter.bleeding = fighter.bleeding or rules.bleed_rounds
        tell_of_bleeding(scene, fighter)
        if fighter.fighting and not (at is Location.BODY and rules.maimed_body_fights_on):
            fighter.down = True
            scene.tell(Fell(fighter.id, "out of the fight"))
    elif fighter.grounded and not was_grounded:
        scene.tell(Became(fighter.id, "prone, and cannot stand"))
    elif at in ARMS and fighter.body is Body.BIPED and unusable(fighter.injuries, at) and not was_unusable:
        _lose_arm(scene, fighter, at)


def die(scene: Scene[Fighter], fighter: Fighter, state: str = "dead") -> None:
    fighter.slain, fighter.bleeding = True, 0
    scene.tell(Fell(fighter.id, state, is_dead=True))


def tell_of_bleeding(scene: Scene[Fighter], fighter: Fighter) -> None:
    scene.tell(Became(fighter.id, f"bleeding, with {counted(fighter.bleeding, 'round')} to live"))


def _lose_arm(scene: Scene[Fighter], fighter: Fighter, arm: Location) -> None:
    """The right hand has the first weapon, and the left has anything else."""
    held = fighter.in_hand()
    in_right = [each for each in held if each.id != SHIELD][:1]
    if fighter.usable_hands > 0:
        held = [each for each in held if (each in in_right) == (arm is Location.RIGHT_ARM)]
    for thing in held:
        scene.regrip(fighter, thing, Grip.ON_THE_GROUND)
