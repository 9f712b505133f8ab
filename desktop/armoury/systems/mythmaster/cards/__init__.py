"""Mythmaster on paper."""

from armoury.core.card_set import CardSet
from armoury.core.look import Look, regular
from armoury.systems.mythmaster.cards import items, rules, screen, weapons

_BATTLEMENTS = (0, 0.4), (0.25, 0.4), (0.25, 1), (0.75, 1), (0.75, 0.4)

CARDS = CardSet(
    look=Look("#1f2f52", "#8a6512", "#e9edf5", "swords-emblem", _BATTLEMENTS, regular(6)),
    weapon=weapons.weapon_figures,
    against_foes=weapons.against_foes,
    defences=weapons.defences,
    attack_lines=weapons.attack_lines,
    item_cards={
        "weapons": weapons.weapon_card,
        "armour": items.armour_card,
        "artillery": items.artillery_card,
    },
    injury_table=screen.injury_table,
    rule_cards=rules.rule_cards,
    rules_for=rules.rules_for,
    screen=screen.screen,
)
