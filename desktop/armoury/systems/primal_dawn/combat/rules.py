"""Rounds and action points, and the actions that a fighter can choose from."""

from collections.abc import Iterator, Mapping
from functools import lru_cache, partial

from armoury.core.acing import AcingDice
from armoury.core.combat.handling import handling, riding, taking_up, unseat_riders, why_not_in_hand
from armoury.core.combat.rules import ATTACKS, Action, CombatRules, Move, Price
from armoury.core.combat.scene import Scene
from armoury.core.combat.state import Fight
from armoury.core.combat.turns import as_listed, by_roll
from armoury.core.items import Item
from armoury.core.wording import signed
from armoury.systems.primal_dawn.combat import attacking, hindering
from armoury.systems.primal_dawn.combat.by_hand import HELD_BY_NO_ONE, blanks, check, set_by_hand
from armoury.systems.primal_dawn.combat.fighter import Fighter
from armoury.systems.primal_dawn.combat.worth import worth
from armoury.systems.primal_dawn.notation import Trait
from armoury.systems.primal_dawn.options import Circumstances
from armoury.systems.primal_dawn.profile import Pool
from armoury.systems.primal_dawn.records import WEAPON_SKILLS, Role, Weapon
from armoury.systems.primal_dawn.tables import AIM_BONUS, ROUNDS_TO_TIRE


class Combat(CombatRules[Fighter]):
    fighter_type = Fighter
    situation = Circumstances

    worth = staticmethod(worth)
    by_hand = staticmethod(blanks)
    set_by_hand = staticmethod(set_by_hand)
    check = staticmethod(check)

    def orderings(self) -> Mapping[str, Move]:
        return {
            "As listed": as_listed,
            "By an Agility roll": by_roll(
                lambda fighter: fighter.roll(fighter.profile.pool("Agility"), "hurries")
            ),
        }

    def start_round(self, scene: Scene[Fighter]) -> None:
        fight = scene.fight
        if fight.round > 1 and (fight.round - 1) % ROUNDS_TO_TIRE == 0:
            scene.say(f"After {ROUNDS_TO_TIRE} more rounds, everyone takes a level of fatigue.", grave=True)
            for fighter in [each for each in fight.fighters if each.fighting]:
                attacking.tire(scene, fighter)

    def start_turn(self, scene: Scene[Fighter], fighter: Fighter) -> bool:
        fighter.points_spent, fighter.tried_to_recover = 0, False
        return True

    def end_turn(self, scene: Scene[Fighter], fighter: Fighter) -> None:
        for other in (each for each in scene.fight.fighters if each.hindered):
            other.hindered = tuple(
                each
                for each in other.hindered
                if each.by != fighter.id or each.until_round > scene.fight.round
            )

    def settle(self, scene: Scene[Fighter]) -> None:
        fight = scene.fight
        for fighter in fight.fighters:
            if fighter.grappled_by not in ("", HELD_BY_NO_ONE):
                holder = fight.find(fighter.grappled_by)
                if not (holder and holder.fighting):
                    _release(scene, fighter, fighter)
            if fighter.hindered:
                fighter.hindered = tuple(
                    each for each in fighter.hindered if not each.by or fight.find(each.by)
                )
        for rider in unseat_riders(scene, lambda each: each.fighting and not each.prone):
            rider.prone = True

    def attacks(
        self, fight: Fight[Fighter], target: Fighter, situation: Circumstances
    ) -> Iterator[Action[Fighter]]:
        actor = fight.actor
        for weapon in actor.profile.wielded_in_a_fight:
            matchup, item = attacking.size_up(actor, weapon, target, situation), weapon.item
            hindrance = (
                "Shaken"
                if actor.shaken
                else why_not_in_hand(actor, item) or "Reload first" * (item.id in actor.unloaded)
            )
            yield Action(
                "attack",
                item.label,
                actor.price(WEAPON_SKILLS[weapon.role][1]),
                partial(attacking.attack, matchup),
                target.id,
                ATTACKS,
                hindrance if target.fighting else f"{target.name} is out of the fight",
                matchup,
                weapon=item,
                ranged=weapon.role is Role.RANGED,
            )

    def other_actions(
        self, fight: Fight[Fighter], target: Fighter | None, situation: Circumstances
    ) -> Iterator[Action[Fighter]]:
        actor, modifier = fight.actor, situation.modifier
        if target:
            yield _grappling(actor, target, situation)
            yield from hindering.hinders(fight, target, modifier)
        yield from filter(
            None, (_recovering(actor, modifier), hindering.escape(fight, modifier), _standing(actor))
        )
        yield from filter(None, (_reloading(actor, item) for item in actor.held()))
        if any(actor.profile.wield(item).role is Role.RANGED for item in actor.held()):
            note = f"{signed(AIM_BONUS)} on your next Ranged attack."
            yield Action(
                "aim", "Aim", actor.price(), _aim, hindrance="Already aiming" * actor.aiming, note=note
            )
        for held in (each for each in fight.fighters if each.grappled_by == actor.id):
            yield Action("let go", f"Let go of {held.name}", Price(), _release, held.id)
        stuck = "Entangled" if actor.grappled_by else "Prone" * actor.prone
        yield Action("move", "Move", Price() if actor.mounted else actor.price(), _move, hindrance=stuck)
        yield from handling(actor, target, actor.price(), actor.price(), Price())
        if not stuck:
            yield from riding(fight, actor.price())

    def upkeep(self, fight: Fight[Fighter]) -> Action[Fighter] | None:
        actor = fight.actor
        action = _recovering(actor, 0) if actor.shaken and not actor.tried_to_recover else _standing(actor)
        return action if action and not action.obstacle else None

    def readying(self, fight: Fight[Fighter], weapon: Item[Weapon]) -> Action[Fighter] | None:
        actor = fight.actor
        return taking_up(actor, weapon, actor.price(), actor.price()) or _reloading(actor, weapon)


