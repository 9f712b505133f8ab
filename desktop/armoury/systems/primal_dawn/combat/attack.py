"""Attacks and grapples, and what damage does."""

from collections.abc import Iterable, Mapping
from typing import Any

from armoury.core.acing import AcingDice
from armoury.core.campaign import Campaign
from armoury.core.card import Card, Cell, Paragraph, Row, Table
from armoury.core.combat.actions import Action, Command
from armoury.core.combat.basics import WeaponAttack, why_not_take_hold
from armoury.core.combat.costs import FREE, Cost
from armoury.core.combat.events import Became, Ceased, Fell, Hit, Injured, Missed, Unharmed
from armoury.core.combat.questions import Offer
from armoury.core.combat.scene import Scene
from armoury.core.combat.space import MELEE, Reach
from armoury.core.combat.state import Fight
from armoury.core.dice import NO_DICE
from armoury.core.explained import Explained
from armoury.core.items import Item
from armoury.core.source import Roll
from armoury.core.wording import counted, percent
from armoury.systems.primal_dawn.fighter import ACTION_POINTS, Fighter, Points
from armoury.systems.primal_dawn.lasting import DUE
from armoury.systems.primal_dawn.matchup import MOUNTED_CHARGE, Matchup, modifiers_on
from armoury.systems.primal_dawn.options import Circumstances, HouseRules
from armoury.systems.primal_dawn.records import WEAPON_SKILLS, Attacks, Modifier, Role, Weapon
from armoury.systems.primal_dawn.rolls import (
    HIT,
    RAISE,
    RAISE_STEP,
    Harm,
    roll_damage,
    roll_to_hit,
    with_bonus_die,
)

WOUNDS_THAT_LAST = (3, 5)
ESCAPE_COST = Points(3)
_AS_THINGS_STAND = Circumstances()
_RAISE_DIE = with_bonus_die(AcingDice(()))
_COSTS = {role: Points(points) for role, (_, points) in WEAPON_SKILLS.items()}


class Attack(WeaponAttack[Fighter]):
    def __init__(self, fight: Fight[Fighter], command: Command, situation: Any) -> None:
        super().__init__(fight, command, situation)
        self.weapon = self.actor.weapon(command.using)
        self.wielded = wielded = self.actor.profile.wield(self.weapon)
        self.hands_needed, self.is_ranged = wielded.hands, wielded.role is Role.RANGED

    @property
    def cost(self) -> Cost:
        return _COSTS[self.wielded.role]

    def size_up(self) -> Matchup:
        return Matchup(self.actor, self.wielded, self.target, self.situation, self.approach.shot)

    @property
    def _charges(self) -> list[Modifier]:
        """The chosen modifiers that are for riders."""
        chosen = modifiers_on(self.actor.profile, self.wielded, self.situation)
        return [each for each in chosen if each.mounted]

    @property
    def reach(self) -> Reach | None:
        if self.is_ranged:
            return Reach(self.wielded.item.stats.furthest)
        return MELEE._replace(run_up=Charge.run_up) if self.situation.using and self._charges else MELEE

    def why_not_strike(self) -> str:
        if self.situation.using and not self.actor.mounted and (charges := self._charges):
            return f"{charges[0].name} needs a mount"
        return why_not_engage(self)

    def perform(self, scene: Scene[Fighter]) -> None:
        actor, target, blow, weapon = self.actor, self.target, self.blow, self.wielded
        if self.is_ranged:
            actor.aiming = False
            self.loose(is_thrown=weapon.item.stats.thrown, reload=weapon.item.stats.reload)
        purpose = f"{actor.name} attacks ({weapon.pool.origin}) against {blow.difficulty.why()}"
        then = (("Damage", weapon.damage_dice), ("Raise", _RAISE_DIE)) if self.does_damage else ()
        roll = Roll.of(weapon.pool.dice, blow.attack, purpose, actor.id, then)
        if result := roll_to_hit(scene, roll, blow.difficulty.value):
            scene.tell(Hit(actor.id, target.id, bonus="a Raise" if result == RAISE else ""))
            self.land(scene, is_raised=result == RAISE)
            return
        scene.tell(Missed(actor.id, target.id))
        if weapon.role is Role.UNARMED and not weapon.item.stats.natural and target.guard.parries:
            blades = [each for each in target.melee_weapons() if each.item.stats.sharp]
            if blades and target.fighting:
                blade = max(blades, key=lambda each: sum(die.sides for die in each.damage_dice.dice))
                cut = Command(_Cut, target.id, actor.id, blade.item.id)
                cut.within(self.fight, self.situation).play(scene)

    def land(self, scene: Scene[Fighter], *, is_raised: bool) -> None:
        actor, bonus = self.actor, self.blow.damage_bonus
        if is_raised:
            bonus = bonus.plus(scene.total(Roll(_RAISE_DIE, purpose="For the Raise", by=actor.id)), "Raise")
        damage(scene, actor, self.target, self.wielded.damage_dice, bonus)

    @classmethod
    def cards(cls, campaign: Campaign) -> list[Card]:
        rows: list[Row] = [
            [role.label, attribute, Cell(str(cost), strong=True)]
            for role, (attribute, cost) in WEAPON_SKILLS.items()
        ]
        standard = campaign.rules_as(HouseRules).standard_difficulty
        blocks = (
            Table(["Skill", "With", "AP"], rows),
            Paragraph("Roll both dice and keep the higher. Every die aces."),
            Paragraph(f"The higher of Dodge and Parry; for Ranged, {standard}.", "Difficulty"),
            Paragraph(f"Hit by {RAISE_STEP} or more to add one d6 to the damage.", "Raise"),
        )
        return [Card(cls.name, "", blocks)]


