"""Damage and healing on the sheets, with no fight around them."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from armoury.core.campaign import Campaign
from armoury.core.combat.questions import Answerer
from armoury.core.combat.scene import Scene
from armoury.core.records import Character


def scene_for(campaign: Campaign, character_ids: Sequence[str], answerer: Answerer) -> Scene[Any]:
    """The characters as fresh fighters, each with their sheet's id, for `core.combat.harm` to work on."""
    rules = campaign.system.combat
    fighters = [replace(rules.fighter_type.fresh(campaign.profile(id_)), id=id_) for id_ in character_ids]
    return Scene(rules.fight_type(fighters=fighters), answerer)


def sheets_after(scene: Scene[Any]) -> list[Character]:
    return [each.written_on(each.profile.character) for each in scene.fight.fighters]
