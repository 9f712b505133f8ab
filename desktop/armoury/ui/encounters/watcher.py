"""Follows a background job from the window, without ever waiting for it."""

from PySide6.QtCore import QObject, QTimer, Signal

from armoury.campaign.background import ForecastJob, Job

_POLL_MS = 50


class ForecastWatcher(QObject):
    reported = Signal(object)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._job: Job | ForecastJob | None = None
        self._timer = QTimer(self, interval=_POLL_MS)
        self._timer.timeout.connect(self._poll)

    @property
    def running(self) -> bool:
        return self._job is not None

    def follow(self, job: Job | ForecastJob) -> None:
        """In place of any other."""
        self.stop()
        self._job = job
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
