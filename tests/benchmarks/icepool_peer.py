"""Each game's attack, stated directly in icepool: the peer that the benchmark times us against.

Aces stop at depth 5 here, so this is for timing. Tests that check odds need a greater depth.
"""

from itertools import product

import icepool

FUDGE, TWO_D10 = 4 @ icepool.Die([-1, 0, 1]), 2 @ icepool.d(10)
ACE = {n: icepool.d(n).explode(depth=5) for n in (4, 6, 8, 10, 12)}


def orkworld(attack, defence, bonus):
    where = icepool.map(
        lambda a, d: 0 if a <= d or a < -2 else min((a - d + 1) // 2, 3), FUDGE + attack, FUDGE + defence
    )
    return where, (icepool.d(8) + bonus).map(lambda total: sum(total >= start for start in (3, 7, 9)))


def mythmaster(attack, defence):
    return icepool.map(
        lambda a, d: a != 2 and ((a == 20), a + attack) > ((d == 20) - (d == 2), d + defence),
        TWO_D10,
        TWO_D10,
    )


def primal_dawn(attribute, skill, difficulty, weapon, toughness):
    def wounds(total):
        return 0 if total < toughness else min(1 + (total - toughness) // 4, 4)

    attack = icepool.highest(ACE[attribute], ACE[skill]).map(
        lambda total: (total >= difficulty) + (total >= difficulty + 4)
    )
    damage = ACE[attribute] + ACE[weapon]
    return attack.map({0: -1, 1: damage.map(wounds), 2: (damage + ACE[6]).map(wounds)})


def fudge(attack, defence, factor, least=-2):
    """The level of the wound, from 0 for none, or -1 for a miss."""

    def wound(a, d):
        if a <= d or a < least:
            return -1
        if a - d == 1:
            return (factor >= 0) + (factor >= 5)
        return sum(a - d + factor >= start for start in (1, 3, 5, 7, 9))

    return icepool.map(wound, FUDGE + attack, FUDGE + defence)


CASES = {
    "orkworld": (orkworld, list(product(range(-3, 5), range(-3, 5), (0, 1, 3)))),
    "mythmaster": (mythmaster, list(product(range(8, 22), range(8, 22)))),
    "primal-dawn": (primal_dawn, list(product((4, 8, 12), (4, 8), (4, 6, 8), (4, 8), (5, 7, 9)))),
    "fudge": (fudge, list(product(range(-3, 5), range(-3, 5), (-1, 2, 5)))),
}
