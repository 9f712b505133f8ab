"""From a pick to what it says."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property
from typing import Any, cast

from armoury.core.campaign import Campaign
from armoury.core.card import Block, Card, Heading, Paragraph, Ruled, dotted
from armoury.core.items import Item, unowned
from armoury.core.printed_sheet import PrintedSheet
from armoury.core.profile import Profile
from armoury.core.records import Entry
from armoury.core.stat_block import belongings, notes_of, shown, stat_block
from armoury.printing.order import Form, Order, Pick, carried_item


class Contents:
    def __init__(self, campaign: Campaign, order: Order) -> None:
        self._campaign = campaign
        self._order = order
        self._cards = campaign.system.cards

    def card(self, pick: Pick) -> Card:
        """For any pick that is a card, a stat block or a sheet."""
        card = self._card(pick)
        if not self._order.notes:
            card = replace(card, notes=[each for each in card.notes if each.lead])
        if pick.form is Form.SHEET:
            return replace(card, blocks=[*card.blocks, Heading("Notes"), *card.notes, Ruled(3)], notes=())
        return card

    def profile(self, character_id: str) -> Profile:
        return shown(self._campaign, self._campaign.characters[character_id], injured=self._order.injured)

    @cached_property
    def foes(self) -> Sequence[Profile]:
        return list(map(self.profile, self._order.foes))

    @cached_property
    def injuries(self) -> Card:
        return self._cards.injury_table(self._campaign)

    def _card(self, pick: Pick) -> Card:
        campaign = self._campaign
        if pick.form is Form.RULE:
            return self._rules[pick.key]
        if pick.form is Form.ENTRY:
            return self._item(pick.key, unowned(cast(Entry, campaign.records[pick.key][pick.item])), None)
        if not pick.key:
            return Card("", "Name", [*PrintedSheet(campaign, None).whole(), Heading("Belongings"), Ruled(2)])
        profile = self.profile(pick.key)
        if pick.form is Form.CARRIED:
            return self._item(*carried_item(campaign, pick), profile)
        sheet = PrintedSheet(campaign, profile)
        if pick.form is Form.STAT_BLOCK:
            card = stat_block(campaign, profile, gm_notes=self._order.gm_notes)
            return replace(card, blocks=[*card.blocks, *sheet.boxes()])
        if pick.form is Form.SHEET:
            gear: list[Block] = [Heading("Belongings"), *belongings(campaign, profile.character), Ruled(2)]
            return self._character(profile, sheet.subtitle(), [*sheet.whole(), *gear])
        foes = [each for each in self.foes if each.character.id != pick.key]
        return self._character(
            profile, sheet.subtitle(), sheet.card(self._cards.attacks(campaign, profile, foes))
        )

    def _character(self, profile: Profile, subtitle: str, blocks: Sequence[Block]) -> Card:
        character = profile.character
        notes = notes_of(character, gm_notes=self._order.gm_notes)
        return Card(profile.label, subtitle, blocks, None, character.portrait, notes)

    def _item(self, kind: str, item: Item[Any], owner: Profile | None) -> Card:
        card = self._cards.item_cards[kind](self._campaign, item, owner)
        subtitle = dotted(
            owner and owner.label, item.label != item.entry.name and item.entry.name, card.subtitle
        )
        return replace(
            card,
            subtitle=subtitle,
            notes=[Paragraph(item.stats.notes, is_note=True)] if item.stats.notes else [],
        )

    @cached_property
    def _rules(self) -> dict[str, Card]:
        return {card.title: card for card in self._cards.rule_cards(self._campaign)}
