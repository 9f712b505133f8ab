"""Adding, changing, duplicating and deleting records."""

from collections.abc import Mapping, Sequence
from itertools import count

from armoury.campaign.journal import noted
from armoury.campaign.links import Linker, relinked, users_of, with_entries, without_characters
from armoury.core.campaign import Campaign
from armoury.core.change import Change
from armoury.core.encounter import Encounter
from armoury.core.errors import InputError
from armoury.core.records import Character, Entry, Record, new_id
from armoury.core.values import LONGEST_NAME
from armoury.core.wording import counted


def save(campaign: Campaign, label: str, *records: Record) -> Change:
    """Add or replace records, along with any skill or gear that they name and the armoury lacks."""
    link = Linker(campaign)
    linked = []
    for record in records:
        try:
            linked.append(relinked(campaign, record, link))
        except InputError as error:
            raise InputError(f"{record.called(record.name)}, {error}") from None
    result = campaign.with_records(
        [*link.new_entries, *(each for each in linked if not isinstance(each, Entry))]
    )
    result = with_entries(result, [each for each in linked if isinstance(each, Entry)])
    result.check_references(linked)
    return Change.between(label, campaign, result)


def edit(campaign: Campaign, record: Record, fields: Mapping[str, object], what: str = "") -> Change:
    """Set some fields, given as campaign JSON spells them. `what` is another name for them, for Undo."""
    edited, what = record.edited(fields), what or " and ".join(fields).replace("_", " ")
    label = f"Rename {record.name}" if set(fields) == {"name"} else f"Change {record.name}'s {what}"
    return save(campaign, label, edited)


def add(campaign: Campaign, kind: str, fields: Mapping[str, object] | None = None) -> Change:
    record_type = campaign.system.record_types[kind]
    name = _unused_name(campaign, record_type, f"New {record_type.noun}")
    blank = record_type.blank if issubclass(record_type, Entry) else {}
    record = record_type.read({**blank, "name": name, **(fields or {})}, record_type.called(name))
    return save(campaign, f"Add {record_type.noun}", record)


def duplicate(campaign: Campaign, records: Sequence[Record]) -> Change:
    copies = []
    for record in records:
        name = _unused_name(campaign, type(record), f"{record.name[: LONGEST_NAME - 12]} copy")
        copy = record.edited({"id": new_id(), "name": name})
        if isinstance(copy, Character):
            copy = copy.with_carried(lambda _, item: item.model_copy(update={"id": new_id()}))
            copy = copy.edited({"gear": [gear.model_copy(update={"id": new_id()}) for gear in copy.gear]})
        elif isinstance(copy, Entry):
            copy = copy.edited({"retired": False})
        copies.append(copy)
    return save(campaign, f"Duplicate {naming(records)}", *copies)


def delete_characters(campaign: Campaign, characters: Sequence[Character]) -> Change:
    return Change.between(f"Delete {naming(characters)}", campaign, without_characters(campaign, characters))


def delete_encounter(campaign: Campaign, encounter: Encounter) -> Change:
    return Change.between(f"Delete {encounter.name}", campaign, campaign.without([encounter]))


def delete_entries(campaign: Campaign, entries: Sequence[Entry]) -> Change:
    """An entry that is in use is only retired: it leaves the lists, and those who have it keep it."""
    in_use = [entry for entry in entries if users_of(campaign, entry)]
    result = campaign.without(entry for entry in entries if entry not in in_use)
    result = result.with_records(entry.edited({"retired": True}) for entry in in_use)
    return Change.between(f"Delete {naming(entries)}", campaign, result)


def restore(campaign: Campaign, entry: Entry) -> Change:
    return save(campaign, f"Restore {entry.name}", entry.edited({"retired": False}))


def heal(campaign: Campaign, characters: Sequence[Character]) -> Change:
    """Remove every injury from the living. Raising the dead takes a deliberate edit of the sheet."""
    living = [character for character in characters if not character.is_dead]
    change = save(campaign, f"Heal {naming(living)}", *(character.healed() for character in living))
    healed = [campaign.characters[edit.id] for edit in change.edits if edit.kind == Character.kind]
    for are_players in (True, False):
        if side := [each for each in healed if each.player == are_players]:
            change = noted(campaign, change, "Healed in full", side)
    return change


def naming(records: Sequence[Record]) -> str:
    if len(records) == 1:
        return records[0].name
    return counted(
        len(records), "character" if all(isinstance(each, Character) for each in records) else "item"
    )


def _unused_name(campaign: Campaign, record_type: type[Record], stem: str) -> str:
    names = (f"{stem} {number}" if number > 1 else stem for number in count(1))
    return next(name for name in names if not campaign.named(record_type, name))
