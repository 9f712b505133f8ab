"""Phases and turns, and the actions that a fighter can choose from."""

from collections.abc import Iterator, Mapping
from functools import partial

from armoury.core.combat.handling import handling, riding, taking_up, unseat_riders, why_not_in_hand
from armoury.core.combat.rules import ATTACKS, Action, CombatRules, Move, Price
from armoury.core.combat.scene import Scene
from armoury.core.combat.state import Fight
from armoury.core.combat.turns import as_listed
from armoury.core.items import Item
from armoury.core.source import Roll
from armoury.systems.mythmaster.combat import attacking, gunnery, siting
from armoury.systems.mythmaster.combat.by_hand import blanks, check, set_by_hand
from armoury.systems.mythmaster.combat.fighter import BLEEDING, Battle, Fighter
from armoury.systems.mythmaster.combat.worth import worth
from armoury.systems.mythmaster.entries import Kind, Weapon
from armoury.systems.mythmaster.matchup import Matchup
from armoury.systems.mythmaster.options import Situation
from armoury.systems.mythmaster.rolls import REST_STAMINA, TWO_D10, passes_check


def _in_phases(players_first: bool, scene: Scene[Fighter]) -> None:
    fighters = scene.fight.fighters
    players_sides = {each.side for each in fighters if each.profile.character.player}
    fighters.sort(key=lambda each: ((each.side in players_sides) != players_first, each.side))


class Combat(CombatRules[Fighter]):
    fighter_type = Fighter
    fight_type = Battle
    situation = Situation

    worth = staticmethod(worth)
    by_hand = staticmethod(blanks)
    set_by_hand = staticmethod(set_by_hand)
    check = staticmethod(check)
    deploy = staticmethod(siting.deploy)
    remarks = staticmethod(gunnery.remarks)
    salvo = staticmethod(gunnery.salvo)
    start_round = staticmethod(gunnery.count_down)

    def orderings(self) -> Mapping[str, Move]:
        return {
            "Players first": partial(_in_phases, True),
            "Players ambushed": partial(_in_phases, False),
            "As listed": as_listed,
        }

    def commands(self) -> Mapping[str, Move]:
        return {"Place Artillery": siting.place_by_hand, "Change Artillery": siting.change_by_hand}

    def stage(self, fight: Fight[Fighter]) -> str:
        return f"{super().stage(fight)} · phase: {fight.side_name(fight.actor.side)}"

    def start_turn(self, scene: Scene[Fighter], fighter: Fighter) -> bool:
        fighter.has_moved = fighter.has_exerted = False
        if fighter.bleeding and not fighter.dead:
            scene.say(f"{fighter.name} bleeds.")
            attacking.lose_health(scene, fighter, BLEEDING)
        if fighter.health <= 0 and fighter.fighting:
            level = fighter.stability.plus(fighter.health, "Health")
            fighter.fainted = not passes_check(
                scene, Roll.of(TWO_D10, level, f"{fighter.name}'s 21C", fighter.id)
            )
            scene.say(
                f"{fighter.name} {'falls unconscious' if fighter.fainted else 'stays up'}.",
                grave=fighter.fainted,
            )
        loss = "is stunned, and loses the turn" if fighter.stunned else "works the piece" * fighter.serving
        fighter.stunned = fighter.serving = False
        if loss and fighter.fighting:
            fighter.has_moved = fighter.has_exerted = True
            scene.say(f"{fighter.name} {loss}.")
        return not loss

    def settle(self, scene: Scene[Fighter]) -> None:
        for rider in unseat_riders(scene, lambda each: each.fighting and not each.prone):
            rider.prone = True

    def attacks(
        self, fight: Fight[Fighter], target: Fighter, situation: Situation
    ) -> Iterator[Action[Fighter]]:
        actor = fight.actor
        profile, plain, aimed = actor.profile, actor.combat_price(), actor.aimed_price()
        for strike in profile.strikes_in_a_fight:
            matchup = attacking.size_up(actor, strike, target, situation.modifier)
            yield Action(
                "attack",
                strike.title,
                aimed if strike.kind is Kind.READY else plain,
                partial(attacking.attack, matchup, None),
                target.id,
                ATTACKS,
                f"{target.name} is dead" if target.dead else why_not_in_hand(actor, strike.weapon),
                matchup,
                # A distance is asked for again with each shot, so an old one warns but does not forbid.
                note=attacking.range_problem(strike, actor.distances.get(target.id, 0), actor.nearest_enemy)
                if strike.hexes
                else "",
                weapon=strike.weapon,
                ranged=strike.kind.is_ranged,
            )

    def other_actions(
        self, fight: Fight[Fighter], target: Fighter | None, situation: Situation
    ) -> Iterator[Action[Fighter]]:
        actor = fight.actor
        yield from gunnery.actions(fight, target, situation.modifier)
        if target:
            yield from _effects(list(self.attacks(fight, target, situation)))
        yield from filter(None, [_standing(actor)])
        for patient in (each for each in (actor, *fight.allies_of(actor)) if each.bleeding and not each.dead):
            yield Action("first aid", f"Bind {patient.name}'s wound", actor.combat_price(), _bind, patient.id)
        yield Action(
            "move",
            "Move",
            actor.basic_price(),
            _move,
            hindrance="Prone" * actor.prone,
            note=f"Move {actor.profile.move:g}.",
        )
        yield _resting(actor)
        yield from handling(actor, target, actor.basic_price(), actor.combat_price(), Price())
        if not actor.prone:
            yield from riding(fight, actor.basic_price())

    def upkeep(self, fight: Fight[Fighter]) -> Action[Fighter] | None:
        actor = fight.actor
        action = _resting(actor) if actor.must_rest else _standing(actor)
        return action if action and not action.obstacle else None

    def readying(self, fight: Fight[Fighter], weapon: Item[Weapon]) -> Action[Fighter] | None:
        return taking_up(fight.actor, weapon, fight.actor.basic_price(), fight.actor.combat_price())


