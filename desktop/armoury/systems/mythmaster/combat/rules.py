"""Mythmaster's phases and turns, its list of actions, and what the GM can set and roll."""

from collections.abc import Mapping
from functools import partial
from types import MappingProxyType

from armoury.core.combat import basics
from armoury.core.combat.actions import Action
from armoury.core.combat.events import Fell, Unable
from armoury.core.combat.questions import Blank
from armoury.core.combat.rules import CombatRules, Procedure, as_listed, flags
from armoury.core.combat.scene import Scene
from armoury.core.combat.state import Fight
from armoury.core.explained import Explained
from armoury.systems.mythmaster.combat import gunnery
from armoury.systems.mythmaster.combat.attack import Attack, lose_health
from armoury.systems.mythmaster.combat.checks import TraitChecks
from armoury.systems.mythmaster.combat.effects import Bleed, Effect, check
from armoury.systems.mythmaster.combat.gm_harm import GmHarm
from armoury.systems.mythmaster.fighter import WHOLE_TURN, Fighter
from armoury.systems.mythmaster.options import Situation


class Rest(Action[Fighter]):
    name = "Rest"
    told = "{actor} rests."
    stamina = 2
    cost = WHOLE_TURN
    note = f"Restores {stamina} Stamina."

    def hindrance(self) -> str:
        return "Stamina is full" if self.actor.stamina >= self.actor.profile.character.stamina else ""

    def perform(self, scene: Scene[Fighter]) -> None:
        actor = self.actor
        actor.stamina = min(actor.stamina + self.stamina, actor.profile.character.stamina)

    @property
    def is_due(self) -> bool:
        return self.actor.must_rest


def _in_phases(players_first: bool, scene: Scene[Fighter]) -> None:
    fighters = scene.fight.fighters
    players_sides = {each.side for each in fighters if each.profile.character.player}
    fighters.sort(key=lambda each: ((each.side in players_sides) != players_first, each.side))


class Combat(CombatRules[Fighter]):
    fighter_type = Fighter
    fight_type = gunnery.Battle
    situation = Situation

    attack = Attack
    other_actions = (
        gunnery.Fire,
        gunnery.Haul,
        Effect,
        basics.StandUp,
        basics.FirstAid,
        Rest,
        *basics.HANDLING,
    )
    upkeep = (Rest, basics.StandUp)
    duties = (gunnery.Fire,)
    checks = TraitChecks()
    tactical = (Effect,)
    chores = (basics.FirstAid,)
    harm = GmHarm()
    orderings: Mapping[str, Procedure] = MappingProxyType(
        {
            "Players first": partial(_in_phases, True),
            "Players ambushed": partial(_in_phases, False),
            "As listed": as_listed,
        }
    )
    procedures = MappingProxyType(
        {"Place Artillery": gunnery.place_by_hand, "Change Artillery": gunnery.change_by_hand}
    )

    def stage(self, fight: Fight[Fighter]) -> str:
        return f"{super().stage(fight)} · phase: {fight.side_name(fight.actor.side)}"

    def remarks(self, fight: Fight[Fighter]) -> list[str]:
        return gunnery.battle_of(fight).remarks()

    def deploy(self, scene: Scene[Fighter], side: int, entry_id: str) -> None:
        gunnery.deploy(scene, side, entry_id)

    def start_round(self, scene: Scene[Fighter]) -> None:
        gunnery.battle_of(scene.fight).count_down()

    def start_turn(self, scene: Scene[Fighter], fighter: Fighter) -> bool:
        fighter.has_moved = fighter.has_exerted = False
        if fighter.bleeding and not fighter.dead:
            lose_health(scene, fighter, Explained.start(Bleed.each_turn), "bleeding")
        if fighter.fighting and fighter.health <= 0:
            fighter.fainted = not check(scene, fighter, fighter.stability.plus(fighter.health, "Health"))
            if fighter.fainted:
                scene.tell(Fell(fighter.id, "unconscious"))
        is_lost = fighter.stunned or fighter.serving
        if is_lost and fighter.fighting:
            fighter.has_moved = fighter.has_exerted = True
            scene.tell(Unable(fighter.id, "act", "Stunned" if fighter.stunned else "Working the piece"))
        fighter.stunned = fighter.serving = False
        return not is_lost

    def by_hand(self, fight: Fight[Fighter], fighter: Fighter) -> list[Blank]:
        return [
            Blank("health", "Health", fighter.health, -9999, 9999),
            Blank("stamina", "Stamina", fighter.stamina),
            *flags(fighter, prone="Prone", stunned="Stunned", bleeding="Bleeding", fainted="Unconscious"),
            *flags(fighter, has_moved="Basic action used", has_exerted="Stamina used this turn"),
        ]
