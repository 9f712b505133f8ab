"""A Mythmaster character."""

import re
from functools import lru_cache
from typing import Annotated, Self

from pydantic import AfterValidator, Field

from armoury.core import records
from armoury.core.references import ANY_ENTRY, Link, NameOf, Unlisted
from armoury.core.values import SKILL, Adjustment, Amount, Name, Text, Whole, read_name, refusal
from armoury.core.wording import fold
from armoury.systems.mythmaster.entries import Skill, Species

PHYSICAL, STABILITY = ATTRIBUTES = ("Physical", "Stability")
USUAL_ATTRIBUTE = 10
_SPECIALITY = NameOf(ANY_ENTRY, Unlisted.ALLOWED)
_SKILL = re.compile(r"([^()]+?)\s*(?:\(\s*(.+?)\s*\))?")


def specialised(skill: str, speciality: str | None) -> str:
    return f"{skill} ({speciality})" if speciality else skill


def split_skill(name: str) -> tuple[str, str | None]:
    found = _SKILL.fullmatch(name)
    if not found:
        raise refusal('a skill such as "Climb", or one with a speciality such as "Weapon (Spear)"', name)
    return found[1], found[2]


@lru_cache
def _attribute(name: str) -> str:
    return name.capitalize() if name.capitalize() in ATTRIBUTES else name


@lru_cache(maxsize=1024)
def _tidy_skill(name: str) -> str:
    """Each part is a name, so the whole may be longer than one."""
    skill, speciality = split_skill(" ".join(name.split()))
    return specialised(read_name(skill), speciality and read_name(speciality))


class _Training(NameOf):
    """Each key names a skill, and may name a speciality too."""

    def follow(self, value: dict[str, int], link: Link) -> dict[str, int]:
        """If two come to share a name, the higher is kept."""
        skills: dict[str, int] = {}
        spelt: dict[str, str] = {}
        for name, level in value.items():
            skill, speciality = split_skill(name)
            new = specialised(link(SKILL, skill), speciality and link(_SPECIALITY, speciality))
            new = spelt.setdefault(fold(new), new)
            skills[new] = max(level, skills.get(new, level))
        return skills


class Character(records.Character):
    ability_names_key = "perks"

    attributes: dict[Annotated[Name, AfterValidator(_attribute)], Amount] = Field(default_factory=dict)
    skills: Annotated[dict[Annotated[Text, AfterValidator(_tidy_skill)], Amount], _Training(Skill.kind)] = (
        Field(default_factory=dict)
    )
    species: Annotated[Name | None, NameOf(Species.kind)] = None
    health: Annotated[int, Whole(1, 9999)] = 20
    stamina: Amount = 10
    current_health: Annotated[int, Whole(-9999, 9999)] | None = None
    """None is full, so that it follows a change in the maximum."""
    current_stamina: Amount | None = None
    move: Amount = 10
    damage_bonus: Adjustment = 0
    protection: Amount = 0
    other_bulk: Amount = 0

    def attribute(self, name: str) -> int:
        return self.attributes.get(name, USUAL_ATTRIBUTE)

    @property
    def health_left(self) -> int:
        return self.health if self.current_health is None else self.current_health

    @property
    def stamina_left(self) -> int:
        return self.stamina if self.current_stamina is None else self.current_stamina

    @property
    def fainting_health(self) -> int:
        """At this Health or less a character is unconscious, with no check."""
        return -self.attribute(STABILITY)

    def faints_at(self, health: int) -> bool:
        return health <= self.fainting_health

    def dies_at(self, health: int) -> bool:
        return health <= -2 * self.attribute(STABILITY)

    @property
    def is_dead(self) -> bool:
        return self.dead or self.dies_at(self.health_left)

    @property
    def is_injured(self) -> bool:
        return self.health_left < self.health

    @property
    def needs_rest(self) -> bool:
        return self.is_injured or self.stamina_left < self.stamina

    @property
    def harm_taken(self) -> int:
        return max(0, self.health - self.health_left)

    def healed(self) -> Self:
        return self.edited({"current_health": None, "current_stamina": None})
