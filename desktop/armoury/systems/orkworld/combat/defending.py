"""How a fighter can meet an attack."""

from armoury.core.combat.questions import Option
from armoury.core.combat.scene import Scene
from armoury.core.dice import NO_DICE
from armoury.core.explained import Explained
from armoury.core.source import Roll
from armoury.core.wording import percent
from armoury.systems.orkworld.combat.fighter import Fighter
from armoury.systems.orkworld.ladder import FUDGE_DICE, TERRIBLE, rung
from armoury.systems.orkworld.records import Weapon
from armoury.systems.orkworld.rolls import location_odds
from armoury.systems.orkworld.tables import BRACE_DEFENCE


def is_braced_against(defender: Fighter, attacker: Fighter, weapon: Weapon) -> bool:
    return attacker.mounted and "brace" in defender.done and not weapon.missile and not defender.helpless


def defence(defender: Fighter, attacker: Fighter, weapon: Weapon) -> Explained:
    """The default defence, unpaid."""
    if reason := defender.helpless:
        return Explained.start(TERRIBLE, f"{reason}, so no roll:", rung)
    return _crowded(defender, _as_things_stand(defender, attacker, weapon, _skills(defender, weapon)[0]))


def defend(
    scene: Scene[Fighter], defender: Fighter, attacker: Fighter, weapon: Weapon, attack: Explained
) -> Roll:
    """Ask for the defence, count it or pay for it, and return its roll."""
    if reason := defender.helpless:
        scene.say(f"{defender.name} cannot defend ({reason.lower()}), which counts as Terrible.")
        return Roll(NO_DICE, TERRIBLE)

    def option(level: Explained, paid: bool) -> Option:
        miss = location_odds(attack.value, level.value).get(None, 0.0)
        label = f"{level.origin}: {level.text}" + (", paying 1 point" if paid else "")
        return Option(label, (level, paid), f"{percent(miss)} to stop it")

    levels = [_as_things_stand(defender, attacker, weapon, each) for each in _skills(defender, weapon)]
    options = [option(_crowded(defender, level), paid=False) for level in levels]
    can_pay, thrifty = bool(defender.crowding and defender.points), 0
    if can_pay:
        still_to_attack = defender.turn_ended < scene.fight.round
        thrifty = int(defender.points > defender.attacks * still_to_attack)
        options.insert(1 - thrifty, option(levels[0], paid=True))
    prompt = f"{defender.name} defends against {attacker.name} with…"
    level, paid = scene.choose(defender, prompt, options, thrifty=thrifty, routine=not can_pay)
    if paid:
        defender.points_spent += 1
        scene.say(f"{defender.name} pays a point to defend without penalty.")
    else:
        defender.defences += 1
    return Roll.of(FUDGE_DICE, level, f"{defender.name} defends", defender.id)


def _skills(defender: Fighter, against: Weapon) -> list[Explained]:
    held = () if against.missile else [item for item in defender.held() if defender.can_use(item.stats)]
    return defender.profile.defence_skills(held)


def _as_things_stand(defender: Fighter, attacker: Fighter, weapon: Weapon, skill: Explained) -> Explained:
    level = defender.in_combat(skill)
    for amount, reason in defender.defence_shifts:
        level = level.plus(amount, reason)
    return level.plus(BRACE_DEFENCE, "Brace") if is_braced_against(defender, attacker, weapon) else level


def _crowded(defender: Fighter, level: Explained) -> Explained:
    return level.plus(defender.crowding, f"for defence number {defender.defences + 1} this round")
