"""Lays a document over a campaign. Every import comes through here, whatever its format."""

from collections.abc import Callable, Collection, Iterator, Mapping
from contextlib import contextmanager
from functools import partial
from itertools import count
from typing import Any, cast

from armoury.campaign.house_rules import with_attributes_called
from armoury.campaign.links import relinked, with_entries
from armoury.core.campaign import Campaign
from armoury.core.collection import without_collection
from armoury.core.encounter import PIECES_KEY
from armoury.core.errors import InputError
from armoury.core.history import History
from armoury.core.records import Character, Entry, FightStep, JournalEntry, Record, Settings, Skill, new_id
from armoury.core.values import LONGEST_NAME
from armoury.core.wording import counted, fold, quoted
from armoury.exchange.decisions import Decision, Resolution, Whose
from armoury.exchange.json_document import (
    CHARACTER_SCOPE,
    SETTINGS_KEYS,
    ImportDocument,
    Origin,
    RowKey,
    record_kinds,
)
from armoury.exchange.possessions import Possessions, check_item_ids, with_surplus_stowed
from armoury.exchange.references import References
from armoury.exchange.round_trip import Arrivals, Reunion, with_skill_ids
from armoury.exchange.rows import RENAME_THEM, Row, goes_by_name, identify, overlaid, repeatable_ids

SETTINGS_ROW: RowKey = (Settings.kind, 1)
_MOST_PROBLEMS_SHOWN = 12
_AS_GIVEN = Decision()
_SIGNS_OF_A_WHOLE_RECORD = {
    "id", "name", "notes", "retired", "player", "dead", "tags", "attributes", "skills", "weapons", "armour",
    "spare_armour", "gear", "mount", "portrait", "sides",
}  # fmt: skip
"""Every release exports those of these keys that a record has."""


def merged(
    campaign: Campaign,
    document: ImportDocument,
    starter: Callable[[], Campaign],
    make_id: Callable[[], str] = new_id,
) -> Campaign:
    return Merge(campaign, document, starter, make_id=make_id).whole()


