"""A character's statistics, each with its reasons."""

from __future__ import annotations

import math
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from armoury.core import profile
from armoury.core.campaign import Campaign
from armoury.core.explained import NOTHING, Explained
from armoury.core.hands import Hands
from armoury.core.items import Item, items, unowned, worn
from armoury.core.profile import Concern
from armoury.core.records import ATTACK, DAMAGE, DEFENCE, PROTECTION, Body
from armoury.core.remembering import lazy, remembered
from armoury.core.wording import fold, listed
from armoury.systems.mythmaster.character import PHYSICAL, Character, specialised, split_skill
from armoury.systems.mythmaster.entries import (
    Ability,
    Armour,
    Artillery,
    Attack,
    Gear,
    Kind,
    Perk,
    Role,
    Skill,
    Species,
    Use,
    Weapon,
)
from armoury.systems.mythmaster.options import HouseRules

_LARGEST_BULK_FACTOR = 10
BULK_PENALTY = f"takes {1 / _LARGEST_BULK_FACTOR:.0%} off Move, and 1 off the skills that bulk affects"
_UNSPECIALISED = Role.UNARMED, Role.UNARMOURED
_UNARMED = Weapon(
    id="weapon-unarmed",
    name="Unarmed",
    uses=(
        Use(
            skill="Unarmed",
            attacks={Kind.FAST: Attack(damage=1), Kind.STRONG: Attack(adjust=-1, damage=3)},
            block={Kind.FAST: -1, Kind.STRONG: -3, Kind.SNAP: -2, Kind.READY: -3},
        ),
    ),
)


class Training(NamedTuple):
    wanted: str
    """The skill, with its speciality, that the use calls for."""
    level: int
    """Unadjusted."""
    trained: bool
    roll: Explained


class Defence(NamedTuple):
    name: str
    roll: Explained
    trained: bool
    weapon_id: str = ""
    hands: int = 0


class Strike(NamedTuple):
    """One line of the combat table: a weapon, a use of it, and a kind of attack."""

    weapon: Item[Weapon]
    use: Use
    kind: Kind
    title: str
    roll: Explained
    trained: bool
    damage: Explained
    hexes: tuple[int, int] | None
    hands: int

    @property
    def name(self) -> str:
        """Its title without the weapon."""
        return self.weapon.stats.attack_name(self.use, self.kind)


