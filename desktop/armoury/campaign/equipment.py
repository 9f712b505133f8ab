"""What a character carries: taking, changing, wearing, giving and dropping it."""

from collections.abc import Mapping

from armoury.campaign.editing import save
from armoury.campaign.links import entry_of
from armoury.core.campaign import Campaign
from armoury.core.change import Change
from armoury.core.hands import SHIELD, surplus
from armoury.core.items import with_changes
from armoury.core.records import Carried, Character, Entry, Stack, Weapon, new_id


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
    """A weapon is stowed if no hand is free for it. Armour is put on, and any worn before is carried."""
    item = Carried(base=entry.id)
    armed = (
        _with_weapon(campaign, character, item) if entry.kind == Weapon.kind else _wearing(character, item)
    )
    return save(campaign, f"Add {entry.name} to {character.name}", armed)


def remove(campaign: Campaign, character: Character, item_id: str) -> Change:
    name = stats_of(campaign, character, item_id).name
    return save(campaign, f"Remove {character.name}'s {name}", _replacing(character, item_id, None))


def stow(campaign: Campaign, character: Character, item_id: str, stowed: bool) -> Change:
    """Taking a weapon in hand stows whatever no longer fits."""
    item = find(character, item_id)[1].model_copy(update={"stowed": stowed})
    label = f"{'Stow' if stowed else 'Draw'} {character.name}'s {stats_of(campaign, character, item_id).name}"
    changed = _replacing(character, item_id, item)
    return save(campaign, label, changed if stowed else with_hands_free(campaign, changed, keeping=item_id))


def wear(campaign: Campaign, character: Character, item_id: str, worn: bool) -> Change:
    item = find(character, item_id)[1]
    bare = _replacing(character, item_id, None)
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
    return save(campaign, label, _replacing(giver, item_id, None), richer)


def set_gear(campaign: Campaign, character: Character, gear_id: str, fields: Mapping[str, object]) -> Change:
    """Change a piece of gear, or add it if the character has none with that id."""
    gear = {each.id: each.data() for each in character.gear}
    data = {**gear.get(gear_id, {"id": gear_id}), **fields}
    gear[gear_id] = Stack.read(data, f"{character.called(character.name)}, gear").data()
    return save(campaign, f"Change {character.name}'s gear", character.edited({"gear": list(gear.values())}))


def remove_gear(campaign: Campaign, character: Character, gear: Stack) -> Change:
    return save(campaign, f"Remove {character.name}'s {gear.name}", _without_gear(character, gear))


def give_gear(campaign: Campaign, giver: Character, gear: Stack, taker: Character) -> Change:
    richer = taker.edited({"gear": [*taker.gear, gear.model_copy(update={"id": new_id()})]})
    return save(campaign, f"Give {gear.name} to {taker.name}", _without_gear(giver, gear), richer)


def _without_gear(character: Character, gear: Stack) -> Character:
    return character.edited({"gear": [each for each in character.gear if each.id != gear.id]})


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
