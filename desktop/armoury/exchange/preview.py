"""What an import would do to each record, so that the user can decide before anything changes."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property, partial

from armoury.core.campaign import Campaign
from armoury.core.history import History
from armoury.core.records import Character, FightStep, JournalEntry, Record, Settings
from armoury.core.wording import counted
from armoury.exchange.decisions import Decision, Resolution
from armoury.exchange.differences import Difference, contents, differences, differences_in
from armoury.exchange.importing import Import
from armoury.exchange.json_document import ImportDocument, RowKey
from armoury.exchange.merge import Merge
from armoury.exchange.round_trip import journals_in
from armoury.exchange.starters import starter_armoury

_MOST_PASSES = 6
"""Leaving out a refused row can refuse those that refer to it, and so on."""


class RecordFate(StrEnum):
    REFUSED = "Refused"
    CHANGED = "Changed"
    ADDED = "Added"
    SAME = "Same"


_FATES = list(RecordFate)
_UNLISTED = (FightStep.kind, History.kind)


@dataclass(frozen=True)
class RecordOutcome:
    key: RowKey | None
    """None for a record that comes or changes only because of others, such as a new skill."""
    noun: str
    name: str
    fate: RecordFate
    before: Record | None = None
    after: Record | None = None
    problems: Sequence[str] = ()
    has_namesakes: bool = False
    """Several records have its name, so it cannot update one, but can be kept beside them."""
    remarks: Sequence[str] = ()
    """What was guessed or left out in reading it."""

    @property
    def resolutions(self) -> list[Resolution]:
        """Those that the user may choose between."""
        if not self.key or self.fate is RecordFate.SAME:
            return []
        if self.fate is RecordFate.REFUSED:
            return [Resolution.SKIP, Resolution.KEEP_BOTH] if self.has_namesakes else []
        if self.fate is RecordFate.ADDED or isinstance(self.after, Settings):
            return [Resolution.UPDATE, Resolution.SKIP]
        return list(Resolution)


class ImportPreview:
    def __init__(self, campaign: Campaign, document: ImportDocument) -> None:
        self._campaign = campaign
        self._document = document
        self._merge = partial(Merge, campaign, document, partial(starter_armoury, campaign.system.id))
        self._kinds = [
            *(each for each in reversed([*campaign.records]) if each != JournalEntry.kind),
            JournalEntry.kind,
        ]
        self._refused: dict[RowKey, list[str]] = {}
        for _ in range(_MOST_PASSES):
            self._as_given = self._merge(leaving_out=self._refused)
            refused = {key: lines for key, lines in self._as_given.problems.items() if key}
            if not refused:
                break
            self._refused |= refused
        self.problems = [line for lines in self._as_given.problems.values() for line in lines]
        """Why nothing at all can be imported."""
        self.remarks = self._as_given.remarks
        self.outcomes = sorted(self._outcomes(), key=self._order)

    @property
    def brings_more(self) -> bool:
        """Whether there is something to import that has no row: a fight, or what another copy has seen."""
        return any(self._as_given.result.records[kind] != self._campaign.records[kind] for kind in _UNLISTED)

    def is_reunion(self, outcome: RecordOutcome) -> bool:
        """Whether it is a character who may have changed on both sides."""
        return outcome.key in self._as_given.reunions

    def differences(self, outcome: RecordOutcome) -> list[Difference]:
        result, (before, after) = self._as_given.result, (outcome.before, outcome.after)
        if outcome.key and self.is_reunion(outcome):
            return self._of_reunions[outcome.key]
        if not after:
            return []
        if before:
            return differences(self._campaign, before, result, after)
        found = list(contents(result, after))
        journals = journals_in(result.of(JournalEntry).values()) if isinstance(after, Character) else {}
        if count := len(journals.get(after.id, ())):
            found.append(Difference((JournalEntry.kind,), "Journal", "", counted(count, "entry", "entries")))
        return found

    @cached_property
    def _of_reunions(self) -> dict[RowKey, list[Difference]]:
        merge = self._as_given
        return {key: differences_in(merge.result, each) for key, each in merge.reunions.items()}

    def decided(self, decisions: Mapping[RowKey, Decision]) -> Import:
        """The import without its refused rows. An `InputError` says if the decisions do not fit together."""
        kept_beside = {key for key, each in decisions.items() if each.resolution is Resolution.KEEP_BOTH}
        is_as_given = all(each == Decision() for each in decisions.values())
        merge = self._as_given if is_as_given else self._merge(decisions, self._refused.keys() - kept_beside)
        return Import.of(self._campaign, self._document, merge)

    def _order(self, outcome: RecordOutcome) -> tuple[int, bool, bool, int, int]:
        """What most needs a look comes first, characters before entries, and then as in the file."""
        kind, number = outcome.key or (Settings.kind, 0)
        is_settled = all(each.newer for each in self._of_reunions.get((kind, number), ()))
        return _FATES.index(outcome.fate), is_settled, not outcome.key, self._kinds.index(kind), number

    def _outcomes(self) -> Iterator[RecordOutcome]:
        yield from (self._refusal(key) for key in self._refused)
        keys = {(key[0], row.id): key for key, row in self._as_given.rows.items()}
        for kind, records in self._as_given.result.records.items():
            for id_, after in records.items() if kind not in _UNLISTED else ():
                if (
                    self._as_given.is_from_another_copy
                    and isinstance(after, JournalEntry)
                    and after.characters
                ):
                    continue  # It is shown with its character.
                before, key = self._campaign.records[kind].get(id_), keys.get((kind, id_))
                fate = RecordFate.SAME if before else RecordFate.ADDED
                if before and (before != after or (key and self._of_reunions.get(key))):
                    fate = RecordFate.CHANGED
                if fate is not RecordFate.SAME or (key and kind != Settings.kind):
                    remarks = self._as_given.row_remarks.get(key, ()) if key else ()
                    yield RecordOutcome(key, after.noun, after.name, fate, before, after, remarks=remarks)

    def _refusal(self, key: RowKey) -> RecordOutcome:
        kind, number = key
        record_type = self._campaign.system.record_types[kind]
        fields = self._document.content if kind == Settings.kind else self._document.content[kind][number - 1]
        fields = fields if isinstance(fields, dict) else {}
        name = fields["name"] if isinstance(fields.get("name"), str) else ""
        is_ambiguous = not fields.get("id") and len(self._campaign.named(record_type, name)) > 1
        return RecordOutcome(
            key,
            record_type.noun,
            name or "(no name)",
            RecordFate.REFUSED,
            problems=self._refused[key],
            has_namesakes=is_ambiguous and key not in self._document.faults,
        )
