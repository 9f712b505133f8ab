"""What the GM can set on a fighter, and rolling a trait."""

from collections.abc import Mapping
from typing import Any

from armoury.core.combat.questions import Blank
from armoury.core.combat.scene import Scene
from armoury.core.source import Roll
from armoury.systems.orkworld.combat.fighter import Fighter
from armoury.systems.orkworld.combat.harming import injure
from armoury.systems.orkworld.injuries import bleeds, is_fatal
from armoury.systems.orkworld.ladder import FUDGE_DICE, RUNGS, Level, rung
from armoury.systems.orkworld.records import ATTRIBUTES
from armoury.systems.orkworld.scales import Injury, Location

_STATES = {injury.state: injury for injury in Injury}
_FLAGS = {
    "fallen": "Prone",
    "stunned": "Stunned",
    "galloping": "Galloping",
    "down": "Out of the fight",
    "slain": "Dead",
}


def blanks(fighter: Fighter) -> list[Blank]:
    injuries = fighter.injuries
    return [
        *(Blank(at, at.label, injuries.get(at, Injury.NONE).state, words=list(_STATES)) for at in Location),
        Blank("attacks", "Attacks left", fighter.attacks, high=99),
        *([Blank("points", "Pool", fighter.points, high=99)] if fighter.is_thraka else []),
        Blank("defences", "Defences made", fighter.defences, high=99),
        Blank("bleeding", "Rounds to bleed out", fighter.bleeding, high=200),
        *(
            Blank(key, label, getattr(fighter, key))
            for key, label in _FLAGS.items()
            if key != "galloping" or fighter.mount
        ),
    ]


def set_by_hand(fighter: Fighter, changes: Mapping[str, Any]) -> None:
    for at in (each for each in Location if each in changes):
        old = fighter.injuries.get(at, Injury.NONE)
        fighter.fresh = {**fighter.fresh, at: Injury.NONE}
        # Taking an injury away takes its effects with it, unless another has them too.
        if is_fatal(at, old):
            fighter.slain = any(is_fatal(*each) for each in fighter.fresh.items())
        if bleeds(at, old) and not any(bleeds(*each) for each in fighter.fresh.items()):
            fighter.down, fighter.bleeding = False, 0
        injure(fighter, at, _STATES[changes[at]])
    if "attacks" in changes:
        fighter.attacks_made = fighter.profile.attacks - changes["attacks"]
    if "points" in changes:
        fighter.points_spent = fighter.profile.pool - changes["points"]
    for key in changes.keys() & {"defences", "bleeding", *_FLAGS}:
        setattr(fighter, key, changes[key])
    if changes.get("bleeding"):
        fighter.down = True
    if changes.get("fallen") is False:
        fighter.tackled, fighter.getting_up = False, 0


def check(scene: Scene[Fighter], fighter: Fighter) -> None:
    profile = fighter.profile
    traits = {name: profile.attribute(name) for name in ATTRIBUTES}
    traits |= {name: profile.skill(name) for name in sorted(profile.skill_list) if name not in traits}
    values = scene.fill(
        None,
        f"A check for {fighter.name}",
        [
            Blank("trait", "Trait", ATTRIBUTES[0], words=list(traits)),
            Blank("difficulty", "Difficulty", "Fair", words=RUNGS),
            Blank("modifier", "Modifier", 0, low=-99, high=99),
        ],
    )
    level = fighter.otherwise(traits[values["trait"]]).plus(values["modifier"], "modifier")
    total = scene.total(Roll.of(FUDGE_DICE, level, fighter.name, fighter.id))
    verdict = "succeeds" if total >= Level.read(values["difficulty"]) else "fails"
    scene.say(f"{fighter.name} {verdict}: {values['trait']} {rung(total)} against {values['difficulty']}.")