def _effects(attacks: list[Action[Fighter]]) -> Iterator[Action[Fighter]]:
    """Each attack again, for its weapon's effect. Of Fast and Strong, only the surer is worth listing."""
    surest: dict[tuple[str, str], tuple[Action[Fighter], Matchup]] = {}
    for action in attacks:
        matchup = action.matchup
        if isinstance(matchup, Matchup) and matchup.strike.weapon.stats.effect:
            key = matchup.weapon.id, matchup.title if action.ranged else "melee"
            if key not in surest or matchup.hit > surest[key][1].hit:
                surest[key] = action, matchup
    for action, matchup in surest.values():
        effect = matchup.strike.weapon.stats.effect or ""
        yield Action(
            f"effect {effect}",
            f"{effect.capitalize()} with {action.label}",
            action.price,
            partial(attacking.attack, matchup, effect),
            action.target,
            "Effects, in place of damage",
            action.hindrance,
            chance=matchup.hit,
            note=action.note,
            explained_by=matchup,
            weapon=action.weapon,
            ranged=action.ranged,
        )


def _standing(actor: Fighter) -> Action[Fighter] | None:
    return Action("stand", "Stand up", actor.basic_price(), _stand) if actor.prone else None


def _resting(actor: Fighter) -> Action[Fighter]:
    price = Price("the turn", "Takes the whole turn" * (actor.has_moved or actor.has_exerted))
    hindrance = "Stamina is full" * (actor.stamina >= actor.profile.character.stamina)
    return Action("rest", "Rest", price, _rest, hindrance=hindrance, note=f"Restores {REST_STAMINA} Stamina.")


def _stand(scene: Scene[Fighter], actor: Fighter, _: Fighter) -> None:
    actor.prone = False
    scene.say(f"{actor.name} stands up.")


def _rest(scene: Scene[Fighter], actor: Fighter, _: Fighter) -> None:
    character = actor.profile.character
    actor.has_moved = actor.has_exerted = True
    actor.stamina_spent = character.stamina_left - min(actor.stamina + REST_STAMINA, character.stamina)
    scene.say(f"{actor.name} rests, and has {actor.stamina} Stamina.")


def _move(scene: Scene[Fighter], actor: Fighter, _: Fighter) -> None:
    scene.say(f"{actor.name} moves.")


def _bind(scene: Scene[Fighter], actor: Fighter, patient: Fighter) -> None:
    patient.bleeding = False
    scene.say(f"{actor.name} binds {patient.name}'s wound.")
