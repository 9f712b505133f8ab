"""How one Primal Dawn character differs from the next."""

from collections.abc import Hashable, Sequence
from random import Random

from armoury.core import variation
from armoury.core.records import Entry
from armoury.core.variation import BEAST, nudge
from armoury.systems.primal_dawn.notation import TRAIT_SIDES, Trait
from armoury.systems.primal_dawn.profile import Profile
from armoury.systems.primal_dawn.records import USUAL_ATTRIBUTE, Armour, Character, Weapon


def _moved(trait: Trait, steps: int) -> Trait:
    """A creature past d12 varies in its bonus."""
    if trait.sides == TRAIT_SIDES[-1] and trait.bonus > 0:
        return Trait(trait.sides, max(0, min(trait.bonus + steps, 999)))
    place = max(0, min(TRAIT_SIDES.index(trait.sides) + steps, len(TRAIT_SIDES) - 1))
    return Trait(TRAIT_SIDES[place], trait.bonus)


class Variation(variation.Variation):
    def people(self, profile: Profile) -> str:
        return (
            BEAST
            if profile.weapons and all(item.stats.natural for item in profile.weapons)
            else "wastelander"
        )

    def shifted(self, character: Character, skill: str, steps: int) -> Trait | None:
        if skill in character.skills:
            return _moved(character.skills[skill], steps)
        return _moved(Trait(TRAIT_SIDES[0]), steps - 1) if steps > 0 else None

    def varied(self, character: Character, usual: Sequence[str], random: Random) -> Character:
        attributes = {
            name: _moved(character.attributes.get(name, USUAL_ATTRIBUTE), nudge(random)) for name in usual
        }
        skills = {name: _moved(trait, nudge(random)) for name, trait in character.skills.items()}
        return character.edited({"attributes": attributes, "skills": skills})

    def likeness(self, entry: Entry) -> Hashable:
        if isinstance(entry, Weapon):
            return None if entry.natural else (entry.skill, entry.damage, entry.thrown)
        return (entry.bonus + 1) // 2 if isinstance(entry, Armour) else None
