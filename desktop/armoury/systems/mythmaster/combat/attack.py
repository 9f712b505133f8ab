"""The four kinds of attack, the roll against a defence, and damage."""

from collections.abc import Iterable
from typing import Any

from armoury.core.campaign import Campaign
from armoury.core.card import Card, Paragraph, Tiles
from armoury.core.combat.actions import Command
from armoury.core.combat.basics import WeaponAttack
from armoury.core.combat.costs import Cost
from armoury.core.combat.events import Fell, Hit, Injured, Missed, Rolled, RolledNatural, Unharmed
from armoury.core.combat.questions import Offer
from armoury.core.combat.scene import Scene
from armoury.core.combat.space import MELEE, Reach
from armoury.core.combat.state import Fight
from armoury.core.explained import Explained
from armoury.core.source import Roll
from armoury.core.wording import percent
from armoury.systems.mythmaster.entries import Kind, Role
from armoury.systems.mythmaster.fighter import AIMED_ACTION, COMBAT_ACTION, STAMINA_COST, Fighter
from armoury.systems.mythmaster.matchup import Matchup, Ranking, after_protection, wins_ties
from armoury.systems.mythmaster.options import HouseRules
from armoury.systems.mythmaster.profile import Defence, Strike
from armoury.systems.mythmaster.rolls import CATASTROPHE, CRITICAL, TWO_D10, by_quality, quality

STAMINA_BADGE = ("Stamina", str(STAMINA_COST))
_NATURALS = {CATASTROPHE: "catastrophe", CRITICAL: "critical"}


class Attack(WeaponAttack[Fighter]):
    """The command's `way` is the place of a line in the attacker's combat table."""

    @classmethod
    def commands(cls, fight: Fight[Fighter], actor: Fighter, target: Fighter | None) -> Iterable[Command]:
        strikes = enumerate(actor.profile.strikes_in_a_fight)
        return [Command(cls, actor.id, target.id, each.weapon.id, way) for way, each in strikes if target]

    def __init__(self, fight: Fight[Fighter], command: Command, situation: Any) -> None:
        super().__init__(fight, command, situation)
        self.strike = strike = self.find_strike()
        self.weapon, self.hands_needed, self.is_ranged = strike.weapon, strike.hands, bool(strike.hexes)

    def find_strike(self) -> Strike:
        return self.actor.laden.strikes_in_a_fight[self.command.way]

    @property
    def cost(self) -> Cost:
        return AIMED_ACTION if self.strike.kind is Kind.READY else COMBAT_ACTION

    def size_up(self) -> Matchup:
        return Matchup(self.actor, self.strike, self.target, self.situation, self.approach.shot)

    @property
    def reach(self) -> Reach:
        hexes = self.strike.hexes
        return Reach(hexes[1], clear=hexes[0]) if hexes else MELEE

    def perform(self, scene: Scene[Fighter]) -> None:
        actor, target, blow, strike = self.actor, self.target, self.blow, self.strike
        if strike.hexes:
            self.loose(is_thrown=actor.profile.role_of(strike.use.skill) is Role.THROWN)
        defence = choose_defence(scene, target, strike.kind, blow.defences)
        rolled = roll(scene, actor, "attacks", blow.attack, trained=strike.trained) if defence else None
        if hits(scene, actor, rolled, target, defence, trained=strike.trained):
            self.land(scene)

    def land(self, scene: Scene[Fighter]) -> None:
        harm(scene, self.target, self.blow.strike.damage)

    @property
    def thing(self) -> str:
        return self.strike.title

    @classmethod
    def cards(cls, campaign: Campaign) -> list[Card]:
        return [_card(kind, campaign.rules_as(HouseRules)) for kind in (Kind.FAST, Kind.SNAP)]


def card_title(kind: Kind) -> str:
    return "Ranged Attack" if kind.is_ranged else "Melee Attack"


def damage_rule(rules: HouseRules) -> Paragraph:
    return Paragraph(
        f"The attack's own, plus your bonus, plus 1 for each full {rules.skill_damage_step} of skill over "
        f"{rules.skill_damage_from}, less their Protection.",
        "Damage",
    )


def _card(kind: Kind, rules: HouseRules) -> Card:
    when = "No enemy is at the weapon's minimum range or closer." if kind.is_ranged else "You are in melee."
    if kind.is_ranged:
        when += " For Ready, spend this turn's basic action aiming."
    against = "Their Dodge, or a Block with a shield." if kind.is_ranged else "Their Dodge or Block."
    blocks = (
        Tiles([("plus the attack's own adjustment", "2d10 + weapon skill")]),
        Paragraph(when, "When"),
        Paragraph(against, "Against"),
        damage_rule(rules),
    )
    return Card(
        card_title(kind), "Snap or Ready" if kind.is_ranged else "Fast or Strong", blocks, STAMINA_BADGE
    )


def choose_defence(scene: Scene[Fighter], defender: Fighter, kind: Kind, defences: Ranking) -> Defence | None:
    """None for someone who is unconscious."""

    def describe(ranked: tuple[Defence, float]) -> Offer:
        (name, level, *_), chance = ranked
        return Offer(f"{name}: {level.value}", f"{percent(1 - chance)} to stop it", name)

    if not defences:
        return None
    prompt = f"{defender.name} meets the {kind.label} Attack with…"
    return scene.choose(defender, prompt, defences, describe, routine=True, topic="defence")[0]


def roll(scene: Scene[Fighter], fighter: Fighter, verb: str, level: Explained, *, trained: bool) -> Rolled:
    rolled = scene.roll(Roll.of(TWO_D10, level, f"{fighter.name} {verb}", fighter.id))
    if natural := _NATURALS.get(quality(rolled.throw.total, trained)):
        scene.tell(RolledNatural(fighter.id, natural))
    return rolled


def hits(
    scene: Scene[Fighter],
    attacker: Fighter,
    attack: Rolled | None,
    defender: Fighter,
    defence: Defence | None,
    *,
    trained: bool,
) -> bool:
    """Roll the defence against an attack that has been rolled. Someone with no defence is always hit."""
    is_hit: bool | None = True
    if attack and defence:
        rolled = roll(scene, defender, f"defends ({defence.name})", defence.roll, trained=defence.trained)
        is_hit = by_quality(attack.throw.total, trained, rolled.throw.total, defence.trained)
        if is_hit is None:
            is_hit = attack.total + wins_ties(attacker.profile, defender.profile) > rolled.total
    scene.tell((Hit if is_hit else Missed)(attacker.id, defender.id))
    return bool(is_hit)


def harm(scene: Scene[Fighter], fighter: Fighter, damage: Explained) -> None:
    through = after_protection(damage, fighter.profile.protection.value)
    if through.value:
        lose_health(scene, fighter, through)
    else:
        scene.tell(Unharmed(fighter.id, "absorbed", through.working()))


def lose_health(scene: Scene[Fighter], fighter: Fighter, amount: Explained, cause: str = "") -> None:
    was_fighting = fighter.fighting
    fighter.damage += amount.value
    loss, left = f"{amount.value} damage", f"{fighter.health} Health"
    scene.tell(Injured(fighter.id, "damage", loss=loss, working=amount, cause=cause, left=left))
    if fighter.dead:
        scene.tell(Fell(fighter.id, "dead", is_dead=True))
    elif was_fighting and not fighter.fighting:
        scene.tell(Fell(fighter.id, "unconscious"))
