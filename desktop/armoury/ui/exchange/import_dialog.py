"""The preview of an import."""

from dataclasses import replace
from functools import partial

from PySide6.QtWidgets import QPlainTextEdit, QWidget

from armoury.core.campaign import Campaign
from armoury.core.errors import InputError
from armoury.core.wording import capitalised, counted
from armoury.exchange.decisions import Resolution, Whose
from armoury.exchange.importing import Import
from armoury.exchange.preview import ImportPreview, RecordFate
from armoury.exchange.sheets.finding import UnclearKindError
from armoury.exchange.sheets.headings import Placement
from armoury.exchange.source import ImportSource, Reading, listed_types
from armoury.exchange.text_file import ENCODINGS
from armoury.ui.exchange.column_strip import ColumnStrip
from armoury.ui.exchange.outcomes import Outcomes
from armoury.ui.exchange.record_panel import RecordPanel
from armoury.ui.exchange.waiting import waiting
from armoury.ui.preferences import Place
from armoury.ui.widgets.dialog import Dialog
from armoury.ui.widgets.fields import ChoiceField
from armoury.ui.widgets.layout import STRETCH, button, captioned, column, frame, label, row
from armoury.ui.widgets.messages import tell
from armoury.ui.widgets.panes import Panes
from armoury.ui.widgets.table import ColumnTable

_AUTOMATIC = ("Automatic", "")
_MOST_REMARK_LINES = 4


class ImportDialog(Dialog):
    def __init__(self, campaign: Campaign, source: ImportSource, place: Place, parent: QWidget) -> None:
        super().__init__(parent, "Import", "import-export.md#the-preview")
        self.chosen: Import | None = None
        self._campaign = campaign
        self._source = source
        self._reading = Reading()
        self._model = Outcomes(self)
        self._table = ColumnTable("Records", place, "import")
        self._table.setModel(self._model)
        self._table.fit_columns((180, 90, 90))
        self._panel = RecordPanel(self._model)
        self._columns = ColumnStrip(self._map_column)
        self._problem = label(wrap=True)
        self._answers = {
            kind: button(kind.capitalize(), partial(self._answer, kind))
            for kind in listed_types(campaign.system)
        }
        answers = row(*self._answers.values(), STRETCH)
        self._banner = frame(column(self._problem, answers, margins=(12, 8, 12, 8)), "banner")
        self._conflicts = label()
        settlers = [
            button(text, partial(self._settle_all, take))
            for text, take in (("Keep All Mine", Whose.MINE), ("Take All Theirs", Whose.THEIRS))
        ]
        self._question = frame(row((self._conflicts, 1), *settlers, margins=(12, 8, 12, 8)), "banner")
        self._remarks = QPlainTextEdit(readOnly=True)
        self._remarks.setAccessibleName("Remarks")
        self._remarks.setTabChangesFocus(True)
        self._tally = label(role="muted")
        self._go = button("Import", self._import, "primary")
        self._go.setDefault(True)

        kinds = [_AUTOMATIC, *((kind.capitalize(), kind) for kind in listed_types(campaign.system))]
        self._kind = ChoiceField("Read as", kinds, self._read_as)
        encoding = ChoiceField(
            "Encoding", [_AUTOMATIC, *((each, each) for each in ENCODINGS)], self._decode_as
        )
        encoding.setEnabled(not source.is_workbook and not source.is_pasted)
        self._usual = ChoiceField(
            "If already here",
            [(each.value, each.value) for each in Resolution],
            lambda word: self._model.decide_all(Resolution(word)),
        )
        title = label(source.path.name, "title")
        title.setMinimumWidth(1)
        options = (captioned(each.accessibleName(), each) for each in (self._kind, encoding, self._usual))
        body = Panes(place, "import", (self._table, 640), (self._panel, 360), growing=0)
        foot = row((self._tally, 1), button("Cancel", self.reject), self._go)
        parts = row((title, 1), *options), self._columns, self._banner, (body, 1), self._remarks
        self.lay_out(column(*parts, self._question, foot, spacing=10, margins=16), 1040, 640)

        self._model.decided.connect(self._show_tally)
        self._table.opened.connect(self._go.click)
        self._table.selectionModel().selectionChanged.connect(self._show_selection)
        self._read()
        (self._table if self._model.outcomes else self._kind).setFocus()

    def _answer(self, kind: str) -> None:
        self._kind.show_value(kind)
        self._read_as(kind)
        self._table.setFocus()

    def _read_as(self, kind: str) -> None:
        self._reading = Reading(kind, self._reading.encoding)
        self._read()

    def _decode_as(self, encoding: str) -> None:
        self._reading = Reading(self._reading.kind, encoding)
        self._read()

    def _map_column(self, placement: Placement, key: str) -> None:
        self._reading = replace(self._reading, columns={**self._reading.columns, placement: key})
        self._read(with_columns=False)

    def _read(self, *, with_columns: bool = True) -> None:
        preview, tables, kinds = None, [], []
        try:
            with waiting():
                document, found = self._source.read(self._campaign, self._reading)
                preview, tables = ImportPreview(self._campaign, document), list(found)
            problems = preview.problems
        except UnclearKindError as error:
            problems, kinds = [f"{capitalised(error.doubt)} Which are they?"], list(error.kinds)
        except InputError as error:
            problems = [capitalised(str(error).removeprefix(f"{self._source.path}: "))]
        for kind, answer in self._answers.items():
            answer.setVisible(kind in kinds)
        if with_columns:
            self._columns.show_tables(tables)
        self._problem.setText("\n".join(problems[:_MOST_REMARK_LINES]))
        self._banner.setVisible(bool(problems))
        remarks = preview.remarks if preview else []
        self._remarks.setPlainText("\n".join(remarks))
        self._remarks.setFixedHeight(
            self.fontMetrics().lineSpacing() * min(len(remarks), _MOST_REMARK_LINES) + 20
        )
        self._remarks.setVisible(bool(remarks))
        self._model.show(preview)
        self._usual.setEnabled(
            any(each.fate is RecordFate.CHANGED or each.has_namesakes for each in self._model.outcomes)
        )
        self._table.selectRow(0)
        self._show_selection()

    def _show_selection(self) -> None:
        spans = self._table.selectionModel().selection()
        rows = (range(spans.at(each).top(), spans.at(each).bottom() + 1) for each in range(spans.count()))
        self._panel.show_outcomes([self._model.outcomes[number] for span in rows for number in span])

    def _show_tally(self) -> None:
        words, taken, refused = self._model.tally()
        preview = self._model.preview
        self._tally.setText(words or ("Nothing to import" if preview and not preview.problems else ""))
        self._go.setText("Import the Rest" if refused and taken else "Import")
        conflicts = len(self._model.open_conflicts())
        self._conflicts.setText(f"{counted(conflicts, 'conflict')} to settle")
        self._question.setVisible(bool(conflicts))
        has_work = bool(preview and not preview.problems and (taken or preview.brings_more))
        self._go.setEnabled(has_work and not conflicts)

    def _settle_all(self, take: Whose) -> None:
        self._model.take(self._model.open_conflicts(), take)
        self._go.setFocus()

    def _import(self) -> None:
        assert self._model.preview
        try:
            with waiting():
                self.chosen = self._model.preview.decided(self._model.decisions())
        except InputError as error:
            tell(self, "Import", str(error))
        else:
            self.accept()
