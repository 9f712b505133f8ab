"""How one Orkworld character differs from the next."""

import re
from collections.abc import Hashable

from armoury.core.ladder.variation import LadderVariation
from armoury.core.records import Entry
from armoury.core.variation import BEAST
from armoury.systems.orkworld.profile import Profile
from armoury.systems.orkworld.records import Armour, Weapon
from armoury.systems.orkworld.scales import Size

_PEOPLES = {
    "dwar": "dwarf",
    "shtoontee": "dwarf",
    "human": "human",
    "ork": "orc",
    "household": "orc",
    "ogri": "orc",
}
"""By how a word starts."""


class Variation(LadderVariation):
    def people(self, profile: Profile) -> str:
        """A sheet does not say, so go by its tags, then its name, then its kit."""
        character = profile.character
        if character.size is not Size.HUMAN and all(item.stats.natural for item in profile.weapons):
            return BEAST
        clues = (*character.tags, character.name, *(item.entry.name for item in profile.weapons))
        found = (
            people
            for clue in clues
            for start, people in _PEOPLES.items()
            if re.search(rf"\b{start}", clue, re.IGNORECASE)
        )
        return next(found, "human" if character.zhoosha == "none" else "orc")

    def likeness(self, entry: Entry) -> Hashable:
        if isinstance(entry, Weapon):
            sort = entry.skill, entry.missile, entry.matches.step // 3, entry.potential.step // 2
            return None if entry.natural or entry.damage_bonus else sort
        return entry.armour_class if isinstance(entry, Armour) else None
