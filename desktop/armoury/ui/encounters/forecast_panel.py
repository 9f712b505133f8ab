"""The forecast of the open encounter, which reruns by itself and sharpens as fights come in."""

from PySide6.QtCore import QTimer
from PySide6.QtGui import QHideEvent, QShowEvent
from PySide6.QtWidgets import QWidget

from armoury.campaign.background import Report
from armoury.campaign.forecast import Forecast, forecasting
from armoury.campaign.planning import opening
from armoury.campaign.simulation import TACTICS, Plan
from armoury.core.encounter import Encounter
from armoury.core.errors import InputError
from armoury.core.records import FightStep, JournalEntry
from armoury.core.wording import counted, percent
from armoury.ui.document import Document
from armoury.ui.encounters.charts import Bar, Bars, RoundsChart
from armoury.ui.encounters.watcher import ForecastWatcher
from armoury.ui.widgets.fields import ChoiceField, NumberField
from armoury.ui.widgets.layout import STRETCH, button, captioned, column, frame, label, row, scrolling

_PAUSE_MS = 350
_SIZES = (200, 1000, 5000, 20000)


class ForecastPanel(QWidget):
    def __init__(self, document: Document) -> None:
        super().__init__()
        self._document = document
        self._encounter: Encounter | None = None
        self._basis: object = None
        """What the forecast on show was worked out from."""
        self.watcher = ForecastWatcher(self)
        self._pause = QTimer(self, singleShot=True, interval=_PAUSE_MS)
        self._tactics = ChoiceField(
            "Tactics", [(name.capitalize(), name) for name in TACTICS], self._reconsider
        )
        self._fights = ChoiceField("Fights", [(f"{size}", size) for size in _SIZES], self._reconsider)
        self._fights.show_value(1000)
        self._seed = NumberField(None, "Seed", 1, 999_999, self._reconsider)
        self._run = button("Run", self._run_or_stop)
        self.status, self._draws = label(role="muted", wrap=True), label(role="warning", wrap=True)
        self.wins, self.downs, self._rounds = (
            Bars("Chance to win", 30, bold=True),
            Bars("Chance to go down", 21),
            RoundsChart(),
        )
        self._length, self._assumptions = label(role="heading"), label(role="small", wrap=True)
        self._results = frame(
            column(
                label("CHANCE TO WIN", "heading"),
                self.wins,
                self._draws,
                self._length,
                self._rounds,
                label("CHANCE TO GO DOWN", "heading"),
                self.downs,
                label("WHAT THIS ASSUMES", "heading"),
                self._assumptions,
                spacing=5,
            )
        )
        fields = (
            captioned(each.accessibleName(), each) for each in (self._tactics, self._fights, self._seed)
        )
        controls = row(*fields, (self.status, 1), self._run, margins=(14, 6, 14, 0))
        self.setLayout(
            column(controls, (scrolling(frame(column(self._results, STRETCH, margins=14))), 1), spacing=0)
        )
        self._results.hide()
        self._pause.timeout.connect(self._start)
        self.watcher.reported.connect(self._show_report)

    @property
    def plan(self) -> Plan:
        assert self._encounter
        return Plan(self._encounter, self._fights.value, self._seed.value(), self._tactics.value)

    def show_encounter(self, encounter: Encounter) -> None:
        self._encounter = encounter
        self._reconsider()

    def carry_on_from(self, old: "ForecastPanel") -> None:
        self._tactics.show_value(old._tactics.value)
        self._fights.show_value(old._fights.value)
        self._seed.show_value(old._seed.value())

    def showEvent(self, event: QShowEvent) -> None:
        self._reconsider()

    def hideEvent(self, event: QHideEvent) -> None:
        if self.watcher.running or self._pause.isActive():
            self._stop()
            self._basis = None

    def _reconsider(self, _: object = None) -> None:
        if not (self._encounter and self.isVisible()):
            return
        records = self._document.campaign.records
        rest = [
            table
            for kind, table in records.items()
            if kind not in (Encounter.kind, FightStep.kind, JournalEntry.kind)
        ]
        basis = self.plan[1:], self._encounter.model_dump(exclude={"name", "notes"}), rest
        if basis != self._basis:
            self._basis = basis
            self._stop()
            self._results.hide()
            self.status.setText("Working…")
            self._pause.start()

    def _start(self) -> None:
        try:
            opening(self._document.campaign, self.plan.encounter)
        except InputError as error:
            self.status.setText(str(error))
            return
        self.watcher.start(forecasting, self._document.campaign, self.plan)
        self._run.setText("Stop")

    def _stop(self) -> None:
        self._pause.stop()
        self.watcher.stop()
        self._run.setText("Run")

    def _run_or_stop(self) -> None:
        if self.watcher.running:
            self._stop()
            self.status.setText(f"Stopped. {self.status.text().removesuffix('…')}")
        else:
            self._start()

    def _show_report(self, report: Report) -> None:
        if report.done:
            self._stop()
        if report.problem:
            self.status.setText(report.problem)
            return
        forecast: Forecast = report.result
        plan, fights = self.plan, forecast.fights
        self.status.setText(f"{fights} fights" if report.done else f"{fights} of {plan.fights} fights…")
        wins = [
            Bar(
                side.name,
                forecast.chance(number),
                f"{percent(forecast.chance(number))} ± {forecast.margin(number):.1%}",
                number,
            )
            for number, side in enumerate(plan.encounter.sides)
        ]
        drawn = forecast.draws.total() / fights
        self.wins.show_bars(wins + [Bar("A draw", drawn, percent(drawn), None)] * bool(drawn))
        reasons = [
            f"In {percent(times / fights)} of fights, {reason}."
            for reason, times in forecast.draws.most_common()
        ]
        self._draws.setText(" ".join(reasons))
        self._draws.setVisible(bool(reasons))
        self._length.setText(f"HOW LONG: USUALLY {counted(forecast.usual_rounds, 'round').upper()}")
        self._rounds.show_rounds(forecast.rounds)
        self.downs.show_bars(
            [
                Bar(each.fighter.name, each.down, percent(each.down), each.fighter.side)
                for each in forecast.fates
            ]
        )
        self._assumptions.setText(" ".join(plan.assumptions()))
        self._results.show()
