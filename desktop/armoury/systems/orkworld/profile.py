"""A character's statistics, each with its reasons."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from armoury.core import profile
from armoury.core.campaign import Campaign
from armoury.core.explained import Explained
from armoury.core.hands import Hands
from armoury.core.items import Item, items, worn
from armoury.core.ladder import FAIR, LEGENDARY, POOR, TERRIBLE, rung
from armoury.core.profile import Concern, bare_hands_in
from armoury.core.records import ATTACK, DAMAGE, DEFENCE, PROTECTION, Body
from armoury.core.wording import listed
from armoury.systems.orkworld import tables
from armoury.systems.orkworld.impact import weapon_bonus
from armoury.systems.orkworld.injuries import Rolls, cannot_stand, worst_penalty
from armoury.systems.orkworld.options import HouseRules
from armoury.systems.orkworld.records import UNARMED_SKILL, Ability, Armour, Character, Skill, Weapon
from armoury.systems.orkworld.scales import ArmourClass, Potential, Size

DODGE = "Dodge"
_ATTRIBUTE_ROLLS = {
    "Prowess": Rolls.AGILITY,
    "Strength": Rolls.STRENGTH_OR_ENDURANCE,
    "Endurance": Rolls.STRENGTH_OR_ENDURANCE,
}
_FIST = Weapon(
    id="weapon-fist",
    name="Fist",
    skill=UNARMED_SKILL,
    matches=ArmourClass.NONE,
    potential=Potential.LESS_THAN_SLIGHT,
    natural=True,
)


@dataclass(frozen=True)
class Profile(profile.Profile):
    character: Character
    weapons: Sequence[Item[Weapon]]
    bare_hands: Item[Weapon]
    armour: Armour | None
    rules: HouseRules
    skill_list: Mapping[str, Skill]

    @classmethod
    def of(cls, campaign: Campaign, character: Character) -> Profile:
        armour = worn(campaign.of(Armour), character.armour)
        return cls(
            character,
            campaign.label(character),
            items(campaign.of(Weapon), character.weapons),
            bare_hands_in(campaign, _FIST),
            armour.stats if armour else None,
            campaign.rules_as(HouseRules),
            {skill.name: skill for skill in campaign.of(Skill).values()},
            abilities=items(campaign.of(Ability), character.abilities),
            conditions=character.conditions,
        )

    @property
    def is_thraka(self) -> bool:
        return self.character.is_thraka

    @property
    def attacks(self) -> int:
        return tables.ATTACKS_BY_RANK[self.character.rank] if self.character.is_thraka else 1

    @property
    def pool(self) -> int:
        return self.character.rank if self.character.is_thraka else 0

    @property
    def free_defences(self) -> int:
        return self.character.rank if self.character.is_thraka else 1

    @cached_property
    def is_dead(self) -> bool:
        return self.character.is_dead

    def attribute(self, name: str) -> Explained:
        level = Explained.start(self.character.attributes.get(name, FAIR), name, rung)
        return self.adjusted(self._hampered(level, _ATTRIBUTE_ROLLS.get(name, Rolls.OTHER_ATTRIBUTE)), name)

    def skill(self, name: str) -> Explained:
        if name not in self._skills:
            self._skills[name] = self.adjusted(self._work_out_skill(name), name)
        return self._skills[name]

    def hands_needed(self, weapon: Item[Weapon]) -> int:
        return weapon.stats.hands_needed

    @cached_property
    def weapons_in_a_fight(self) -> Sequence[Item[Weapon]]:
        """Anyone with no natural weapon has a Fist, even if their sheet does not say so."""
        has_own = any(item.stats.natural or self._is_fist(item) for item in self.weapons)
        return self.weapons if has_own else [*self.weapons, self.bare_hands]

    def melee_weapons(self, hands: Hands) -> list[Item[Weapon]]:
        """Those that can be used with the hands as they are."""
        return [
            item
            for item in self.weapons
            if not item.stats.missile and hands.can_use(item.id, item.stats.hands_needed)
        ]

    def skill_with(self, weapon: Item[Weapon]) -> Explained:
        """Bare hands use Wrestling if that is better than their own skill."""
        own = self.skill(weapon.stats.skill)
        if not self._is_fist(weapon):
            return own
        wrestling = (
            name
            for name in self.character.skills
            if name in self.skill_list and self.skill_list[name].wrestling
        )
        return max([own, *map(self.skill, wrestling)], key=lambda skill: skill.value)

    def attack(self, weapon: Item[Weapon]) -> Explained:
        return self._standing_or_not(self.upright_attack(weapon))

    def upright_attack(self, weapon: Item[Weapon]) -> Explained:
        return self.adjusted(self.skill_with(weapon), ATTACK)

    def damage_bonus(self, weapon: Weapon) -> Explained:
        """What goes on the d8."""
        return self.adjusted(weapon_bonus(weapon), DAMAGE)

    def protected(self, damage_bonus: Explained) -> Explained:
        """What goes on a d8 that is rolled against them."""
        for amount, reason in self.adjustments(PROTECTION):
            damage_bonus = damage_bonus.plus(-amount, reason)
        return damage_bonus

    def in_hand(self, weapon: Weapon) -> Weapon:
        """The weapon with their effects counted in its damage bonus, for tables of d8 faces."""
        return weapon.model_copy(update={"damage_bonus": self.damage_bonus(weapon).value})

    @property
    def fighting_traits(self) -> list[str]:
        singled_out = (name for name, skill in self.skill_list.items() if skill.wrestling or skill.dodge)
        return [*singled_out, *(item.stats.skill for item in self.weapons_in_a_fight)]

    @cached_property
    def dodges(self) -> list[Explained]:
        """The skills that defend against anything, best first."""
        names = [name for name in self.character.skills if self._is_dodge(name)] or [DODGE]
        return _best_first(self.adjusted(self.skill(name), DEFENCE) for name in names)

    def melee_defences(self, hands: Hands) -> list[Explained]:
        """Best first: dodging, the melee weapons that can be used and, with none in hand, bare hands."""
        if hands not in self._melee_defences:
            weapons = self.melee_weapons(hands)
            if not hands.holds_a_weapon and self.character.body is Body.BIPED:
                weapons.append(self.bare_hands)
            parries = (self.adjusted(self.skill_with(each), DEFENCE) for each in weapons)
            self._melee_defences[hands] = _best_first([*self.dodges, *parries])
        return self._melee_defences[hands]

    @cached_property
    def riding(self) -> str:
        names = [name for name, skill in self.skill_list.items() if skill.riding]
        return max(names, key=lambda name: self.skill(name).value, default="Riding")

    @cached_property
    def melee_defence(self) -> Explained:
        return self._standing_or_not(self.melee_defences(self.hands)[0])

    @cached_property
    def missile_defence(self) -> Explained:
        return self._standing_or_not(self.dodges[0])

    def summary(self) -> str:
        size = self.character.size
        parts = [self.armour.name if self.armour else "No armour", f"defends {self.melee_defence.text}"]
        return " · ".join(parts if size is Size.HUMAN else [*parts, f"{size} size"])

    def concerns(self, campaign: Campaign) -> Iterator[Concern]:
        character = self.character
        for field, traits in (("attributes", character.attributes), ("skills", character.skills)):
            if beyond := [name for name, level in traits.items() if not TERRIBLE <= level <= LEGENDARY]:
                yield Concern(field, f"Past the end of the ladder: {listed(beyond)}.")
        yield from super().concerns(campaign)
        for item in self.weapons:
            label, weapon = item.label, item.stats
            if weapon.skill not in character.skills and self.skill_with(item) == self.skill(weapon.skill):
                yield Concern("weapons", f"{label} is used at Poor, without the {weapon.skill} skill.")
            if weapon.thrown and not weapon.missile:
                yield Concern("weapons", f"{label} is marked thrown but not missile, so it is used in melee.")
        if character.mount:
            mount = campaign.of(Character)[character.mount]
            if mount.is_dead:
                yield Concern("mount", f"{campaign.label(mount)} is dead.")
            elif mount.size.step <= character.size.step:
                yield Concern("mount", f"{campaign.label(mount)} is no bigger than the rider.")

    @cached_property
    def _skills(self) -> dict[str, Explained]:
        return {}

    @cached_property
    def _melee_defences(self) -> dict[Hands, list[Explained]]:
        return {}

    def _is_fist(self, weapon: Item[Weapon]) -> bool:
        return weapon.entry.id == self.bare_hands.id

    def _is_dodge(self, name: str) -> bool:
        return self.skill_list[name].dodge if name in self.skill_list else name == DODGE

    def _work_out_skill(self, name: str) -> Explained:
        trained = name in self.character.skills
        origin = name if trained else f"{name} (untrained)"
        level = Explained.start(self.character.skills[name] if trained else POOR, origin, rung)
        mental = name in self.skill_list and self.skill_list[name].mental
        rolls = Rolls.MENTAL_SKILL if mental else Rolls.PHYSICAL_SKILL
        return self._hampered(level, rolls | Rolls.AGILITY if self._is_dodge(name) else rolls)

    def _hampered(self, level: Explained, rolls: Rolls) -> Explained:
        amount, cause = worst_penalty(self.character.injuries, rolls, self.character.body)
        if amount and self.character.injury_penalty is not None:
            return level.plus(self.character.injury_penalty, f"{cause} (typed over)")
        return level.plus(amount, cause)

    def _standing_or_not(self, level: Explained) -> Explained:
        return (
            level.plus(tables.PRONE, "prone")
            if cannot_stand(self.character.injuries, self.character.body)
            else level
        )


def _best_first(skills: Iterable[Explained]) -> list[Explained]:
    return sorted(dict.fromkeys(skills), key=lambda skill: -skill.value)
