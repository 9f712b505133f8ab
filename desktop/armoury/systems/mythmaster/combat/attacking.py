"""An attack in a fight: distances, the defence, and damage or an effect."""

from armoury.core.combat.handling import disarm
from armoury.core.combat.questions import Blank, Option
from armoury.core.combat.scene import Rolled, Scene
from armoury.core.combat.state import Grip
from armoury.core.explained import Explained
from armoury.core.source import Roll
from armoury.core.wording import percent
from armoury.systems.mythmaster.combat.fighter import Fighter
from armoury.systems.mythmaster.entries import BLEED, DISARM, SLAM, STUN, Kind, Role
from armoury.systems.mythmaster.matchup import Matchup, after_protection, wins_ties
from armoury.systems.mythmaster.profile import Defence, Strike
from armoury.systems.mythmaster.rolls import (
    CATASTROPHE,
    CRITICAL,
    PRONE,
    TWO_D10,
    Contest,
    Side,
    hit_chance,
    passes_check,
)

_QUALITIES = {CATASTROPHE: "a catastrophe", CRITICAL: "a critical"}


def size_up(attacker: Fighter, strike: Strike, defender: Fighter, modifier: int) -> Matchup:
    attack = strike.roll.plus(PRONE * attacker.prone, "prone").plus(modifier, "modifier")
    return Matchup.of(
        attacker.profile, strike, attack, defender.profile, defender.defences(strike.kind), defender.health
    )


def range_problem(strike: Strike, distance: int, nearest: int) -> str:
    """A distance of 0 is not known."""
    least, most = strike.hexes or (0, 0)
    if strike.hexes and distance > most:
        return f"{strike.title} reaches {most} hexes, and the target is at {distance}."
    closest = min(filter(None, (distance, nearest)), default=0)
    if 0 < closest <= least:
        return f"{strike.title} cannot be used with an enemy within {least} hexes, and one is at {closest}."
    return ""


def attack(
    matchup: Matchup, effect: str | None, scene: Scene[Fighter], attacker: Fighter, defender: Fighter
) -> None:
    """An `effect` is declared in place of damage."""
    strike = matchup.strike
    if not strike.hexes:
        attacker.nearest_enemy = defender.nearest_enemy = 1
    elif scene.on_a_map and (problem := _measure(scene, attacker, defender, strike)):
        attacker.refund(aim_too=strike.kind is Kind.READY)
        scene.say(f"No shot: {problem}", grave=True)
        return
    aim = f", to {effect}" if effect else ""
    scene.say(f"{attacker.name} attacks {defender.name} with {strike.title}{aim}.")
    if strike.kind.is_ranged and attacker.profile.role_of(strike.use.skill) is Role.THROWN:
        attacker.set_grip(strike.weapon, Grip.ON_THE_GROUND)
    ties = wins_ties(attacker.profile, defender.profile)
    defence = matchup.defence
    if scene.on_a_map:  # A forecast would only take the default, which the matchup has already.
        defence = choose_defence(
            scene, defender, strike.kind, Side(matchup.attack.value, strike.trained), ties
        )
    if defence:
        rolled = roll(scene, attacker, "attacks", matchup.attack, strike.trained)
        if not beats(scene, rolled, strike.trained, defender, defence, ties):
            return
    if effect:
        inflict(scene, attacker, defender, effect)
    else:
        harm(scene, defender, strike.damage)


def choose_defence(
    scene: Scene[Fighter], defender: Fighter, kind: Kind, attack: Side, ties: bool
) -> Defence | None:
    """None for someone who is unconscious, and always hit."""
    defences = defender.defences(kind)
    if not defences:
        return None
    chances = [(hit_chance(Contest(attack, each.side, ties)), each) for each in defences]
    options = [
        Option(f"{each.name}: {each.roll.value}", each, f"{percent(1 - chance)} to stop it")
        for chance, each in sorted(chances, key=lambda pair: pair[0])
    ]
    defence: Defence = scene.choose(
        defender, f"{defender.name} meets the {kind.label} Attack with…", options, routine=True
    )
    return defence


def roll(scene: Scene[Fighter], fighter: Fighter, verb: str, level: Explained, trained: bool) -> Rolled:
    rolled = scene.roll(Roll.of(TWO_D10, level, f"{fighter.name} {verb}", fighter.id))
    if quality := _QUALITIES.get(Side(rolled.modifier, trained).quality(rolled.total)):
        scene.say(f"{fighter.name} rolls {quality}.")
    return rolled


def beats(
    scene: Scene[Fighter], attack: Rolled, trained: bool, defender: Fighter, defence: Defence, ties: bool
) -> bool:
    rolled = roll(scene, defender, f"defends ({defence.name})", defence.roll, defence.trained)
    contest = Contest(Side(attack.modifier, trained), Side(rolled.modifier, defence.trained), ties)
    hits = contest.hits(attack.total, rolled.total)
    if not hits:
        scene.say(f"{defender.name} is not hit.")
    return hits


def harm(scene: Scene[Fighter], fighter: Fighter, damage: Explained) -> None:
    through = after_protection(damage, fighter.profile.protection.value)
    scene.say(f"A hit. {through.why()}.")
    lose_health(scene, fighter, through.value)


def lose_health(scene: Scene[Fighter], fighter: Fighter, amount: int) -> None:
    if not amount:
        return
    was_fighting = fighter.fighting
    fighter.damage += amount
    fate = (
        ", and dies"
        if fighter.dead
        else ", and falls unconscious"
        if was_fighting and not fighter.fighting
        else ""
    )
    scene.say(f"{fighter.name} is down to {fighter.health} Health{fate}.", grave=True)


def inflict(scene: Scene[Fighter], attacker: Fighter, fighter: Fighter, effect: str) -> None:
    if effect == BLEED:
        resists = passes_check(
            scene, Roll.of(TWO_D10, fighter.stability, f"{fighter.name}'s 21C", fighter.id)
        )
        fighter.bleeding |= not resists
        result = "does not bleed from it" if resists else "is bleeding"
    elif effect == DISARM:
        lost = disarm(scene, attacker, fighter) if fighter.droppable() else None
        result = f"drops {lost.label}" if lost else "has no weapon to lose"
    elif effect == STUN:
        fighter.stunned, result = True, "is stunned"
    elif effect == SLAM:
        fighter.prone, fighter.dismounted, result = True, bool(fighter.mount), "is slammed to the ground"
    else:
        fighter.named_conditions = tuple(dict.fromkeys((*fighter.named_conditions, effect)))
        result = f"suffers {effect}, which is for the GM to apply"
    scene.say(f"{fighter.name} {result}.", grave=True)


def _measure(scene: Scene[Fighter], attacker: Fighter, target: Fighter, strike: Strike) -> str:
    """The distances are remembered even if they forbid the shot, and then this says why."""
    least, most = strike.hexes or (0, 0)
    distance = attacker.distances.get(target.id) or least + 1
    values = scene.fill(
        None,
        f"{attacker.name}'s {strike.title} reaches {most} hexes, if no enemy is within {least}",
        [
            Blank("distance", f"Hexes to {target.name}", distance, 1, 99_999),
            Blank("nearest", "Hexes to the nearest enemy", attacker.nearest_enemy or distance, 1, 99_999),
        ],
    )
    attacker.distances = {**attacker.distances, target.id: values["distance"]}
    attacker.nearest_enemy = min(values["distance"], values["nearest"])
    return range_problem(strike, values["distance"], values["nearest"])
