"""New campaigns: a game's starter armoury, and its sample."""

from functools import cache, partial
from itertools import chain

from armoury.campaign.links import with_all_needs
from armoury.core.bundle import game_file
from armoury.core.campaign import Campaign
from armoury.core.change import Change
from armoury.core.records import Record
from armoury.exchange.json_document import ImportDocument, read_document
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


def campaign_in_setting(source: Campaign, name: str) -> Campaign:
    """With another's armoury, house rules and name for money, and none of its characters or story."""
    entries = (entry for each in source.system.entry_types for entry in source.of(each).values())
    wanted = with_all_needs(source, (each for each in entries if not each.retired))
    empty = Campaign.empty(source.system, name)
    settings = {"house_rules": source.house_rules.data(), "currency": source.settings.currency}
    return empty.with_records([empty.settings.edited(settings), *chain(*wanted.values())])


def missing_starters(campaign: Campaign, kind: str) -> list[Record]:
    """The starter entries of one kind that the campaign lacks, as one from an older release does."""
    starters = starter_armoury(campaign.system.id).records[kind].values()
    return [
        each
        for each in starters
        if each.id not in campaign.records[kind] and not campaign.named(type(each), each.name)
    ]


def add_starters(campaign: Campaign, kind: str) -> Change:
    system = campaign.system
    content = {kind: [each.data() for each in missing_starters(campaign, kind)]}
    document = ImportDocument(game_file(system.id, "armoury"), system, content, ())
    result = merged(campaign, document, partial(starter_armoury, system.id))
    return Change.between(f"Add the starter {kind}", campaign, result)


def _renamed(campaign: Campaign, name: str) -> Campaign:
    return campaign.with_records([campaign.settings.edited({"name": name}, "Campaign")])
