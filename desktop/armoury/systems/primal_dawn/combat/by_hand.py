"""What the GM can set on a fighter, and rolling a trait."""

from collections.abc import Mapping
from typing import Any

from armoury.core.combat.questions import Blank
from armoury.core.combat.scene import Scene
from armoury.core.wording import counted
from armoury.systems.primal_dawn.combat.fighter import Fighter, Hindered
from armoury.systems.primal_dawn.records import ATTRIBUTES
from armoury.systems.primal_dawn.rolls import RAISE_STEP
from armoury.systems.primal_dawn.tables import ACTION_POINTS

_FLAGS = {
    "shaken": "Shaken",
    "prone": "Prone",
    "aiming": "Aiming",
    "bound": "Bound",
    "busy": "Fighting someone",
}
_HINDERED = ("Distracted", "Vulnerable")
_NO_SKILL = "None"
HELD_BY_NO_ONE = "the GM"


def blanks(fighter: Fighter) -> list[Blank]:
    hindered = {each.condition for each in fighter.hindered}
    return [
        Blank("wounds", "Wounds", fighter.wounds, high=99),
        Blank("fatigue", "Fatigue", fighter.fatigue, high=99),
        Blank("points", "Action points", fighter.points, high=99),
        *(Blank(condition, condition, condition in hindered) for condition in _HINDERED),
        Blank("entangled", "Entangled", bool(fighter.grappled_by)),
        *(Blank(key, label, getattr(fighter, key)) for key, label in _FLAGS.items()),
        *([Blank("loaded", "Reloaded", False)] if fighter.unloaded else []),
    ]


def set_by_hand(fighter: Fighter, changes: Mapping[str, Any]) -> None:
    character = fighter.profile.character
    fighter.wounds_taken = changes.get("wounds", fighter.wounds) - character.wounds
    fighter.fatigue_taken = changes.get("fatigue", fighter.fatigue) - character.fatigue
    fighter.points_spent = ACTION_POINTS - changes.get("points", fighter.points)
    for condition in (each for each in _HINDERED if each in changes):
        others = tuple(each for each in fighter.hindered if each.condition != condition)
        fighter.hindered = (*others, Hindered(condition, "")) if changes[condition] else others
    for key in changes.keys() & _FLAGS:
        setattr(fighter, key, changes[key])
    if changes.get("entangled") is False:
        fighter.grappled_by, fighter.bound = "", False
    elif changes.get("entangled") or changes.get("bound"):
        fighter.grappled_by = fighter.grappled_by or HELD_BY_NO_ONE
    if changes.get("loaded"):
        fighter.unloaded = {}


def check(scene: Scene[Fighter], fighter: Fighter) -> None:
    profile = fighter.profile
    values = scene.fill(
        None,
        f"A check for {fighter.name}",
        [
            Blank("attribute", "Attribute", ATTRIBUTES[0], words=ATTRIBUTES),
            Blank("skill", "Skill", _NO_SKILL, words=[_NO_SKILL, *sorted(profile.character.skills)]),
            Blank("difficulty", "Difficulty", profile.rules.standard_difficulty),
            Blank("modifier", "Modifier", 0, low=-999),
        ],
    )
    pool = profile.pool(values["attribute"], "" if values["skill"] == _NO_SKILL else values["skill"])
    raises = (
        scene.total(fighter.roll(pool, "checks", values["modifier"])) - values["difficulty"]
    ) // RAISE_STEP
    verdict = "fails" if raises < 0 else f"succeeds with {counted(raises, 'Raise')}" if raises else "succeeds"
    scene.say(f"{fighter.name} {verdict}, against {values['difficulty']}.")