class Charge(Attack):
    """A melee attack with the armoury's modifier for riders."""

    name = "Charge"
    told = "{actor} charges {target} with {thing}."
    run_up = 3

    def __init__(self, fight: Fight[Fighter], command: Command, situation: Any) -> None:
        super().__init__(fight, command, situation)
        using = (*situation.using, _for_riders(self.actor))
        self.situation = situation.model_copy(update={"using": using})

    @classmethod
    def weapons_for(cls, actor: Fighter) -> list[Item[Weapon]]:
        return [each.item for each in actor.melee_weapons()] if actor.mounted else []

    @property
    def label(self) -> str:
        return f"{self.name} with {self.thing}"


def _for_riders(fighter: Fighter) -> str:
    usable = (each for each in fighter.profile.modifiers.values() if each.attacks is not Attacks.RANGED)
    return next((each for each in usable if each.mounted and not each.retired), MOUNTED_CHARGE).name


class _FreeAttack(Attack):
    cost = FREE
    reach = None


def offer_free_attack(scene: Scene[Fighter], striker: Fighter, foe: Fighter, prompt: str) -> bool:
    """Out of turn, with any melee weapon. False if it is not made."""

    def describe(attack: Action[Fighter] | None) -> Offer:
        if not attack:
            return Offer("Let it go")
        return Offer(f"Attack with {attack.thing}", f"{percent(attack.chance or 0)} to hit")

    if striker.shaken or not striker.fighting:
        return False
    ids = [each.item.id for each in striker.melee_weapons()] or [striker.profile.bare_hands.id]
    attacks = [
        Command(_FreeAttack, striker.id, foe.id, id_).within(scene.fight, _AS_THINGS_STAND) for id_ in ids
    ]
    attacks.sort(key=lambda each: -each.progress)
    if chosen := scene.choose(striker, prompt, [*attacks, None], describe, topic="free attack"):
        chosen.play(scene)
    return bool(chosen)


class Melee(Fight[Fighter]):
    """A fight with opportunity attacks."""

    provokes = "Each foe who is left or passed may make an opportunity attack."

    def parting_blow(self, scene: Scene[Fighter], foe: Fighter, mover: Fighter) -> bool:
        if foe.points_owed >= ACTION_POINTS:
            return False
        first = len(scene.events)
        if offer_free_attack(scene, foe, mover, f"{mover.name} is leaving {foe.name}'s reach"):
            foe.points_owed += 1
        mover.stopped = any(
            isinstance(each, Injured) and each.who == mover.id and each.state for each in scene.events[first:]
        )
        return mover.stopped or not mover.fighting


class _Cut(Action[Fighter]):
    """What a sharp weapon does when it parries bare hands."""

    name = "Cut"
    told = "{target} is parried by the edge of {actor}'s {thing}."

    @property
    def thing(self) -> str:
        return self.actor.weapon(self.command.using).label

    def perform(self, scene: Scene[Fighter]) -> None:
        blade = self.actor.profile.wield(self.actor.weapon(self.command.using))
        damage(scene, self.actor, self.target, blade.damage_dice, blade.damage_bonus)


