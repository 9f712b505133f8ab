"""The import preview's list of records, with what the user has decided about each."""

from collections import Counter
from collections.abc import Iterable
from typing import Any

from PySide6.QtCore import QAbstractTableModel, QObject, Qt, Signal
from PySide6.QtGui import QColor

from armoury.core.wording import listed
from armoury.exchange.decisions import Decision, Resolution, Whose
from armoury.exchange.differences import Difference
from armoury.exchange.json_document import RowKey
from armoury.exchange.parts import PartPath
from armoury.exchange.preview import ImportPreview, RecordFate, RecordOutcome
from armoury.ui.theme import colours
from armoury.ui.widgets.table import DISPLAY, FOREGROUND, NO_INDEX, Index

_HEADINGS = ("Name", "Kind", "Action", "Details")
_ADD, _SAME, _REFUSED = "Add", "No change", "Refused"
_CONFLICT, _KEEP = "Conflict", "Keep mine"
_COUNTED = {
    _ADD: "to add",
    Resolution.UPDATE: "to update",
    _CONFLICT: "in conflict",
    _KEEP: "kept",
    Resolution.KEEP_BOTH: "to add as well",
    Resolution.SKIP: "skipped",
    _SAME: "unchanged",
    _REFUSED: "refused",
}


def action_name(outcome: RecordOutcome, resolution: Resolution) -> str:
    return _ADD if outcome.fate is RecordFate.ADDED and resolution is Resolution.UPDATE else resolution


class Outcomes(QAbstractTableModel):
    decided = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.preview: ImportPreview | None = None
        self.outcomes: list[RecordOutcome] = []
        self._usual = Resolution.UPDATE
        self._chosen: dict[RowKey | None, Resolution] = {}
        self._takes: dict[RowKey | None, dict[PartPath, Whose]] = {}

    def show(self, preview: ImportPreview | None) -> None:
        self.beginResetModel()
        self.preview, self.outcomes = preview, preview.outcomes if preview else []
        self._chosen, self._takes = {}, {}
        self.endResetModel()
        self.decided.emit()

    def decision(self, outcome: RecordOutcome) -> Decision:
        offered = outcome.resolutions
        wanted = self._chosen.get(
            outcome.key, Resolution.UPDATE if outcome.fate is RecordFate.ADDED else self._usual
        )
        resolution = wanted if wanted in offered else Resolution.SKIP if offered else Resolution.UPDATE
        return Decision(resolution, self._takes.get(outcome.key, {}))

    def decisions(self) -> dict[RowKey, Decision]:
        return {each.key: self.decision(each) for each in self.outcomes if each.key}

    def decide_all(self, resolution: Resolution) -> None:
        """For every record that the campaign already has."""
        self._usual = resolution
        added = {each.key for each in self.outcomes if each.fate is RecordFate.ADDED}
        self._chosen = {key: each for key, each in self._chosen.items() if key in added}
        self._announce()

    def decide(self, outcomes: Iterable[RecordOutcome], resolution: Resolution) -> None:
        self._chosen |= {each.key: resolution for each in outcomes if resolution in each.resolutions}
        self._announce()

    def differences(self, outcome: RecordOutcome) -> list[Difference]:
        return self.preview.differences(outcome) if self.preview else []

    def take_for(self, outcome: RecordOutcome, difference: Difference) -> Whose | None:
        """None for a conflict that the user has not settled."""
        return self._takes.get(outcome.key, {}).get(difference.path, difference.newer)

    def take(self, parts: Iterable[tuple[RecordOutcome, Difference]], take: Whose) -> None:
        for outcome, difference in parts:
            self._takes.setdefault(outcome.key, {})[difference.path] = take
        self._announce()

    def open_conflicts(self) -> list[tuple[RecordOutcome, Difference]]:
        return [
            (outcome, each)
            for outcome in self.outcomes
            if self._is_reunion(outcome) and self.decision(outcome).resolution is Resolution.UPDATE
            for each in self.differences(outcome)
            if not self.take_for(outcome, each)
        ]

    def action(self, outcome: RecordOutcome) -> str:
        resolution = self.decision(outcome).resolution
        if outcome.fate is RecordFate.REFUSED and resolution is not Resolution.KEEP_BOTH:
            return _REFUSED
        if resolution is Resolution.UPDATE and self._is_reunion(outcome):
            takes = {self.take_for(outcome, each) for each in self.differences(outcome)}
            if None in takes or takes == {Whose.MINE}:
                return _CONFLICT if None in takes else _KEEP
        return _SAME if outcome.fate is RecordFate.SAME else action_name(outcome, resolution)

    def tally(self) -> tuple[str, int, int]:
        """The totals in words, how many records would be taken, and how many are refused."""
        counts = Counter(map(self.action, self.outcomes))
        words = ", ".join(f"{counts[action]:,} {said}" for action, said in _COUNTED.items() if counts[action])
        return (
            words,
            counts[_ADD] + counts[Resolution.UPDATE] + counts[Resolution.KEEP_BOTH] + counts[_KEEP],
            counts[_REFUSED],
        )

    def rowCount(self, parent: Index = NO_INDEX) -> int:
        return 0 if parent.isValid() else len(self.outcomes)

    def columnCount(self, parent: Index = NO_INDEX) -> int:
        return 0 if parent.isValid() else len(_HEADINGS)

    def data(self, index: Index, role: int = DISPLAY) -> Any:
        outcome, place = self.outcomes[index.row()], index.column()
        if role == DISPLAY:
            if place == len(_HEADINGS) - 1:
                return self._details(outcome)
            return (outcome.name, outcome.noun.capitalize(), str(self.action(outcome)))[place]
        if role != FOREGROUND:
            return None
        theme = colours()
        inks = {
            _REFUSED: theme.warning,
            _CONFLICT: theme.warning,
            _SAME: theme.muted,
            Resolution.SKIP: theme.muted,
        }
        return QColor(inks.get(self.action(outcome), theme.text))

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = DISPLAY) -> str | None:
        return _HEADINGS[section] if role == DISPLAY and orientation == Qt.Orientation.Horizontal else None

    def _is_reunion(self, outcome: RecordOutcome) -> bool:
        return bool(self.preview and self.preview.is_reunion(outcome))

    def _details(self, outcome: RecordOutcome) -> str:
        if outcome.fate is RecordFate.CHANGED:
            takes = [(self.take_for(outcome, each), each.title) for each in self.differences(outcome)]
            titles = [title for take, title in takes if not take] or [
                title for take, title in takes if take is not Whose.MINE
            ]
            return ". ".join(filter(None, [listed(titles), " ".join(outcome.remarks)]))
        if outcome.fate is RecordFate.ADDED and not outcome.key:
            return "Others here need it"
        if outcome.problems:
            return outcome.problems[0]
        return " ".join(outcome.remarks)

    def _announce(self) -> None:
        if self.outcomes:
            self.dataChanged.emit(self.index(0, 0), self.index(len(self.outcomes) - 1, len(_HEADINGS) - 1))
        self.decided.emit()
