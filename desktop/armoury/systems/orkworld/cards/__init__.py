"""Orkworld on paper."""

from armoury.core.card import Look, Motif
from armoury.core.stationery import Stationery
from armoury.systems.orkworld.cards import character, items, rules, screen, stat_block

STATIONERY = Stationery(
    look=Look(dark="#2c3b26", accent="#a8431f", pale="#efecdc", motif=Motif.TEETH),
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
