"""The ready-made NPCs that each game ships."""

from dataclasses import replace
from functools import cache, partial
from typing import Any

from armoury.campaign.warband import make_more
from armoury.core.bundle import game_file
from armoury.core.campaign import Campaign
from armoury.core.change import Change
from armoury.core.profile import Profile
from armoury.core.records import Character, new_id
from armoury.exchange.json_document import ImportDocument, read_document
from armoury.exchange.merge import merged
from armoury.exchange.starters import campaign_in_setting, starter_armoury


def templates(system_id: str) -> dict[str, str]:
    """Each one's name and description, from rabble to champion."""
    return {row["name"]: row["notes"] for row in _document(system_id).content[Character.kind]}


def add_template(campaign: Campaign, name: str) -> Change:
    return Change.between(f"Add {name}", campaign, _with_template(campaign, name)[0])


def make_from_template(campaign: Campaign, name: str, how_many: int, seed: int) -> Change:
    """The warband, without the template itself."""
    draft, pattern = _with_template(campaign, name)
    change = make_more(draft, pattern, how_many, seed)
    return Change.between(change.label, campaign, change.applied_to(draft).without([pattern]))


def every_template(campaign: Campaign) -> list[Profile]:
    """As they would be under the campaign's armoury and house rules."""
    setting, game = campaign_in_setting(campaign, campaign.settings.name), campaign.system.id
    peopled = merged(setting, _document(game), partial(starter_armoury, game))
    return list(map(peopled.profile, peopled.characters))


def _with_template(campaign: Campaign, name: str) -> tuple[Campaign, Character]:
    """A template names its gear by the starter armoury's ids, which survive renaming."""
    document, id_ = _document(campaign.system.id), new_id()
    row: dict[str, Any] = next(each for each in document.content[Character.kind] if each["name"] == name)
    only = replace(document, content={**document.content, Character.kind: [{**row, "id": id_}]})
    result = merged(campaign, only, partial(starter_armoury, campaign.system.id))
    return result, result.characters[id_]


@cache
def _document(system_id: str) -> ImportDocument:
    return read_document(game_file(system_id, "templates"))
