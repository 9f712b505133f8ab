"""An attack, plain or as part of a maneuver: its odds as things stand, and playing it out."""

from collections.abc import Callable
from typing import NamedTuple

from armoury.core.combat.questions import Option
from armoury.core.combat.scene import Scene
from armoury.core.combat.state import Fight, Grip
from armoury.core.explained import Explained
from armoury.core.items import Item
from armoury.core.source import Roll
from armoury.core.wording import percent
from armoury.systems.orkworld.combat.defending import defence, defend, is_braced_against
from armoury.systems.orkworld.combat.fighter import Fighter
from armoury.systems.orkworld.combat.harming import deal, locate
from armoury.systems.orkworld.impact import Impact, impact, weapon_bonus
from armoury.systems.orkworld.ladder import FUDGE_DICE
from armoury.systems.orkworld.matchup import Figures, Matchup
from armoury.systems.orkworld.options import Situation
from armoury.systems.orkworld.records import Weapon
from armoury.systems.orkworld.rolls import location_odds, rolled_degree
from armoury.systems.orkworld.scales import Range
from armoury.systems.orkworld.tables import COUNTER_DAMAGE


class Exchange(NamedTuple):
    """An attack roll and its defence, once rolled."""

    scene: Scene[Fighter]
    attacker: Fighter
    defender: Fighter
    matchup: Matchup
    degree: int
    """0 for a miss."""
    margin: int


def size_up(
    attacker: Fighter,
    weapon: Item[Weapon],
    defender: Fighter,
    situation: Situation,
    maneuver: str = "",
    to_hit: int = 0,
    to_damage: int = 0,
) -> Matchup:
    stats = weapon.stats
    attack = (
        attacker.in_combat(attacker.profile.skill(stats.skill))
        .plus(attacker.fakes.get(defender.id, 0), "Fake 'em")
        .plus(to_hit, maneuver)
        .plus(situation.modifier, "modifier")
    )
    figures = Figures(
        attack,
        defence(defender, attacker, stats),
        weapon_bonus(stats).plus(to_damage, maneuver),
        defender.injuries,
        helpless=bool(defender.helpless),
        usable=attacker.can_use(stats),
    )
    return Matchup.of(attacker.profile, weapon, defender.profile, situation.range, figures)


def why_not_attack(fight: Fight[Fighter], target: Fighter, *, ranged: bool = False) -> str:
    actor = fight.actor
    if target.dead:
        return f"{target.name} is dead"
    if actor.stunned:
        return "Stunned"
    if "defensive stance" in actor.done:
        return "In a Defensive Stance"
    return "Has ridden past: Fast Turn first" if not ranged and has_passed(fight, target) else ""


def has_passed(fight: Fight[Fighter], target: Fighter) -> bool:
    actor = fight.actor
    when = actor.passed.get(target.id)
    return (
        when is not None
        and actor.mounted
        and (when == fight.round or (when == fight.round - 1 and not actor.done))
    )


def wound(exchange: Exchange) -> None:
    """What a plain attack does."""
    scene, attacker, defender, matchup, degree, _ = exchange
    if degree:
        location = locate(scene, attacker, defender, degree)
        deal(scene, attacker, defender, location, matchup.impact, matchup.figures.damage_bonus)


def attack(
    matchup: Matchup,
    scene: Scene[Fighter],
    attacker: Fighter,
    defender: Fighter,
    result: Callable[[Exchange], None] = wound,
    maneuver: str = "",
) -> None:
    """Play out the attack whose odds `matchup` gave, with the figures that they came from."""
    weapon, level = matchup.weapon, matchup.figures.attack
    scene.say(
        f"{attacker.name} attacks {defender.name} with {weapon.label}{f': {maneuver}' if maneuver else ''}."
    )
    attacker.done |= {"attack"}
    if defender.id in attacker.fakes:
        attacker.fakes = {**attacker.fakes, defender.id: 0}
    if not weapon.stats.missile:
        attacker.engaged = defender.engaged = True
        if attacker.mounted and attacker.galloping:
            attacker.passed = {**attacker.passed, defender.id: scene.fight.round}
    elif weapon.stats.thrown:
        attacker.set_grip(weapon, Grip.ON_THE_GROUND)

    guard = defend(scene, defender, attacker, weapon.stats, level)
    ours, theirs = (
        scene.total(Roll.of(FUDGE_DICE, level, f"{attacker.name} attacks", attacker.id)),
        scene.total(guard),
    )
    degree = rolled_degree(ours, theirs)
    scene.say(f"A hit, by {degree}." if degree else "A miss.")
    result(Exchange(scene, attacker, defender, matchup, degree, ours - theirs))
    if degree and not weapon.stats.missile:
        _offer_counter(scene, defender, attacker, ours)
    elif not degree and is_braced_against(defender, attacker, weapon.stats):
        _impale(scene, defender, attacker, max(1, theirs - ours))


def impact_on(target: Fighter, weapon: Weapon) -> Impact:
    profile = target.profile
    return impact(weapon, profile.armour, profile.character.size, Range.NORMAL, profile.rules)


def _offer_counter(scene: Scene[Fighter], victim: Fighter, foe: Fighter, to_beat: int) -> None:
    if (
        not (victim.points and victim.fighting)
        or victim.pinned
        or victim.holding
        or "defensive stance" in victim.done
    ):
        return
    counters = [
        size_up(victim, item, foe, Situation(), "Counter Attack", to_damage=COUNTER_DAMAGE)
        for item in victim.melee_weapons()
    ]
    counters.sort(key=lambda each: -each.harm)
    chances = [
        1 - location_odds(each.figures.attack.value, to_beat, True).get(None, 0.0) for each in counters
    ]
    options = [
        Option(f"Counter with {each.title}, for 1 point", each, f"{percent(chance)} to hit · {each.headline}")
        for each, chance in zip(counters, chances, strict=True)
    ]
    has_spare_point = victim.points > victim.attacks * (victim.turn_ended < scene.fight.round)
    declining = len(options) if has_spare_point and chances[0] and counters[0].harm else 0
    options.insert(declining, Option("No counter", None))
    counter = scene.choose(victim, f"Does {victim.name} Counter Attack?", options, thrifty=declining)
    if not counter:
        return
    victim.points_spent += 1
    if foe.id in victim.fakes:
        victim.fakes = {**victim.fakes, foe.id: 0}
    level: Explained = counter.figures.attack
    total = scene.total(
        Roll.of(FUDGE_DICE, level, f"{victim.name} counters, to beat {level.show(to_beat)}", victim.id)
    )
    degree = rolled_degree(total, to_beat)
    scene.say(f"The Counter Attack {f'hits, by {degree}' if degree else 'fails'}.")
    wound(Exchange(scene, victim, foe, counter, degree, degree))


def _impale(scene: Scene[Fighter], braced: Fighter, rider: Fighter, margin: int) -> None:
    spear = next((item.stats for item in braced.held() if item.stats.spear), None)
    if not spear:
        return
    scene.say(f"{rider.name} rides onto {braced.name}'s braced spear.")
    location = locate(scene, braced, rider, margin)
    for target in filter(None, (rider, scene.fight.find(rider.mount))):
        deal(scene, braced, target, location, impact_on(target, spear), weapon_bonus(spear))
