"""Mythmaster on paper."""

from armoury.core.card_set import CardSet
from armoury.core.look import Border, Look, regular
from armoury.systems.mythmaster.cards import character, items, rules, screen

_HEXES = Look(
    dark="#1f2f52",
    accent="#96701a",
    pale="#e9edf5",
    border=Border(
        rules=((0.1, 0.2), (0.62, 0.07)),
        studs=[regular(6, radius, x, 0.3) for x, radius in ((-1.6, 0.5), (0, 0.75), (1.6, 0.5))],
    ),
    portrait=regular(6),
    emblem=[regular(6, 0.36, x, y) for y, x in [(0, 0), *regular(6, 0.68)]],
)

CARDS = CardSet(
    look=_HEXES,
    attacks=character.attacks,
    attack_lines=character.attack_lines,
    item_cards={"weapons": items.weapon_card, "armour": items.armour_card, "artillery": items.artillery_card},
    injury_table=screen.injury_table,
    rule_cards=rules.rule_cards,
    rules_for=rules.rules_for,
    screen=screen.screen,
)
