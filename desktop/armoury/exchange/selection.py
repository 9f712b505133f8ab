"""Which of a campaign's records an export holds."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass
from itertools import chain

from armoury.campaign.links import with_all_needs
from armoury.core.campaign import Campaign
from armoury.core.records import Character, Entry, JournalEntry, Record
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
        """It leaves the GM's hands, so GM-only notes and journal entries stay behind."""
        return bool(self.character_ids) or self.for_players

    def chosen(self, campaign: Campaign) -> dict[str, list[Record]]:
        """The records asked for, by kind."""
        check_kind(campaign.system, self.kind)
        if self.is_whole:
            return {kind: list(campaign.records[kind].values()) for kind in record_kinds(campaign.system)}
        records = {kind: list(campaign.records[kind].values()) for kind in listed_types(campaign.system)}
        if self.character_ids:
            characters = [campaign.characters[each] for each in self.character_ids]
            records = {Character.kind: [*characters], JournalEntry.kind: self._journal(campaign, characters)}
        elif self.for_players:
            needed = with_all_needs(campaign, filter(_is_for_players, chain(*records.values())))
            records = {kind: needed[kind] for kind in records}
            records[JournalEntry.kind] = self._journal(campaign, needed[Character.kind])
        if self.kind not in ("", *records):
            records = with_all_needs(campaign, records[Character.kind])
        return {self.kind: records.get(self.kind, [])} if self.kind else records

    def with_needs(self, campaign: Campaign) -> dict[str, list[Record]]:
        """Those, and every mount and entry that they refer to."""
        chosen = self.chosen(campaign)
        if self.is_whole:
            return chosen
        # A journal entry names its characters, and does not bring them along.
        needed = with_all_needs(
            campaign, chain(*(each for kind, each in chosen.items() if kind != JournalEntry.kind))
        )
        if self.kind == JournalEntry.kind:
            needed |= chosen
        elif self.is_for_sharing and needed[Character.kind]:
            needed[JournalEntry.kind] = self._journal(campaign, needed[Character.kind])
        else:
            needed[JournalEntry.kind] = chosen.get(JournalEntry.kind, [])
        return {kind: records for kind, records in needed.items() if records or kind in chosen}

    def sent(self, campaign: Campaign) -> list[Character]:
        """The characters, mounts included, who go to another copy and may come back."""
        records = self.with_needs(campaign).get(Character.kind, []) if self.is_for_sharing else []
        return [campaign.characters[each.id] for each in records]

    def _journal(self, campaign: Campaign, characters: Iterable[Record]) -> list[Record]:
        """What a player may read about these characters, naming no others. A pack has general notes too.

        A fight's log stays behind even if its entry is not GM-only, since it tells all that the NPCs did.
        """
        ids = {each.id for each in characters}
        return [
            entry.model_copy(
                update={"characters": tuple(each for each in entry.characters if each in ids), "fight": None}
            )
            for entry in campaign.of(JournalEntry).values()
            if not entry.gm_only
            and (not ids.isdisjoint(entry.characters) if entry.characters else self.for_players)
        ]


def _is_for_players(record: Record) -> bool:
    return (
        record.player if isinstance(record, Character) else isinstance(record, Entry) and not record.retired
    )
