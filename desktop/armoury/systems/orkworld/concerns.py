"""The game rules that a sheet can break."""

from collections.abc import Iterator

from armoury.core.campaign import Campaign
from armoury.core.system import Concern
from armoury.core.wording import listed
from armoury.systems.orkworld.injuries import unusable
from armoury.systems.orkworld.ladder import LEGENDARY, TERRIBLE
from armoury.systems.orkworld.profile import Profile
from armoury.systems.orkworld.records import Character
from armoury.systems.orkworld.scales import Location


def concerns(campaign: Campaign, profile: Profile) -> Iterator[Concern]:
    character = profile.character
    for field, traits in (("attributes", character.attributes), ("skills", character.skills)):
        if beyond := [name for name, level in traits.items() if not TERRIBLE <= level <= LEGENDARY]:
            yield Concern(field, f"Past the end of the ladder: {listed(beyond)}.")
    for item in profile.weapons:
        if item.stats.skill not in character.skills:
            yield Concern("weapons", f"{item.label} is used at Poor, without the {item.stats.skill} skill.")
        if item.stats.thrown and not item.stats.missile:
            yield Concern(
                "weapons", f"{item.label} is marked thrown but not missile, so it is used in melee."
            )
    if character.shield and unusable(character.injuries, Location.LEFT_ARM):
        yield Concern("armour", "The left arm cannot hold a shield.")
    if character.mount:
        mount = campaign.of(Character)[character.mount]
        if mount.is_dead:
            yield Concern("mount", f"{campaign.label(mount)} is dead.")
        elif mount.size.step <= character.size.step:
            yield Concern("mount", f"{campaign.label(mount)} is no bigger than the rider.")
