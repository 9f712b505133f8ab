"""How promising each action is, in points of Health that it should take or save."""

from armoury.core.combat.rules import Action
from armoury.core.combat.state import Fight
from armoury.systems.mythmaster.combat.attacking import size_up
from armoury.systems.mythmaster.combat.fighter import Fighter
from armoury.systems.mythmaster.entries import BLEED, DISARM, SLAM, STUN
from armoury.systems.mythmaster.rolls import check_chance

_TURNS_OF_BLEEDING = 4


def worth(fight: Fight[Fighter], action: Action[Fighter]) -> float:
    actor, target, chance = fight.actor, fight.find(action.target), action.chance or 0.0
    if not target:
        return 0.0
    if action.key == "first aid":
        return float(_TURNS_OF_BLEEDING) / 2 if target.fighting else 0.01
    if target.side == actor.side or not target.fighting:
        return 0.0
    if action.ranged and action.note:
        return 0.0  # The distances as last typed forbid it.
    if action.matchup:
        # The same damage is worth more against someone who is nearer to falling.
        urgency = 1 + target.damage / target.profile.character.health
        return action.matchup.harm * max(1.0, urgency)
    effect = action.key.removeprefix("effect ")
    if effect == BLEED and not target.bleeding:
        return chance * (1 - check_chance(target.stability.value)) * _TURNS_OF_BLEEDING
    if (effect == STUN and not target.stunned) or (effect == DISARM and target.droppable()):
        return chance * _danger(target, actor)
    return chance * _danger(target, actor) / 8 if effect == SLAM and not target.prone else 0.0


def _danger(foe: Fighter, victim: Fighter) -> float:
    held = foe.held()
    strikes = (each for each in foe.profile.strikes if each.weapon in held)
    return max((size_up(foe, strike, victim, 0).harm for strike in strikes), default=0.0)