def _grappling(actor: Fighter, target: Fighter, situation: Circumstances) -> Action[Fighter]:
    matchup = attacking.size_up(actor, actor.profile.wield(actor.profile.bare_hands), target, situation)
    return Action(
        "grapple",
        "Grapple",
        actor.price(WEAPON_SKILLS[Role.UNARMED][1]),
        partial(attacking.grapple, matchup),
        target.id,
        ATTACKS,
        "Shaken" if actor.shaken else "" if target.fighting else f"{target.name} is out of the fight",
        chance=matchup.hit,
        explained_by=matchup,
        note="No damage. A hit leaves the foe Entangled (Distracted, and unable to move), "
        "and a Raise also Vulnerable.",
    )


@lru_cache(maxsize=256)
def _recovery_pool(will: Trait, vigor: Trait) -> Pool:
    return Pool(AcingDice((will.die, vigor.die), highest=True), f"Will {will} & Vigor {vigor}")


def _recovering(actor: Fighter, modifier: int) -> Action[Fighter] | None:
    if not actor.shaken:
        return None
    character = actor.profile.character
    pool = _recovery_pool(character.attribute("Will"), character.attribute("Vigor"))
    roll, difficulty = actor.roll(pool, "tries to Recover", modifier), actor.profile.rules.standard_difficulty

    def recover(scene: Scene[Fighter], fighter: Fighter, _: Fighter) -> None:
        fighter.tried_to_recover, fighter.shaken = True, not scene.band(roll, (difficulty,))
        scene.say(f"{fighter.name} {'is still Shaken' if fighter.shaken else 'recovers'}.")

    chance = roll.dice.at_least(difficulty - roll.modifier)
    return Action(
        "recover",
        "Recover",
        actor.price(),
        recover,
        hindrance="Once a turn" * actor.tried_to_recover,
        chance=chance,
    )


def _reloading(actor: Fighter, item: Item[Weapon]) -> Action[Fighter] | None:
    """A reload that costs more than is left can be paid over several turns."""
    needed = actor.unloaded.get(item.id)
    if not needed:
        return None
    paid = max(1, min(needed, actor.points))

    def reload(scene: Scene[Fighter], fighter: Fighter, _: Fighter) -> None:
        fighter.unloaded = {
            id_: left for id_, left in {**fighter.unloaded, item.id: needed - paid}.items() if left
        }
        scene.say(f"{fighter.name} {'reloads' if paid == needed else 'works on reloading'} {item.label}.")

    label = f"Reload {item.label}" + (f" ({paid} of {needed})" if paid < needed else "")
    return Action("reload", label, actor.price(paid), reload, weapon=item)


def _standing(actor: Fighter) -> Action[Fighter] | None:
    return Action("stand", "Stand up", actor.price(), _stand) if actor.prone else None


def _stand(scene: Scene[Fighter], actor: Fighter, _: Fighter) -> None:
    actor.prone = False
    scene.say(f"{actor.name} stands up.")


def _aim(scene: Scene[Fighter], actor: Fighter, _: Fighter) -> None:
    actor.aiming = True
    scene.say(f"{actor.name} takes aim.")


def _move(scene: Scene[Fighter], actor: Fighter, _: Fighter) -> None:
    scene.say(f"{actor.name} moves.")


def _release(scene: Scene[Fighter], _: Fighter, held: Fighter) -> None:
    held.grappled_by, held.bound = "", False
    scene.say(f"{held.name} is no longer held.")
