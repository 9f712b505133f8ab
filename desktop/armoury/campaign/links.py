"""Keeps references true, through renaming and deleting: a character's training, a weapon's skill."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from itertools import chain, compress
from operator import not_
from typing import NamedTuple, TypeVar, cast

from armoury.core import references
from armoury.core.campaign import Campaign
from armoury.core.errors import InputError
from armoury.core.items import with_changes
from armoury.core.records import ROLLS, Carried, Character, Entry, Record, Settings, Skill, new_id
from armoury.core.references import ANY_ENTRY, PIECES, IdOf, Link, NameOf, Unlisted, can_refer
from armoury.core.wording import fold, listed, quoted, suggestion

R = TypeVar("R", bound=Record)


def entry_of(campaign: Campaign, kind: str, item: Carried) -> Entry:
    return cast(Entry, campaign.records[kind][item.base])


def relinked(campaign: Campaign, record: R, link: Link) -> R:
    """With each name passed through `link`, even in what a character changed on their own items."""

    def relink_item(kind: str, item: Carried) -> Carried:
        if not item.changes:
            return item
        data = references.relinked(with_changes(entry_of(campaign, kind, item), item), NameOf, link).data()
        return item.model_copy(update={"changes": {key: data[key] for key in item.changes}})

    if isinstance(record, Character) and any(item.changes for _, item in record.carried()):
        record = cast(R, record.with_carried(relink_item))
    return references.relinked(record, NameOf, link)


class Linker:
    """A `Link` that spells a name as the armoury does, and collects the entries that the armoury lacks."""

    def __init__(self, campaign: Campaign, make_id: Callable[[], str] = new_id) -> None:
        self._campaign = campaign
        self._make_id = make_id
        self._new: dict[tuple[str, str], Record] = {}

    def __call__(self, of: NameOf, name: str) -> str:
        if of.unlisted is Unlisted.ALLOWED:
            return name
        record_type = self._campaign.system.record_types[of.kind]
        if known := self._campaign.named(record_type, name):
            return known[0].name
        if of.unlisted is Unlisted.ADDED:
            return self.added(of.kind, name).name
        if of.unlisted is Unlisted.TRAIT:
            return self._trait(name)
        names = [each.name for each in self._campaign.of(record_type).values()]
        allowed = listed(names, "or", 12) or "in the armoury"
        raise InputError(f"{record_type.noun}: must be {allowed}, not {quoted(name)}.")

    def added(self, kind: str, name: str) -> Record:
        """The one of `new_entries` with this name."""
        if (kind, fold(name)) not in self._new:
            record_type = self._campaign.system.record_types[kind]
            fields = {"id": self._make_id(), "name": name}
            self._new[kind, fold(name)] = record_type.read(fields, record_type.called(name))
        return self._new[kind, fold(name)]

    @property
    def new_entries(self) -> list[Record]:
        return list(self._new.values())

    def _trait(self, name: str) -> str:
        added = (each for sheet in self._campaign.characters.values() for each in sheet.attributes)
        new_skills = (each.name for each in self._new.values() if each.kind == Skill.kind)
        # The starter abilities name the game's own attributes, which this campaign may have dropped.
        traits = chain(self._campaign.attributes, new_skills, added, self._campaign.system.attributes, ROLLS)
        if found := next((each for each in traits if fold(each) == fold(name)), None):
            return found
        known = [
            *ROLLS,
            *self._campaign.attributes,
            *(each.name for each in self._campaign.of(Skill).values()),
        ]
        raise InputError(
            f"effects: there is no trait {quoted(name)}.{suggestion(name, known)} An effect must be on "
            f"an attribute, a skill in the armoury, {listed(list(ROLLS), 'or')}."
        )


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
    link, old_names = _renaming(renames), {_Reference(kind, name=name) for kind, name in renames}
    naming = (each for each in result.system.record_types.values() if can_refer(each, NameOf))
    pairs = ((old, relinked(result, old, link)) for old in _records_with_any(result, naming, old_names))
    return result.with_records([new for old, new in pairs if new is not old])


def items_named(campaign: Campaign, name: str) -> list[Entry]:
    """The entries that an `ANY_ENTRY` name could mean."""
    types = (each for each in campaign.system.entry_types if not each.goes_by_name)
    return [entry for each in types for entry in campaign.named(each, name)]


def _renaming(renames: Mapping[tuple[str, str], str]) -> Link:
    return lambda of, name: renames.get((of.kind, fold(name)), name)


def _trained_under_both_names(campaign: Campaign, entry: Entry, old_name: str) -> Iterator[Character]:
    """Another entry still has the old name, so training in it is copied to the new name, not moved."""
    for character in campaign.characters.values():
        moved = references.relinked(character, NameOf, _renaming({(ANY_ENTRY, fold(old_name)): entry.name}))
        if moved is not character:
            yield character.model_copy(update={"skills": {**moved.skills, **character.skills}})


def _refuse_a_namesake(campaign: Campaign, entry: Entry) -> None:
    if other := next((each for each in campaign.named(type(entry), entry.name) if each.id != entry.id), None):
        state = "was deleted but is still in use; restore it" if other.retired else "is there already"
        raise InputError(
            f"{entry.called(entry.name)}, name: must differ from other {entry.kind}, and this one {state}."
        )


def users_of(campaign: Campaign, entry: Entry) -> list[Record]:
    """The records that carry, are trained in or otherwise refer to `entry`."""
    by_name = entry.kind if entry.goes_by_name else ANY_ENTRY
    wanted = {_Reference(entry.kind, entry.id), _Reference(by_name, name=fold(entry.name))}
    able = (
        each
        for each in campaign.system.record_types.values()
        if can_refer(each, NameOf) or can_refer(each, IdOf, entry.kind) or can_refer(each, IdOf, PIECES)
    )
    return list(_records_with_any(campaign, able, wanted))


def _records_with_any(
    campaign: Campaign, types: Iterable[type[Record]], wanted: set["_Reference"]
) -> Iterator[Record]:
    """The records of these types that make any of the references."""
    for each in types:
        lacks = map(wanted.isdisjoint, campaign.of_each(each, _references))
        yield from compress(campaign.of(each).values(), map(not_, lacks))


def without_characters(campaign: Campaign, characters: Sequence[Character]) -> Campaign:
    """Delete them, and every reference to them, such as an encounter's or a rider's."""
    result, gone = campaign.without(characters), {each.id for each in characters}

    def unless_gone(_: IdOf, id_: str) -> str:
        return "" if id_ in gone else id_

    return result.with_records(
        new
        for record_type in result.system.record_types.values()
        if can_refer(record_type, IdOf, Character.kind)
        for old in result.of(record_type).values()
        if (new := references.relinked(old, IdOf, unless_gone, Character.kind)) is not old
    )


def needs_of(campaign: Campaign, record: Record) -> Iterator[Record]:
    """The records that `record` refers to."""
    for kind, id_, name in _references(campaign, record):
        if id_:
            yield campaign.records[kind][id_]
        elif kind != ANY_ENTRY:
            yield from campaign.named(campaign.system.record_types[kind], name)


def with_all_needs(campaign: Campaign, records: Iterable[Record]) -> dict[str, list[Record]]:
    """By kind: these, whatever they refer to, and so on."""
    waiting, found = list(records), set()
    while waiting:
        record = waiting.pop()
        if (record.kind, record.id) in found:
            continue
        found.add((record.kind, record.id))
        waiting += needs_of(campaign, record)
    return {
        kind: [each for each in campaign.records[kind].values() if (kind, each.id) in found]
        for kind in campaign.records
        if kind != Settings.kind
    }


class _Reference(NamedTuple):
    kind: str
    id: str = ""
    name: str = ""


def _references(campaign: Campaign, record: Record) -> set[_Reference]:
    found = set()

    def note_id(kind: str, id_: str) -> str:
        found.add(_Reference(kind, id_))
        return id_

    def note_name(of: NameOf, name: str) -> str:
        found.add(_Reference(of.kind, name=fold(name)))
        return name

    campaign.with_ids(record, note_id)
    relinked(campaign, record, note_name)
    return found
