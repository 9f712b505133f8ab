"""Follows a background job from the window, without ever waiting for it."""

from collections.abc import Callable, Iterator
from typing import Any

from PySide6.QtCore import QObject, QTimer, Signal

from armoury.campaign.background import Job
from armoury.campaign.simulation import Plan
from armoury.core.campaign import Campaign

_POLL_MS = 80


class ForecastWatcher(QObject):
    reported = Signal(object)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._job: Job | None = None
        self._timer = QTimer(self, interval=_POLL_MS)
        self._timer.timeout.connect(self._poll)

    @property
    def running(self) -> bool:
        return self._job is not None

    def start(
        self, work: Callable[..., Iterator[Any]], campaign: Campaign, plan: Plan, *arguments: object
    ) -> None:
        self.stop()
        self._job = Job(work, campaign, plan, *arguments)
        self._timer.start()

    def stop(self) -> None:
        self._timer.stop()
        if self._job:
            self._job.stop()
            self._job = None

    def _poll(self) -> None:
        if report := self._job and self._job.latest():
            if report.done:
                self.stop()
            self.reported.emit(report)
