"""Starting a fight from a line-up, which may have begun as an encounter."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from armoury.campaign import planning
from armoury.core.campaign import Campaign
from armoury.core.combat.referee import Step
from armoury.core.combat.rules import Procedure
from armoury.core.combat.scene import Scene
from armoury.core.combat.state import Fight, usual_side_name
from armoury.core.encounter import Encounter, Member, Side


class Listed(NamedTuple):
    member: Member
    side: int


def listed_in(encounter: Encounter) -> list[Listed]:
    """In the order in which they act."""
    return [
        Listed(member, side) for side in encounter.acting_order for member in encounter.sides[side].members
    ]


def side_at(encounter: Encounter | None, number: int) -> Side:
    planned = encounter.sides if encounter else ()
    return planned[number] if number < len(planned) else Side(name=usual_side_name(number))


def opening(
    campaign: Campaign, lines: Sequence[Listed], ordering: Procedure, encounter: Encounter | None
) -> tuple[Fight[Any], Step]:
    """The lines take the place of the encounter's members, for this fight alone."""
    count = max(2, len(encounter.sides) if encounter else 0, *(side + 1 for _, side in lines))
    sides = tuple(
        side_at(encounter, number).model_copy(
            update={"members": tuple(member for member, side in lines if side == number)}
        )
        for number in range(count)
    )
    plan = (encounter or Encounter(name="Fight")).model_copy(update={"sides": sides})
    places = {(member.character, side): place for place, (member, side) in reversed(list(enumerate(lines)))}

    def order(scene: Scene[Any]) -> None:
        fighters = scene.fight.fighters
        own = {each.id: places.get((each.profile.character.id, each.side), 0) for each in fighters}
        own |= {each.mount: own[each.id] for each in fighters if each.mount}
        fighters.sort(key=lambda each: own[each.id])
        ordering(scene)

    fight, step = planning.opening(campaign, plan, order)
    fight.encounter = encounter.id if encounter else ""
    return fight, step
