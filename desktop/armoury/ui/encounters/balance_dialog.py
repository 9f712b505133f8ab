"""How many of these make an even fight?"""

from PySide6.QtWidgets import QDialog, QWidget

from armoury.campaign import planning
from armoury.campaign.background import Report
from armoury.campaign.balance import Balance, balancing
from armoury.campaign.forecast import Forecast, Verdict
from armoury.campaign.simulation import Plan
from armoury.ui.document import Document
from armoury.ui.encounters.charts import Bar, Bars
from armoury.ui.encounters.watcher import ForecastWatcher
from armoury.ui.widgets.dialog import Dialog
from armoury.ui.widgets.fields import ChoiceField
from armoury.ui.widgets.layout import STRETCH, button, column, label, row

_FIGHTS_AT_EACH_COUNT = 300


class BalanceDialog(Dialog):
    def __init__(self, document: Document, plan: Plan, side: int, place: int, parent: QWidget) -> None:
        super().__init__(parent, "Balance", "encounters.md#the-forecast")
        self.delete_when_closed()
        self.warn_when_unsaved(document)
        self._document = document
        self._plan = plan._replace(fights=_FIGHTS_AT_EACH_COUNT)
        self._balance = Balance(side, (place,), Verdict.HARD)
        self._count = 0
        sides, campaign = plan.encounter.sides, document.campaign
        self._name = campaign.label(campaign.characters[sides[side].members[place].character])
        self._watcher = ForecastWatcher(self)
        wanted = ChoiceField("Verdict", [(each.label, each) for each in Verdict], self._search)
        wanted.show_value(Verdict.HARD)
        self._tried, self.verdict = Bars("Counts tried", 22), label(role="strong", wrap=True)
        self._use = button("Use That Many", self.accept, "primary")
        method = f"With {plan.tactics} tactics. Rough figures: the forecast will sharpen the one you use."
        self.lay_out(
            column(
                row(label("It should be"), wanted, STRETCH),
                self._tried,
                STRETCH,
                self.verdict,
                label(method, "small"),
                row(STRETCH, button("Cancel", self.reject), self._use),
                margins=16,
            ),
            540,
            380,
        )
        self._watcher.reported.connect(self._show_report)
        self._search(Verdict.HARD)

    def done(self, result: int) -> None:
        self._watcher.stop()
        if result == QDialog.DialogCode.Accepted:
            self._document.make(
                planning.replan(
                    self._document.campaign,
                    self._plan.encounter,
                    lambda encounter: self._balance.resized(encounter, self._count),
                )
            )
        super().done(result)

    def _search(self, wanted: Verdict) -> None:
        self._balance = self._balance._replace(wanted=wanted)
        self._use.setEnabled(False)
        self.verdict.setText("Trying counts…")
        self._watcher.start(balancing, self._document.campaign, self._plan, self._balance)

    def _show_report(self, report: Report) -> None:
        if report.problem:
            self.verdict.setText(report.problem)
            return
        tried: dict[int, Forecast] = report.result
        self._tried.show_bars(
            [
                Bar(f"{n} × {self._name}", tried[n].danger, tried[n].verdict.label, self._balance.side)
                for n in sorted(tried)
            ]
        )
        if report.done:
            self._count = self._balance.nearest(tried)
            self.verdict.setText(f"The nearest is {self._count}: {tried[self._count].verdict.label}.")
            self._use.setEnabled(True)
            self._use.setDefault(True)
