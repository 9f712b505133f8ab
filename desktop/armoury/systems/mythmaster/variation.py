"""How one Mythmaster character differs from the next."""

from collections.abc import Hashable, Sequence
from random import Random
from typing import Any

from armoury.core import variation
from armoury.core.campaign import Campaign
from armoury.core.records import Entry
from armoury.core.variation import BEAST
from armoury.core.wording import fold
from armoury.systems.mythmaster.character import PHYSICAL, USUAL_ATTRIBUTE, Character
from armoury.systems.mythmaster.entries import Armour, Role, Weapon
from armoury.systems.mythmaster.profile import Profile

_PEOPLES = {"orc": "orc", "goblin": "orc", "dwarf": "dwarf", "elf": "elf"}


class Variation(variation.Variation):
    usual_attribute = USUAL_ATTRIBUTE

    def people(self, profile: Profile) -> str:
        if profile.species:
            return _PEOPLES.get(fold(profile.species.name), "human")
        roles = {profile.role_of(strike.use.skill) for strike in profile.strikes}
        return BEAST if roles == {Role.UNARMED} and not profile.armour else "human"

    def shifted(self, character: Character, skill: str, steps: int) -> int:
        return self.moved(character.skills.get(skill, character.attribute(PHYSICAL) // 2), steps)

    def moved(self, level: int, steps: int) -> int:
        return max(0, min(level + steps, 999))

    def varied(self, character: Character, usual: Sequence[str], random: Random) -> Any:
        """Health varies too. No attribute falls to 0, and no skill below its untrained level."""
        varied: Any = super().varied(character, usual, random)
        attributes = {name: max(1, level) for name, level in varied.attributes.items()}
        untrained, before = attributes[PHYSICAL] // 2, character.skills
        skills = {name: max(level, min(before[name], untrained)) for name, level in varied.skills.items()}
        health = max(1, min(round(character.health * random.uniform(0.9, 1.1)), 9999))
        return varied.edited({"attributes": attributes, "skills": skills, "health": health})

    def likeness(self, entry: Entry) -> Hashable:
        if isinstance(entry, Weapon):
            return tuple(use.skill for use in entry.uses if use.attacks), entry.bulk // 3, len(entry.uses)
        return entry.skill if isinstance(entry, Armour) else None

    def retrained(self, campaign: Campaign, before: Character, after: Character) -> Character:
        """A new item's speciality comes at the level that the character had with the old."""
        old, new = Profile.of(campaign, before), Profile.of(campaign, after)
        had = {item.id for item in old.weapons}
        known = (old.use_of(item, use) for item in old.weapons for use in item.stats.uses)
        level = max((each.level for each in known if each.trained), default=None)
        wanted = [
            new.use_of(item, use) for item in new.weapons if item.id not in had for use in item.stats.uses
        ]
        skills = {each.wanted: level for each in wanted if not each.trained and level is not None}
        if old.dodging.trained and not new.dodging.trained:
            skills[new.dodging.wanted] = old.dodging.level
        return after.edited({"skills": {**after.skills, **skills}})
