"""The pages as they will print. They are laid out a few at a time, so that the dialog never waits."""

from collections.abc import Iterator
from contextlib import contextmanager
from itertools import accumulate
from time import monotonic

from PySide6.QtCore import QRectF, Qt, QTimer, Signal
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QAbstractScrollArea

from armoury.printing.canvas import Canvas
from armoury.printing.job import PrintJob
from armoury.printing.pages import PrintedPage
from armoury.printing.style import WHITE
from armoury.ui.theme import colours
from armoury.ui.zoom import px

_GAP = 14
_SLICE_SECONDS = 0.03


class Preview(QAbstractScrollArea):
    advanced = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName("Preview")
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.setMinimumWidth(px(240))
        self.verticalScrollBar().setSingleStep(40)
        self.pages: list[PrintedPage] = []
        self._whole_page = False
        self._waiting: Iterator[PrintedPage] = iter(())
        self._timer = QTimer(self)
        self._timer.timeout.connect(self._lay_out_more)

    @property
    def is_busy(self) -> bool:
        return self._timer.isActive()

    def show_job(self, job: PrintJob) -> None:
        self.pages, self._waiting = [], job.pages()
        self._timer.start()
        # At the top, the first page is all that is waited for.
        self._lay_out_more(_SLICE_SECONDS if self.verticalScrollBar().value() else 0)

    def stop(self) -> None:
        self._timer.stop()

    @contextmanager
    def paused(self) -> Iterator[None]:
        """So that a job being saved or printed has the processor to itself."""
        was_busy = self.is_busy
        self.stop()
        yield
        if was_busy:
            self._timer.start()

    def show_whole_pages(self, whole: bool) -> None:
        self._whole_page = whole
        self._fit_scroll_bar()
        self.viewport().update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit_scroll_bar()

    def paintEvent(self, event: QPaintEvent) -> None:
        view, scale = self.viewport(), self._scale
        with QPainter(view) as painter:
            painter.fillRect(view.rect(), QColor(colours().line))
            if not self.pages and not self.is_busy:
                painter.setPen(QColor(colours().muted))
                painter.drawText(view.rect(), Qt.AlignmentFlag.AlignCenter, "Tick something to print.")
            for page, top in zip(self.pages, self._tops, strict=False):
                width, height = (side * scale for side in page.size)
                box = QRectF(
                    (view.width() - width) // 2, top - self.verticalScrollBar().value(), width, height
                )
                if box.intersects(view.rect()):
                    painter.fillRect(box, QColor(WHITE))
                    painter.save()
                    painter.translate(box.topLeft())
                    page.paint(Canvas(painter, scale))
                    painter.restore()

    @property
    def _scale(self) -> float:
        sizes = {page.size for page in self.pages} or {(1, 1)}
        view = self.viewport()
        across = (view.width() - 2 * _GAP) / max(width for width, _ in sizes)
        down = (view.height() - 2 * _GAP) / max(height for _, height in sizes)
        return min(across, down) if self._whole_page else across

    @property
    def _tops(self) -> list[int]:
        """Of each page, and then of the place after the last."""
        scale = self._scale
        return list(accumulate((round(page.size[1] * scale) + _GAP for page in self.pages), initial=_GAP))

    def _lay_out_more(self, seconds: float = _SLICE_SECONDS) -> None:
        self._timer.stop()  # So that a fault is reported once, not at every tick.
        had_room = self._tops[-1] < self.verticalScrollBar().value() + self.viewport().height()
        until = monotonic() + seconds
        for page in self._waiting:
            self.pages.append(page)
            if monotonic() > until:
                self._timer.start()
                break
        self._fit_scroll_bar()
        if had_room or not self.is_busy:
            self.viewport().update()
        self.advanced.emit()

    def _fit_scroll_bar(self) -> None:
        bar, height = self.verticalScrollBar(), self.viewport().height()
        end = max(0, self._tops[-1] - height)
        # While pages are still to come, the user keeps their place.
        bar.setRange(0, max(end, bar.value()) if self.is_busy else end)
        bar.setPageStep(height)
