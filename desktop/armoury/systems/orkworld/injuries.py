"""What an injury does: at once, and to later rolls."""

from collections.abc import Mapping
from enum import Flag, auto
from functools import cache
from typing import NamedTuple

from armoury.core.records import Body
from armoury.core.wording import signed
from armoury.systems.orkworld.scales import ARMS, LEGS, LIMBS, Injury, Location, Zone

Injuries = Mapping[Location, Injury]


class Rolls(Flag):
    """Kinds of roll, as the penalties divide them."""

    PHYSICAL_SKILL = auto()
    MENTAL_SKILL = auto()
    AGILITY = auto()
    STRENGTH_OR_ENDURANCE = auto()
    OTHER_ATTRIBUTE = auto()


class Penalty(NamedTuple):
    zone: Zone
    injury: Injury
    amount: int
    covers: Rolls
    words: str


_ALL = ~Rolls(0)
# fmt: off
_PENALTIES = (
    Penalty(Zone.HEAD, Injury.SCRATCH, -1, Rolls.MENTAL_SKILL,          "mental skills"),
    Penalty(Zone.HEAD, Injury.HURT,    -2, Rolls.MENTAL_SKILL,          "mental skills"),
    Penalty(Zone.HEAD, Injury.WOUND,   -3, Rolls.MENTAL_SKILL,          "mental skills"),
    Penalty(Zone.HEAD, Injury.WOUND,   -2, Rolls.AGILITY,               "Prowess and Dodge"),
    Penalty(Zone.BODY, Injury.HURT,    -1, Rolls.PHYSICAL_SKILL,        "physical skills"),
    Penalty(Zone.BODY, Injury.WOUND,   -2, _ALL,                        "every roll"),
    Penalty(Zone.BODY, Injury.MAIM,    -3, _ALL,                        "every roll"),
    Penalty(Zone.LIMB, Injury.HURT,    -2, Rolls.PHYSICAL_SKILL,        "physical skills"),
    Penalty(Zone.LIMB, Injury.WOUND,   -2, Rolls.STRENGTH_OR_ENDURANCE, "Strength and Endurance"),
)
# fmt: on
_FATAL_FROM = {Zone.HEAD: Injury.MAIM, Zone.BODY: Injury.DESTROY}
_BLEEDS_AT = {Zone.BODY: Injury.MAIM, Zone.LIMB: Injury.DESTROY}
_UNUSABLE = frozenset((Injury.MAIM, Injury.DESTROY))
_LEGS_LOST_TO_FALL = {Body.BIPED: 1, Body.QUADRUPED: 2}


@cache
def penalties(location: Location, injury: Injury) -> tuple[Penalty, ...]:
    """The penalties of this injury and of lesser ones there."""
    return tuple(
        each for each in _PENALTIES if each.zone is location.zone and each.injury.step <= injury.step
    )


def worst_penalty(injuries: Injuries, rolls: Rolls, body: Body = Body.BIPED) -> tuple[int, str]:
    """The one penalty that a roll takes, and the injury that causes it."""
    covering = (
        (penalty.amount, describe(location, injury, body))
        for location, injury in injuries.items()
        for penalty in penalties(location, injury)
        if penalty.covers & rolls
    )
    return min(covering, default=(0, ""))


def describe(location: Location, injury: Injury, body: Body = Body.BIPED) -> str:
    return f"{injury.state} {location.on(body)}"


def is_fatal(location: Location, injury: Injury) -> bool:
    return location.zone in _FATAL_FROM and injury.step >= _FATAL_FROM[location.zone].step


def bleeds(location: Location, injury: Injury) -> bool:
    return _BLEEDS_AT.get(location.zone) is injury


def unusable(injuries: Injuries, limb: Location) -> bool:
    return injuries.get(limb) in _UNUSABLE


def unusable_legs(injuries: Injuries, body: Body) -> int:
    if _UNUSABLE.isdisjoint(injuries.values()):
        return 0
    return sum(unusable(injuries, leg) for leg in (LEGS if body is Body.BIPED else LIMBS))


def cannot_stand(injuries: Injuries, body: Body) -> bool:
    return unusable_legs(injuries, body) >= _LEGS_LOST_TO_FALL[body]


def usable_hands(injuries: Injuries, body: Body) -> int:
    if body is not Body.BIPED:
        return 0
    if _UNUSABLE.isdisjoint(injuries.values()):
        return len(ARMS)
    return sum(not unusable(injuries, arm) for arm in ARMS)


def effects(location: Location, injury: Injury, body: Body = Body.BIPED) -> list[str]:
    """Everything that an injury does, in short phrases."""
    if is_fatal(location, injury):
        return ["fatal"]
    found = ["bleeds to death unless treated"] if bleeds(location, injury) else []
    if location.zone is Zone.LIMB and unusable({location: injury}, location):
        if body is Body.QUADRUPED:
            found.append("no gallop and half move, and falls on losing a second leg")
        else:
            found.append("cannot stand" if location in LEGS else "cannot hold anything")
    applying = penalties(location, injury)
    found += [
        f"{signed(each.amount)} to {each.words}"
        for each in applying
        if not any(other.amount < each.amount and each.covers in other.covers for other in applying)
    ]
    return found or ["no penalty"]
