"""Orkworld on paper."""

from functools import partial

from armoury.core.card_set import CardSet
from armoury.core.combat.actions import cards_of, kit_of
from armoury.core.look import Border, Look, regular
from armoury.systems.orkworld.cards import character, items, screen
from armoury.systems.orkworld.combat.rules import MANEUVERS

_HALF_A_SPEAR = ((0.025, -0.46), (0.025, 0.14), (0.09, 0.24), (0, 0.5))
_SPEAR = [*_HALF_A_SPEAR, *((-x, y) for x, y in reversed(_HALF_A_SPEAR))]
_CROSSED_SPEARS_ON_A_SHIELD = Look(
    dark="#2c3b26",
    accent="#a8431f",
    pale="#efecdc",
    border=Border(rules=(), zigzag=True),
    portrait=[(-0.7, -1), (0.7, -1), (1, -0.7), (1, 0.7), (0.7, 1), (-0.7, 1), (-1, 0.7), (-1, -0.7)],
    emblem=[[regular(28, 1 if n % 2 else 0.76)[n] for n in range(28)]],
    cut_from_emblem=[[(side * (x + y), x - y) for x, y in _SPEAR] for side in (-1, 1)],
)

CARDS = CardSet(
    look=_CROSSED_SPEARS_ON_A_SHIELD,
    attacks=character.attacks,
    attack_lines=character.attack_lines,
    item_cards={"weapons": items.weapon_card, "armour": items.armour_card},
    injury_table=screen.injury_table,
    rule_cards=partial(cards_of, MANEUVERS),
    rules_for=partial(kit_of, MANEUVERS),
    screen=screen.screen,
)
