"""An attack or a grapple in a fight, and what damage does."""

from armoury.core.acing import AcingDice
from armoury.core.combat.questions import Blank
from armoury.core.combat.scene import Scene
from armoury.core.combat.state import Grip
from armoury.core.dice import NO_DICE
from armoury.core.errors import InputError
from armoury.core.explained import Explained
from armoury.core.source import Roll
from armoury.core.values import read_name
from armoury.core.wording import counted
from armoury.systems.primal_dawn.combat.fighter import Fighter
from armoury.systems.primal_dawn.matchup import Figures, Matchup
from armoury.systems.primal_dawn.options import Circumstances
from armoury.systems.primal_dawn.profile import Wielded
from armoury.systems.primal_dawn.records import Role
from armoury.systems.primal_dawn.rolls import MISS, RAISE, roll_damage, roll_to_hit, with_bonus_die
from armoury.systems.primal_dawn.tables import AIM_BONUS, VULNERABLE, WOUNDS_THAT_LAST


def size_up(attacker: Fighter, weapon: Wielded, defender: Fighter, circumstances: Circumstances) -> Matchup:
    penalties = attacker.penalties.plus(AIM_BONUS * (attacker.aiming and weapon.role is Role.RANGED), "aim")
    figures = Figures.of(attacker.profile, weapon, penalties, defender.guard, circumstances)
    if defender.vulnerable:
        figures = figures._replace(difficulty=figures.difficulty.plus(VULNERABLE, "Vulnerable"))
    return Matchup.of(attacker.profile, weapon, defender.profile, figures, defender.shaken)


def attack(matchup: Matchup, scene: Scene[Fighter], attacker: Fighter, defender: Fighter) -> None:
    weapon = matchup.wielded
    scene.say(f"{attacker.name} attacks {defender.name} with {weapon.item.label}.")
    if weapon.role is Role.RANGED:
        attacker.aiming = False
        if weapon.item.stats.thrown:
            attacker.set_grip(weapon.item, Grip.ON_THE_GROUND)
        elif weapon.item.stats.reload:
            attacker.unloaded = {**attacker.unloaded, weapon.item.id: weapon.item.stats.reload}
    if strike := _strike(scene, matchup, attacker, defender):
        dice = with_bonus_die(weapon.damage_dice) if strike == RAISE else weapon.damage_dice
        _damage(scene, attacker, defender, dice, matchup.figures.damage_bonus)


def grapple(matchup: Matchup, scene: Scene[Fighter], attacker: Fighter, defender: Fighter) -> None:
    scene.say(f"{attacker.name} grapples {defender.name}.")
    if strike := _strike(scene, matchup, attacker, defender):
        defender.grappled_by, defender.bound = attacker.id, defender.bound or strike == RAISE
        scene.say(f"{defender.name} is {'Bound' if defender.bound else 'Entangled'}.", grave=True)


def tire(scene: Scene[Fighter], fighter: Fighter) -> None:
    was_fighting = fighter.fighting
    fighter.fatigue_taken += 1
    if was_fighting and not fighter.fighting:
        scene.say(f"{fighter.name} is incapacitated by fatigue.", grave=True)
        _ask_for_lasting_injury(scene, fighter, "incapacitation")


def _strike(scene: Scene[Fighter], matchup: Matchup, attacker: Fighter, defender: Fighter) -> int:
    weapon, (bonus, difficulty, _) = matchup.wielded, matchup.figures
    if weapon.role is not Role.RANGED:
        attacker.opponents |= {defender.id}
        defender.opponents |= {attacker.id}
    purpose = f"{attacker.name} attacks ({weapon.pool.origin}) against {difficulty.why()}"
    strike = roll_to_hit(scene, Roll.of(weapon.pool.dice, bonus, purpose, attacker.id), difficulty.value)
    scene.say(("A miss.", "A hit.", "A hit, with a Raise.")[strike])
    bare_handed = weapon.role is Role.UNARMED and not weapon.item.stats.natural
    if strike == MISS and bare_handed and defender.fighting and defender.guard.parries:
        blades = [each for each in defender.melee_weapons() if each.item.stats.sharp]
        if blade := max(
            blades, key=lambda each: sum(die.sides for die in each.damage_dice.dice), default=None
        ):
            scene.say(f"{attacker.name} is parried by the edge of {defender.name}'s {blade.item.label}.")
            _damage(scene, defender, attacker, blade.damage_dice, blade.damage_bonus)
    return strike


def _damage(
    scene: Scene[Fighter], striker: Fighter, victim: Fighter, dice: AcingDice, bonus: Explained
) -> None:
    toughness = victim.profile.toughness.value
    roll = Roll.of(dice if dice.dice else NO_DICE, bonus, f"Damage against Toughness {toughness}", striker.id)
    harm = roll_damage(scene, roll, toughness, victim.shaken)
    if harm.tires:
        scene.say(f"{victim.name}, already Shaken, takes a level of fatigue.", grave=True)
        tire(scene, victim)
        return
    if not harm.shakes:
        scene.say(f"{victim.name} is unscathed.")
        return
    before, was_fighting = victim.wounds, victim.fighting
    victim.shaken = True
    victim.wounds_taken += harm.wounds
    wounds = f", and takes {counted(harm.wounds, 'wound')}" if harm.wounds else ""
    scene.say(f"{victim.name} is Shaken{wounds}.", grave=True)
    endured = min(victim.wounds, victim.profile.character.endures)
    causes = [f"wound number {number}" for number in WOUNDS_THAT_LAST if before < number <= endured]
    if was_fighting and not victim.fighting:
        scene.say(f"{victim.name} is incapacitated.", grave=True)
        causes.append("incapacitation")
    if causes:
        _ask_for_lasting_injury(scene, victim, *causes)


def _ask_for_lasting_injury(scene: Scene[Fighter], fighter: Fighter, *causes: str) -> None:
    """A numbered copy has no sheet to keep one on."""
    scene.say(f"{fighter.name} is due {counted(len(causes), 'lasting Injury', 'lasting Injuries')}.")
    if fighter.number:
        return
    blanks = [Blank(cause, f"For {cause}", "") for cause in causes]
    notes = scene.fill(
        fighter, f"A lasting Injury for {fighter.name}: note it, or leave it for later", blanks
    )
    try:
        fighter.lasting += tuple(
            read_name(notes[each].strip() or f"Injury due for {each}") for each in causes
        )
    except ValueError as error:
        raise InputError(f"The note {error}.") from None
