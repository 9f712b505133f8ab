"""Keeps references by name true: a character's training, a weapon's skill."""

from collections.abc import Callable, Iterator, Mapping
from itertools import starmap
from typing import NamedTuple, TypeVar, cast

from armoury.core.campaign import Campaign
from armoury.core.encounter import Encounter
from armoury.core.errors import InputError
from armoury.core.items import with_changes
from armoury.core.records import ANY_ENTRY, Carried, Character, Entry, Link, Record, Skill, new_id
from armoury.core.wording import fold, listed, quoted

R = TypeVar("R", bound=Record)


def entry_of(campaign: Campaign, kind: str, item: Carried) -> Entry:
    return cast(Entry, campaign.records[kind][item.base])


def relinked(campaign: Campaign, record: R, link: Link) -> R:
    """`record.relinked(link)`, reaching also into what a character changed on their own items."""

    def relink_item(kind: str, item: Carried) -> Carried:
        if not item.changes:
            return item
        data = with_changes(entry_of(campaign, kind, item), item).relinked(link).data()
        return item.model_copy(update={"changes": {key: data[key] for key in item.changes}})

    if isinstance(record, Character) and any(item.changes for _, item in record.carried()):
        return cast(R, record.with_carried(relink_item).relinked(link))
    return record.relinked(link)


class Linker:
    """A `Link` that spells a name as the armoury does, and collects the skills that the armoury lacks."""

    def __init__(self, campaign: Campaign, make_id: Callable[[], str] = new_id) -> None:
        self._campaign = campaign
        self._make_id = make_id
        self._new_skills: dict[str, Record] = {}

    def __call__(self, kind: str, name: str) -> str:
        if kind == ANY_ENTRY:
            return name
        record_type = self._campaign.system.record_types[kind]
        if known := self._campaign.named(record_type, name):
            return known[0].name
        if kind != Skill.kind:
            names = [each.name for each in self._campaign.of(record_type).values()]
            allowed = listed(names, "or", 12) or "in the armoury"
            raise InputError(f"{record_type.noun}: must be {allowed}, not {quoted(name)}.")
        if fold(name) not in self._new_skills:
            self._new_skills[fold(name)] = record_type.read({"id": self._make_id(), "name": name}, "Skill")
        return self._new_skills[fold(name)].name

    @property
    def new_skills(self) -> list[Record]:
        return list(self._new_skills.values())


def with_entries(campaign: Campaign, entries: list[Entry]) -> Campaign:
    """Put entries in the armoury. Whatever referred to a renamed one follows it."""
    result = campaign.with_records(entries)
    renames: dict[tuple[str, str], str] = {}
    for entry in entries:
        if entry.goes_by_name:
            _refuse_a_namesake(result, entry)
        old = campaign.records[entry.kind].get(entry.id)
        if not old or old.name == entry.name:
            continue
        if entry.goes_by_name:
            renames[entry.kind, fold(old.name)] = entry.name
        elif len(items_named(campaign, old.name)) == 1:
            renames[ANY_ENTRY, fold(old.name)] = entry.name
        else:
            result = result.with_records(_trained_under_both_names(result, entry, old.name))
    if not renames:
        return result
    everything = (record for records in result.records.values() for record in records.values())
    return result.with_records([relinked(result, record, _renaming(renames)) for record in everything])


def items_named(campaign: Campaign, name: str) -> list[Entry]:
    """The entries that an `ANY_ENTRY` name could mean."""
    types = (each for each in campaign.system.entry_types if not each.goes_by_name)
    return [entry for each in types for entry in campaign.named(each, name)]


def _renaming(renames: Mapping[tuple[str, str], str]) -> Link:
    return lambda kind, name: renames.get((kind, fold(name)), name)


def _trained_under_both_names(campaign: Campaign, entry: Entry, old_name: str) -> Iterator[Character]:
    """Another entry still has the old name, so training in it is copied to the new name, not moved."""
    for character in campaign.characters.values():
        moved = character.relinked(_renaming({(ANY_ENTRY, fold(old_name)): entry.name}))
        if moved is not character:
            yield character.model_copy(update={"skills": {**moved.skills, **character.skills}})


def _refuse_a_namesake(campaign: Campaign, entry: Entry) -> None:
    if other := next((each for each in campaign.named(type(entry), entry.name) if each.id != entry.id), None):
        state = "was deleted but is still in use; restore it" if other.retired else "is there already"
        raise InputError(
            f"{entry.called(entry.name)}, name: must differ from other {entry.kind}, and this one {state}."
        )


def users_of(campaign: Campaign, record: Record) -> list[Record]:
    """The records that carry, ride, are trained in or otherwise refer to `record`."""
    by_name = ANY_ENTRY if isinstance(record, Entry) and not record.goes_by_name else record.kind
    wanted = {_Reference(record.kind, id=record.id), _Reference(by_name, name=fold(record.name))}
    users: list[Record] = []
    for kind, records in campaign.records.items():
        references = (
            campaign.of_each_sheet(_references)
            if kind == Character.kind
            else [_references(campaign, each) for each in records.values()]
        )
        pairs = zip(records.values(), references, strict=True)
        users += [each for each, made in pairs if not wanted.isdisjoint(made)]
    return users


class _Reference(NamedTuple):
    kind: str
    id: str | None = None
    name: str = ""


def _references(campaign: Campaign, record: Record) -> frozenset[_Reference]:
    if isinstance(record, Encounter):
        return frozenset(starmap(_Reference, record.references(campaign.system.piece_kind)))
    found = []
    if isinstance(record, Character):
        found = [
            _Reference(Character.kind, record.mount),
            *(_Reference(kind, item.base) for kind, item in record.carried()),
        ]

    def note(kind: str, name: str) -> str:
        found.append(_Reference(kind, name=fold(name)))
        return name

    relinked(campaign, record, note)
    return frozenset(found)
