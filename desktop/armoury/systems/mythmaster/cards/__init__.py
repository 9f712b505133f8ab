"""Mythmaster on paper."""

from armoury.core.card import Look, Motif
from armoury.core.stationery import Stationery
from armoury.systems.mythmaster.cards import character, items, rules, screen, stat_block

STATIONERY = Stationery(
    look=Look(dark="#1f2f52", accent="#96701a", pale="#e9edf5", motif=Motif.HEXES),
    billing=stat_block.billing,
    stat_block=stat_block.stat_block,
    tracks=character.tracks,
    character_card=character.character_card,
    sheet=character.sheet,
    item_cards={"weapons": items.weapon_card, "armour": items.armour_card, "artillery": items.artillery_card},
    injury_table=screen.injury_table,
    rule_cards=rules.rule_cards,
    rules_for=rules.rules_for,
    screen=screen.screen,
)
