"""Editing an encounter, and turning it into a fight."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from armoury.campaign import fighting
from armoury.campaign.editing import edit
from armoury.core.campaign import Campaign
from armoury.core.change import Change
from armoury.core.combat import gm
from armoury.core.combat.referee import Entrant, Step
from armoury.core.combat.rules import Procedure, as_listed
from armoury.core.combat.scene import Scene
from armoury.core.combat.state import Fight
from armoury.core.encounter import (
    MOST_COPIES,
    USUAL_BREAKING_POINT,
    Encounter,
    Member,
    Side,
    check_fighter_count,
)
from armoury.core.errors import InputError
from armoury.core.hexes import NOWHERE
from armoury.core.wording import quoted


def with_side(encounter: Encounter, side: int, fields: Mapping[str, object]) -> Encounter:
    sides = [
        each.data() | dict(fields if number == side else {}) for number, each in enumerate(encounter.sides)
    ]
    return encounter.edited({"sides": sides})


def with_member(
    encounter: Encounter, side: int, place: int, fields: Mapping[str, object] | None
) -> Encounter:
    """None takes the member out."""
    members = [each.data() for each in encounter.sides[side].members]
    members[place : place + 1] = [] if fields is None else [members[place] | dict(fields)]
    return with_side(encounter, side, {"members": members})


def with_another(encounter: Encounter, side: int, character_id: str) -> Encounter:
    members = encounter.sides[side].members
    for place, member in enumerate(members):
        if member.character == character_id:
            return with_member(encounter, side, place, {"count": min(member.count + 1, MOST_COPIES)})
    return with_side(encounter, side, {"members": [*members, Member(character=character_id)]})


def with_new_side(encounter: Encounter) -> Encounter:
    side = Side(name=f"Side {len(encounter.sides) + 1}", flees_at=USUAL_BREAKING_POINT)
    return encounter.edited({"sides": [*encounter.sides, side]})


def without_side(encounter: Encounter, side: int) -> Encounter:
    first = 1 if encounter.first == side + 1 else encounter.first - (encounter.first > side + 1)
    return encounter.edited({"sides": encounter.sides[:side] + encounter.sides[side + 1 :], "first": first})


def replan(campaign: Campaign, encounter: Encounter, revise: Callable[[Encounter], Encounter]) -> Change:
    return edit(campaign, encounter, revise(encounter).data(), "sides")


def opening(
    campaign: Campaign, encounter: Encounter, ordering: Procedure = as_listed
) -> tuple[Fight[Any], Step]:
    """An empty fight, and the step that fills it. Raises `InputError` unless two sides can fight."""
    fight, entrants, deploy = line_up(campaign, encounter)

    def prepare(scene: Scene[Any]) -> None:
        ordering(scene)
        deploy(scene)

    return fight, partial(gm.begin, entrants, prepare)


def line_up(campaign: Campaign, encounter: Encounter) -> tuple[Fight[Any], list[Entrant], Procedure]:
    """An empty fight, those who are to join it in order, and what then sets up the sides' pieces."""
    check_fighter_count(encounter.head_count)
    encounter.check_places(lambda id_: campaign.characters[id_].name)
    rules = campaign.system.combat
    sides = {number: entrants_of(campaign, encounter, number) for number in encounter.acting_order}
    unable = [
        n
        for n, own in sides.items()
        if not any(rules.fighter_type.fresh(each.profile).fighting for each in own)
    ]
    if len(sides) - len(unable) < 2:
        problem = "has no one who can fight" if sides[unable[0]] else "has no one on it"
        raise InputError(
            f"The side {quoted(encounter.sides[unable[0]].name)} {problem}. Add a fighter to it."
        )
    entrants = [each for own in sides.values() for each in own]
    check_fighter_count(sum(2 if each.mount else 1 for each in entrants))

    def deploy(scene: Scene[Any]) -> None:
        for number, side in enumerate(encounter.sides):
            for entry_id in side.pieces if sides[number] else ():
                rules.deploy(scene, number, entry_id)

    breaking_points = tuple(side.flees_at for side in encounter.sides)
    fight = rules.fight_type(
        side_names=tuple(side.name for side in encounter.sides),
        encounter=encounter.id,
        shooting_rounds=0 if encounter.map else encounter.shooting_rounds,
        flees_at=breaking_points if any(breaking_points) else (),
        map=encounter.map and encounter.map.with_picture(None),
    )
    return fight, entrants, deploy


def entrants_of(campaign: Campaign, encounter: Encounter, side: int) -> list[Entrant]:
    """A mount that is listed beside its rider comes only with them."""
    members = encounter.sides[side].members
    found = [
        entrant._replace(at=at, behind=member.behind, hidden=member.hidden)
        for member in members
        for entrant in fighting.entrants(
            campaign, [(member.character, side)], () if member.mounted else [member.character]
        )
        for at in (*(member.places if encounter.map else ()), *[NOWHERE] * member.count)[: member.count]
    ]
    ridden = {each.mount.character.id for each in found if each.mount}
    return [each for each in found if each.profile.character.id not in ridden]
