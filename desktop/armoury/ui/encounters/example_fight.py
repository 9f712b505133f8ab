"""One of a forecast's fights, played again to be read."""

from PySide6.QtWidgets import QWidget

from armoury.campaign.simulation import Plan
from armoury.core.campaign import Campaign
from armoury.core.records import LogLine
from armoury.ui.encounters.watcher import ForecastWatcher, Report
from armoury.ui.widgets.dialog import Dialog
from armoury.ui.widgets.fight_log import Log
from armoury.ui.widgets.layout import STRETCH, button, column, row, rule


class ExampleFight(Dialog):
    def __init__(self, campaign: Campaign, plan: Plan, number: int, title: str, parent: QWidget) -> None:
        super().__init__(parent, f"{title}: {plan.encounter.name}", "encounters.md#the-forecast")
        self.delete_when_closed()
        self.log = Log()
        self.log.show_all([LogLine(text="Playing it again…", style="aside")])
        foot = row(STRETCH, button("Close", self.reject), margins=10)
        self.lay_out(column((self.log, 1), rule(), foot, spacing=0), 620, 620)
        self._watcher = ForecastWatcher(self)
        self._watcher.reported.connect(self._show_report)
        self.finished.connect(self._watcher.close)
        self._watcher.follow(lambda workers: workers.replaying(campaign, plan, number))

    def _show_report(self, report: Report) -> None:
        if report.done:
            self.log.show_all(report.result or [LogLine(text=report.problem, style="note")])
