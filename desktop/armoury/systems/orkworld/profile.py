"""A character's statistics, each with its reasons."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import cast

from armoury.core import matchup
from armoury.core.campaign import Campaign
from armoury.core.explained import Explained
from armoury.core.items import Item, items, unowned, worn
from armoury.systems.orkworld import tables
from armoury.systems.orkworld.injuries import Rolls, cannot_hold, cannot_stand, worst_penalty
from armoury.systems.orkworld.ladder import FAIR, POOR, rung
from armoury.systems.orkworld.options import HouseRules
from armoury.systems.orkworld.records import UNARMED_SKILL, Armour, Character, Skill, Weapon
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
class Profile(matchup.Profile):
    character: Character
    weapons: Sequence[Item[Weapon]]
    armour: Armour | None
    rules: HouseRules
    skill_list: Mapping[str, Skill]
    fist: Item[Weapon]

    @classmethod
    def of(cls, campaign: Campaign, character: Character) -> Profile:
        armour = worn(campaign.of(Armour), character.armour)
        return cls(
            character,
            campaign.label(character),
            items(campaign.of(Weapon), character.weapons),
            armour.stats if armour else None,
            cast(HouseRules, campaign.house_rules),
            {skill.name: skill for skill in campaign.of(Skill).values()},
            unowned(campaign.of(Weapon).get(_FIST.id, _FIST)),
        )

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
        return self._hampered(level, _ATTRIBUTE_ROLLS.get(name, Rolls.OTHER_ATTRIBUTE))

    def skill(self, name: str) -> Explained:
        if name not in self._skills:
            self._skills[name] = self._work_out_skill(name)
        return self._skills[name]

    def attack(self, weapon: Weapon) -> Explained:
        return self._standing_or_not(self.skill(weapon.skill))

    def defence_skills(self, in_hand: Iterable[Item[Weapon]]) -> list[Explained]:
        """Dodging and the melee weapons in hand, best first. Against a missile, pass none."""
        names = dict.fromkeys(
            (*self._dodges, *(item.stats.skill for item in in_hand if not item.stats.missile))
        )
        return sorted(map(self.skill, names), key=lambda skill: -skill.value)

    @cached_property
    def riding(self) -> str:
        names = [name for name, skill in self.skill_list.items() if skill.riding]
        return max(names, key=lambda name: self.skill(name).value, default="Riding")

    @cached_property
    def in_hand(self) -> Sequence[Item[Weapon]]:
        armless = cannot_hold(self.character.injuries)
        return [item for item in self.weapons if not item.stowed and (item.stats.natural or not armless)]

    @cached_property
    def melee_defence(self) -> Explained:
        return self._standing_or_not(self.defence_skills(self.in_hand)[0])

    @cached_property
    def missile_defence(self) -> Explained:
        return self._standing_or_not(self.defence_skills(())[0])

    def summary(self) -> str:
        size = self.character.size
        parts = [self.armour.name if self.armour else "No armour", f"defends {self.melee_defence.text}"]
        return " · ".join(parts if size is Size.HUMAN else [*parts, f"{size} size"])

    @cached_property
    def _skills(self) -> dict[str, Explained]:
        return {}

    @cached_property
    def _dodges(self) -> list[str]:
        return [name for name in self.character.skills if self._is_dodge(name)] or [DODGE]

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
        return level.plus(tables.PRONE, "prone") if cannot_stand(self.character.injuries) else level
