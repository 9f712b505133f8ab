"""Which of a campaign's records an export holds."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass
from itertools import chain

from armoury.campaign.links import needs_of
from armoury.core.campaign import Campaign
from armoury.core.records import Character, Record
from armoury.exchange.json_document import record_kinds
from armoury.exchange.source import check_kind, listed_types


@dataclass(frozen=True)
class Selection:
    """With nothing set, the whole campaign."""

    kind: str = ""
    character_ids: Collection[str] = ()
    for_players: bool = False
    """The armoury, the house rules and the party."""

    @property
    def is_whole(self) -> bool:
        return not (self.kind or self.is_for_sharing)

    @property
    def is_for_sharing(self) -> bool:
        """It leaves the GM's hands, so GM-only notes stay behind."""
        return bool(self.character_ids) or self.for_players

    def chosen(self, campaign: Campaign) -> dict[str, list[Record]]:
        """The records asked for, by kind."""
        check_kind(campaign.system, self.kind)
        if self.is_whole:
            return {kind: list(campaign.records[kind].values()) for kind in record_kinds(campaign.system)}
        records = {kind: list(campaign.records[kind].values()) for kind in listed_types(campaign.system)}
        if self.character_ids:
            records = {Character.kind: [campaign.characters[each] for each in self.character_ids]}
        elif self.for_players:
            needed = _with_needs(campaign, filter(_is_for_players, chain(*records.values())))
            records = {kind: needed[kind] for kind in records}
        if self.kind not in ("", *records):
            records = _with_needs(campaign, records[Character.kind])
        return {self.kind: records.get(self.kind, [])} if self.kind else records

    def with_needs(self, campaign: Campaign) -> dict[str, list[Record]]:
        """Those, and every mount and entry that they refer to."""
        chosen = self.chosen(campaign)
        if self.is_whole:
            return chosen
        needed = _with_needs(campaign, (each for records in chosen.values() for each in records))
        return {kind: records for kind, records in needed.items() if records or kind in chosen}


def _is_for_players(record: Record) -> bool:
    return record.player if isinstance(record, Character) else not getattr(record, "retired", False)


def _with_needs(campaign: Campaign, records: Iterable[Record]) -> dict[str, list[Record]]:
    waiting, found = list(records), set()

    while waiting:
        record = waiting.pop()
        if (record.kind, record.id) in found:
            continue
        found.add((record.kind, record.id))
        waiting += needs_of(campaign, record)
    return {
        kind: [each for each in campaign.records[kind].values() if (kind, each.id) in found]
        for kind in record_kinds(campaign.system)
    }
