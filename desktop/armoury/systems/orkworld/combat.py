"""Rounds, and the actions that a fighter can choose from."""

from collections.abc import Iterator
from functools import partial

from armoury.core.fight import Action, CombatRules, Fight
from armoury.core.items import Item
from armoury.core.scene import Scene
from armoury.core.source import Roll
from armoury.systems.orkworld.attack import attack
from armoury.systems.orkworld.fighter import Fighter
from armoury.systems.orkworld.injuries import cannot_hold
from armoury.systems.orkworld.ladder import FUDGE_DICE
from armoury.systems.orkworld.matchup import NO_HANDS, Matchup
from armoury.systems.orkworld.options import Situation
from armoury.systems.orkworld.profile import Profile
from armoury.systems.orkworld.records import Weapon


class Combat(CombatRules[Fighter]):
    order_roll = "Prowess"

    def enter(self, profile: Profile, name: str, side: int, is_copy: bool) -> Fighter:
        return Fighter(
            name=name,
            side=side,
            profile=profile,
            is_copy=is_copy,
            injuries=profile.character.injuries,
            in_hand=frozenset(item.id for item in profile.in_hand),
            dead=profile.character.is_dead,
        )

    def roll_for_order(self, scene: Scene, fighter: Fighter) -> int:
        return scene.total(Roll.of(FUDGE_DICE, fighter.profile.attribute("Prowess"), fighter.name))

    def start_round(self, scene: Scene, fighter: Fighter) -> None:
        fighter.attacks, fighter.pool, fighter.defences = fighter.profile.attacks, fighter.profile.pool, 0
        if fighter.bleeding is not None:
            fighter.bleeding -= 1
            if not fighter.bleeding:
                fighter.dead, fighter.bleeding = True, None
                scene.say(f"{fighter.name} has bled to death.", grave=True)

    def actions(
        self, fight: Fight[Fighter], target: Fighter | None, situation: Situation
    ) -> list[Action[Fighter]]:
        attacks = _attacks(fight.actor, target, situation) if target else ()
        return [*attacks, *_rearming(fight.actor), *_first_aid(fight)]


def _attacks(actor: Fighter, target: Fighter, situation: Situation) -> Iterator[Action[Fighter]]:
    profile = actor.profile
    weapons = list(profile.weapons)
    armed_by_nature = any(item.stats.natural or item.entry.id == profile.fist.id for item in weapons)
    if not armed_by_nature:
        weapons.append(profile.fist)
    for item in weapons:
        defence = target.defence(item.stats)
        odds = Matchup.of(profile, item, target.profile, situation, defence, actor.injuries, target.injuries)
        cost = "1 attack, 1 point" if actor.is_thraka else "the attack"
        obstacle = _why_no_attack(actor, item, target)
        yield Action(item.label, cost, target.name, partial(attack, odds), obstacle, odds)


def _why_no_attack(actor: Fighter, item: Item[Weapon], target: Fighter) -> str:
    if not target.fighting:
        return f"{target.name} is out of the fight"
    if cannot_hold(actor.injuries) and not item.stats.natural:
        return NO_HANDS
    if item.id in actor.on_ground:
        return "On the ground: pick it up first"
    if item.id not in actor.in_hand and item is not actor.profile.fist:
        return "Stowed: draw it first"
    if not actor.attacks:
        return "No attacks left this round"
    return _why_no_action(actor)


def _rearming(actor: Fighter) -> Iterator[Action[Fighter]]:
    for item in actor.profile.weapons:
        if item.id not in actor.in_hand:
            label = f"{'Pick up' if item.id in actor.on_ground else 'Draw'} {item.label}"
            obstacle = (
                NO_HANDS if cannot_hold(actor.injuries) and not item.stats.natural else _why_no_action(actor)
            )
            yield Action(label, _action_cost(actor), actor.name, partial(_take_up, item), obstacle)


def _take_up(item: Item[Weapon], scene: Scene, actor: Fighter, _: Fighter) -> None:
    _spend_action(actor)
    scene.say(f"{actor.name} {'picks up' if item.id in actor.on_ground else 'draws'} {item.label}.")
    actor.in_hand |= {item.id}
    actor.on_ground -= {item.id}


def _first_aid(fight: Fight[Fighter]) -> Iterator[Action[Fighter]]:
    actor = fight.actor
    for ally in fight.fighters:
        if ally.side == actor.side and ally.bleeding is not None:
            label = f"Stop {ally.name}'s bleeding"
            yield Action(label, _action_cost(actor), ally.name, _stop_bleeding, _why_no_action(actor))


def _stop_bleeding(scene: Scene, actor: Fighter, ally: Fighter) -> None:
    _spend_action(actor)
    ally.bleeding = None
    scene.say(f"{actor.name} stops {ally.name}'s bleeding.")


def _action_cost(actor: Fighter) -> str:
    return "1 point" if actor.is_thraka else "the attack"


def _why_no_action(actor: Fighter) -> str:
    if actor.is_thraka:
        return "" if actor.pool else "No points left this round"
    return "" if actor.attacks else "Already acted this round"


def _spend_action(actor: Fighter) -> None:
    if actor.is_thraka:
        actor.pool -= 1
    else:
        actor.attacks -= 1
