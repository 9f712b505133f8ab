"""Awarding experience, and spending it."""

from collections.abc import Iterator, Sequence

from armoury.campaign.editing import naming, save
from armoury.campaign.journal import noted
from armoury.core.campaign import Campaign
from armoury.core.change import Change
from armoury.core.errors import InputError
from armoury.core.prices import ATTRIBUTES, SKILLS, Advance
from armoury.core.profile import Profile
from armoury.core.records import MOST_EXPERIENCE, Ability, Character, Skill
from armoury.core.wording import fold, name_order, quoted, suggestion


def award(campaign: Campaign, characters: Sequence[Character], amount: int, reason: str = "") -> Change:
    """Each of them gets the whole amount."""
    if not characters:
        raise InputError("Choose at least one character to award experience to.")
    if not 1 <= amount <= MOST_EXPERIENCE:
        raise InputError(f"An award is from 1 to {MOST_EXPERIENCE:,} experience, not {amount}.")
    richer = (each.edited({"experience": each.experience + amount}) for each in characters)
    change = save(campaign, f"Award experience to {naming(characters)}", *richer)
    title = f"Awarded {amount} experience" + (f": {reason.strip()}" if reason.strip() else "")
    return noted(campaign, change, title, characters)


def advances(campaign: Campaign, character: Character) -> list[Advance]:
    """All that experience can buy for the character, whether or not they have enough."""
    return [advance for _, advance in _on_offer(campaign, campaign.profile(character.id)) if advance]


def advance_named(campaign: Campaign, character: Character, name: str) -> Advance:
    """Where names clash, an attribute comes before a skill, and a skill before an ability."""
    offers = list(_on_offer(campaign, campaign.profile(character.id)))
    found = [advance for each, advance in offers if fold(each) == fold(name)]
    if not found:
        nearest = suggestion(name, (each for each, _ in offers))
        raise InputError(f"There is no attribute, skill or ability called {quoted(name)}.{nearest}")
    if not found[0]:
        raise InputError(
            f"Experience cannot buy {quoted(name)} for {character.name}: "
            "they have as much of it as can be bought, or it has no price."
        )
    return found[0]


def buy(campaign: Campaign, character: Character, advance: Advance) -> Change:
    if advance.cost > character.experience:
        raise InputError(
            f"{advance.name} ({advance.detail}) costs {advance.cost} experience, "
            f"and {character.name} has {character.experience}."
        )
    paid = {
        "experience": character.experience - advance.cost,
        "advances": [*character.advances, advance.name],
    }
    change = save(
        campaign, f"Advance {character.name}'s {advance.name}", character.edited({**advance.fields, **paid})
    )
    return noted(
        campaign, change, f"{advance.name}: {advance.detail}, for {advance.cost} experience", [character]
    )


def learnable_skills(campaign: Campaign, profile: Profile) -> list[str]:
    """The armoury's skills, and then whatever else its entries call for."""
    system = campaign.system
    entries = [each for kind in system.entry_types for each in campaign.of(kind).values() if not each.retired]
    listed = sorted((each.name for each in entries if isinstance(each, Skill)), key=name_order)
    called_for = {name for each in entries for name in system.sheet.training(profile, each)}
    return list(dict.fromkeys([*listed, *sorted(called_for, key=name_order)]))


def _on_offer(campaign: Campaign, profile: Profile) -> Iterator[tuple[str, Advance | None]]:
    """Every trait and ability by name, with None for one that cannot be bought."""
    character, prices, sheet = profile.character, campaign.system.prices, campaign.system.sheet
    for name in sheet.attributes.levels(profile, character.attributes):
        yield name, prices.trait_advance(profile, ATTRIBUTES, name)
    yield from ((each.name, each) for each in prices.other_advances(profile))
    own = sheet.skills.levels(profile, character.skills)
    known = set(map(fold, own))
    for name in (*own, *(each for each in learnable_skills(campaign, profile) if fold(each) not in known)):
        yield name, prices.trait_advance(profile, SKILLS, name)
    held = {item.entry.id for item in profile.abilities}
    for ability in (each for each in campaign.of(Ability).values() if not each.retired):
        yield ability.name, None if ability.id in held else prices.ability_advance(profile, ability)
