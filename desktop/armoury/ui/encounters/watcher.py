"""Follows work in other processes from the window, without ever waiting for it."""

from collections.abc import Callable, Iterator
from queue import SimpleQueue
from threading import Event, Thread
from typing import Any, NamedTuple

from PySide6.QtCore import QObject, QTimer, Signal

from armoury.campaign.background import Workers
from armoury.core.errors import ArmouryError

_POLL_MS = 50


class Report(NamedTuple):
    result: Any = None
    done: bool = False
    problem: str = ""


class ForecastWatcher(QObject):
    reported = Signal(object)
    """With the newest `Report`."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._workers: Workers | None = None
        self._reports: SimpleQueue[Report | Exception] = SimpleQueue()
        self._stopped = Event()
        self._timer = QTimer(self, interval=_POLL_MS)
        self._timer.timeout.connect(self._poll)

    @property
    def running(self) -> bool:
        return self._timer.isActive()

    def follow(self, work: Callable[[Workers], Iterator[Any]]) -> None:
        """In place of any other. `work` yields ever better results, and waits for them in a thread."""
        self.stop()
        self._workers = self._workers or Workers()
        self._reports, self._stopped = SimpleQueue(), Event()
        Thread(target=_relay, args=(work(self._workers), self._reports, self._stopped), daemon=True).start()
        self._timer.start()

    def stop(self) -> None:
        """The processes stay, so that the next work starts at once."""
        self._timer.stop()
        self._stopped.set()

    def close(self) -> None:
        self.stop()
        if self._workers:
            self._workers.close()
            self._workers = None

    def _poll(self) -> None:
        if not (news := [self._reports.get() for _ in range(self._reports.qsize())]):
            return
        report = news[-1]
        if isinstance(report, Exception):
            self.close()
            if isinstance(report, ArmouryError):
                self.reported.emit(Report(done=True, problem=str(report)))
                return
            self.reported.emit(Report(done=True, problem="A fault in Armoury stopped the calculation."))
            raise report
        if report.done:
            self.stop()
        self.reported.emit(report)


def _relay(results: Iterator[Any], reports: SimpleQueue[Report | Exception], stopped: Event) -> None:
    result = None
    try:
        for result in results:
            if stopped.is_set():
                return
            reports.put(Report(result))
        reports.put(Report(result, done=True))
    except Exception as error:
        reports.put(error)
