"""The game's figures for a fight."""

from typing import NamedTuple

from armoury.systems.primal_dawn.records import Role

ACTION_POINTS = 3
ESCAPE_COST = 3
HINDER_COST = 1
AIM_BONUS = +2
DISTRACTED = -2
VULNERABLE = -2
BARE_HANDS_AGAINST_A_WEAPON = +2
AGAINST_A_POLEARM = +2
AGAINST_THE_UNARMED = -2
ROUNDS_TO_TIRE = 5
WOUNDS_THAT_LAST = (3, 5)


class Hinder(NamedTuple):
    """A skill of None is the fighter's weapon skill."""

    attribute: str
    skill: Role | None
    against: str
    against_skill: Role | None
    results: tuple[str, ...]
    needs_a_busy_foe: bool = False


_DISTRACTS, _EXPOSES = ("Distracted",), ("Vulnerable",)
_EITHER = _EXPOSES + _DISTRACTS
# fmt: off
HINDERS = {
    "Intimidate": Hinder("Charisma",     Role.INTIMIDATION, "Will",       Role.CONTROL, _DISTRACTS),
    "Taunt":      Hinder("Manipulation", Role.DECEIT,       "Will",       Role.CONTROL, _EITHER),
    "Feint":      Hinder("Agility",      None,              "Smarts",     None,         _EXPOSES),
    "Groin kick": Hinder("Agility",      Role.UNARMED,      "Agility",    Role.UNARMED, _EXPOSES),
    "Trip":       Hinder("Agility",      Role.UNARMED,      "Agility",    Role.UNARMED, _EXPOSES, True),
    "Screen":     Hinder("Agility",      Role.ATHLETICS,    "Perception", None,         _EXPOSES, True),
}
# fmt: on
