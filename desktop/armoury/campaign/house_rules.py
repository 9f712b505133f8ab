"""Changing the house rules, and with them any attributes that the campaign names for itself."""

from collections import Counter
from collections.abc import Mapping

from armoury.campaign.links import relinked
from armoury.core.campaign import Campaign
from armoury.core.change import Change
from armoury.core.errors import InputError
from armoury.core.records import Character, Record, Skill
from armoury.core.references import NameOf, Unlisted, can_refer
from armoury.core.wording import fold, quoted


def set_house_rules(
    campaign: Campaign, rules: Mapping[str, object], renamed: Mapping[str, str] | None = None
) -> Change:
    """`renamed` has attributes' new names, by their old ones. Levels, effects and advances follow."""
    checked = campaign.house_rules.edited(rules, "House rules")
    result = campaign.with_records([campaign.settings.edited({"house_rules": checked.data()})])
    if result.attributes != campaign.attributes:
        names = spellings(result) | {fold(old): " ".join(new.split()) for old, new in (renamed or {}).items()}
        result = result.with_records(_with_attributes_renamed(result, names))
        _check_effects(campaign, result)
    return Change.between("Change house rules", campaign, result)


def spellings(campaign: Campaign) -> dict[str, str]:
    return {fold(name): name for name in campaign.attributes}


def with_attributes_called(character: Character, names: Mapping[str, str]) -> Character:
    """`names` has the new name or spelling of some attributes, by their folded old ones."""
    new = [names.get(fold(name), name) for name in character.attributes]
    if new == list(character.attributes):
        return character
    if (commonest := Counter(new).most_common(1)[0])[1] > 1:
        raise InputError(
            f"{character.name} has another attribute called {quoted(commonest[0])}. "
            "Remove it from their sheet, or choose another name."
        )
    return character.model_copy(
        update={"attributes": dict(zip(new, character.attributes.values(), strict=True))}
    )


def _with_attributes_renamed(campaign: Campaign, names: Mapping[str, str]) -> list[Record]:
    def link(of: NameOf, name: str) -> str:
        may_be_an_attribute = of.kind == Skill.kind and of.unlisted in (Unlisted.TRAIT, Unlisted.ALLOWED)
        return names.get(fold(name), name) if may_be_an_attribute else name

    records = (relinked(campaign, each, link) for each in _records_that_hold_names(campaign))
    return [with_attributes_called(each, names) if isinstance(each, Character) else each for each in records]


def _check_effects(before: Campaign, after: Campaign) -> None:
    """An effect on a trait that is nowhere could be neither edited nor imported again."""
    kept = {*map(fold, (*after.attributes, *after.system.attributes))}
    removed = set(spellings(before)) - kept

    def link(of: NameOf, name: str) -> str:
        if of.unlisted is Unlisted.TRAIT and fold(name) in removed and not after.named(Skill, name):
            raise InputError(
                f"{record.called(record.name)} has an effect on {name}. Change that before you remove {name}."
            )
        return name

    for record in _records_that_hold_names(after):
        relinked(after, record, link)


def _records_that_hold_names(campaign: Campaign) -> list[Record]:
    types = (each for each in campaign.system.record_types.values() if can_refer(each, NameOf))
    return [record for each in types for record in campaign.of(each).values()]
