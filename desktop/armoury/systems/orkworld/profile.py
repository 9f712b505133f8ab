"""A character's statistics, each with its reasons."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from armoury.core.campaign import Campaign
from armoury.core.explained import Explained
from armoury.core.items import Item
from armoury.core.ladder.fighter import PRONE
from armoury.core.ladder.profile import LadderProfile
from armoury.core.ladder.records import UNARMED_SKILL
from armoury.core.profile import Concern
from armoury.core.records import DAMAGE, PROTECTION
from armoury.core.remembering import lazy
from armoury.core.wording import dotted
from armoury.systems.orkworld import tables
from armoury.systems.orkworld.impact import weapon_bonus
from armoury.systems.orkworld.injuries import Injuries, Rolls, cannot_stand, worst_penalty
from armoury.systems.orkworld.options import HouseRules
from armoury.systems.orkworld.records import Armour, Character, Skill, Weapon
from armoury.systems.orkworld.scales import ArmourClass, Potential, Size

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


@dataclass(kw_only=True, eq=False)
class Profile(LadderProfile[Weapon]):
    fist = _FIST

    character: Character
    armour: Armour | None
    rules: HouseRules
    skill_list: Mapping[str, Skill]

    def __post_init__(self) -> None:
        """A fight asks for these at every step."""
        super().__post_init__()
        character = self.character
        self.injuries: Injuries = character.injuries
        self.is_thraka, rank = character.is_thraka, character.rank
        self.attacks = tables.ATTACKS_BY_RANK[rank] if self.is_thraka else 1
        self.pool = rank if self.is_thraka else 0
        self.free_defences = rank if self.is_thraka else 1

    def skill_with(self, weapon: Item[Weapon]) -> Explained:
        """Bare hands use Wrestling if that is better than their own skill."""
        own, listed = self.skill(weapon.stats.skill), self.skill_list
        if not self.is_fist(weapon):
            return own
        wrestling = (name for name in self.character.skills if name in listed and listed[name].wrestling)
        return max([own, *map(self.skill, wrestling)], key=lambda skill: skill.value)

    def damage_bonus(self, weapon: Weapon) -> Explained:
        """What goes on the d8."""
        return self.adjusted(weapon_bonus(weapon), DAMAGE)

    @lazy
    def protection(self) -> list[tuple[int, str]]:
        return self.adjustments(PROTECTION) if self.effects else []

    def protected(self, damage_bonus: Explained) -> Explained:
        """What goes on a d8 that is rolled against them."""
        for amount, reason in self.protection:
            damage_bonus = damage_bonus.plus(-amount, reason)
        return damage_bonus

    def as_wielded(self, weapon: Weapon) -> Weapon:
        """The weapon with their effects counted in its damage bonus, for tables of d8 faces."""
        return weapon.model_copy(update={"damage_bonus": self.damage_bonus(weapon).value})

    @property
    def fighting_traits(self) -> list[str]:
        return [*super().fighting_traits, *(name for name, each in self.skill_list.items() if each.wrestling)]

    @lazy
    def riding(self) -> str:
        names = [name for name, skill in self.skill_list.items() if skill.riding]
        return max(names, key=lambda name: self.skill(name).value, default="Riding")

    def summary(self) -> str:
        size = self.character.size
        return dotted(super().summary(), size is not Size.HUMAN and f"{size} size")

    def concerns(self, campaign: Campaign) -> Iterator[Concern]:
        yield from super().concerns(campaign)
        mount = campaign.of(Character).get(self.character.mount or "")
        if mount and not mount.is_dead and mount.size.step <= self.character.size.step:
            yield Concern("mount", f"{campaign.label(mount)} is no bigger than the rider.")

    def hampered(self, level: Explained, name: str, *, is_skill: bool) -> Explained:
        if not (injuries := self.injuries):
            return level
        rolls = self._kind_of_skill(name) if is_skill else _ATTRIBUTE_ROLLS.get(name, Rolls.OTHER_ATTRIBUTE)
        amount, cause = worst_penalty(injuries, rolls, self.character.body)
        if amount and self.character.injury_penalty is not None:
            return level.plus(self.character.injury_penalty, f"{cause} (typed over)")
        return level.plus(amount, cause)

    def standing_or_not(self, level: Explained) -> Explained:
        return level.plus(PRONE if cannot_stand(self.injuries, self.character.body) else 0, "prone")

    def _kind_of_skill(self, name: str) -> Rolls:
        mental = name in self.skill_list and self.skill_list[name].mental
        rolls = Rolls.MENTAL_SKILL if mental else Rolls.PHYSICAL_SKILL
        return rolls | Rolls.AGILITY if name in self.dodge_skills else rolls
