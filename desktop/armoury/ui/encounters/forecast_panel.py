"""The forecast of the open encounter, which reruns by itself and sharpens as fights come in."""

from collections import Counter
from functools import partial

from PySide6.QtCore import QTimer, Signal
from PySide6.QtGui import QColor, QHideEvent, QShowEvent
from PySide6.QtWidgets import QFrame, QWidget

from armoury.campaign.forecast import Forecast
from armoury.campaign.planning import opening
from armoury.campaign.simulation import TACTICS, Plan
from armoury.core.encounter import Encounter
from armoury.core.errors import InputError
from armoury.core.records import FightStep, JournalEntry
from armoury.core.wording import counted, percent
from armoury.ui.document import Document
from armoury.ui.encounters.charts import Bar, Bars, FatesChart, RoundsChart, VerdictScale, side_colour
from armoury.ui.encounters.example_fight import ExampleFight
from armoury.ui.encounters.watcher import ForecastWatcher, Report
from armoury.ui.theme import colours
from armoury.ui.widgets.elided import ElidedLabel
from armoury.ui.widgets.fields import ChoiceField, NumberField
from armoury.ui.widgets.layout import (
    STRETCH,
    button,
    column,
    frame,
    label,
    row,
    rule,
    scrolling,
    styled,
)

_DELAY_MS = 250
_FEWEST_TO_TRUST = 100
_SIZES = (200, 1000, 5000, 20000)


class _Results(QWidget):
    """What the fight will cost comes first."""

    def __init__(self, balance: QWidget, *examples: QWidget) -> None:
        super().__init__()
        self.verdict, self.cost = label(role="title", wrap=True), label(wrap=True)
        self._scale, self.draws = VerdictScale(), label(role="warning", wrap=True)
        self.wins, self.fates, self._rounds = Bars("Chance to win", 24), FatesChart(), RoundsChart()
        self._length, self._assumptions = label(role="heading"), label(role="small", wrap=True)
        lead = column(row((self.verdict, 1), balance), self._scale, self.cost, spacing=6, margins=12)
        self.setLayout(
            column(
                frame(lead, "tile"),
                row(label("Read", "muted"), *examples, STRETCH, spacing=2),
                column(label("CHANCE TO WIN", "heading"), self.wins, self.draws, spacing=2),
                self.fates,
                column(self._length, self._rounds, spacing=4),
                column(label("WHAT THIS ASSUMES", "heading"), self._assumptions, spacing=2),
                spacing=10,
            )
        )

    def show_forecast(self, plan: Plan, forecast: Forecast) -> None:
        sides, fights = plan.encounter.sides, forecast.fights
        so_far = ", so far" if fights < _FEWEST_TO_TRUST else ""
        self.verdict.setText(f"{forecast.verdict.label} for {sides[forecast.party].name}{so_far}")
        self._scale.show_verdict(forecast.verdict)
        self.cost.setText(forecast.cost_in_words())
        wins = [
            Bar(
                side.name,
                forecast.chance(number),
                f"{percent(forecast.chance(number))} ± {forecast.margin(number):.1%}",
                partial(side_colour, number),
            )
            for number, side in enumerate(sides)
        ]
        if drawn := forecast.draws.total() / fights:
            wins.append(Bar("A draw", drawn, percent(drawn), lambda: QColor(colours().muted)))
        self.wins.show_bars(wins)
        reasons = [
            f"In {percent(times / fights)} of fights, {reason}."
            for reason, times in forecast.draws.most_common()
        ]
        self.draws.setText(" ".join(reasons))
        self.draws.setVisible(bool(reasons))
        self.fates.show_fates(forecast.fates)
        self._length.setText(f"HOW LONG: USUALLY {counted(forecast.usual_rounds, 'round').upper()}")
        self._rounds.show_rounds(forecast.rounds)
        self._assumptions.setText(" ".join(plan.assumptions()))


