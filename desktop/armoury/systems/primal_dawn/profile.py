"""A character's statistics, each with its reasons."""

from __future__ import annotations

import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from armoury.core import profile
from armoury.core.acing import AcingDice, AcingDie
from armoury.core.campaign import Campaign
from armoury.core.explained import NOTHING, Explained
from armoury.core.hands import SHIELD, Hands
from armoury.core.items import Item
from armoury.core.profile import Concern
from armoury.core.records import ATTACK, DAMAGE, DEFENCE, PROTECTION
from armoury.core.remembering import Lookup, lazy, remembered
from armoury.core.wording import counted, fold
from armoury.systems.primal_dawn.lasting import DOWN_A_DIE
from armoury.systems.primal_dawn.notation import Damage, Trait
from armoury.systems.primal_dawn.options import HouseRules
from armoury.systems.primal_dawn.records import (
    ARMED_MELEE,
    USUAL_ATTRIBUTE,
    WEAPON_SKILLS,
    Armour,
    Character,
    Modifier,
    Role,
    Skill,
    Weapon,
)

_BASE_DEFENCE = 2
_FISTS = Weapon(id="weapon-fists", name="Fists", skill="Unarmed", damage=Damage(strength=True))


class Pool(NamedTuple):
    """An attribute die and a skill die, of which the higher counts."""

    dice: AcingDice
    origin: str
    bonus: Explained
    """From effects on either trait."""


class Wielded(NamedTuple):
    """A weapon in this character's hands."""

    item: Item[Weapon]
    role: Role
    pool: Pool
    attack_bonus: Explained
    damage_dice: AcingDice
    damage_bonus: Explained
    hands: int

    @property
    def damage(self) -> str:
        return damage_text(self.damage_dice, self.damage_bonus.value)


class Guard(NamedTuple):
    """How a character stands against melee, given what they hold."""

    difficulty: Explained
    parries: bool
    weapons: Sequence[Wielded]
    """Those that give reach."""
    defenceless: bool


def damage_text(dice: AcingDice, bonus: int) -> str:
    return f"{dice.name}{bonus:+d}" if bonus and dice.dice else dice.name if dice.dice else str(bonus)


def damage_roll(weapon: Weapon, role: Role, strength: Trait) -> tuple[AcingDice, Explained]:
    adds_strength = weapon.damage.strength or role is not Role.RANGED
    sides = (strength.sides, *weapon.damage.sides) if adds_strength else weapon.damage.sides
    bonus = NOTHING.plus(weapon.damage.flat, "weapon").plus(strength.bonus * adds_strength, "Strength")
    return AcingDice(tuple(map(AcingDie, sides))), bonus


def weapon_role(skills: Mapping[str, Skill], weapon: Weapon) -> Role:
    """A skill that counts as no weapon skill is treated as Light Melee."""
    role = (skills.get(weapon.skill) or Skill(name=weapon.skill)).role
    return role if role in WEAPON_SKILLS else Role.LIGHT_MELEE


def derived_toughness(vigor: Trait) -> Explained:
    return Explained.start(_BASE_DEFENCE).plus(vigor.half, f"half of Vigor {vigor}")


