"""Adding, changing and removing the conditions on a sheet."""

from collections.abc import Mapping

from armoury.campaign.editing import save
from armoury.core.campaign import Campaign
from armoury.core.change import Change
from armoury.core.records import Character, Condition, new_id
from armoury.core.wording import counted, fold, name_order


def add(campaign: Campaign, character: Character, fields: Mapping[str, object]) -> Change:
    changed = character.edited({"conditions": [*character.conditions, {**fields, "id": new_id()}]})
    return save(campaign, f"Add {changed.conditions[-1].name} to {character.name}", changed)


def edit(campaign: Campaign, character: Character, condition_id: str, fields: Mapping[str, object]) -> Change:
    changed = [
        {**each.data(), **fields} if each.id == condition_id else each for each in character.conditions
    ]
    return save(campaign, f"Change {character.name}'s condition", character.edited({"conditions": changed}))


def remove(campaign: Campaign, character: Character, condition_id: str) -> Change:
    left = [each for each in character.conditions if each.id != condition_id]
    return save(campaign, f"Remove {character.name}'s condition", character.edited({"conditions": left}))


def in_use(campaign: Campaign) -> list[Condition]:
    """One of each name that any sheet has, in order."""
    found = {fold(each.name): each for sheet in campaign.characters.values() for each in sheet.conditions}
    return sorted(found.values(), key=lambda each: name_order(each.name))


def summary(condition: Condition) -> str:
    parts = list(map(str, condition.effects))
    return ", ".join([*parts, counted(condition.rounds, "round")] if condition.rounds else parts)
