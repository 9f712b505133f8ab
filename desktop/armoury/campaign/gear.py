"""A character's stacks of gear: adding, changing, splitting and giving them."""

from collections.abc import Mapping

from armoury.campaign.editing import save
from armoury.campaign.journal import noted
from armoury.core.campaign import Campaign
from armoury.core.change import Change
from armoury.core.errors import InputError
from armoury.core.records import Character, Gear, Stack, new_id
from armoury.core.wording import fold


def entry_for(campaign: Campaign, stack: Stack) -> Gear | None:
    """What the armoury says about it, if anything."""
    return next(iter(campaign.named(Gear, stack.name)), None)


def add(campaign: Campaign, character: Character, name: str) -> Change:
    return save(campaign, f"Add {name} to {character.name}", with_more(character, name, 1))


def edit(campaign: Campaign, character: Character, stack: Stack, fields: Mapping[str, object]) -> Change:
    edited = stack.edited(fields, f"{character.called(character.name)}, gear")
    return save(campaign, f"Change {character.name}'s gear", _replacing(character, stack, edited))


def remove(campaign: Campaign, character: Character, stack: Stack) -> Change:
    return save(campaign, f"Remove {character.name}'s {stack.name}", _replacing(character, stack))


def split(campaign: Campaign, character: Character, stack: Stack, count: int) -> Change:
    """So many go into a stack of their own, just after it."""
    _check_count(stack, count, stack.count - 1)
    parts = (
        stack.model_copy(update={"count": stack.count - count}),
        stack.model_copy(update={"id": new_id(), "count": count}),
    )
    change = save(campaign, f"Split {character.name}'s {stack.name}", _replacing(character, stack, *parts))
    title = f"{character.name} split {stack.name} into {parts[0].count:,} and {count:,}"
    return noted(campaign, change, title, [character])


def give(campaign: Campaign, giver: Character, stack: Stack, taker: Character, count: int) -> Change:
    poorer, richer = with_fewer(campaign, giver, stack, count), with_more(taker, stack.name, count)
    return save(campaign, f"Give {counted_gear(stack.name, count)} to {taker.name}", poorer, richer)


def with_more(character: Character, name: str, count: int) -> Character:
    """With `count` more of the gear, in the first stack of that name or in a new one."""
    where = f"{character.called(character.name)}, gear"
    if stack := next((each for each in character.gear if fold(each.name) == fold(name)), None):
        return _replacing(character, stack, stack.edited({"count": stack.count + count}, where))
    return character.edited({"gear": [*character.gear, Stack.read({"name": name, "count": count}, where)]})


def with_fewer(campaign: Campaign, character: Character, stack: Stack, count: int) -> Character:
    """An emptied stack goes, unless it is the last of their ammunition: with none listed, shots are free."""
    _check_count(stack, count, stack.count)
    weapons = campaign.system.profile(campaign, character).weapons
    is_shot = any(fold(each.stats.ammunition or "") == fold(stack.name) for each in weapons)
    without = _replacing(character, stack)
    if count == stack.count and not (is_shot and without.count_of(stack.name) is None):
        return without
    return _replacing(character, stack, stack.model_copy(update={"count": stack.count - count}))


def counted_gear(name: str, count: int) -> str:
    return name if count == 1 else f"{name} ×{count:,}"


def _check_count(stack: Stack, count: int, most: int) -> None:
    if not 1 <= count <= most:
        allowed = f"Choose from 1 to {most:,}" if most > 0 else "There are too few"
        raise InputError(
            f"{stack.name}: {count:,} cannot be taken from a stack of {stack.count:,}. {allowed}."
        )


def _replacing(character: Character, stack: Stack, *new: Stack) -> Character:
    gear = [part for each in character.gear for part in (new if each.id == stack.id else (each,))]
    return character.edited({"gear": gear})
