"""From a blow that has landed to the injury's immediate effects."""

from armoury.core.combat.questions import Option
from armoury.core.combat.scene import Scene
from armoury.core.combat.state import Grip
from armoury.core.explained import Explained
from armoury.core.source import Roll
from armoury.core.wording import counted, listed
from armoury.systems.orkworld.combat.fighter import Fighter
from armoury.systems.orkworld.impact import Impact
from armoury.systems.orkworld.injuries import bleeds, cannot_hold, cannot_stand, describe, is_fatal, unusable
from armoury.systems.orkworld.matchup import with_old_injury
from armoury.systems.orkworld.rolls import D8, pick_location, roll_injury, zone_of
from armoury.systems.orkworld.scales import LEGS, Injury, Location, Zone


def locate(scene: Scene[Fighter], striker: Fighter, target: Fighter, degree: int) -> Location:
    """A Thraka may give up the location rolled for any that needs a lower degree."""
    zone = zone_of(degree)
    if zone is Zone.LIMB or not striker.is_thraka:
        return pick_location(scene, zone, striker.id)
    rolled = Location(zone.value)
    options = [
        Option(at.label, at, target.injuries[at].state if at in target.injuries else "")
        for at in (rolled, *(each for each in Location if each.zone.step < zone.step))
    ]
    location: Location = scene.choose(
        striker, f"{striker.name} wins by {degree}, and strikes the…", options, routine=True
    )
    return location


def deal(
    scene: Scene[Fighter],
    striker: Fighter,
    target: Fighter,
    location: Location,
    impact: Impact,
    bonus: Explained,
) -> None:
    if not impact.row or not impact.potential_steps:
        scene.say(f"The blow on {target.name}'s {location} does nothing: {impact.armour_reason}.")
        return
    old = target.injuries.get(location, Injury.NONE)
    steps = impact.potential_steps
    purpose = f"{steps.text} damage to the {location}" + f" ({steps.working()})" * bool(steps.terms)
    roll = Roll.of(D8, with_old_injury(bonus, location, old), purpose, striker.id)
    injury = roll_injury(scene, roll, impact.row)
    if injury is Injury.NONE:
        scene.say("No injury.")
    elif injury.step <= old.step:
        scene.say(f"{injury.label}: no worse than {target.name}'s {describe(location, old)}.")
    else:
        scene.say(f"{target.name}'s {location} is {injury.state}.", grave=True)
        if consequence := injure(target, location, injury):
            scene.say(f"{target.name} {consequence}.", grave=True)


def injure(fighter: Fighter, location: Location, injury: Injury) -> str:
    """Set the injury, and return what it does at once, in words."""
    before, had_shield = fighter.injuries, fighter.has_shield
    fighter.fresh = {**fighter.fresh, location: injury}
    if is_fatal(location, injury):
        fighter.slain, fighter.bleeding = True, 0
        return "is dead"
    if bleeds(location, injury):
        fighter.bleeding = fighter.bleeding or fighter.profile.rules.bleed_rounds
        fighter.down |= location is not Location.BODY or not fighter.profile.rules.maimed_body_fights_on
        rounds = counted(fighter.bleeding, "round")
        return f"dies in {rounds} unless the bleeding is stopped"
    if (
        location.zone is not Zone.LIMB
        or unusable(before, location)
        or not unusable(fighter.injuries, location)
    ):
        return ""
    if location in LEGS:
        return "" if cannot_stand(before) else "falls, and cannot stand"
    dropped = ["the shield"] if had_shield and not fighter.has_shield else []
    if location is Location.RIGHT_ARM or cannot_hold(fighter.injuries):
        for item in fighter.droppable():
            fighter.set_grip(item, Grip.ON_THE_GROUND)
            dropped.append(item.label)
    return f"drops {listed(dropped)}" if dropped else ""
