"""Orkworld on paper."""

from functools import partial

from armoury.core.card_set import CardSet
from armoury.core.combat.actions import cards_of, kit_of
from armoury.core.look import Look
from armoury.systems.orkworld.cards import items, screen
from armoury.systems.orkworld.combat.rules import MANEUVERS

_TEETH = (0, 0.25), (0.5, 1)
_OCTAGON = (-0.6, -1), (0.6, -1), (1, -0.6), (1, 0.6), (0.6, 1), (-0.6, 1), (-1, 0.6), (-1, -0.6)

CARDS = CardSet(
    look=Look("#2c3b26", "#a8431f", "#efecdc", "orc-head", _TEETH, _OCTAGON),
    weapon=items.weapon_figures,
    against_foes=items.against_foes,
    attack_lines=items.attack_lines,
    item_cards={"weapons": items.weapon_card, "armour": items.armour_card},
    injury_table=screen.injury_table,
    rule_cards=partial(cards_of, MANEUVERS),
    rules_for=partial(kit_of, MANEUVERS),
    screen=screen.screen,
)
