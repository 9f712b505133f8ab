"""The game rules that a sheet can break."""

from collections.abc import Iterator

from armoury.core.system import Concern
from armoury.systems.primal_dawn.profile import Profile
from armoury.systems.primal_dawn.records import WEAPON_SKILLS, Role


def concerns(profile: Profile) -> Iterator[Concern]:
    character = profile.character
    for weapon in profile.wielded:
        label, skill = weapon.item.label, weapon.item.stats.skill
        if profile.skill_list[skill].role not in WEAPON_SKILLS:
            yield Concern(
                "weapons", f"{label} is treated as Light Melee. Set what {skill} counts as in the armoury."
            )
        if weapon.item.stats.natural and weapon.role is not Role.UNARMED:
            yield Concern("weapons", f"{label} is a natural weapon, and those use Unarmed.")
    if character.toughness is not None and profile.armour:
        yield Concern("armour", f"Toughness is typed over, so {profile.armour.name} adds nothing more.")
    if max(character.wounds, character.fatigue) > character.endures:
        yield Concern("wounds", "Incapacitated.")
