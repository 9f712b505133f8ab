"""What the GM can set on a fighter, and rolling a trait."""

from collections.abc import Mapping
from typing import Any

from armoury.core.combat.questions import Blank
from armoury.core.combat.scene import Scene
from armoury.core.explained import Explained
from armoury.core.source import Roll
from armoury.systems.mythmaster.character import ATTRIBUTES
from armoury.systems.mythmaster.combat.fighter import Fighter
from armoury.systems.mythmaster.rolls import CHECK, TWO_D10

_FLAGS = {
    "prone": "Prone",
    "stunned": "Stunned",
    "bleeding": "Bleeding",
    "fainted": "Unconscious",
    "has_moved": "Basic action used",
    "has_exerted": "Stamina used this turn",
}


def blanks(fighter: Fighter) -> list[Blank]:
    return [
        Blank("health", "Health", fighter.health, -9999, 9999),
        Blank("stamina", "Stamina", fighter.stamina),
        Blank("nearest_enemy", "Nearest enemy, in hexes", fighter.nearest_enemy, high=99_999),
        *(Blank(key, label, getattr(fighter, key)) for key, label in _FLAGS.items()),
        Blank("conditions", "Other conditions", ", ".join(fighter.named_conditions)),
    ]


def set_by_hand(fighter: Fighter, changes: Mapping[str, Any]) -> None:
    character = fighter.profile.character
    if "health" in changes:
        fighter.damage = character.health_left - changes["health"]
        fighter.fainted &= fighter.health <= 0
    if "stamina" in changes:
        fighter.stamina_spent = character.stamina_left - changes["stamina"]
    if "conditions" in changes:
        fighter.named_conditions = tuple(
            each.strip() for each in changes["conditions"].split(",") if each.strip()
        )
    for key in changes.keys() & {"nearest_enemy", *_FLAGS}:
        setattr(fighter, key, changes[key])


def check(scene: Scene[Fighter], fighter: Fighter) -> None:
    profile, character = fighter.profile, fighter.profile.character
    traits = {
        name: Explained.start(character.attribute(name), name)
        for name in (*ATTRIBUTES, *character.attributes)
    }
    traits |= {
        name: profile.sheet_skill(name).roll
        for name in (*character.skills, *profile.skill_list)
        if name not in traits
    }
    values = scene.fill(
        None,
        f"A check for {fighter.name}",
        [
            Blank("trait", "Trait", ATTRIBUTES[0], words=list(traits)),
            Blank("target", "Total needed", CHECK),
            Blank("modifier", "Modifier", 0, low=-999),
        ],
    )
    level = traits[values["trait"]].plus(values["modifier"], "modifier")
    total = scene.total(Roll.of(TWO_D10, level, fighter.name, fighter.id))
    verdict = "passes" if total >= values["target"] else "fails"
    scene.say(f"{fighter.name} {verdict} a {values['trait']} {values['target']}C, with {total}.")
