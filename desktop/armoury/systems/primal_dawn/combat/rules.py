"""Primal Dawn's rounds and turns, its list of actions, and what the GM can set and roll."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import Any

from armoury.core.campaign import Campaign
from armoury.core.card import Card, Paragraph, Tiles
from armoury.core.combat import basics
from armoury.core.combat.actions import Action
from armoury.core.combat.events import Ceased
from armoury.core.combat.questions import Blank
from armoury.core.combat.rules import CombatRules, Procedure, as_listed, by_roll, flags
from armoury.core.combat.scene import Scene
from armoury.core.combat.state import Fight
from armoury.core.source import Roll
from armoury.core.wording import signed
from armoury.systems.primal_dawn.combat.attack import Attack, Charge, Grapple, LetGo, Melee, release, tire
from armoury.systems.primal_dawn.combat.checks import TraitChecks
from armoury.systems.primal_dawn.combat.gm_harm import GmHarm
from armoury.systems.primal_dawn.combat.hinders import HINDERS, Escape
from armoury.systems.primal_dawn.fighter import ONE_POINT, Fighter, Hindered, Hindrance
from armoury.systems.primal_dawn.matchup import AIM_BONUS
from armoury.systems.primal_dawn.options import Circumstances, HouseRules
from armoury.systems.primal_dawn.records import Role

ROUNDS_TO_TIRE = 5
_HELD_BY_NO_ONE = "the GM"


class Recover(basics.Gamble[Fighter]):
    name = "Recover"
    cost = ONE_POINT

    @classmethod
    def is_offered(cls, actor: Fighter) -> bool:
        return actor.shaken

    @property
    def _roll(self) -> Roll:
        return self.actor.roll(self.actor.profile.recovery, "tries to Recover", self.situation.modifier)

    def hindrance(self) -> str:
        return "Once a turn" if self.actor.tried_to_recover else ""

    def degree(self, scene: Scene[Fighter]) -> int:
        self.actor.tried_to_recover = True
        return scene.band(self._roll, (self.actor.profile.rules.standard_difficulty,))

    def succeed(self, scene: Scene[Fighter], degree: int) -> None:
        self.actor.shaken = False
        scene.tell(Ceased(self.actor.id, "Shaken"))

    @property
    def chance(self) -> float:
        roll = self._roll
        return roll.dice.at_least(self.actor.profile.rules.standard_difficulty - roll.modifier)

    @classmethod
    def cards(cls, campaign: Campaign) -> list[Card]:
        standard = campaign.rules_as(HouseRules).standard_difficulty
        blocks = (
            Tiles([("keep the higher", "Will & Vigor"), ("to reach", str(standard))]),
            Paragraph("You are Shaken. Once a turn.", "When"),
            Paragraph("You are no longer Shaken, and can attack and hinder again.", "Success"),
        )
        return [Card(cls.name, "Action", blocks, cls.cost.badge)]


class Aim(Action[Fighter]):
    name = "Aim"
    told = "{actor} takes aim."
    cost = ONE_POINT
    note = f"{signed(AIM_BONUS)} on your next Ranged attack."

    @classmethod
    def is_offered(cls, actor: Fighter) -> bool:
        return any(each.role is Role.RANGED for each in actor.profile.usable(actor.hands))

    def hindrance(self) -> str:
        return "Already aiming" if self.actor.aiming else ""

    def perform(self, scene: Scene[Fighter]) -> None:
        self.actor.aiming = True

    @classmethod
    def cards(cls, campaign: Campaign) -> list[Card]:
        blocks = Tiles([("next Ranged attack", signed(AIM_BONUS))]), Paragraph("Aiming twice adds no more.")
        return [Card(cls.name, "Action", blocks, cls.cost.badge)]

    @classmethod
    def suits(cls, profile: Any) -> bool:
        return any(each.role is Role.RANGED for each in profile.wielded)


def _agility(fighter: Fighter) -> Roll:
    return fighter.roll(fighter.profile.pool("Agility"), "hurries")


class Combat(CombatRules[Fighter]):
    fighter_type = Fighter
    fight_type = Melee
    situation = Circumstances

    attack = Attack
    other_actions = (Charge, Grapple, *HINDERS, Recover, Escape, basics.StandUp, Aim, LetGo, *basics.HANDLING)
    upkeep = (Recover, basics.StandUp)
    checks = TraitChecks()
    tactical = (Charge, Grapple, *HINDERS, Aim)
    chores = (basics.Reload, Escape)
    harm = GmHarm()
    orderings: Mapping[str, Procedure] = MappingProxyType(
        {"As listed": as_listed, "By an Agility roll": by_roll(_agility)}
    )

    def start_round(self, scene: Scene[Fighter]) -> None:
        fight = scene.fight
        if fight.round > 1 and (fight.round - 1) % ROUNDS_TO_TIRE == 0:
            for fighter in [each for each in fight.fighters if each.fighting]:
                tire(scene, fighter, f"{ROUNDS_TO_TIRE} rounds of fighting")

    def start_turn(self, scene: Scene[Fighter], fighter: Fighter) -> bool:
        fighter.points_spent, fighter.points_owed = fighter.points_owed, 0
        fighter.tried_to_recover = fighter.stopped = False
        return True

    def end_turn(self, scene: Scene[Fighter], fighter: Fighter) -> None:
        fight = scene.fight
        for other in [each for each in fight.fighters if each.hindered] if fighter.hinders_tried else ():
            other.hindered = tuple(
                each for each in other.hindered if each.by != fighter.id or each.until_round > fight.round
            )

    def settle(self, scene: Scene[Fighter]) -> None:
        fight = scene.fight
        involved = [each for each in fight.fighters if each.grappled_by or each.holds]
        for fighter in involved:
            holder = fight.find(fighter.grappled_by)
            if fighter.grappled_by not in ("", _HELD_BY_NO_ONE) and not (holder and holder.fighting):
                release(scene, fighter)
        for fighter in fight.fighters if fight.departed or fight.absent else ():
            fighter.hindered = tuple(each for each in fighter.hindered if not each.by or fight.find(each.by))
        holders = [each.grappled_by for each in involved if each.grappled_by]
        for fighter in (*involved, *filter(None, map(fight.find, holders))):
            fighter.holds = holders.count(fighter.id)

    def by_hand(self, fight: Fight[Fighter], fighter: Fighter) -> list[Blank]:
        return [
            Blank("wounds", "Wounds", fighter.wounds, high=99),
            Blank("fatigue", "Fatigue", fighter.fatigue, high=99),
            Blank("points", "Action points", fighter.points, high=99),
            *(Blank(each, each, fighter.is_hindered(each)) for each in Hindrance),
            Blank("entangled", "Entangled", bool(fighter.grappled_by)),
            *flags(
                fighter,
                shaken="Shaken",
                prone="Prone",
                aiming="Aiming",
                bound="Bound",
                busy="Fighting someone",
            ),
        ]

    def set_by_hand(self, scene: Scene[Fighter], fighter: Fighter, key: str, value: Any) -> None:
        if isinstance(key, Hindrance):
            others = tuple(each for each in fighter.hindered if each.condition is not key)
            fighter.hindered = (*others, Hindered(key, "")) if value else others
        elif key != "entangled":
            super().set_by_hand(scene, fighter, key, value)
        elif not value:
            fighter.grappled_by, fighter.bound = "", False
        if value and key in ("entangled", "bound"):
            fighter.grappled_by = fighter.grappled_by or _HELD_BY_NO_ONE
