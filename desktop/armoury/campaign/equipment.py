"""A character's weapons, armour and abilities: taking, changing, wearing, giving and dropping them."""

from collections.abc import Mapping
from typing import cast

from armoury.campaign.editing import add, save
from armoury.campaign.links import entry_of
from armoury.core.campaign import Campaign
from armoury.core.change import Change
from armoury.core.hands import SHIELD, surplus
from armoury.core.items import with_changes
from armoury.core.records import Ability, Carried, Character, Entry, Weapon, new_id


def find(character: Character, item_id: str) -> tuple[str, Carried]:
    """The kind of a carried item's entry, and the item."""
    return next((kind, item) for kind, item in character.carried() if item.id == item_id)


def stats_of(campaign: Campaign, character: Character, item_id: str) -> Entry:
    kind, item = find(character, item_id)
    return with_changes(entry_of(campaign, kind, item), item)


def with_hands_free(campaign: Campaign, character: Character, keeping: str = "") -> Character:
    """The character with whatever does not fit in their hands stowed, later rows first.

    `keeping` is the id of a weapon that stays in hand. A shield that is only a tick on the sheet is unticked.
    """
    profile = campaign.system.profile(campaign, character)
    held = sorted(
        (each for each in profile.holdables if not each.stowed), key=lambda each: each.id != keeping
    )
    away = {each.id for each in surplus(held, character.usable_hands)} - {keeping}
    if SHIELD in away:
        character = character.without_shield()
    return character.with_carried(
        lambda _, item: item.model_copy(update={"stowed": True}) if item.id in away else item
    )


def take(campaign: Campaign, character: Character, entry: Entry) -> Change:
    return save(campaign, f"Add {entry.name} to {character.name}", with_entry(campaign, character, entry))


def take_new(campaign: Campaign, character: Character, kind: str, name: str) -> Change:
    """Make an entry in the armoury, and take one."""
    made = add(campaign, kind, {"name": name})
    entry = next(each for each in made.added() if each.kind == kind)
    return made.then(take(made.applied_to(campaign), character, cast(Entry, entry)))


def with_entry(campaign: Campaign, character: Character, entry: Entry) -> Character:
    """A weapon is stowed if no hand is free for it. Armour is put on, and any worn before is carried."""
    item = Carried(base=entry.id)
    if entry.kind == Ability.kind:
        return character.edited({"abilities": [*character.abilities, item]})
    if entry.kind == Weapon.kind:
        return _with_weapon(campaign, character, item)
    return _wearing(character, item)


def remove(campaign: Campaign, character: Character, item_id: str) -> Change:
    name = stats_of(campaign, character, item_id).name
    return save(campaign, f"Remove {character.name}'s {name}", without(character, item_id))


def without(character: Character, item_id: str) -> Character:
    return _replacing(character, item_id, None)


def stow(campaign: Campaign, character: Character, item_id: str, stowed: bool) -> Change:
    """Taking a weapon in hand stows whatever no longer fits."""
    item = find(character, item_id)[1].model_copy(update={"stowed": stowed})
    label = f"{'Stow' if stowed else 'Draw'} {character.name}'s {stats_of(campaign, character, item_id).name}"
    changed = _replacing(character, item_id, item)
    return save(campaign, label, changed if stowed else with_hands_free(campaign, changed, keeping=item_id))


def wear(campaign: Campaign, character: Character, item_id: str, worn: bool) -> Change:
    item = find(character, item_id)[1]
    bare = without(character, item_id)
    label = (
        f"{'Put on' if worn else 'Take off'} {character.name}'s {stats_of(campaign, character, item_id).name}"
    )
    return save(campaign, label, _wearing(bare, item) if worn else _with_spare(bare, item))


def customise(campaign: Campaign, character: Character, item_id: str, fields: Mapping[str, object]) -> Change:
    """Change the character's own copy. A field set back to the entry's value follows the entry again."""
    kind, item = find(character, item_id)
    before = stats_of(campaign, character, item_id)
    standard, own = entry_of(campaign, kind, item).data(), before.edited(fields).data()
    changes = {
        key: own[key] for key in {**item.changes, **fields} if key not in fields or own[key] != standard[key]
    }
    changed = _replacing(character, item_id, item.model_copy(update={"changes": changes}))
    return save(campaign, f"Change {character.name}'s {before.name}", changed)


def give(campaign: Campaign, giver: Character, item_id: str, taker: Character) -> Change:
    """The taker carries given armour, and wears it if they had none on."""
    kind, item = find(giver, item_id)
    if any(other.id == item.id for _, other in taker.carried()):
        item = item.model_copy(update={"id": new_id()})
    label = f"Give {stats_of(campaign, giver, item_id).name} to {taker.name}"
    if kind == Weapon.kind:
        richer = _with_weapon(campaign, taker, item)
    else:
        richer = _with_spare(taker, item) if taker.armour else _wearing(taker, item)
    return save(campaign, label, without(giver, item_id), richer)


def _replacing(character: Character, item_id: str, new: Carried | None) -> Character:
    return character.with_carried(lambda _, item: new if item.id == item_id else item)


def _with_weapon(campaign: Campaign, character: Character, item: Carried) -> Character:
    armed = character.edited({"weapons": [*character.weapons, item]})
    profile = campaign.system.profile(campaign, armed)
    fits = not profile.too_much or all(each.id != item.id for each in profile.holdables)
    return armed if fits else _replacing(armed, item.id, item.model_copy(update={"stowed": True}))


def _with_spare(character: Character, item: Carried) -> Character:
    return character.edited({"spare_armour": [*character.spare_armour, item]})


def _wearing(character: Character, item: Carried) -> Character:
    spares = [*character.spare_armour, character.armour] if character.armour else character.spare_armour
    return character.edited({"armour": item, "spare_armour": spares})
