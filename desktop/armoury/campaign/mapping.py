"""Editing an encounter's map, and where its members start on it."""

from collections.abc import Collection, Mapping
from random import Random
from typing import Any, NamedTuple

from armoury.campaign.planning import entrants_of
from armoury.core.campaign import Campaign
from armoury.core.combat.questions import Autopilot
from armoury.core.combat.referee import Referee
from armoury.core.combat.state import Fight, Fighter
from armoury.core.encounter import Encounter
from armoury.core.errors import InputError
from armoury.core.ground import TERRAINS, Map
from armoury.core.hexes import Hex
from armoury.core.wording import counted, listed

USUAL_MAP = Map(columns=20, rows=15)
_MOST_NAMES = 3


class Revision(NamedTuple):
    encounter: Encounter
    remark: str = ""
    """What was lost or left undone, for the GM to be told."""


def starting_places(campaign: Campaign, encounter: Encounter) -> Fight[Any]:
    """Everyone where a fight would start them, even if none could start yet.

    Raises `InputError` if they do not fit.
    """
    rules = campaign.system.combat
    fight = rules.fight_type(map=encounter.map)
    entrants = [each for side in encounter.acting_order for each in entrants_of(campaign, encounter, side)]
    Referee(rules, fight, Autopilot(Random(0))).join(entrants)
    return fight


def without_map(encounter: Encounter) -> Encounter:
    return _with_places(encounter, None, {})


def with_map(campaign: Campaign, encounter: Encounter, fields: Mapping[str, Any]) -> Revision:
    """Add a map, or set its size or picture."""
    old = encounter.map or USUAL_MAP
    bare = old.edited({**fields, **dict.fromkeys(TERRAINS, ())}, "Map")
    new = bare.edited({each: list(filter(bare.has, getattr(old, each))) for each in TERRAINS}, "Map")
    places = _own_places(encounter)
    outside = [
        campaign.label(campaign.characters[encounter.sides[side].members[member].character])
        for (side, member), own in places.items()
        if not all(map(new.has, own))
    ]
    cut = sum(len(getattr(old, each)) - len(getattr(new, each)) for each in TERRAINS)
    losses = [
        *([f"cut off {counted(cut, 'painted hex', 'painted hexes')}"] if cut else []),
        *([f"sent {listed(outside, most=_MOST_NAMES)} back to their side's edge"] if outside else []),
    ]
    remark = f"That {', and '.join(losses)}. Undo puts everything back." if losses else ""
    return Revision(_with_places(encounter, new, places), remark)


def painted(campaign: Campaign, encounter: Encounter, terrain: str, hexes: Collection[Hex]) -> Revision:
    """Paint the hexes, or clear them if `terrain` is not in `TERRAINS`. No wall goes under a member."""
    assert encounter.map
    places, stroke = _own_places(encounter), set(hexes)
    in_the_way = {
        at: campaign.label(campaign.characters[encounter.sides[side].members[member].character])
        for (side, member), own in places.items()
        for at in own
        if terrain == "blocked" and at in stroke
    }
    stroke -= in_the_way.keys()
    layers = {each: set(getattr(encounter.map, each)) for each in TERRAINS}
    new = encounter.map.edited(
        {each: list(own | stroke if each == terrain else own - stroke) for each, own in layers.items()}, "Map"
    )
    names = listed(list(dict.fromkeys(in_the_way.values())), most=_MOST_NAMES)
    remark = f"No wall was painted under {names}. Move them first." if in_the_way else ""
    return Revision(_with_places(encounter, new, places), remark)


def moved(campaign: Campaign, encounter: Encounter, fighter_id: str, to: Hex) -> Revision:
    """One of `starting_places` changes places with whoever is there. Everyone else stays where they were."""
    assert encounter.map
    fight = starting_places(campaign, encounter)
    mover = fight.fighter(fighter_id)
    if problem := encounter.map.why_not_stand(to):
        raise InputError(f"{mover.name} cannot start there: it is {problem}.")
    swapped = {mover.at: to, to: mover.at}
    places = {
        member: [swapped.get(each.at, each.at) for each in copies]
        for member, copies in _copies(encounter, fight).items()
    }
    return Revision(_with_places(encounter, encounter.map, places))


_Member = tuple[int, int]
"""The number of a side, and a place in its list."""


def _own_places(encounter: Encounter) -> dict[_Member, list[Hex]]:
    return {
        (number, place): list(member.places)
        for number, side in enumerate(encounter.sides)
        for place, member in enumerate(side.members)
    }


def _copies(encounter: Encounter, fight: Fight[Any]) -> dict[_Member, list[Fighter]]:
    """Each member's fighters. A member that comes only as another's mount has none."""
    waiting, found = [each for each in fight.fighters if not each.is_mount], {}
    for side, place in _own_places(encounter):
        member = encounter.sides[side].members[place]
        alike = [
            each for each in waiting if (each.side, each.profile.character.id) == (side, member.character)
        ]
        found[side, place] = alike[: member.count]
        waiting = [each for each in waiting if each not in found[side, place]]
    return found


def _with_places(encounter: Encounter, map_: Map | None, places: Mapping[_Member, list[Hex]]) -> Encounter:
    """Any place that cannot be used is left out."""
    sides, taken = [each.data() for each in encounter.sides], set[Hex]()
    for number, side in enumerate(sides):
        for place, member in enumerate(side["members"]):
            own = dict.fromkeys(places.get((number, place), ()))
            member["at"] = [at for at in own if map_ and not map_.why_not_stand(at) and at not in taken]
            taken.update(member["at"])
    return encounter.edited({"map": map_, "sides": sides})
