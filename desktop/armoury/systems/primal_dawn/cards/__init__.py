"""Primal Dawn on paper."""

from armoury.core.card_set import CardSet
from armoury.core.look import Look
from armoury.systems.primal_dawn.cards import items, rules, screen

_TORN = (0, 0.3), (0.2, 0.9), (0.35, 0.45), (0.6, 0.7), (0.8, 0.35)

CARDS = CardSet(
    look=Look("#46231c", "#b44c12", "#f8ebdc", "sunrise", _TORN),
    weapon=items.weapon_figures,
    against_foes=items.against_foes,
    attack_lines=items.attack_lines,
    item_cards={"weapons": items.weapon_card, "armour": items.armour_card},
    injury_table=screen.injury_table,
    rule_cards=rules.rule_cards,
    rules_for=rules.rules_for,
    screen=screen.screen,
)
