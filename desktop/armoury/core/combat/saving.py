"""A fight as JSON, and back again with the sheets as they now are."""

from collections.abc import Mapping
from dataclasses import fields
from functools import cache
from typing import Any, get_type_hints

from pydantic import TypeAdapter, ValidationError

from armoury.core.campaign import Campaign
from armoury.core.combat.state import Fight, Fighter
from armoury.core.errors import InputError
from armoury.core.records import Weapon

_LISTS = ("fighters", "departed")
_FORMAT = 2
"""The campaign file format in which the state last changed. `storage.migrations` upgrades older ones."""


def saved(fight: Fight[Any]) -> dict[str, Any]:
    return (
        {"format": _FORMAT}
        | _dump(fight)
        | {
            key: [_dump(each) | {"character": each.profile.character.id} for each in getattr(fight, key)]
            for key in _LISTS
        }
    )


def restored(campaign: Campaign, state: Mapping[str, Any]) -> Fight[Any]:
    """Anyone whose sheet has been deleted is left out, until it comes back."""
    rules = campaign.system.combat
    try:
        values = _load(rules.fight_type, state)
        lists = {"fighters": [*state["fighters"], *values.get("absent", ())], "departed": state["departed"]}
        for key, states in lists.items():
            values[key] = [
                _fighter(campaign, each) for each in states if each["character"] in campaign.characters
            ]
        values["absent"] = tuple(
            each for each in lists["fighters"] if each["character"] not in campaign.characters
        )
        fight = rules.fight_type(**values)
    except (KeyError, TypeError, AttributeError, ValidationError):
        raise InputError("The saved fight is damaged, and cannot go on.") from None
    if not fight.fighters:
        raise InputError("Every sheet in the saved fight has been deleted, so it cannot go on.")
    return fight


def _fighter(campaign: Campaign, state: Mapping[str, Any]) -> Fighter:
    fighter_type = campaign.system.combat.fighter_type
    values, profile = _load(fighter_type, state), campaign.profile(state["character"])
    if borrowed := [each for each in values.get("borrowed", ()) if each.base in campaign.of(Weapon)]:
        character = profile.character.model_copy(update={"weapons": (*profile.character.weapons, *borrowed)})
        profile = campaign.system.profile(campaign, character)
    fighter: Fighter = fighter_type(profile=profile, **values)
    fighter.profile = fighter.profile.with_conditions(fighter.conditions_in_force)
    return fighter


@cache
def _adapters(state_type: type) -> dict[str, TypeAdapter[Any]]:
    hints = get_type_hints(state_type)
    return {
        each.name: TypeAdapter(hints[each.name])
        for each in fields(state_type)
        if each.name not in ("profile", *_LISTS)
    }


def _dump(state: Fight[Any] | Fighter) -> dict[str, Any]:
    """Fields that still have their default are left out, which keeps each step small."""
    state_type: type = type(state)
    defaults = {each.name: each.default for each in fields(state)}
    return {
        name: adapter.dump_python(value, mode="json")
        for name, adapter in _adapters(state_type).items()
        if (value := getattr(state, name)) != defaults[name] and value != {}
    }


def _load(state_type: type, state: Mapping[str, Any]) -> dict[str, Any]:
    return {
        name: adapter.validate_python(state[name])
        for name, adapter in _adapters(state_type).items()
        if name in state
    }
