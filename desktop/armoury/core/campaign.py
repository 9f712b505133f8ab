"""A whole campaign as immutable data."""

from __future__ import annotations

from collections.abc import Callable, Container, Iterable, Mapping, MutableMapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import compress, count
from operator import is_not
from typing import TYPE_CHECKING, Any, TypeVar, cast

from armoury.core.encounter import Encounter
from armoury.core.errors import InputError
from armoury.core.listing import Listing, Listings
from armoury.core.model import Model
from armoury.core.records import Armour, Character, Record, Settings
from armoury.core.references import PIECES, IdOf, NameOf, ids_in, relinked
from armoury.core.unread import editable_copy
from armoury.core.wording import distinct, fold, listed, quoted

if TYPE_CHECKING:
    from armoury.core.profile import Profile
    from armoury.core.system import RuleSystem

R = TypeVar("R", bound=Record)
T = TypeVar("T")
M = TypeVar("M", bound=Model)


@dataclass(frozen=True, eq=False)
class Campaign:
    """Records by kind and id. An edit makes a new campaign, so what is derived from one can be kept."""

    system: RuleSystem[Any, Any]
    records: Mapping[str, Mapping[str, Record]]
    positions: Mapping[str, Mapping[str, int]] = field(default_factory=dict)
    """The order of each kind's records. A deleted record keeps its place, so that undo puts it back there."""
    _derived: dict[object, Any] = field(default_factory=dict)
    """What `of_each` and `listings` last saw and found. Campaigns edited from this one share it."""
    _labels: dict[str, dict[str, str]] = field(default_factory=dict)
    """What `label` gives, by kind and id. An edit keeps those of each kind in which no name changed."""
    _profiles: dict[str, Profile] = field(default_factory=dict)
    """Shared across edits to sheets that rename no one, since those leave everyone else's as they were."""

    @classmethod
    def empty(cls, system: RuleSystem[Any, Any], name: str) -> Campaign:
        settings = Settings.read({"name": name, "house_rules": system.house_rules().data()}, "Campaign")
        nothing: dict[str, dict[str, Any]] = {kind: {} for kind in system.record_types}
        return cls(system, nothing, nothing).with_records([settings])

    def of(self, record_type: type[R]) -> Mapping[str, R]:
        return self.records[record_type.kind]  # type: ignore[return-value]

    @property
    def characters(self) -> Mapping[str, Character]:
        return self.of(Character)

    @property
    def settings(self) -> Settings:
        return next(iter(self.of(Settings).values()))

    def of_each_sheet(self, derive: Callable[[Campaign, Character], T]) -> Sequence[T]:
        return self.of_each(Character, derive)

    def of_each(self, record_type: type[R], derive: Callable[[Campaign, R], T]) -> Sequence[T]:
        """`derive` runs only for records that have changed, so its result must depend on the record alone."""
        key, records = (record_type.kind, derive), list(self.of(record_type).values())
        found: list[T]
        seen, found = self._derived.get(key, ([], []))
        if len(seen) == len(records):
            found = found.copy()
            for place in compress(count(), map(is_not, seen, records)):
                found[place] = derive(self, records[place])
        else:
            known = dict(zip(map(id, seen), found, strict=True))
            found = [known[id(each)] if id(each) in known else derive(self, each) for each in records]
        self._derived[key] = records, found
        return found

    @property
    def listings(self) -> Sequence[Listing]:
        """One for each character, in order."""
        return self._listings.in_order

    @property
    def tags(self) -> frozenset[str]:
        """Every spelling that is in use."""
        return self._listings.tags

    @cached_property
    def _listings(self) -> Listings:
        before: Listings = self._derived.get(Listings, Listings())
        found = self._derived[Listings] = before.changed_to(self.of_each_sheet(_listing))
        return found

    @cached_property
    def house_rules(self) -> Model:
        return self.system.house_rules.read(self.settings.house_rules, "House rules")

    @property
    def attributes(self) -> Sequence[str]:
        """The names of the attributes that every character has."""
        return getattr(self.house_rules, "attributes", self.system.attributes)

    def rules_as(self, _: type[M]) -> M:
        """The house rules, for a game that knows their type."""
        return cast("M", self.house_rules)

    def named(self, record_type: type[R], name: str) -> list[R]:
        """The records with this name, in any letter case."""
        if record_type.kind not in self._by_name:
            index: dict[str, list[Record]] = {}
            for record in self.of(record_type).values():
                index.setdefault(fold(record.name), []).append(record)
            self._by_name[record_type.kind] = index
        return cast("list[R]", self._by_name[record_type.kind].get(fold(name), []))

    def derived(self, derive: Callable[[Campaign], T]) -> T:
        """What a function of the campaign gives, worked out once."""
        found: T | None = self._derivations.get(derive)
        if found is None:
            found = self._derivations[derive] = derive(self)
        return found

    def label(self, record: Record) -> str:
        """The record's name, numbered if an earlier record of its kind has the same one."""
        if (kind := record.kind) not in self._labels:
            records = self.records[kind]
            names = distinct([each.name for each in records.values()])
            self._labels[kind] = dict(zip(records, names, strict=True))
        return self._labels[kind].get(record.id, record.name)

    def situation(self, settings: Mapping[str, object], where: str) -> Model:
        """The game's situation, with any entries and switches that it names checked."""
        situation = self.system.situation.read(settings, where)
        if situation.when:
            switches = {fold(each): each for id_ in self.characters for each in self.profile(id_).switches()}
            if fold(whole := str(settings["when"])) in switches:  # Its commas are its own.
                situation = situation.edited({"when": [whole]}, where)
            if unknown := [each for each in situation.when if fold(each) not in switches]:
                choices = listed(list(map(quoted, switches.values())), "or", 12) or 'the "when" of an effect'
                raise InputError(f"{where}, when: must be {choices}, not {quoted(unknown[0])}.")
        for key, info in type(situation).model_fields.items():
            for mark in (each for each in info.metadata if isinstance(each, NameOf)):
                known = [entry.name for entry in self.records[mark.kind].values()]
                for name in getattr(situation, key):
                    if fold(name) not in map(fold, known):
                        choices = listed(known, "or", 12) or f"listed under {mark.kind}"
                        raise InputError(f"{where}, {key}: must be {choices}, not {quoted(name)}.")
        return situation

    def worn_by(self, character: Character) -> str:
        """The name of the character's armour."""
        if not character.armour:
            return "No armour"
        return str(character.armour.changes.get("name") or self.of(Armour)[character.armour.base].name)

    def profile(self, character_id: str) -> Profile:
        character, found = self.characters[character_id], self._profiles.get(character_id)
        if not found or found.character is not character:
            found = self._profiles[character_id] = self.system.profile(self, character)
        return found

    def with_ids(self, record: R, resolve: Callable[[str, str], str]) -> R:
        """The record with each id that it holds passed through `resolve`, after the kind of record it is of.

        One for which that gives "" is left out.
        """
        pieces = self.system.piece_kind
        return relinked(record, IdOf, lambda of, id_: resolve(pieces if of.kind == PIECES else of.kind, id_))

    def check_references(self, changed: Sequence[Record] | None = None) -> None:
        """Refuse a campaign in which a record refers by id to something that is not there.

        If nothing was deleted, only the `changed` records can have gone wrong.
        """
        records = changed
        if records is None:
            records = [each for of_kind in self.records.values() for each in of_kind.values()]

        def present(kind: str, id_: str) -> str:
            if id_ not in self._ids_of(kind):
                raise InputError(
                    f"{record.called(record.name)}: refers to {quoted(id_)}, "
                    f"which is not among this campaign's {kind or PIECES}."
                )
            return id_

        # Looking record by record is slow, and needed only to say which one is wrong.
        if any(not all(map(self._ids_of(of).__contains__, ids)) for of, ids in ids_in(records)):
            for record in records:
                self.with_ids(record, present)
        for encounter in (each for each in records if isinstance(each, Encounter)):
            encounter.check_places(lambda id_: self.characters[id_].name)
        self._check_mounts(each for each in records if isinstance(each, Character) and each.mount)

    def _ids_of(self, kind: str) -> Container[str]:
        return self.records.get(self.system.piece_kind if kind == PIECES else kind, ())

    def _check_mounts(self, characters: Iterable[Character]) -> None:
        checked: set[str] = set()
        for character in characters:
            riders, mount = {character.id}, character.mount
            while mount and mount not in checked:
                if mount in riders:
                    raise InputError(
                        f"{character.called(character.name)}, mount: "
                        "must be another character, who does not ride this one."
                    )
                riders.add(mount)
                mount = self.characters[mount].mount
            checked |= riders

    def with_records(self, records: Iterable[Record]) -> Campaign:
        """This campaign with each record added, or put in place of the one with its id."""
        tables: dict[str, MutableMapping[str, Record]] = {}
        added: dict[str, list[str]] = {}
        out_of_order, renamed = set(), set()
        for record in records:
            kind = record.kind
            if kind not in tables:
                tables[kind] = editable_copy(self.records[kind])
            if record.id not in tables[kind]:
                renamed.add(kind)
                if record.id in self.positions[kind]:
                    out_of_order.add(kind)
                else:
                    added.setdefault(kind, []).append(record.id)
            elif tables[kind][record.id].name != record.name:
                renamed.add(kind)
            tables[kind][record.id] = record
        positions = dict(self.positions)
        for kind, ids in added.items():
            after = count(max(positions[kind].values(), default=0) + 1)
            positions[kind] = {**positions[kind], **dict(zip(ids, after, strict=False))}
        for kind in out_of_order:
            ids = sorted(tables[kind], key=positions[kind].__getitem__)
            tables[kind] = {id_: tables[kind][id_] for id_ in ids}
        return self._with_tables(tables, positions, renamed)

    def without(self, records: Iterable[Record]) -> Campaign:
        tables: dict[str, MutableMapping[str, Record]] = {}
        for record in records:
            if record.kind not in tables:
                tables[record.kind] = editable_copy(self.records[record.kind])
            del tables[record.kind][record.id]
        return self._with_tables(tables, self.positions, renamed=tables)

    def _with_tables(
        self,
        tables: Mapping[str, Mapping[str, Record]],
        positions: Mapping[str, Mapping[str, int]],
        renamed: Container[str],
    ) -> Campaign:
        labels = {kind: each for kind, each in self._labels.items() if kind not in renamed}
        only_sheets = tables.keys() <= {Character.kind} and Character.kind not in renamed
        profiles = self._profiles if only_sheets else {}
        return Campaign(self.system, {**self.records, **tables}, positions, self._derived, labels, profiles)

    @cached_property
    def _by_name(self) -> dict[str, dict[str, list[Record]]]:
        return {}

    @cached_property
    def _derivations(self) -> dict[object, Any]:
        return {}


def _listing(_: Campaign, character: Character) -> Listing:
    return Listing(character)
