"""What a game must say for a warband to be made from one character."""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Sequence
from random import Random
from typing import Any, ClassVar

from armoury.core.campaign import Campaign
from armoury.core.records import Ability, Body, Character, Entry

BEAST = "beast"


def nudge(random: Random) -> int:
    """Most traits stay as they are."""
    return random.choice((-1, 0, 0, 0, 1))


class Variation(ABC):
    """How one of a game's characters can differ from the next."""

    usual_attribute: ClassVar[object]
    """The level of one that is not on the sheet."""

    def people(self, profile: Any) -> str:
        """Which list of names fits this character: one in the game's `names.json`, or in the shared one."""
        return BEAST if profile.character.body is Body.QUADRUPED else "human"

    @abstractmethod
    def shifted(self, character: Any, skill: str, steps: int) -> object:
        """The skill's level after so many steps up or down, from untrained if it is not on the sheet."""

    @abstractmethod
    def moved(self, level: Any, steps: int) -> Any:
        """A trait's level after so many steps up or down, within the game's limits."""

    def varied(self, character: Any, usual: Sequence[str], random: Random) -> Character:
        """With small, legal differences in traits. Everyone has the `usual` attributes."""
        levels = dict.fromkeys(usual, self.usual_attribute) | character.attributes
        attributes = {name: self.moved(level, nudge(random)) for name, level in levels.items()}
        skills = {name: self.moved(level, nudge(random)) for name, level in character.skills.items()}
        varied: Character = character.edited({"attributes": attributes, "skills": skills})
        return varied

    def likeness(self, entry: Entry) -> Hashable:
        """Entries with the same likeness can stand in for each other. None if nothing can.

        Unless a game says more, that is weapons, or armours, whose figures are all the same.
        """
        if isinstance(entry, Ability) or getattr(entry, "natural", False):
            return None
        return entry.model_dump_json(exclude=set(Entry.model_fields))

    def retrained(self, campaign: Campaign, before: Any, after: Any) -> Character:
        """`after`, whose weapons or armour have been changed, with any training that should follow."""
        character: Character = after
        return character
