"""The game rules that a sheet can break."""

from collections.abc import Iterator

from armoury.core.system import Concern
from armoury.core.wording import listed
from armoury.systems.mythmaster.character import RANGED_PARRY
from armoury.systems.mythmaster.entries import Role
from armoury.systems.mythmaster.profile import Profile


def concerns(profile: Profile) -> Iterator[Concern]:
    character, untrained = profile.character, profile.untrained
    for weapon in profile.weapons:
        trainings = [profile.use_of(weapon, use) for use in weapon.stats.uses]
        if trainings and not any(each.trained for each in trainings):
            wanted = listed([each.wanted for each in trainings], "or")
            yield Concern("weapons", f"{weapon.label} is used untrained, at {untrained}, without {wanted}.")
    if not profile.dodging.trained:
        yield Concern("armour", f"Dodges untrained, at {untrained}, without {profile.dodging.wanted}.")
    if low := [name for name, level in character.skills.items() if level < untrained]:
        yield Concern(
            "skills", f"Lower than the untrained {untrained}, but used all the same: {listed(low)}."
        )
    roles = {profile.role_of(use.skill) for weapon in profile.weapons for use in weapon.stats.uses}
    if profile.has_perk(RANGED_PARRY) and Role.UNARMED not in roles:
        yield Concern("weapons", f"{RANGED_PARRY} needs Unarmed among the weapons.")
    if character.health_left > character.health or character.stamina_left > character.stamina:
        yield Concern("health", "Above the maximum.")
    if character.health_left <= 0 and not character.is_dead:
        state = (
            "Unconscious."
            if character.faints_at(character.health_left)
            else "Must pass a Stability 21C each turn."
        )
        yield Concern("health", state)
