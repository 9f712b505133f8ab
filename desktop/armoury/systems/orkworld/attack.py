"""A basic attack in a fight, from the rolls to the injury's immediate effects."""

from armoury.core.scene import Scene
from armoury.core.source import Roll
from armoury.core.wording import counted, listed
from armoury.systems.orkworld.fighter import Fighter
from armoury.systems.orkworld.injuries import bleeds, cannot_hold, cannot_stand, describe, is_fatal, unusable
from armoury.systems.orkworld.ladder import FUDGE_DICE
from armoury.systems.orkworld.matchup import Matchup, damage_bonus
from armoury.systems.orkworld.rolls import D8, land_blow, roll_injury
from armoury.systems.orkworld.scales import ARMS, LEGS, Injury, Location


def attack(matchup: Matchup, scene: Scene, attacker: Fighter, defender: Fighter) -> None:
    """Play out the attack whose odds `matchup` gave, with the very figures that they came from."""
    weapon, impact = matchup.weapon, matchup.impact
    attacker.attacks -= 1
    if attacker.is_thraka:
        attacker.pool -= 1
    defender.defences += 1
    if weapon.stats.missile and weapon.stats.thrown:
        attacker.drop(weapon)

    scene.say(f"{attacker.name} attacks {defender.name} with {weapon.label}.")
    blow = land_blow(
        scene, Roll.of(FUDGE_DICE, matchup.attack, "Attack"), Roll.of(FUDGE_DICE, matchup.defence, "Defence")
    )
    if not blow:
        scene.say("A miss.")
        return
    hit = f"A hit by {blow.degree}, on the {blow.location}"
    if not impact.row or not impact.potential_steps:
        scene.say(f"{hit}, but it does no damage: {impact.armour_reason}.")
        return
    scene.say(f"{hit}. Potential {impact.potential_steps.why()}.")
    bonus = damage_bonus(
        weapon.stats.damage_bonus, blow.location, defender.injuries.get(blow.location, Injury.NONE)
    )
    injure(scene, defender, blow.location, roll_injury(scene, Roll.of(D8, bonus, "Damage"), impact.row))


def injure(scene: Scene, fighter: Fighter, location: Location, injury: Injury) -> None:
    before = fighter.injuries
    old = before.get(location, Injury.NONE)
    if injury is Injury.NONE:
        scene.say("No injury.")
        return
    if injury.step <= old.step:
        scene.say(f"{injury.label}: no worse than {fighter.name}'s {describe(location, old)}.")
        return
    fighter.injuries = {**before, location: injury}
    scene.say(f"{fighter.name}'s {location} is {injury.state}.", grave=True)

    if is_fatal(location, injury):
        fighter.dead, fighter.bleeding = True, None
        scene.say(f"{fighter.name} is dead.", grave=True)
    elif bleeds(location, injury):
        fighter.down, fighter.bleeding = True, fighter.profile.rules.bleed_rounds
        rounds = counted(fighter.bleeding, "round")
        scene.say(f"{fighter.name} is out of the fight, and dies in {rounds} unless the bleeding is stopped.")
    elif location in LEGS and cannot_stand(fighter.injuries) and not cannot_stand(before):
        scene.say(f"{fighter.name} falls and cannot stand.")
    elif location in ARMS and unusable(fighter.injuries, location) and not unusable(before, location):
        _let_go(scene, fighter, location)


def _let_go(scene: Scene, fighter: Fighter, arm: Location) -> None:
    if arm is Location.RIGHT_ARM or cannot_hold(fighter.injuries):
        dropped = [item for item in fighter.held() if not item.stats.natural]
        for item in dropped:
            fighter.drop(item)
        if dropped:
            scene.say(f"{fighter.name} drops {listed([item.label for item in dropped])}.")
    elif fighter.profile.character.shield:
        scene.say(f"{fighter.name} drops the shield.")