class Grapple(Attack):
    name = label = "Grapple"
    told = "{actor} grapples {target}."
    does_damage = False
    lasts = 2
    on_a_hit = "They are Entangled: Distracted, and unable to move."
    on_a_raise = "They are Bound: Vulnerable as well."
    note = f"No damage. Hit: {on_a_hit} Raise: {on_a_raise}"

    @classmethod
    def weapons_for(cls, actor: Fighter) -> list[Item[Weapon]]:
        return [actor.profile.bare_hands]

    def hindrance(self) -> str:
        has_hold = self.target.grappled_by == self.actor.id
        return super().hindrance() or ("" if has_hold else why_not_take_hold(self.actor))

    def land(self, scene: Scene[Fighter], *, is_raised: bool) -> None:
        self.succeed(scene, RAISE if is_raised else HIT)

    def successes(self) -> Mapping[int, float]:
        return {HIT: self.blow.hit - self.blow.raised, RAISE: self.blow.raised}

    def succeed(self, scene: Scene[Fighter], degree: int) -> None:
        target = self.target
        target.grappled_by, target.bound = self.actor.id, target.bound or degree == RAISE
        scene.tell(Became(target.id, "Bound" if target.bound else "Entangled"))

    @classmethod
    def cards(cls, campaign: Campaign) -> list[Card]:
        blocks = (
            Paragraph("With a free hand, make an Unarmed attack, for no damage."),
            Paragraph(cls.on_a_hit, "Hit"),
            Paragraph(cls.on_a_raise, "Raise"),
            Paragraph(f"A Strength contest, for {ESCAPE_COST.points} AP.", "Escape"),
        )
        return [Card(cls.name, "Action", blocks, _COSTS[Role.UNARMED].badge)]


class LetGo(Action[Fighter]):
    name = "Let go"

    @classmethod
    def commands(cls, fight: Fight[Fighter], actor: Fighter, target: Fighter | None) -> Iterable[Command]:
        return [Command(cls, actor.id, each.id) for each in fight.fighters if each.grappled_by == actor.id]

    def perform(self, scene: Scene[Fighter]) -> None:
        release(scene, self.target)

    @property
    def label(self) -> str:
        return f"{self.name} of {self.target.name}"


def why_not_engage(action: Action[Any]) -> str:
    """What rules out every attack and Hinder on this target."""
    if not action.target.fighting:
        return f"{action.target.name} is out of the fight"
    return "Shaken" if action.actor.shaken else ""


def release(scene: Scene[Fighter], held: Fighter) -> None:
    held.grappled_by, held.bound = "", False
    scene.tell(Ceased(held.id, "held"))


def damage(
    scene: Scene[Fighter], striker: Fighter, victim: Fighter, dice: AcingDice, bonus: Explained
) -> None:
    toughness = victim.profile.toughness.value
    roll = Roll.of(dice if dice.dice else NO_DICE, bonus, f"Damage against Toughness {toughness}", striker.id)
    suffer(scene, victim, roll_damage(scene, roll, toughness, victim.shaken))


def suffer(scene: Scene[Fighter], victim: Fighter, harm: Harm) -> None:
    if harm.tires:
        tire(scene, victim, "being hit while Shaken")
    elif harm.shakes:
        before = victim.wounds
        victim.shaken, victim.wounds = True, before + harm.wounds
        loss = counted(harm.wounds, "wound") if harm.wounds else ""
        scene.tell(Injured(victim.id, harm.outcome, "Shaken", loss=loss))
        endured = min(victim.wounds, victim.profile.character.endures)
        causes = [f"wound number {each}" for each in WOUNDS_THAT_LAST if before < each <= endured]
        _take_stock(scene, victim, causes)
    else:
        scene.tell(Unharmed(victim.id, harm.outcome))


def tire(scene: Scene[Fighter], fighter: Fighter, cause: str) -> None:
    fighter.fatigue_taken += 1
    scene.tell(Injured(fighter.id, "fatigue", loss="a level of fatigue", cause=cause))
    _take_stock(scene, fighter, [])


def _take_stock(scene: Scene[Fighter], fighter: Fighter, causes: list[str]) -> None:
    """After harm to someone who was fighting: whether they are out, and any lasting Injuries that are due."""
    if not fighter.fighting:
        scene.tell(Fell(fighter.id, "incapacitated"))
        causes = [*causes, "incapacitation"]
    if not causes:
        return
    scene.tell(Became(fighter.id, f"due {counted(len(causes), 'lasting Injury', 'lasting Injuries')}"))
    if not fighter.number:  # A numbered copy has no sheet to keep one on.
        fighter.lasting += tuple(f"{DUE} for {each}" for each in causes)