class Merge:
    """One pass over a document. `result` may be used only if there are no `problems`."""

    def __init__(
        self,
        campaign: Campaign,
        document: ImportDocument,
        starter: Callable[[], Campaign],
        decisions: Mapping[RowKey, Decision] | None = None,
        leaving_out: Collection[RowKey] = (),
        make_id: Callable[[], str] = new_id,
        in_conflict: Whose = Whose.THEIRS,
    ) -> None:
        if document.system is not campaign.system:
            raise InputError(
                f"{document.path} is for {document.system.title}, "
                f"but the campaign is {campaign.system.title}."
            )
        self._before = campaign
        self._document = document
        self._decisions = decisions or {}
        self._leaving_out = leaving_out
        self._make_id = make_id
        self._references = References(campaign, starter, make_id)
        self._is_character_file = document.content.get("scope") == CHARACTER_SCOPE
        self._can_hold_ids = document.origin is not Origin.STAT_BLOCKS
        self._names_given: set[tuple[str, str]] = set()
        self.rows: dict[RowKey, Row] = {}
        self.problems = {key: list(lines) for key, lines in document.faults.items() if key not in leaving_out}
        """By row, and under None for the document as a whole."""
        self.remarks = list(document.remarks)
        self.row_remarks = {key: list(lines) for key, lines in document.row_remarks.items() if lines}
        self.is_from_another_copy = "scope" in document.content
        """It is a character file or a players' pack, whose characters may have changed on both sides."""
        self.in_conflict = in_conflict
        self.reunions: dict[RowKey, Reunion] = {}
        self._set_aside: dict[RowKey, Record] = {}
        """Returning characters, their journal entries and histories, until everything else is read."""
        self.result = self._run()

    def whole(self) -> Campaign:
        """The campaign with every row taken. If any is wrong, none is."""
        if not self.problems:
            return self.result
        keys = sorted(self.problems, key=lambda key: key or ("", 0))
        lines = [line for key in keys for line in self.problems[key]]
        shown, hidden = lines[:_MOST_PROBLEMS_SHOWN], len(lines) - _MOST_PROBLEMS_SHOWN
        more = [f"...and {counted(hidden, 'more problem')}."] if hidden > 0 else []
        verdict = f"{self._document.path} was refused, and nothing was changed."
        raise InputError("\n".join([verdict, *shown, *more, *self._document.remarks]))

    @without_collection()
    def _run(self) -> Campaign:
        references, system = self._references, self._before.system
        if not self._is_character_file and SETTINGS_ROW not in self._leaving_out:
            with self._noting_problems(SETTINGS_ROW):
                self._settings()
        rows = {kind: self._identified(system.record_types[kind]) for kind in self._kinds_taken()}
        for kind, of_kind in rows.items():
            self.rows |= of_kind
            references.expect(kind, of_kind.values())
        for kind, of_kind in rows.items():
            record_type = system.record_types[kind]
            records = []
            for key, record in self._records(record_type, of_kind):
                if self.is_from_another_copy and self._waits(record):
                    self._set_aside[key] = record
                else:
                    records.append(record)
            with self._noting_problems(None):
                if issubclass(record_type, Entry):
                    references.draft = with_entries(references.draft, cast("list[Entry]", records))
                else:
                    references.draft = references.draft.with_records(records)
        result = references.draft.with_records(references.new_entries())
        if not self.problems:
            with self._noting_problems(None):
                result = self._with_arrivals(result) if self.is_from_another_copy else result
                result.check_references()
        return result

    def _waits(self, record: Record) -> bool:
        """Whether it is weighed against the campaign's own once everything has been read."""
        if isinstance(record, JournalEntry):
            return bool(record.characters)
        return isinstance(record, History) or (
            record.kind == Character.kind and record.id in self._before.characters
        )

    def _with_arrivals(self, campaign: Campaign) -> Campaign:
        waiting = self._set_aside.values()
        skills = {
            row.fields.get("id", ""): row.id for (kind, _), row in self.rows.items() if kind == Skill.kind
        }
        histories = {each.id: with_skill_ids(each, skills) for each in waiting if isinstance(each, History)}
        arrivals = Arrivals(campaign, (each for each in waiting if isinstance(each, JournalEntry)))
        for key, row in self.rows.items():
            if key[0] != Character.kind or row.is_held:
                continue
            sent, theirs = histories.get(row.fields.get("id") or ""), self._set_aside.get(key)
            if isinstance(theirs, Character):
                takes = self._decisions.get(key, _AS_GIVEN).takes
                self.reunions[key] = arrivals.reunite(theirs, sent, takes, self.in_conflict)
            else:
                arrivals.add(campaign.characters[row.id], sent)
        return arrivals.result()

    def _kinds_taken(self) -> list[str]:
        system = self._before.system
        if self._is_character_file:
            return [each.kind for each in (*system.entry_types, system.character_type, JournalEntry, History)]
        ours = [step.data() for step in self._before.of(FightStep).values()]
        theirs = self._document.content.get(FightStep.kind, [])
        if ours and theirs and ours != theirs:
            self.remarks.append("Its fight in progress was left out, because this campaign has its own.")
        is_in_part = any(kind == FightStep.kind for kind, _ in self._leaving_out)
        return [kind for kind in record_kinds(system) if kind != FightStep.kind or not (ours or is_in_part)]

    def _settings(self) -> None:
        content, old = self._document.content, self._before.settings
        decision = self._decisions.get(SETTINGS_ROW, _AS_GIVEN)
        rules = content.get("house_rules", {})
        if not isinstance(rules, dict):
            raise InputError(f"house_rules: must be an object in curly brackets, not {quoted(rules)}.")
        fields = {"name": old.name} | {key: content[key] for key in SETTINGS_KEYS if key in content}
        if (new_rules := self._before.house_rules.edited(rules, "house_rules")) != self._before.house_rules:
            fields["house_rules"] = new_rules.data()
        if decision.resolution is Resolution.UPDATE:
            self.rows[SETTINGS_ROW] = Row(old.id, old.name, "Campaign", fields, old)
            new = decision.applied(old, old.edited(fields, "Campaign"))
            self._references.take_settings(new)

    def _identified(self, record_type: type[Record]) -> dict[RowKey, Row]:
        rows: dict[RowKey, Row] = {}
        ids: set[str] = set()
        for number, value in enumerate(self._document.content.get(record_type.kind, []), 1):
            key = record_type.kind, number
            if key in self._leaving_out:
                continue
            with self._noting_problems(key):
                row = self._row(record_type, key, value)
                if row and not row.is_held:
                    self._claim(record_type, key, row, ids)
                if row:
                    rows[key] = row
        return rows

    def _row(self, record_type: type[Record], key: RowKey, value: object) -> Row | None:
        resolution = self._decisions.get(key, _AS_GIVEN).resolution
        is_protected = self._is_character_file and issubclass(record_type, Entry)
        row = identify(
            self._before,
            record_type,
            key[1],
            value,
            self._make_id,
            by_name_too=is_protected,
            may_be_ambiguous=is_protected or resolution is not Resolution.UPDATE,
            can_hold_ids=self._can_hold_ids,
        )
        if not row.old:
            return None if resolution is Resolution.SKIP else row
        if is_protected or resolution is Resolution.SKIP:
            return row.held()
        if resolution is Resolution.KEEP_BOTH:
            return row._replace(id=self._make_id(), name=self._unused_name(record_type, row.name))
        return row

    def _claim(self, record_type: type[Record], key: RowKey, row: Row, ids: set[str]) -> None:
        name = record_type.kind, fold(row.name)
        if goes_by_name(record_type) and name in self._names_given:
            raise InputError(f"{row.where}, name: must differ from other {record_type.kind} in the file.")
        if row.id in ids and not self._can_hold_ids:
            raise InputError(f"{row.where}: an earlier one in the file has that name. {RENAME_THEM}.")
        if row.id in ids:
            raise InputError(
                f"{row.where}: an earlier row is also about the {record_type.noun} with the id "
                f'{quoted(row.id)}. Give each an "id" of its own to keep both.'
            )
        is_told_by_name = record_type is not JournalEntry and not row.old and not row.fields.get("id")
        if name in self._names_given and is_told_by_name:
            self.row_remarks.setdefault(key, []).insert(
                0,
                "An earlier one in the file has the same name. Both are added, "
                "but a later import can update them only if their names differ.",
            )
        ids.add(row.id)
        self._names_given.add(name)

    def _unused_name(self, record_type: type[Record], name: str) -> str:
        numbered = (f"{name[: LONGEST_NAME - 8]} {number}" for number in count(2))
        while self._before.named(record_type, name) or (record_type.kind, fold(name)) in self._names_given:
            name = next(numbered)
        return name

    def _records(
        self, record_type: type[Record], rows: Mapping[RowKey, Row]
    ) -> Iterator[tuple[RowKey, Record]]:
        signs = _SIGNS_OF_A_WHOLE_RECORD.intersection(record_type.json_keys())
        for key, row in rows.items():
            if key in self.problems:
                continue
            with self._noting_problems(key):
                is_whole = self._document.origin is Origin.JSON and row.fields.keys() >= signs
                if row.is_held:
                    self._note_differences(record_type, key, row, is_whole=is_whole)
                elif taken := self._as_shared(row) if record_type is JournalEntry else row:
                    yield key, self._decided(key, self._record(record_type, key, taken, is_whole=is_whole))

    def _note_differences(self, record_type: type[Record], key: RowKey, row: Row, *, is_whole: bool) -> None:
        if self._is_character_file and issubclass(record_type, Entry):
            as_sent = row._replace(name=row.fields.get("name", row.name))
            self._references.note_differences(row, self._record(record_type, key, as_sent, is_whole=is_whole))

    def _as_shared(self, row: Row) -> Row | None:
        """Another copy's journal entry never touches a GM-only one, and is about only those who are here."""
        about = row.fields.get("characters", [])
        if not self.is_from_another_copy or not isinstance(about, list):
            return row
        present = [each for each in about if self._references.has(Character.kind, each)]
        is_secret = isinstance(row.old, JournalEntry) and row.old.gm_only
        if is_secret or (not present and (about or self._is_character_file)):
            return None
        return row._replace(fields={**row.fields, "characters": present})

    def _record(self, record_type: type[Record], key: RowKey, row: Row, *, is_whole: bool) -> Record:
        old = row.old and self._references.draft.records[record_type.kind][row.old.id]
        fields: dict[str, Any] = {**row.fields, "id": row.id, "name": row.name}
        if issubclass(record_type, Character):
            was = cast("Character | None", old)
            make_id = repeatable_ids(f"{self._document.seed}{key}") if old else self._make_id
            fields |= Possessions(row, was, self._references, make_id).fields()
            fields.pop(record_type.ability_names_key, None)
            if self._is_character_file or "gm_notes" not in fields:
                fields["gm_notes"] = was.gm_notes if was else ""
        # A whole record, as an export has, leaves nothing out: it replaces nested objects too.
        beneath = old.data() if old and record_type is not History else {}
        if is_whole:
            beneath = {name: value for name, value in beneath.items() if name not in fields}
        if record_type not in (FightStep, History):  # Their keys and nulls are data like any other.
            fields = overlaid(beneath, fields, row.where)
        record = record_type.read(fields, row.where)
        if not isinstance(record, Character):
            record = self._before.with_ids(record, partial(self._id_in, row))
        try:
            record = relinked(self._references.draft, record, self._references.link)
        except InputError as error:
            raise InputError(f"{row.where}, {error}") from None
        if isinstance(record, Character):
            record = with_attributes_called(record, self._references.attributes)
            check_item_ids(record, row.where)
            if self._document.origin is Origin.STAT_BLOCKS:
                record, remarks = with_surplus_stowed(self._references.draft, record)
                self.row_remarks.setdefault(key, []).extend(remarks)
        return record

    def _decided(self, key: RowKey, record: Record) -> Record:
        if key not in self._decisions or (self.is_from_another_copy and self._waits(record)):
            return record
        return self._decisions[key].applied(
            self._references.draft.records[record.kind].get(record.id), record
        )

    def _id_in(self, row: Row, kind: str, reference: str) -> str:
        if kind not in self._before.records:
            raise InputError(f"{row.where}, {PIECES_KEY}: must be empty, since this game has none.")
        return self._references.id_of(kind, reference, row.where)

    @contextmanager
    def _noting_problems(self, key: RowKey | None) -> Iterator[None]:
        try:
            yield
        except InputError as error:
            lines = [self._document.locate(key, line) if key else line for line in str(error).splitlines()]
            self.problems.setdefault(key, lines)
