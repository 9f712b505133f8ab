"""How many of these make an even fight?"""

from PySide6.QtWidgets import QDialog, QWidget

from armoury.campaign import planning
from armoury.campaign.background import Report
from armoury.campaign.balance import Balance, balancing
from armoury.campaign.forecast import Plan
from armoury.core.encounter import MOST_COPIES
from armoury.core.wording import percent
from armoury.ui.document import Document
from armoury.ui.encounters.charts import Bar, Bars
from armoury.ui.encounters.watcher import ForecastWatcher
from armoury.ui.widgets.dialog import Dialog
from armoury.ui.widgets.fields import NumberField
from armoury.ui.widgets.layout import STRETCH, button, column, label, row

_FIGHTS_AT_EACH_COUNT = 300


class BalanceDialog(Dialog):
    def __init__(self, document: Document, plan: Plan, side: int, place: int, parent: QWidget) -> None:
        super().__init__(parent, "Balance", "encounters.md#the-forecast")
        self.delete_when_closed()
        self.warn_when_unsaved(document)
        self._document = document
        self._plan = plan._replace(fights=_FIGHTS_AT_EACH_COUNT)
        self._balance = Balance(side, place, for_side=1 if side == 0 else 0, wanted=0.5)
        self._count = 0
        sides, campaign = plan.encounter.sides, document.campaign
        self._name = campaign.label(campaign.characters[sides[side].members[place].character])
        self._watcher = ForecastWatcher(self)
        wanted = NumberField(None, "Chance to win", 1, 99, self._search)
        wanted.show_value(50)
        wanted.setSuffix("%")
        wanted.setKeyboardTracking(False)
        self._tried, self.verdict = Bars("Counts tried", 22), label(role="strong", wrap=True)
        self._use = button("Use That Many", self.accept, "primary")
        method = f"With {plan.tactics} tactics. Rough figures: the forecast will sharpen the one you use."
        self.lay_out(
            column(
                row(
                    label(f"Chance that {sides[self._balance.for_side].name} should have of winning"),
                    wanted,
                    STRETCH,
                ),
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
        self._search(50)

    def done(self, result: int) -> None:
        self._watcher.stop()
        if result == QDialog.DialogCode.Accepted:
            side, place, _, _ = self._balance
            self._document.make(
                planning.replan(
                    self._document.campaign,
                    self._plan.encounter,
                    lambda encounter: planning.with_member(encounter, side, place, {"count": self._count}),
                )
            )
        super().done(result)

    def _search(self, wanted: int) -> None:
        self._balance = self._balance._replace(wanted=wanted / 100)
        self._use.setEnabled(False)
        self.verdict.setText("Trying counts…")
        self._watcher.start(balancing, self._document.campaign, self._plan, self._balance)

    def _show_report(self, report: Report) -> None:
        if report.problem:
            self.verdict.setText(report.problem)
            return
        tried: dict[int, float] = report.result
        side = self._balance.for_side
        self._tried.show_bars(
            [
                Bar(f"{count} × {self._name}", tried[count], percent(tried[count]), side)
                for count in sorted(tried)
            ]
        )
        if report.done:
            self._count = self._balance.nearest(tried)
            limit = f" Even {MOST_COPIES}, the most allowed, are too few." * (
                tried.get(MOST_COPIES, 0) > self._balance.wanted
            )
            self.verdict.setText(f"The nearest is {self._count}, at {percent(tried[self._count])}.{limit}")
            self._use.setEnabled(True)
            self._use.setDefault(True)