@dataclass(kw_only=True, eq=False)
class Profile(profile.Profile):
    fist = _FISTS

    character: Character
    weapons: Sequence[Item[Weapon]]
    bare_hands: Item[Weapon]
    armour: Armour | None
    rules: HouseRules
    skill_list: Mapping[str, Skill]
    modifiers: Mapping[str, Modifier]
    """By folded name."""

    def __post_init__(self) -> None:
        """A fight asks for these at every step."""
        super().__post_init__()
        endures = -math.inf if self.character.dead else self.character.endures
        self.wounds_to_spare = endures - self.character.wounds
        self.fatigue_to_spare = endures - self.character.fatigue

    @classmethod
    def from_the_campaign(cls, campaign: Campaign) -> dict[str, Any]:
        modifiers = {fold(each.name): each for each in campaign.of(Modifier).values()}
        return super().from_the_campaign(campaign) | {"modifiers": modifiers}

    @property
    def armed_with(self) -> Sequence[Wielded]:
        return self.wielded

    @lazy
    def endures(self) -> int:
        return self.character.endures

    @lazy
    def is_slow(self) -> bool:
        """What they hold takes a whole turn to swing."""
        return any(each.role in (Role.HEAVY_MELEE, Role.POLEARMS) for each in self.usable(self.hands))

    @lazy
    def limps(self) -> bool:
        return self.character.limps

    @lazy
    def penalties_after(self) -> Mapping[tuple[int, int], Explained]:
        """The `penalties`, for so many more wounds and levels of fatigue than the sheet has."""
        wounds, fatigue = self.character.wounds, self.character.fatigue
        return Lookup(lambda more: self.penalties(max(0, wounds + more[0]), max(0, fatigue + more[1])))

    def skill_for(self, role: Role) -> str:
        """The name of the character's best skill with that role."""
        skills = self.character.skills
        names = [name for name in skills if name in self.skill_list and self.skill_list[name].role is role]
        return max(names, key=lambda name: skills[name].sides + skills[name].bonus, default=role.label)

    @remembered
    def best_pool(self, attribute: str, role: Role | None, hands: Hands) -> Pool:
        """With the best skill that has the role or, without one, that of a weapon in hand."""
        skills = [] if role else [each.item.stats.skill for each in self.usable(hands)]
        return max(
            (self.pool(attribute, each) for each in skills or [self.skill_for(role or Role.UNARMED)]),
            key=lambda pool: sum(die.sides + die.bonus for die in pool.dice.dice) + 2 * pool.bonus.value,
        )

    @remembered
    def pool(self, attribute: str, skill: str = "") -> Pool:
        dice = [self.character.attribute(attribute).die]
        origin = f"{attribute} {dice[0]}"
        if skill in self.character.skills:
            dice.append(self.character.skills[skill].die)
            origin += f" & {skill} {self.character.skills[skill]}"
        elif skill:
            origin += f" alone, without {skill}"
        return Pool(AcingDice(tuple(dice), highest=True), origin, self.adjusted(NOTHING, attribute, skill))

    @lazy
    def recovery(self) -> Pool:
        will, vigor = self.character.attribute("Will"), self.character.attribute("Vigor")
        dice = AcingDice((will.die, vigor.die), highest=True)
        return Pool(dice, f"Will {will} & Vigor {vigor}", self.adjusted(NOTHING, "Will", "Vigor"))

    @remembered
    def penalties(self, wounds: int, fatigue: int) -> Explained:
        """On every trait roll."""
        for_wounds = self.character.wound_penalty(wounds)
        return NOTHING.plus(for_wounds, f"for {counted(wounds, 'wound')}").plus(-fatigue, "fatigue")

    @remembered
    def wield(self, item: Item[Weapon]) -> Wielded:
        role = weapon_role(self.skill_list, item.stats)
        pool = self.pool(WEAPON_SKILLS[role][0], item.stats.skill)
        dice, bonus = damage_roll(item.stats, role, self.character.attribute("Strength"))
        to_hit, bonus = self.adjusted(pool.bonus, ATTACK), self.adjusted(bonus, DAMAGE)
        return Wielded(item, role, pool, to_hit, dice, bonus, item.stats.hands_needed(role))

    @property
    def fighting_traits(self) -> list[str]:
        weapons = map(self.wield, self.weapons_in_a_fight)
        return [name for each in weapons for name in (WEAPON_SKILLS[each.role][0], each.item.stats.skill)]

    def switches(self, *on: str) -> list[str]:
        """One that names a modifier is not offered, since it comes on when that is used."""
        return [each for each in super().switches(*on) if fold(each) not in self.modifiers]

    def hands_needed(self, weapon: Item[Weapon]) -> int:
        return self.wield(weapon).hands

    @lazy
    def wielded(self) -> Sequence[Wielded]:
        return [self.wield(item) for item in self.weapons]

    def is_unarmed(self, weapon: Item[Weapon]) -> bool:
        return self.wield(weapon).role is Role.UNARMED

    @remembered
    def usable(self, hands: Hands) -> list[Wielded]:
        """The weapons that can be used with the hands as they are."""
        return [each for each in self.wielded if hands.can_use(each.item.id, each.hands)]

    @lazy
    def dodge(self) -> Explained:
        agility = self.character.attribute("Agility")
        derived = Explained.start(_BASE_DEFENCE).plus(agility.half, f"half of Agility {agility}")
        return self.adjusted(_typed_or(self.character.dodge, derived), DEFENCE)

    def parry(self, hands: Hands) -> Explained:
        skills = self.character.skills
        held = [each.item.stats.skill for each in self.usable(hands) if each.role is not Role.RANGED]
        usable = [name for name in (self.skill_for(Role.UNARMED), *held) if name in skills]
        derived = Explained.start(_BASE_DEFENCE)
        if best := max(usable, key=lambda name: skills[name].half, default=None):
            derived = derived.plus(skills[best].half, f"half of {best} {skills[best]}")
        derived = derived.plus(int(SHIELD in hands.ready), "shield")
        return self.adjusted(_typed_or(self.character.parry, derived), DEFENCE)

    @lazy
    def toughness(self) -> Explained:
        derived = derived_toughness(self.character.attribute("Vigor"))
        if self.armour:
            derived = derived.plus(self.armour.bonus, self.armour.name)
        return self.adjusted(_typed_or(self.character.toughness, derived), PROTECTION)

    @remembered
    def guard(self, hands: Hands) -> Guard:
        parry, held = self.parry(hands), self.usable(hands)
        parries = parry.value >= self.dodge.value
        plain = max(parry.value, self.dodge.value) - self.adjusted(NOTHING, DEFENCE).value
        difficulty = self.adjusted(Explained.start(plain, "Parry" if parries else "Dodge"), DEFENCE)
        weapons = [each for each in held if each.role in ARMED_MELEE]
        armed = (
            weapons
            or SHIELD in hands.ready
            or any(each.item.stats.natural and not each.item.stowed for each in held)
        )
        return Guard(difficulty, parries, weapons, not armed)

    def summary(self) -> str:
        return f"{self.guard(self.hands).difficulty.why()} · Toughness {self.toughness.value}"

    def concerns(self, campaign: Campaign) -> Iterator[Concern]:
        character = self.character
        yield from super().concerns(campaign)
        for weapon in self.wielded:
            label, skill = weapon.item.label, weapon.item.stats.skill
            if self.skill_list[skill].role not in WEAPON_SKILLS:
                yield Concern(
                    "weapons",
                    f"{label} is treated as Light Melee. Set what {skill} counts as in the armoury.",
                )
            if weapon.item.stats.natural and weapon.role is not Role.UNARMED:
                yield Concern("weapons", f"{label} is a natural weapon, and those use Unarmed.")
        if character.toughness is not None and self.armour:
            yield Concern("armour", f"Toughness is typed over, so {self.armour.name} adds nothing more.")
        if max(character.wounds, character.fatigue) > character.endures:
            yield Concern("wounds", "Incapacitated.")
        for name in DOWN_A_DIE:
            if character.attribute(name) != character.attributes.get(name, USUAL_ATTRIBUTE):
                yield Concern(
                    "attributes", f"{name} counts as {character.attribute(name)}, for a lasting Injury."
                )


def _typed_or(typed: int | None, derived: Explained) -> Explained:
    return derived if typed is None else Explained.start(typed, "Typed on the sheet as")
