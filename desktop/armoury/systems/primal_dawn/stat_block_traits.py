"""The traits in a Savage Worlds list of attributes or skills."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from armoury.core.stat_text.lists import bracketed
from armoury.systems.primal_dawn.notation import Trait

_DIE = r"1?d[0-9]+(?: ?[-+–] ?[0-9]+)?"
_NAME_AND_DIE = re.compile(
    rf"(?:and )?([^\W\d](?:[^:()]|\([^()]*\)){{0,80}}?) ?[-–:]? ?(?:\b({_DIE})\b|\(({_DIE})\))"
    r" ?(\([^()]*\))?\.? ?",
    re.IGNORECASE,
)


class WrittenTrait(NamedTuple):
    name: str
    die: Trait
    aside: str
    """What stands in brackets after the die, such as `(A)` for an animal's Smarts."""


def traits_in(item: str) -> tuple[list[WrittenTrait], str]:
    """The traits in one item of a list, which has several if it lacks commas, and the text left over."""
    traits, place = [], 0
    while (found := _NAME_AND_DIE.match(item, place)) and (die := _die(found[2] or found[3])):
        traits.append(WrittenTrait(found[1].strip(), die, found[4] or ""))
        place = found.end()
    if not traits and (specialities := list(_specialities(item))):
        return specialities, ""
    return traits, item[place:]


def _specialities(item: str) -> Iterator[WrittenTrait]:
    """As in `Language (Hill Speech d8, Trade Cant d4)`. None unless every one has a die."""
    skill, details, tail = bracketed(item)
    inner = [_NAME_AND_DIE.fullmatch(each) for each in details]
    dice = [_die(each[2] or each[3]) if each else None for each in inner]
    for found, die in zip(inner, dice, strict=True):
        if found and die and skill and all(dice) and not tail:
            yield WrittenTrait(f"{skill} ({found[1].strip()})", die, found[4] or "")


def _die(written: str) -> Trait | None:
    try:
        return Trait.read(written)
    except ValueError:
        return None