class ForecastPanel(QFrame):
    balance_requested = Signal(int)
    """With the side that the party is up against."""

    def __init__(self, document: Document) -> None:
        super().__init__()
        self._document = document
        self._encounter: Encounter | None = None
        self._basis: object = None
        """What the forecast on show was worked out from."""
        self._latest = Forecast(())
        self.watcher = ForecastWatcher(self)
        self._delay = QTimer(self, singleShot=True)
        self._tactics = ChoiceField(
            "Tactics", [(f"{name.capitalize()} tactics", name) for name in TACTICS], self._reconsider
        )
        self._fights = ChoiceField(
            "Fights", [(f"{size:,} fights", size) for size in _SIZES], self._reconsider
        )
        self._fights.show_value(1000)
        self._seed = NumberField(None, "Seed", 1, 999_999, self._reconsider)
        self._run = button("", self._run_or_stop, "link")
        self.status, self.notice = ElidedLabel(role="small"), label(role="muted", wrap=True)
        self.results = _Results(
            button("Balance…", self._balance),
            button(
                "A Typical Fight", lambda: self._read("A typical fight", self._latest.typical_fight), "link"
            ),
            button(
                "The Worst Fight", lambda: self._read("The worst fight", self._latest.worst_fight), "link"
            ),
        )
        settings = self._tactics, self._fights, label("Seed", "muted"), self._seed
        foot = row(*settings, (self.status, 1), self._run, spacing=6, margins=8)
        body = scrolling(frame(column(self.notice, self.results, STRETCH, margins=14), "paper"))
        styled(self, "paper").setLayout(column((body, 1), rule(), foot, spacing=0))
        self._say("")
        self._delay.timeout.connect(self._start)
        self.watcher.reported.connect(self._show_report)

    @property
    def plan(self) -> Plan:
        assert self._encounter
        return Plan(self._encounter, self._fights.value, self._seed.value(), self._tactics.value)

    def show_encounter(self, encounter: Encounter) -> None:
        is_another, self._encounter = not self._encounter or encounter.id != self._encounter.id, encounter
        self._reconsider(delay=0 if is_another else _DELAY_MS)

    def carry_on_from(self, old: "ForecastPanel") -> None:
        self._tactics.show_value(old._tactics.value)
        self._fights.show_value(old._fights.value)
        self._seed.show_value(old._seed.value())

    def pause(self) -> None:
        """Leave the cores to something else, until `resume`."""
        if self.watcher.running or self._delay.isActive():
            self._stop()
            self._basis = None

    def resume(self) -> None:
        self._reconsider(delay=0)

    def showEvent(self, event: QShowEvent) -> None:
        self.resume()

    def hideEvent(self, event: QHideEvent) -> None:
        self.pause()
        self.watcher.close()

    def _reconsider(self, _: object = None, delay: int = _DELAY_MS) -> None:
        """The delay lets a run of edits end."""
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
            self._say("Playing the first fights…")
            self._delay.start(delay)

    def _say(self, notice: str) -> None:
        """In place of a forecast."""
        self.results.hide()
        self.status.clear()
        self._run.hide()
        self.notice.setText(notice)
        self.notice.show()

    def _start(self) -> None:
        campaign, plan = self._document.campaign, self.plan
        try:
            opening(campaign, plan.encounter)
        except InputError as error:
            self._say(str(error))
            return
        self.watcher.follow(lambda workers: workers.forecasting(campaign, plan))
        self._run.setText("Stop")
        self._run.show()

    def _stop(self) -> None:
        self._delay.stop()
        self.watcher.stop()
        self._run.setText("Run Again")

    def _run_or_stop(self) -> None:
        if self.watcher.running:
            self._stop()
            self.notice.setText("Stopped.")
        else:
            self._start()

    def _show_report(self, report: Report) -> None:
        if report.done:
            self._stop()
        if report.problem:
            self._say(report.problem)
            self._run.show()
            return
        self._latest = report.result
        self.status.setText("" if report.done else f"{self._latest.fights:,} so far")
        self._run.setVisible(not report.done)
        self.notice.hide()
        self.results.show_forecast(self.plan, self._latest)
        self.results.show()

    def _read(self, title: str, number: int) -> None:
        ExampleFight(self._document.campaign, self.plan, number, title, self).show()

    def _balance(self) -> None:
        sides = Counter(each.side for each in self._latest.fighters if each.side != self._latest.party)
        self.balance_requested.emit(sides.most_common(1)[0][0])
