"""One edit to many characters."""

from collections.abc import Sequence

from armoury.campaign.editing import naming, save
from armoury.campaign.equipment import with_hands_free
from armoury.core.campaign import Campaign
from armoury.core.change import Change
from armoury.core.records import Carried, Character, Entry
from armoury.core.wording import fold


def tag(campaign: Campaign, characters: Sequence[Character], name: str, *, on: bool = True) -> Change:
    def tags(character: Character) -> list[str]:
        return (
            [*character.tags, name] if on else [each for each in character.tags if fold(each) != fold(name)]
        )

    tagged = (each.edited({"tags": tags(each)}) for each in characters)
    return save(campaign, f"{'Tag' if on else 'Untag'} {naming(characters)}", *tagged)


def rearm(campaign: Campaign, characters: Sequence[Character], weapon: Entry, *, instead: bool) -> Change:
    """Give each the weapon: as well, or instead of the first that they have in hand."""
    variation = campaign.system.variation

    def armed(character: Character) -> Character:
        main = next((each for each in character.weapons if not each.stowed), None) if instead else None
        new, others = Carried(base=weapon.id), [each for each in character.weapons if each is not main]
        weapons = [new, *others] if instead else [*others, new]
        rearmed = with_hands_free(campaign, character.edited({"weapons": weapons}))
        return variation.retrained(campaign, character, rearmed)

    return save(campaign, f"Re-arm {naming(characters)}", *map(armed, characters))


def rearmour(campaign: Campaign, characters: Sequence[Character], armour: Entry | None) -> Change:
    """In place of what each wears."""
    variation = campaign.system.variation

    def dressed(character: Character) -> Character:
        after = character.edited({"armour": armour and Carried(base=armour.id)})
        return variation.retrained(campaign, character, after)

    return save(campaign, f"Re-armour {naming(characters)}", *map(dressed, characters))


def shift_skill(campaign: Campaign, characters: Sequence[Character], skill: str, steps: int) -> Change:
    variation = campaign.system.variation
    levels = ((each, variation.shifted(each, skill, steps)) for each in characters)
    shifted = (
        each.edited({"skills": {**each.skills, skill: level}}) for each, level in levels if level is not None
    )
    return save(campaign, f"Shift {skill} for {naming(characters)}", *shifted)
