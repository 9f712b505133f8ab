"""Keeps references by name true: a character's training, a weapon's skill."""

from collections.abc import Callable, Iterator, Mapping
from typing import TypeVar, cast

from armoury.core.campaign import Campaign
from armoury.core.errors import InputError
from armoury.core.items import with_changes
from armoury.core.records import Carried, Character, Entry, Link, Record, Skill, new_id
from armoury.core.wording import fold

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
        record_type = self._campaign.system.record_types[kind]
        if known := self._campaign.named(record_type, name):
            return known[0].name
        if kind != Skill.kind:
            return name
        if fold(name) not in self._new_skills:
            self._new_skills[fold(name)] = record_type.read({"id": self._make_id(), "name": name}, "Skill")
        return self._new_skills[fold(name)].name

    @property
    def new_skills(self) -> list[Record]:
        return list(self._new_skills.values())


def with_entries(campaign: Campaign, entries: list[Entry]) -> Campaign:
    """Put entries in the armoury. Whatever referred to a renamed one follows it."""
    renames = {
        (entry.kind, old.name): entry.name
        for entry in entries
        if (old := campaign.records[entry.kind].get(entry.id)) and old.name != entry.name
    }
    result = campaign.with_records(entries)
    for skill in (entry for entry in entries if isinstance(entry, Skill)):
        if other := next((each for each in result.named(Skill, skill.name) if each.id != skill.id), None):
            state = "was deleted but is still in use; restore it" if other.retired else "is there already"
            raise InputError(
                f"{skill.called(skill.name)}, name: must differ from other skills, and this one {state}."
            )
    return result.with_records(_following(result, renames)) if renames else result


def _following(campaign: Campaign, renames: Mapping[tuple[str, str], str]) -> Iterator[Record]:
    for records in campaign.records.values():
        for record in records.values():
            yield relinked(campaign, record, lambda kind, name: renames.get((kind, name), name))


def users_of(campaign: Campaign, record: Record) -> list[Record]:
    """The records that carry, ride, are trained in or otherwise refer to `record`."""

    def uses(other: Record) -> bool:
        if isinstance(other, Character):
            held = [(Character.kind, other.mount), *((kind, item.base) for kind, item in other.carried())]
            if (record.kind, record.id) in held:
                return True
        named: set[tuple[str, str]] = set()

        def note(kind: str, name: str) -> str:
            named.add((kind, name))
            return name

        relinked(campaign, other, note)
        return (record.kind, record.name) in named

    return [other for records in campaign.records.values() for other in records.values() if uses(other)]
