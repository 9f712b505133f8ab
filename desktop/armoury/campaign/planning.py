"""Editing an encounter, and turning it into a fight."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from armoury.campaign import fighting
from armoury.campaign.editing import edit
from armoury.core.campaign import Campaign
from armoury.core.change import Change
from armoury.core.combat import gm
from armoury.core.combat.referee import Step
from armoury.core.combat.scene import Scene
from armoury.core.combat.state import Fight
from armoury.core.encounter import MOST_COPIES, Encounter, Member, Side, check_fighter_count
from armoury.core.errors import InputError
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
    return encounter.edited({"sides": [*encounter.sides, Side(name=f"Side {len(encounter.sides) + 1}")]})


def without_side(encounter: Encounter, side: int) -> Encounter:
    first = 1 if encounter.first == side + 1 else encounter.first - (encounter.first > side + 1)
    return encounter.edited({"sides": encounter.sides[:side] + encounter.sides[side + 1 :], "first": first})


def replan(campaign: Campaign, encounter: Encounter, revise: Callable[[Encounter], Encounter]) -> Change:
    return edit(campaign, encounter, revise(encounter).data(), "sides")


def opening(campaign: Campaign, encounter: Encounter) -> tuple[Fight[Any], Step]:
    """An empty fight, and the step that fills it. Raises `InputError` if a side cannot fight."""
    check_fighter_count(encounter.head_count)
    rules = campaign.system.combat
    entrants = []
    for number in encounter.acting_order:
        side = encounter.sides[number]
        on_foot = {member.character for member in side.members if not member.mounted}
        listed = [(member.character, number) for member in side.members for _ in range(member.count)]
        own = fighting.entrants(campaign, listed, on_foot)
        if not any(rules.fighter_type.fresh(each.profile).fighting for each in own):
            problem = "has no one who can fight" if own else "has no one on it"
            raise InputError(f"The side {quoted(side.name)} {problem}. Add a fighter to it.")
        entrants += own
    check_fighter_count(sum(2 if each.mount else 1 for each in entrants))

    def deploy(scene: Scene[Any]) -> None:
        for number, side in enumerate(encounter.sides):
            for entry_id in side.pieces:
                rules.deploy(scene, number, entry_id)

    fight = rules.fight_type(
        side_names=tuple(side.name for side in encounter.sides), shooting_rounds=encounter.shooting_rounds
    )
    return fight, partial(gm.begin, entrants, deploy)
