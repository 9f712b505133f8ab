"""Where a job goes: a PDF, a printer, or for one card a picture."""

from collections.abc import Callable, Iterable, Iterator
from itertools import chain
from pathlib import Path

from PySide6.QtCore import QBuffer, QIODevice, QMarginsF
from PySide6.QtGui import QImage, QImageWriter, QPagedPaintDevice, QPageLayout, QPainter, QPdfWriter

from armoury import __version__
from armoury.core.errors import ArmouryError, FileError, InputError
from armoury.printing.canvas import Canvas
from armoury.printing.inks import WHITE
from armoury.printing.job import Job
from armoury.printing.lettering import GRAIN
from armoury.printing.order import Pick
from armoury.printing.page import Page
from armoury.storage.whole_file import replacing

_PICTURE_DPI = 600
_INCHES_TO_A_METRE = 39.37

Watcher = Callable[[float], None]
"""Told the fraction done before each page. It raises `Cancelled` to stop the job."""


class Cancelled(ArmouryError):
    """The user stopped the job."""


def write_pdf(job: Job, pages: Iterable[Page], path: Path, watcher: Watcher) -> int:
    """Returns the number of pages. It is made in memory, because Qt would not report a full disk."""
    with replacing(path) as scratch:
        buffer = QBuffer()
        buffer.open(QIODevice.OpenModeFlag.WriteOnly)
        writer = QPdfWriter(buffer)
        writer.setResolution(72 * GRAIN)
        writer.setTitle(job.campaign.settings.name)
        writer.setCreator(f"Armoury {__version__}")
        count = paint_pages(watched(job, pages, watcher), writer)
        scratch.write_bytes(buffer.data().data())
    return count


def paint_pages(pages: Iterable[Page], device: QPagedPaintDevice) -> int:
    """Returns the number of pages. They must all be for one size of paper."""
    waiting = iter(pages)
    first = next(waiting, None)
    if not first:
        raise InputError("There is nothing to print.")
    layout = QPageLayout(first.paper.page_size, QPageLayout.Orientation.Portrait, QMarginsF())
    layout.setMode(QPageLayout.Mode.FullPageMode)
    device.setPageLayout(layout)
    painter, count = QPainter(), 0
    try:
        for count, page in enumerate(chain([first], waiting), 1):
            # In mid-job, a printer on Windows or macOS refuses a new layout but takes a new orientation.
            turn = QPageLayout.Orientation.Landscape if page.landscape else QPageLayout.Orientation.Portrait
            device.setPageOrientation(turn)
            if not (painter.begin(device) if count == 1 else device.newPage()):
                raise FileError("The printer did not take the job. Check that it is on and connected.")
            painter.resetTransform()
            page.paint(Canvas(painter, device.logicalDpiX() / 72))
    finally:
        if painter.isActive():
            painter.end()
    return count


def watched(job: Job, pages: Iterable[Page], watcher: Watcher) -> Iterator[Page]:
    """The same pages, with the watcher told how far the job has got as each is laid out."""
    for page in pages:
        watcher(job.progress)
        yield page


def write_png(job: Job, pick: Pick, path: Path) -> None:
    """The card's front, with any continuations beside it."""
    fronts = [leaf.front for leaf in job.leaves(pick)]
    width, height = job.setup.card_size.size
    scale = _PICTURE_DPI / 72
    image = QImage(round(width * len(fronts) * scale), round(height * scale), QImage.Format.Format_RGB32)
    if image.isNull():
        raise FileError(f"Cannot write {path}: {len(fronts)} cards are too many for one picture.")
    image.fill(WHITE)
    with QPainter(image) as painter:
        canvas = Canvas(painter, scale)
        for number, front in enumerate(fronts):
            front(canvas, number * width, 0)
    image.setDotsPerMeterX(round(_PICTURE_DPI * _INCHES_TO_A_METRE))
    image.setDotsPerMeterY(image.dotsPerMeterX())
    buffer = QBuffer()
    QImageWriter(buffer, b"png").write(image)
    with replacing(path) as scratch:
        scratch.write_bytes(buffer.data().data())
