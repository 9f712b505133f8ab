"""How promising each action is, in the harm that it should add to the turn."""

from dataclasses import replace

from armoury.core.combat.rules import Action
from armoury.core.combat.state import Fight
from armoury.systems.primal_dawn.combat.attacking import size_up
from armoury.systems.primal_dawn.combat.fighter import Fighter
from armoury.systems.primal_dawn.options import Circumstances
from armoury.systems.primal_dawn.records import WEAPON_SKILLS
from armoury.systems.primal_dawn.tables import HINDERS

_AS_THINGS_STAND = Circumstances()
_BEFORE_ATTACKING = 10.0
"""Puts first what a spare point can do for the attack that follows."""


def worth(fight: Fight[Fighter], action: Action[Fighter]) -> float:
    actor, target, chance = fight.actor, fight.find(action.target), action.chance or 0.0
    if action.key == "escape":
        return chance / 10
    if action.key in ("aim", "reload"):
        return 0.01
    if not target or target.side == actor.side or not target.fighting:
        return 0.0
    if action.matchup:
        return action.matchup.harm * (1 + target.wounds / 4)
    if action.key not in HINDERS or (action.key == "Screen" and chance < 0.6):
        return 0.0
    results = HINDERS[action.key].results
    if "Vulnerable" in results and not target.vulnerable:
        costs = [WEAPON_SKILLS[each.role][1] for each in actor.melee_weapons()]
        has_spare_point = any(cost <= actor.points and actor.points % cost for cost in costs)
        gain = _best(actor, replace(target, prone=True)) - _best(actor, target)
        return chance * (_BEFORE_ATTACKING if has_spare_point and gain else 0.1 + gain)
    return chance / 10 if "Distracted" in results and not target.distracted else 0.0


def _best(attacker: Fighter, defender: Fighter) -> float:
    return max(
        (size_up(attacker, each, defender, _AS_THINGS_STAND).harm for each in attacker.melee_weapons()),
        default=0.0,
    )
