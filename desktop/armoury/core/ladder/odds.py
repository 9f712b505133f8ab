"""An opposed attack roll on the ladder, and its exact odds."""

from functools import lru_cache, partial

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
    """With `fixed_defence`, the defence is a total already, and is not rolled."""
    rolls = Roll(FUDGE_DICE, attack), Roll(NO_DICE if fixed_defence else FUDGE_DICE, defence)
    return odds(lambda source: source.opposed(*rolls, partial(rolled_degree, least=least)))


def hit_chance(attack: int, defence: int, fixed_defence: bool = False) -> float:
    return 1 - degree_odds(attack, defence, fixed_defence).get(0, 0.0)
