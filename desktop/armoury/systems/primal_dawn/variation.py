"""How one Primal Dawn character differs from the next."""

from collections.abc import Hashable

from armoury.core import variation
from armoury.core.records import Entry
from armoury.core.variation import BEAST
from armoury.systems.primal_dawn.notation import TRAIT_SIDES, Trait
from armoury.systems.primal_dawn.profile import Profile
from armoury.systems.primal_dawn.records import USUAL_ATTRIBUTE, Armour, Character, Weapon


class Variation(variation.Variation):
    usual_attribute = USUAL_ATTRIBUTE

    def people(self, profile: Profile) -> str:
        is_beast = profile.weapons and all(item.stats.natural for item in profile.weapons)
        return BEAST if is_beast else "wastelander"

    def shifted(self, character: Character, skill: str, steps: int) -> Trait | None:
        if skill in character.skills:
            return self.moved(character.skills[skill], steps)
        return self.moved(Trait(TRAIT_SIDES[0]), steps - 1) if steps > 0 else None

    def moved(self, trait: Trait, steps: int) -> Trait:
        """A creature past d12 varies in its bonus."""
        if trait.sides == TRAIT_SIDES[-1] and trait.bonus > 0:
            return Trait(trait.sides, max(0, min(trait.bonus + steps, 999)))
        place = max(0, min(TRAIT_SIDES.index(trait.sides) + steps, len(TRAIT_SIDES) - 1))
        return Trait(TRAIT_SIDES[place], trait.bonus)

    def likeness(self, entry: Entry) -> Hashable:
        if isinstance(entry, Weapon):
            return None if entry.natural else (entry.skill, entry.damage, entry.thrown)
        return (entry.bonus + 1) // 2 if isinstance(entry, Armour) else None
