"""What a name or id in an imported file refers to."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any

from armoury.campaign.house_rules import spellings
from armoury.campaign.links import Linker, items_named
from armoury.core.campaign import Campaign
from armoury.core.errors import InputError
from armoury.core.records import Record
from armoury.core.references import ANY_ENTRY, NameOf, Unlisted, relinked
from armoury.core.wording import fold, quoted, suggestion
from armoury.exchange.rows import Row, the_one

_MOST_SUGGESTIONS = 12
"""Each one searches every name, which a file with thousands of unknown ones cannot afford."""


class References:
    """Looks in the file, then in the campaign as it was, then in the starter armoury.

    `draft` is the campaign with the import so far. An entry found in the starter armoury joins it.
    """

    def __init__(
        self, campaign: Campaign, starter: Callable[[], Campaign], make_id: Callable[[], str]
    ) -> None:
        self.draft = self._before = campaign
        self._starter = starter
        self._make_id = make_id
        self._linker = Linker(campaign, make_id)
        self.attributes = spellings(campaign)
        self._rows: dict[tuple[str, str], Row] = {}
        """By the id that the file gives, which need not be the one that the record gets."""
        self._rows_by_name: dict[tuple[str, str], list[Row]] = {}
        self._names: dict[tuple[str, str], str] = {}
        self._differences: dict[tuple[str, str], Mapping[str, Any]] = {}
        self._suggestions: dict[tuple[str, str], str] = {}
        self._ids_found: dict[tuple[str, str], str] = {}
        self._links_found: dict[tuple[NameOf, str], str] = {}

    def take_settings(self, settings: Record) -> None:
        """Before anything else, since the house rules may name the attributes."""
        self.draft = self._before.with_records([settings])
        self._linker, self.attributes = Linker(self.draft, self._make_id), spellings(self.draft)

    def expect(self, kind: str, rows: Iterable[Row]) -> None:
        """Make the file's rows findable, even by those that come before them."""
        for row in rows:
            self._rows[kind, row.fields.get("id") or row.id] = row
            self._rows_by_name.setdefault((kind, fold(row.fields.get("name", row.name))), []).append(row)
            self._names[kind, row.id] = row.name

    def note_differences(self, row: Row, sent: Record) -> None:
        """The file has its own version of an entry that the campaign keeps as it is."""
        assert row.old
        ours = row.old.data()
        differences = {
            key: value for key, value in sent.data().items() if key != "retired" and value != ours[key]
        }
        self._differences[sent.kind, fold(sent.name)] = differences
        self._differences[sent.kind, row.fields.get("id") or row.id] = differences

    def differences(self, kind: str, reference: str) -> Mapping[str, Any]:
        """What an item must change of the campaign's entry, to be the one that the file describes."""
        if not self._differences:
            return {}
        return self._differences.get(
            (kind, reference if self._by_id(kind, reference) else fold(reference)), {}
        )

    def id_of(self, kind: str, reference: object, where: str) -> str:
        if not isinstance(reference, str):
            raise InputError(f"{where}: must be a name or an id, not {quoted(reference)}.")
        found = (
            self._ids_found.get((kind, reference))
            or self._by_id(kind, reference)
            or self._by_name(kind, reference, where)
            or self._adopt(kind, reference)
        )
        if not found:
            noun = self.draft.system.record_types[kind].noun
            raise InputError(
                f"{where}: there is no {noun} {quoted(reference)}.{self._suggestion(kind, reference)} "
                f'Name one that the campaign has, or list it under "{kind}".'
            )
        self._ids_found[kind, reference] = found
        return found

    def has(self, kind: str, reference: object) -> bool:
        return isinstance(reference, str) and bool(
            self._by_id(kind, reference) or self._by_name(kind, reference, kind)
        )

    def id_or_new(self, kind: str, reference: str, where: str) -> str:
        """As `id_of`, but a name that no entry has becomes a new one."""
        found = self._by_id(kind, reference) or self._by_name(kind, reference, where)
        return found or self._adopt(kind, reference) or self._linker.added(kind, reference).id

    def link(self, of: NameOf, name: str) -> str:
        """A `Link` to each entry's name after the import."""
        if of.kind == ANY_ENTRY:
            was = items_named(self._before, name)
            is_renamed = len(was) == 1 and not items_named(self.draft, name)
            return self.draft.records[was[0].kind][was[0].id].name if is_renamed else name
        if (of, name) not in self._links_found:
            self._links_found[of, name] = self._name_for(of, name)
        return self._links_found[of, name]

    def new_entries(self) -> list[Record]:
        """Those that were named, and found nowhere."""
        return self._linker.new_entries

    def _name_for(self, of: NameOf, name: str) -> str:
        kind, is_free = of.kind, of.unlisted is Unlisted.ALLOWED
        found = self._by_name(kind, name, kind) or self._by_id(kind, name)
        if not (found or is_free):
            found = self._adopt(kind, name)
        if not found:
            return self._linker(of, name)
        listed = self._names.get((kind, found)) or self.draft.records[kind][found].name
        return name if is_free and fold(listed) == fold(name) else listed

    def _by_id(self, kind: str, id_: str) -> str | None:
        if row := self._rows.get((kind, id_)):
            return row.id
        return id_ if id_ in self.draft.records[kind] else None

    def _by_name(self, kind: str, name: str, where: str) -> str | None:
        record_type = self.draft.system.record_types[kind]
        namesakes: list[Any] = (
            self._rows_by_name.get((kind, fold(name)))
            or self._before.named(record_type, name)
            or self.draft.named(record_type, name)
        )
        if len(namesakes) > 1:
            where = f"{where}, {quoted(name)}"
        return the_one(namesakes, where, "Refer to one by its id")

    def _adopt(self, kind: str, reference: str) -> str | None:
        starter = self._starter()
        namesakes = starter.named(starter.system.record_types[kind], reference)
        entry = starter.records[kind].get(reference) or next(iter(namesakes), None)
        if not entry:
            return None
        if self._by_id(kind, entry.id):
            entry = entry.edited({"id": self._make_id()})
        entry = relinked(entry, NameOf, self.link)
        self.draft = self.draft.with_records([entry])
        return entry.id

    def _suggestion(self, kind: str, reference: str) -> str:
        if (kind, reference) not in self._suggestions and len(self._suggestions) < _MOST_SUGGESTIONS:
            known = [name for (of, _), name in self._names.items() if of == kind]
            for source in (self.draft, self._starter()):
                known += [each.name for each in source.records[kind].values()]
            self._suggestions[kind, reference] = suggestion(reference, known)
        return self._suggestions.get((kind, reference), "")
