"""Lays a campaign JSON document over a campaign: all of it or, if any part is wrong, none."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any, cast

from armoury.campaign.links import relinked, with_entries
from armoury.core.campaign import Campaign
from armoury.core.errors import InputError
from armoury.core.records import Character, Entry, Record, new_id
from armoury.core.wording import counted, quoted
from armoury.exchange.json_document import Document, record_kinds
from armoury.exchange.possessions import Possessions, check_item_ids
from armoury.exchange.references import References
from armoury.exchange.rows import Row, identify, overlaid

_MOST_PROBLEMS_SHOWN = 12


def merged(
    campaign: Campaign,
    document: Document,
    starter: Callable[[], Campaign],
    make_id: Callable[[], str] = new_id,
) -> Campaign:
    if document.system is not campaign.system:
        raise InputError(
            f"{document.path} is for {document.system.title}, but the campaign is {campaign.system.title}."
        )
    merge = _Merge(campaign, starter, make_id)
    result = merge.run(document.content)
    if merge.problems:
        shown, hidden = merge.problems[:_MOST_PROBLEMS_SHOWN], len(merge.problems) - _MOST_PROBLEMS_SHOWN
        more = [f"...and {counted(hidden, 'more problem')}."] if hidden > 0 else []
        raise InputError("\n".join([f"{document.path} was refused, and nothing was changed.", *shown, *more]))
    return result


class _Merge:
    def __init__(
        self, campaign: Campaign, starter: Callable[[], Campaign], make_id: Callable[[], str]
    ) -> None:
        self._before = campaign
        self._make_id = make_id
        self._references = References(campaign, starter, make_id)
        self.problems: list[str] = []

    def run(self, content: dict[str, Any]) -> Campaign:
        references, system = self._references, self._before.system
        with self._noting_problems():
            self._settings(content)
        rows = {
            kind: self._rows(system.record_types[kind], content.get(kind, []))
            for kind in record_kinds(system)
        }
        for kind, of_kind in rows.items():
            references.expect(kind, of_kind)
        for kind, of_kind in rows.items():
            records = []
            for row in of_kind:
                with self._noting_problems():
                    records.append(self._record(system.record_types[kind], row))
            with self._noting_problems():
                if issubclass(system.record_types[kind], Entry):
                    references.draft = with_entries(references.draft, cast("list[Entry]", records))
                else:
                    references.draft = references.draft.with_records(records)
        result = references.draft.with_records(references.new_skills())
        if not self.problems:
            with self._noting_problems():
                result.check_references()
        return result

    def _settings(self, content: dict[str, Any]) -> None:
        rules = content.get("house_rules", {})
        if not isinstance(rules, dict):
            raise InputError(f"house_rules: must be an object in curly brackets, not {quoted(rules)}.")
        fields = {
            "name": content.get("name", self._before.settings.name),
            "house_rules": self._before.house_rules.edited(rules, "house_rules").data(),
        }
        self._references.draft = self._before.with_records([self._before.settings.edited(fields, "Campaign")])

    def _rows(self, record_type: type[Record], values: list[object]) -> list[Row]:
        rows: dict[str, Row] = {}
        for number, value in enumerate(values, 1):
            with self._noting_problems():
                row = identify(self._before, record_type, number, value, self._make_id)
                if rows.setdefault(row.id, row) is not row:
                    raise InputError(
                        f"{row.where}: an earlier row is also about the {record_type.noun} with the id "
                        f'{quoted(row.id)}. Give each an "id" of its own to keep both.'
                    )
        return list(rows.values())

    def _record(self, record_type: type[Record], row: Row) -> Record:
        old = self._references.draft.of(record_type).get(row.id)
        fields = {**row.fields, "id": row.id}
        if issubclass(record_type, Character):
            fields |= Possessions(
                row, cast("Character | None", old), self._references, self._make_id
            ).fields()
        # A row with every key, as an export has, leaves nothing out: it replaces nested objects too.
        complete = row.fields.keys() >= set(record_type.json_keys())
        record = record_type.read(
            overlaid(old.data() if old and not complete else {}, fields, row.where), row.where
        )
        if isinstance(record, Character):
            check_item_ids(record, row.where)
        try:
            return relinked(self._references.draft, record, self._references.link)
        except InputError as error:
            raise InputError(f"{row.where}, {error}") from None

    @contextmanager
    def _noting_problems(self) -> Iterator[None]:
        try:
            yield
        except InputError as error:
            self.problems += str(error).splitlines()
