"""An opposed attack roll on the ladder, and its exact odds."""

from functools import cache, lru_cache

from armoury.core.dice import NO_DICE
from armoury.core.ladder import FUDGE_DICE, POOR
from armoury.core.odds import odds
from armoury.core.source import Roll


def rolled_degree(attack: int, defence: int, least: int = POOR) -> int:
    """By how much the attack's total wins, or 0 if it loses or falls short of the `least`."""
    return attack - defence if attack > defence and attack >= least else 0


@lru_cache(maxsize=4096)
def degree_odds(
    attack: int, defence: int, fixed_defence: bool = False, least: int = POOR
) -> dict[int, float]:
    """The chance of each `rolled_degree`. With `fixed_defence`, the defence is a total, and is not rolled."""
    lead, most = attack - defence, FUDGE_DICE.count
    table = _dice_ahead(max(-most, min(least - attack, most + 1)), fixed_defence)
    hits = {lead + ahead: chance for ahead, chance in table if lead + ahead > 0}
    if (miss := 1 - sum(hits.values())) > 1e-12:  # Rounding in the sum can leave a certainty a hair off 1.
        hits[0] = miss
    return hits


@cache
def _dice_ahead(least: int, fixed_defence: bool) -> list[tuple[int, float]]:
    """By how much the attacker's dice can be ahead while showing the `least` or more, with each chance."""
    rolls = Roll(FUDGE_DICE), Roll(NO_DICE if fixed_defence else FUDGE_DICE)
    ahead = odds(lambda source: source.opposed(*rolls, lambda ours, theirs: (ours >= least, ours - theirs)))
    return [(by, chance) for (is_enough, by), chance in ahead.items() if is_enough]


def hit_chance(attack: int, defence: int, fixed_defence: bool = False) -> float:
    return 1 - degree_odds(attack, defence, fixed_defence).get(0, 0.0)
