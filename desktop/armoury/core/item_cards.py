"""Cards for the armoury's entries: what the game says of each, and what every game has."""

from dataclasses import replace
from typing import Any

from armoury.core.campaign import Campaign
from armoury.core.card import Block, Card, Cell, Paragraph, Row, Table, Tiles
from armoury.core.icons import icon_for
from armoury.core.items import Item
from armoury.core.profile import Profile
from armoury.core.records import Ability, Entry, Gear, Weapon
from armoury.core.values import Word
from armoury.core.wording import capitalised, dotted, fold, signed


def item_card(campaign: Campaign, item: Item[Entry], owner: Profile | None) -> Card:
    entry = item.stats
    makers = {Ability.kind: _ability_card, **campaign.system.cards.item_cards}
    card = makers.get(entry.kind, _card_from_fields)(campaign, item, owner)
    parts = [item.label, owner.label if owner else "", item.entry.name, *card.subtitle.split(" · ")]
    first_spellings = {fold(each): each for each in reversed(parts)}
    subtitle = dotted(*[first_spellings[each] for each in dict.fromkeys(map(fold, parts))][1:])
    facts = []
    if isinstance(entry, Weapon):
        facts += [
            Paragraph(entry.ammunition or "", "Shoots"),
            Paragraph("Gone once thrown." if entry.consumed else ""),
        ]
    small_print = [replace(each, small_print=True) for each in facts if each.text]
    # What is written on an ability or a piece of gear is the point of its card, so it is never left off.
    is_the_point = isinstance(entry, Ability | Gear)
    words = [Paragraph(entry.notes, is_note=not is_the_point)] if entry.notes.strip() else []
    return replace(
        card,
        subtitle=subtitle,
        blocks=[*card.blocks, *(words if is_the_point else ()), *small_print],
        notes=() if is_the_point else words,
        picture=entry.picture,
        footer=f"Price {entry.price:,}" if entry.price else "",
        icon=icon_for(entry, item.entry),
    )


def _ability_card(campaign: Campaign, item: Item[Any], owner: Profile | None) -> Card:
    ability: Ability = item.stats
    effects = [(f"{each.on} {each.when}".strip(), signed(each.by)) for each in ability.effects]
    badge = ("Cost", str(ability.cost)) if ability.cost != 1 else None
    return Card(item.label, ability.category.label, [Tiles(effects)], badge)


def _card_from_fields(campaign: Campaign, item: Item[Any], owner: Profile | None) -> Card:
    """The fields that the game adds to this kind of entry and, for a weapon, its row of the armour chart."""
    entry, system = item.stats, campaign.system
    fields = {
        info.title: getattr(entry, key)
        for key, info in type(entry).model_fields.items()
        if info.title and key not in Weapon.model_fields
    }
    qualities = [title.lower() for title, value in fields.items() if value is True]
    figures = [
        (title, value.label if isinstance(value, Word) else str(value))
        for title, value in fields.items()
        if isinstance(value, str | int) and not isinstance(value, bool)
    ]
    blocks: list[Block] = [Tiles(figures)]
    if isinstance(entry, Weapon):
        results = system.against_armour(campaign, item, system.chart_options(), owner)
        rows: list[Row] = [
            [Cell(armour.title, armour.examples), Cell(each.headline, ", ".join(each.details), each.severity)]
            for armour, each in zip(system.armour_columns(campaign), results, strict=True)
        ]
        blocks.append(Table(["Against armour", "A hit"], rows))
    return Card(item.label, dotted(capitalised(entry.noun), *qualities), blocks)