def damage_of(attack: Attack, kind: Kind, skill: int, rules: HouseRules) -> Explained:
    steps = max(0, (skill - rules.skill_damage_from) // rules.skill_damage_step)
    return Explained.start(attack.damage, kind.label).plus(steps, f"for skill {skill}")


@dataclass(kw_only=True, eq=False)
class Profile(profile.Profile):
    fist = _UNARMED

    character: Character
    weapons: Sequence[Item[Weapon]]
    bare_hands: Item[Weapon]
    armour: Item[Armour] | None
    spare_armour: Sequence[Item[Armour]]
    species: Species | None
    rules: HouseRules
    skill_list: Mapping[str, Skill]
    artillery: Mapping[str, Artillery]
    """The campaign's, by id, for crews in a fight."""
    gear_bulk: Mapping[str, int]
    """Of one of each piece of their gear that the armoury lists, by its name on the sheet."""
    abilities: Sequence[Item[Ability]]
    """The sheet's, then any others that its species has."""
    left_behind: frozenset[str] = frozenset()
    """The ids of weapons that have been dropped or thrown, whose bulk no longer counts."""

    def __post_init__(self) -> None:
        """A fight asks for these at every step."""
        super().__post_init__()
        character = self.character
        self.health_left, self.stamina_left = character.health_left, character.stamina_left
        self.damage_to_faint = -math.inf if character.dead else self.health_left - character.fainting_health

    @classmethod
    def from_the_campaign(cls, campaign: Campaign) -> dict[str, Any]:
        return super().from_the_campaign(campaign) | {"artillery": campaign.of(Artillery)}

    @classmethod
    def from_the_sheet(cls, campaign: Campaign, character: Character) -> dict[str, Any]:
        usual, armours = super().from_the_sheet(campaign, character), campaign.of(Armour)
        species = next(iter(campaign.named(Species, character.species)), None) if character.species else None
        for name in species.perks if species else ():
            had = [item.entry for item in usual["abilities"]]
            usual["abilities"] += [unowned(each) for each in campaign.named(Ability, name) if each not in had]
        gear = {
            stack.name: each.bulk for stack in character.gear for each in campaign.named(Gear, stack.name)
        }
        armour, spare = worn(armours, character.armour), items(armours, character.spare_armour)
        return usual | {"armour": armour, "spare_armour": spare, "species": species, "gear_bulk": gear}

    @property
    def armed_with(self) -> list[Strike]:
        return self.strikes

    def has_perk(self, perk: Perk) -> bool:
        return any(each.stats.role is perk for each in self.abilities)

    def role_of(self, skill: str) -> Role:
        return (self.skill_list.get(skill) or Skill(name=skill)).role

    @remembered
    def hands_needed(self, weapon: Item[Weapon]) -> int:
        return min(filter(None, (use.hands_needed(self.skill_list) for use in weapon.stats.uses)), default=0)

    @remembered
    def without(self, weapon_ids: frozenset[str]) -> Profile:
        return self.variant(left_behind=weapon_ids)

    def skill_for(self, role: Role) -> str:
        """The name of the skill with that role: the character's best, if there are several."""
        names = [name for name, skill in self.skill_list.items() if skill.role is role]
        return max(names, key=lambda name: self._levels.get(fold(name), -1), default=role.label)

    @property
    def untrained(self) -> int:
        return self.character.attribute(PHYSICAL) // 2

    def attribute(self, name: str) -> Explained:
        """As it is rolled. What is derived from it, such as free bulk, uses the sheet's figure."""
        return self.adjusted(Explained.start(self.character.attribute(name), name), name)

    @property
    def fighting_traits(self) -> list[str]:
        weapons = (use.skill for item in (*self.weapons, self.bare_hands) for use in item.stats.uses)
        return [*weapons, split_skill(self.dodging.wanted)[0]]

    def training(self, skill: str, speciality: str | None = None, *, weapon: bool = False) -> Training:
        entry = self.skill_list.get(skill) or Skill(name=skill)
        wanted = origin = skill if entry.role in _UNSPECIALISED else specialised(skill, speciality)
        level = self._levels.get(fold(wanted))
        if weapon and wanted != skill and self.has_perk(Perk.WEAPON_MASTERY):
            general = self._levels.get(fold(skill))
            if general is not None and (level is None or general > level):
                level, origin = general, f"{skill} (by {Perk.WEAPON_MASTERY.label})"
        is_trained = level is not None
        if level is None:
            level, origin = self.untrained, "Untrained, so half of Physical,"
        roll = Explained.start(level, origin).plus(-self.bulk_factor if entry.bulky else 0, "bulk")
        return Training(wanted, level, is_trained, self.adjusted(roll, skill))

    def sheet_skill(self, name: str) -> Training:
        return self.training(*split_skill(name))

    def use_of(self, weapon: Item[Weapon], use: Use) -> Training:
        return self.training(use.skill, weapon.entry.name, weapon=True)

    def crewing(self, piece: Artillery) -> Training:
        return self.training(piece.skill, piece.name)

    @lazy
    def dodging(self) -> Training:
        if not self.armour:
            return self.training(self.skill_for(Role.UNARMOURED))
        return self.training(self.armour.stats.skill, self.armour.entry.name)

    @remembered
    def strikes_with(self, weapon: Item[Weapon]) -> list[Strike]:
        found = []
        for use in weapon.stats.uses:
            training, hands = self.use_of(weapon, use), use.hands_needed(self.skill_list)
            for kind, attack in use.attacks.items():
                title = f"{weapon.label}, {weapon.stats.attack_name(use, kind)}"
                damage = damage_of(attack, kind, training.level, self.rules).plus(
                    self.character.damage_bonus, "bonus"
                )
                if self.species:
                    damage = damage.plus(self.species.damage_bonus, self.species.name)
                damage = self.adjusted(damage, DAMAGE)
                limit, physical = attack.max_range, self.character.attribute(PHYSICAL)
                hexes = (attack.min_range, limit.hexes(training.level, physical)) if limit else None
                roll = self.adjusted(training.roll.plus(attack.adjust, kind.label), ATTACK)
                found.append(Strike(weapon, use, kind, title, roll, training.trained, damage, hexes, hands))
        return found

    @lazy
    def strikes(self) -> list[Strike]:
        return [strike for weapon in self.weapons for strike in self.strikes_with(weapon)]

    def is_unarmed(self, weapon: Item[Weapon]) -> bool:
        return any(use.attacks and self.role_of(use.skill) is Role.UNARMED for use in weapon.stats.uses)

    @lazy
    def strikes_in_a_fight(self) -> list[Strike]:
        return [strike for weapon in self.weapons_in_a_fight for strike in self.strikes_with(weapon)]

    def dodge(self, kind: Kind) -> Defence:
        adjust = self.armour.stats.dodge.get(kind, 0) if self.armour else 0
        roll = self.adjusted(self.dodging.roll.plus(adjust, f"against {kind.label}"), DEFENCE)
        return Defence("Dodge", roll, self.dodging.trained)

    def block(self, weapon: Item[Weapon], use: Use, kind: Kind) -> Defence | None:
        role = self.role_of(use.skill)
        stops_missiles = role is Role.SHIELD or (role is Role.UNARMED and self.has_perk(Perk.RANGED_PARRY))
        if kind not in use.block or (kind.is_ranged and not stops_missiles):
            return None
        training = self.use_of(weapon, use)
        roll = self.adjusted(training.roll.plus(use.block[kind], f"against {kind.label}"), DEFENCE)
        has_other_ways = sum(kind in each.block for each in weapon.stats.uses) > 1
        name = f"Block with {weapon.label}" + (f" ({use.skill})" if has_other_ways else "")
        return Defence(name, roll, training.trained, weapon.id, use.hands_needed(self.skill_list))

    def blocks(self, weapons: Iterable[Item[Weapon]], kind: Kind) -> list[Defence]:
        return list(
            filter(None, (self.block(each, use, kind) for each in weapons for use in each.stats.uses))
        )

    @lazy
    def defences(self) -> Mapping[Kind, Sequence[Defence]]:
        """The dodge and every block, whether or not the weapon is in hand."""
        return {kind: [self.dodge(kind), *self.blocks(self.weapons, kind)] for kind in Kind}

    @remembered
    def defences_with(self, hands: Hands, kind: Kind) -> Sequence[Defence]:
        """The dodge, and the blocks that can be made with the hands as they are."""
        ready = [each for each in self.weapons if each.id in hands.ready]
        blocks = [each for each in self.blocks(ready, kind) if hands.can_use(each.weapon_id, each.hands)]
        if hands.holds_a_weapon and kind.is_ranged:
            blocks = [each for each in blocks if each.hands]  # Ranged Parry needs empty hands.
        elif not ready and self.character.body is Body.BIPED:
            blocks = self.blocks([self.bare_hands], kind)
        return [self.dodge(kind), *blocks]

    @lazy
    def protection(self) -> Explained:
        worn = NOTHING
        if self.armour:
            worn = worn.plus(self.armour.stats.protect, self.armour.label)
        return self.adjusted(worn.plus(self.character.protection, "other sources"), PROTECTION)

    @lazy
    def bulk(self) -> Explained:
        total = NOTHING
        for weapon in (each for each in self.weapons if each.id not in self.left_behind):
            total = total.plus(weapon.stats.bulk, weapon.label)
        for armour in filter(None, (self.armour, *self.spare_armour)):
            total = total.plus(armour.stats.bulk, armour.label)
        for stack in self.character.gear:
            total = total.plus(stack.count * self.gear_bulk.get(stack.name, 0), stack.name)
        return total.plus(self.character.other_bulk, "other gear")

    @lazy
    def bulk_factor(self) -> int:
        physical = self.character.attribute(PHYSICAL)
        if self.bulk.value <= physical:
            return 0
        return (
            min((self.bulk.value - 1) // physical, _LARGEST_BULK_FACTOR) if physical else _LARGEST_BULK_FACTOR
        )

    @property
    def move(self) -> float:
        return self.character.move * (_LARGEST_BULK_FACTOR - self.bulk_factor) / _LARGEST_BULK_FACTOR

    def summary(self) -> str:
        return f"Protection {self.protection.value} · Health {self.character.health_left}"

    def concerns(self, campaign: Campaign) -> Iterator[Concern]:
        character, untrained = self.character, self.untrained
        yield from super().concerns(campaign)
        for weapon in self.weapons:
            trainings = [self.use_of(weapon, use) for use in weapon.stats.uses]
            if trainings and not any(each.trained for each in trainings):
                wanted = listed([each.wanted for each in trainings], "or")
                yield Concern(
                    "weapons", f"{weapon.label} is used untrained, at {untrained}, without {wanted}."
                )
        if not self.dodging.trained:
            yield Concern("armour", f"Dodges untrained, at {untrained}, without {self.dodging.wanted}.")
        if low := [name for name, level in character.skills.items() if level < untrained]:
            yield Concern(
                "skills", f"Lower than the untrained {untrained}, but used all the same: {listed(low)}."
            )
        if character.health_left > character.health or character.stamina_left > character.stamina:
            yield Concern("health", "Above the maximum.")
        if character.health_left <= 0 and not character.is_dead:
            is_out = character.faints_at(character.health_left)
            yield Concern("health", "Unconscious." if is_out else "Must pass a Stability 21C each turn.")

    @lazy
    def _levels(self) -> dict[str, int]:
        return {fold(name): level for name, level in self.character.skills.items()}
