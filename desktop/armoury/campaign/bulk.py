"""One edit to many characters."""

from collections.abc import Collection, Iterable, Mapping, Sequence

from armoury.campaign.editing import naming, save
from armoury.campaign.equipment import with_hands_free
from armoury.core.campaign import Campaign
from armoury.core.change import Change
from armoury.core.records import Carried, Character, Entry
from armoury.core.wording import fold

Lessons = Mapping[str, Mapping[str, object]]
"""By character id, the skills that each lacks, with a level to start at."""


def tag(campaign: Campaign, characters: Sequence[Character], name: str, *, on: bool = True) -> Change:
    def tags(character: Character) -> list[str]:
        return (
            [*character.tags, name] if on else [each for each in character.tags if fold(each) != fold(name)]
        )

    tagged = (each.edited({"tags": tags(each)}) for each in characters)
    return save(campaign, f"{'Tag' if on else 'Untag'} {naming(characters)}", *tagged)


def rearm(campaign: Campaign, characters: Sequence[Character], weapon: Entry, *, instead: bool) -> Change:
    """Give each the weapon: as well, or instead of the first that they have in hand."""

    def armed(character: Character) -> Character:
        main = next((each for each in character.weapons if not each.stowed), None) if instead else None
        new, others = Carried(base=weapon.id), [each for each in character.weapons if each is not main]
        weapons = [new, *others] if instead else [*others, new]
        return with_hands_free(campaign, character.edited({"weapons": weapons}))

    return save(campaign, f"Re-arm {naming(characters)}", *map(armed, characters))


def rearmour(campaign: Campaign, characters: Sequence[Character], armour: Entry | None) -> Change:
    """In place of what each wears."""
    dressed = (each.edited({"armour": armour and Carried(base=armour.id)}) for each in characters)
    return save(campaign, f"Re-armour {naming(characters)}", *dressed)


def lessons(
    campaign: Campaign, before: Iterable[Character], entry: Entry | None, *, instead: bool
) -> Lessons:
    """The skills that `entry` calls for and its takers lack. Taken `instead`, old levels carry over."""
    system, found = campaign.system, {}
    for old in before:
        new = campaign.characters[old.id]
        missing = dict(system.sheet.training(campaign.profile(new.id), entry)) if entry else {}
        if instead:
            skills = system.variation.retrained(campaign, old, new).skills
            missing |= {name: level for name, level in skills.items() if name not in new.skills}
        if missing:
            found[new.id] = missing
    return found


def train(campaign: Campaign, wanted: Lessons, skills: Collection[str]) -> Change:
    """Give each character those of their lessons that are among `skills`."""
    trained = []
    for id_, missing in wanted.items():
        character = campaign.characters[id_]
        taught = {name: level for name, level in missing.items() if name in skills}
        trained.append(character.edited({"skills": {**character.skills, **taught}}))
    return save(campaign, f"Train {naming(trained)}", *trained)


def shift_skill(campaign: Campaign, characters: Sequence[Character], skill: str, steps: int) -> Change:
    variation = campaign.system.variation
    levels = ((each, variation.shifted(each, skill, steps)) for each in characters)
    shifted = (
        each.edited({"skills": {**each.skills, skill: level}}) for each, level in levels if level is not None
    )
    return save(campaign, f"Shift {skill} for {naming(characters)}", *shifted)
