"""What each thing that is picked for printing says, as a `Card` that has yet to be laid out."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property

from armoury.core.campaign import Campaign
from armoury.core.card import Card
from armoury.core.icons import icon_named
from armoury.core.item_cards import item_card
from armoury.core.printed_sheet import FOR_A_PLAYER, FOR_AN_NPC, PrintedSheet, Section, shown
from armoury.core.profile import Profile
from armoury.core.records import Gear
from armoury.printing.order import Form, Order, Pick, item_of


class Contents:
    def __init__(self, campaign: Campaign, order: Order) -> None:
        self._campaign = campaign
        self._order = order
        self._cards = campaign.system.cards

    def card(self, pick: Pick) -> Card:
        """For any pick that is a card, a stat block or a sheet."""
        campaign, order = self._campaign, self._order
        if pick.form is Form.RULE:
            return replace(self._rules[pick.key], icon=icon_named(pick.key, "rules"))
        profile = self.profile(pick.character) if pick.character else None
        if pick.form in (Form.ENTRY, Form.CARRIED):
            card = item_card(campaign, item_of(campaign, pick), profile)
            return card if order.notes else replace(card, notes=())
        sheet = PrintedSheet(campaign, profile)
        if pick.form is Form.SHEET or not profile:
            return sheet.whole(notes=order.notes, gm_notes=order.gm_notes)
        if pick.form is Form.STAT_BLOCK:
            card = sheet.stat_block(notes=order.notes, gm_notes=order.gm_notes)
            return replace(card, blocks=[*card.blocks, *sheet.boxes()])
        sections = order.sections
        if sections is None:
            sections = FOR_A_PLAYER if profile.character.player else FOR_AN_NPC
        foes = [each for each in self._foes if each.character.id != pick.key]
        return sheet.card(
            sections if order.notes else sections - {Section.NOTES}, foes, gm_notes=order.gm_notes
        )

    def cover(self, pick: Pick, card: Card) -> Card:
        """The back of any card but a character's. Gear's are all alike, so that it can be dealt face down."""
        if pick.form is not Form.RULE and isinstance(item_of(self._campaign, pick).entry, Gear):
            return Card("Gear", icon=self._cards.look.emblem)
        return card

    def profile(self, character_id: str) -> Profile:
        return shown(self._campaign, self._campaign.characters[character_id], injured=self._order.injured)

    @cached_property
    def injuries(self) -> Card:
        return self._cards.injury_table(self._campaign)

    def screen(self) -> Sequence[Card]:
        screen = self._cards.screen
        return screen(self._campaign) if screen else [*self._rules.values(), self.injuries]

    @cached_property
    def _foes(self) -> Sequence[Profile]:
        return list(map(self.profile, self._order.foes))

    @cached_property
    def _rules(self) -> dict[str, Card]:
        return {card.title: card for card in self._cards.rule_cards(self._campaign)}
