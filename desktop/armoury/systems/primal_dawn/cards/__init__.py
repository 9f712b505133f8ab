"""Primal Dawn on paper."""

from math import cos, pi, sin

from armoury.core.card_set import CardSet
from armoury.core.look import CIRCLE, Border, Look
from armoury.systems.primal_dawn.cards import character, items, rules, screen

_SUN = [(x, y) for x, y in CIRCLE if y < 0.01]
_RAY = (0.74, -0.1), (1.3, 0), (0.74, 0.1)
_RAYS = [
    [(far * cos(ray * pi / 8 + aside), 0.5 - far * sin(ray * pi / 8 + aside)) for far, aside in _RAY]
    for ray in range(1, 8)
]
_SUNRISE = Look(
    dark="#46231c",
    accent="#c2561a",
    pale="#f8ebdc",
    border=Border(
        rules=((0.2, 0.4), (0.62, 0.2), (0.92, 0.1)),
        studs=[[(1.5 * x, 1.5 * y + 0.03) for x, y in _SUN]],
        studs_at_the_end=True,
    ),
    emblem=[[(0.62 * x, 0.62 * y + 0.5) for x, y in _SUN], *_RAYS],
)

CARDS = CardSet(
    look=_SUNRISE,
    attacks=character.attacks,
    attack_lines=character.attack_lines,
    item_cards={"weapons": items.weapon_card, "armour": items.armour_card},
    injury_table=screen.injury_table,
    rule_cards=rules.rule_cards,
    rules_for=rules.rules_for,
    screen=screen.screen,
)
