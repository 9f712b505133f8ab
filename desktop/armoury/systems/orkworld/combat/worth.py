"""How promising each action is, in steps of injury that it should bring about or prevent."""

from dataclasses import replace

from armoury.core.combat.rules import Action
from armoury.core.combat.state import Fight
from armoury.systems.orkworld.combat.attacking import has_passed, size_up
from armoury.systems.orkworld.combat.fighter import Fighter
from armoury.systems.orkworld.options import Situation

_AS_THINGS_STAND = Situation()
_FIRST_AID = 0.01
"""Worth doing with a point that has no other use. An ally about to die is worth more than any attack."""
_BEFORE_ATTACKING = 10.0


def worth(fight: Fight[Fighter], action: Action[Fighter]) -> float:
    actor, target = fight.actor, fight.find(action.target)
    harm, chance = action.matchup.harm if action.matchup else 0.0, action.chance or 0.0
    if action.key == "fast turn":
        return (
            max((_best(actor, foe) for foe in fight.foes_of(actor) if has_passed(fight, foe)), default=0)
            / 2
            * (actor.points > 1)
        )
    if not target:
        return 0.0
    if action.key == "first aid":
        return _BEFORE_ATTACKING if target.bleeding <= 1 else _FIRST_AID
    if target.side == actor.side or not target.fighting:
        return 0.0
    match action.key:
        case "attack" | "ride 'em down!" | "knock 'em off!":
            return harm
        case "zha (charge)":
            return 0.0 if actor.engaged and not actor.mounted else harm
        case "mighty blow":
            return harm - _exposure(fight, replace(actor, done=actor.done | {"mighty blow"}))
        case "fake 'em":
            return _BEFORE_ATTACKING * (
                0 < actor.attacks < actor.points and not target.helpless and _best(actor, target) > 0
            )
        case "trip foe":
            return chance * _opening(fight, target, replace(target, fallen=True))
        case "disarm" | "shield barge" | "shield punch":
            return chance * _best(target, actor) / 2
        case "hold":
            return chance * _opening(fight, replace(target, fallen=False, pinned=False), target)
    return 0.0


def _best(attacker: Fighter, defender: Fighter) -> float:
    return max(size_up(attacker, item, defender, _AS_THINGS_STAND).harm for item in attacker.melee_weapons())


def _exposure(fight: Fight[Fighter], exposed: Fighter) -> float:
    """The further harm that the acting fighter should take in that state, if the foes spread out."""
    actor = fight.actor
    friends = 1 + sum(each.fighting and not each.is_mount for each in fight.allies_of(actor))
    extra = sum(
        foe.profile.attacks * (_best(foe, exposed) - _best(foe, actor)) for foe in fight.foes_of(actor)
    )
    return extra / friends


def _opening(fight: Fight[Fighter], before: Fighter, after: Fighter) -> float:
    """The further harm that allies should do to a foe in the second state, and that the foe should not."""
    allies = [each for each in fight.allies_of(fight.actor) if each.fighting and not each.is_mount]
    gains = [each.profile.attacks * (_best(each, after) - _best(each, before)) for each in allies]
    return max(gains, default=0.0) + (_best(before, fight.actor) - _best(after, fight.actor)) / 2
