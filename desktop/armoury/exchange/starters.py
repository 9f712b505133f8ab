"""New campaigns: a game's starter armoury, and its sample."""

from functools import cache, partial

from armoury.core.bundle import game_file
from armoury.core.campaign import Campaign
from armoury.exchange.json_document import read_document
from armoury.exchange.merge import merged
from armoury.systems import rule_system


@cache
def starter_armoury(system_id: str) -> Campaign:
    empty = Campaign.empty(rule_system(system_id), "Starter armoury")
    return merged(empty, read_document(game_file(system_id, "armoury")), lambda: empty)


def new_campaign(system_id: str, name: str) -> Campaign:
    return _renamed(starter_armoury(system_id), name)


def sample_campaign(system_id: str, name: str = "") -> Campaign:
    starter = partial(starter_armoury, system_id)
    sample = merged(starter(), read_document(game_file(system_id, "sample")), starter)
    return _renamed(sample, name) if name else sample


def _renamed(campaign: Campaign, name: str) -> Campaign:
    return campaign.with_records([campaign.settings.edited({"name": name}, "Campaign")])
