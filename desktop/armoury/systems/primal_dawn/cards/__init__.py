"""Primal Dawn on paper."""

from armoury.core.card import Look, Motif
from armoury.core.stationery import Stationery
from armoury.systems.primal_dawn.cards import character, items, rules, screen, stat_block

STATIONERY = Stationery(
    look=Look(dark="#46231c", accent="#c2561a", pale="#f8ebdc", motif=Motif.SUNRISE),
    billing=stat_block.billing,
    stat_block=stat_block.stat_block,
    tracks=character.tracks,
    character_card=character.character_card,
    sheet=character.sheet,
    item_cards={"weapons": items.weapon_card, "armour": items.armour_card},
    injury_table=screen.injury_table,
    rule_cards=rules.rule_cards,
    rules_for=rules.rules_for,
    screen=screen.screen,
)
