"""How one Orkworld character differs from the next."""

from collections.abc import Hashable
from random import Random

from armoury.core import variation
from armoury.core.ladder import FAIR, LEGENDARY, POOR, TERRIBLE, Level
from armoury.core.records import Entry
from armoury.core.variation import BEAST, nudge
from armoury.systems.orkworld.profile import Profile
from armoury.systems.orkworld.records import ATTRIBUTES, Armour, Character, Weapon
from armoury.systems.orkworld.scales import Size

_PEOPLES = {
    "dwar": "dwarf",
    "shtoontee": "dwarf",
    "human": "human",
    "ork": "orc",
    "household": "orc",
    "ogri": "orc",
}


def _moved(level: int, steps: int) -> Level:
    return Level(max(min(TERRIBLE, level), min(level + steps, max(LEGENDARY, level))))


class Variation(variation.Variation):
    def people(self, profile: Profile) -> str:
        """A sheet does not say, so go by its tags, then its name, then its kit."""
        character = profile.character
        if character.size is not Size.HUMAN and all(item.stats.natural for item in profile.weapons):
            return BEAST
        clues = (*character.tags, character.name, *(item.entry.name for item in profile.weapons))
        found = (people for clue in clues for word, people in _PEOPLES.items() if word in clue.casefold())
        return next(found, "human" if character.zhoosha == "none" else "orc")

    def shifted(self, character: Character, skill: str, steps: int) -> Level:
        return _moved(character.skills.get(skill, POOR), steps)

    def varied(self, character: Character, random: Random) -> Character:
        attributes = {
            name: _moved(character.attributes.get(name, FAIR), nudge(random)) for name in ATTRIBUTES
        }
        skills = {name: _moved(level, nudge(random)) for name, level in character.skills.items()}
        return character.edited({"attributes": attributes, "skills": skills})

    def likeness(self, entry: Entry) -> Hashable:
        if isinstance(entry, Weapon):
            is_special = entry.natural or entry.damage_bonus
            return (
                None
                if is_special
                else (entry.skill, entry.missile, entry.matches.step // 3, entry.potential.step // 2)
            )
        return entry.armour_class if isinstance(entry, Armour) else None
