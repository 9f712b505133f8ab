"""What a name or id in an imported file refers to."""

from collections.abc import Callable, Sequence

from armoury.campaign.links import Linker, items_named
from armoury.core.campaign import Campaign
from armoury.core.errors import InputError
from armoury.core.records import ANY_ENTRY, Record
from armoury.core.wording import fold, quoted, suggestion
from armoury.exchange.rows import Row, the_one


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
        self._rows: dict[tuple[str, str], Row] = {}
        self._rows_by_name: dict[tuple[str, str], list[Row]] = {}

    def expect(self, kind: str, rows: Sequence[Row]) -> None:
        """Make the file's rows findable, even by those that come before them."""
        for row in rows:
            self._rows[kind, row.id] = row
            self._rows_by_name.setdefault((kind, fold(row.name)), []).append(row)

    def id_of(self, kind: str, reference: object, where: str) -> str:
        record_type = self.draft.system.record_types[kind]
        if not isinstance(reference, str):
            raise InputError(f"{where}: must be a name or an id, not {quoted(reference)}.")
        found = (
            self._by_id(kind, reference)
            or self._by_name(kind, reference, where)
            or self._adopt(kind, reference)
        )
        if not found:
            known = [row.name for (of, _), row in self._rows.items() if of == kind]
            known += [
                each.name
                for source in (self.draft, self._starter())
                for each in source.of(record_type).values()
            ]
            raise InputError(
                f"{where}: there is no {record_type.noun} {quoted(reference)}.{suggestion(reference, known)} "
                f'Name one that the campaign has, or list it under "{kind}".'
            )
        return found

    def link(self, kind: str, name: str) -> str:
        """A `Link` to each entry's name after the import."""
        if kind == ANY_ENTRY:
            was = items_named(self._before, name)
            is_renamed = len(was) == 1 and not items_named(self.draft, name)
            return self.draft.records[was[0].kind][was[0].id].name if is_renamed else name
        found = self._by_name(kind, name, quoted(name)) or self._by_id(kind, name) or self._adopt(kind, name)
        if not found:
            return self._linker(kind, name)
        return (self._rows.get((kind, found)) or self.draft.records[kind][found]).name

    def new_skills(self) -> list[Record]:
        return self._linker.new_skills

    def _by_id(self, kind: str, id_: str) -> str | None:
        return id_ if (kind, id_) in self._rows or id_ in self.draft.records[kind] else None

    def _by_name(self, kind: str, name: str, where: str) -> str | None:
        record_type = self.draft.system.record_types[kind]
        namesakes = (
            self._rows_by_name.get((kind, fold(name)))
            or self._before.named(record_type, name)
            or self.draft.named(record_type, name)
        )
        return the_one(namesakes, f"{where}, {quoted(name)}", "Refer to one by its id")

    def _adopt(self, kind: str, reference: str) -> str | None:
        starter = self._starter()
        namesakes = starter.named(starter.system.record_types[kind], reference)
        entry = starter.records[kind].get(reference) or next(iter(namesakes), None)
        if not entry:
            return None
        if self._by_id(kind, entry.id):
            entry = entry.edited({"id": self._make_id()})
        entry = entry.relinked(self.link)
        self.draft = self.draft.with_records([entry])
        return entry.id
