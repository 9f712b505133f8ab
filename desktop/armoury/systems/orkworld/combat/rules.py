"""Rounds and turns, and the actions that a fighter can choose from."""

from collections.abc import Iterator, Mapping
from functools import partial

from armoury.core.combat.handling import handling, riding, taking_up, unseat_riders, why_not_in_hand
from armoury.core.combat.rules import ATTACKS, Action, CombatRules, Move, Price
from armoury.core.combat.scene import Scene
from armoury.core.combat.state import Fight
from armoury.core.combat.turns import as_listed, by_roll
from armoury.core.items import Item
from armoury.core.source import Roll
from armoury.systems.orkworld.combat import cavalry, holds, on_foot
from armoury.systems.orkworld.combat.attacking import attack, size_up, why_not_attack
from armoury.systems.orkworld.combat.by_hand import blanks, check, set_by_hand
from armoury.systems.orkworld.combat.fighter import Fighter
from armoury.systems.orkworld.combat.maneuver import Moment
from armoury.systems.orkworld.combat.worth import worth
from armoury.systems.orkworld.injuries import cannot_hold, cannot_stand
from armoury.systems.orkworld.ladder import FUDGE_DICE
from armoury.systems.orkworld.matchup import NO_HANDS
from armoury.systems.orkworld.options import Situation
from armoury.systems.orkworld.records import Weapon


def _prowess(fighter: Fighter) -> Roll:
    return Roll.of(FUDGE_DICE, fighter.profile.attribute("Prowess"), fighter.name, fighter.id)


class Combat(CombatRules[Fighter]):
    fighter_type = Fighter
    situation = Situation

    worth = staticmethod(worth)
    by_hand = staticmethod(blanks)
    set_by_hand = staticmethod(set_by_hand)
    check = staticmethod(check)

    def orderings(self) -> Mapping[str, Move]:
        return {"As listed": as_listed, "By a Prowess roll": by_roll(_prowess)}

    def start_round(self, scene: Scene[Fighter]) -> None:
        for fighter in scene.fight.fighters:
            fighter.attacks_made = fighter.points_spent = fighter.defences = 0
            if fighter.bleeding:
                fighter.bleeding -= 1
                if not fighter.bleeding:
                    fighter.slain = True
                    scene.say(f"{fighter.name} has bled to death.", grave=True)

    def start_turn(self, scene: Scene[Fighter], fighter: Fighter) -> bool:
        fighter.done, fighter.defence_shifts = frozenset(), ()
        if fighter.pinned:
            scene.say(f"{fighter.name} is pinned, and cannot act.")
        return not fighter.pinned

    def end_turn(self, scene: Scene[Fighter], fighter: Fighter) -> None:
        fighter.stunned, fighter.rooted = False, max(0, fighter.rooted - 1)
        if fighter.holding and not fighter.done & {"tackle", "hold"}:
            holds.let_go(scene, fighter)
            holds.settle_holds(scene)

    def settle(self, scene: Scene[Fighter]) -> None:
        holds.settle_holds(scene)
        for rider in unseat_riders(scene, lambda each: each.fighting and not each.prone):
            rider.fallen = True
        for fighter in scene.fight.fighters:
            fighter.galloping &= fighter.mounted

    def attacks(
        self, fight: Fight[Fighter], target: Fighter, situation: Situation
    ) -> Iterator[Action[Fighter]]:
        actor = fight.actor
        profile, price = actor.profile, actor.price(attack=True)
        has_own = any(item.stats.natural or item.entry.id == profile.fist.id for item in profile.weapons)
        for item in profile.weapons if has_own else (*profile.weapons, profile.fist):
            matchup, ranged = size_up(actor, item, target, situation), item.stats.missile
            hindrance = why_not_attack(fight, target, ranged=ranged) or why_not_in_hand(actor, item)
            hindrance = hindrance if actor.can_use(item.stats) else NO_HANDS
            perform = partial(attack, matchup)
            yield Action(
                "attack",
                item.label,
                price,
                perform,
                target.id,
                ATTACKS,
                hindrance,
                matchup,
                weapon=item,
                ranged=ranged,
            )

    def other_actions(
        self, fight: Fight[Fighter], target: Fighter | None, situation: Situation
    ) -> Iterator[Action[Fighter]]:
        actor = fight.actor
        moment = Moment(fight, actor, target, situation)
        if actor.is_thraka:
            weapons = actor.melee_weapons()
            for weapon in weapons:
                for action in on_foot.with_weapon(moment, weapon):
                    action.label += f" with {weapon.label}" * (len(weapons) > 1)
                    yield action
            yield from (holds.tackle(moment), *on_foot.without_weapon(moment), cavalry.leap(moment))
            yield from cavalry.mounted(moment)
        yield from holds.keeping_hold(moment)
        yield from filter(None, [holds.standing_up(actor)])
        for ally in (each for each in fight.allies_of(actor) if each.bleeding):
            yield Action("first aid", f"Stop {ally.name}'s bleeding", actor.price(), _stop_bleeding, ally.id)
        by_hand_price = _hand_price(actor)
        if actor.profile.character.shield and not actor.has_shield and not cannot_hold(actor.injuries):
            yield Action("shield", "Take the shield in the other hand", by_hand_price, _swap_shield)
        yield from handling(actor, target, by_hand_price, _hand_price(actor, stooping=True), Price())
        if not (actor.fallen or cannot_stand(actor.injuries)):
            yield from riding(fight, actor.price())

    def upkeep(self, fight: Fight[Fighter]) -> Action[Fighter] | None:
        rising = holds.standing_up(fight.actor)
        return rising if rising and not rising.obstacle else None

    def readying(self, fight: Fight[Fighter], weapon: Item[Weapon]) -> Action[Fighter] | None:
        return taking_up(
            fight.actor, weapon, _hand_price(fight.actor), _hand_price(fight.actor, stooping=True)
        )


def _hand_price(actor: Fighter, *, stooping: bool = False) -> Price:
    price = actor.price()
    if cannot_hold(actor.injuries):
        return price._replace(obstacle=NO_HANDS)
    return (
        price._replace(obstacle="Galloping: slow down, or use Pick up")
        if stooping and actor.galloping
        else price
    )


def _stop_bleeding(scene: Scene[Fighter], actor: Fighter, ally: Fighter) -> None:
    ally.bleeding = 0
    scene.say(f"{actor.name} stops {ally.name}'s bleeding.")


def _swap_shield(scene: Scene[Fighter], actor: Fighter, _: Fighter) -> None:
    actor.shield_in_other_hand = not actor.shield_in_other_hand
    scene.say(f"{actor.name} takes the shield in the other hand.")
