"""Where a job goes: a PDF, a printer, or a folder of pictures."""

import itertools
import re
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path

from PySide6.QtCore import QBuffer, QIODevice, QMarginsF
from PySide6.QtGui import QColor, QImage, QImageWriter, QPagedPaintDevice, QPageLayout, QPainter, QPdfWriter

from armoury import __version__
from armoury.core.errors import ArmouryError, FileError, InputError
from armoury.printing.canvas import Canvas, Paint
from armoury.printing.cards import Face
from armoury.printing.fonts import GRAIN
from armoury.printing.job import PrintJob
from armoury.printing.order import Form
from armoury.printing.pages import PrintedPage
from armoury.printing.setup import MM, Sides
from armoury.printing.style import WHITE
from armoury.storage.whole_file import replacing

_PICTURE_DPI = 600
_INCHES_TO_A_METRE = 39.37
_NOT_IN_A_FILE_NAME = re.compile(r'[<>:"/\\|?*]')
_LONGEST_TITLE = 50

Watcher = Callable[[float], None]
"""Told the fraction done before each page. It raises `Cancelled` to stop the job."""


class Cancelled(ArmouryError):
    """The user stopped the job."""


def write_pdf(job: PrintJob, pages: Iterable[PrintedPage], path: Path, watcher: Watcher) -> int:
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


def paint_pages(pages: Iterable[PrintedPage], device: QPagedPaintDevice) -> int:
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
        for count, page in enumerate(itertools.chain([first], waiting), 1):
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


def watched(job: PrintJob, pages: Iterable[PrintedPage], watcher: Watcher) -> Iterator[PrintedPage]:
    """The same pages, with the watcher told how far the job has got as each is laid out."""
    for page in pages:
        watcher(job.progress)
        yield page


def write_pictures(job: PrintJob, folder: Path, watcher: Watcher) -> int:
    """A PNG of each side of each card, and of each token and standee. Returns how many there were."""
    count = 0
    for count, (name, image) in enumerate(_pictures(job), 1):
        watcher(job.progress)
        if count == 1:
            _make_folder(folder)
        buffer = QBuffer()
        QImageWriter(buffer, b"png").write(image)
        with replacing(folder / f"{name}.png") as scratch:
            scratch.write_bytes(buffer.data().data())
    if not count:
        raise InputError("There is nothing to save as pictures: they are made of cards, tokens and standees.")
    return count


def _pictures(job: PrintJob) -> Iterator[tuple[str, QImage]]:
    """Each with a name of its own. Copies of a card would be alike, so there is one."""
    setup, numbers = job.setup, itertools.count(1)
    (width, height), bleed = setup.card_size.size, setup.bleed * MM

    def named(title: str) -> str:
        return f"{next(numbers):03} {_NOT_IN_A_FILE_NAME.sub(' ', title)[:_LONGEST_TITLE]}".strip(" .")

    def side(face: Face) -> QImage:
        return _picture(width + 2 * bleed, height + 2 * bleed, face.ground or WHITE, face.paint, bleed)

    for card in (card for cards, _ in job.cards() for card in cards):
        name = named(card.title)
        if setup.sides is not Sides.BACKS:
            yield name, side(card.front)
        if card.back and setup.sides is not Sides.FRONTS:
            yield f"{name} back", side(card.back)
    for form in (Form.TOKEN, Form.STANDEE):
        for each in job.cutouts(form):
            ground = "transparent" if form is Form.TOKEN else WHITE
            yield f"{named(each.title)} {form}", _picture(each.width, each.height, ground, each.paint, 0)


def _picture(width: float, height: float, ground: str, paint: Paint, margin: float) -> QImage:
    scale = _PICTURE_DPI / 72
    form = QImage.Format.Format_ARGB32 if QColor(ground).alpha() < 255 else QImage.Format.Format_RGB32
    image = QImage(round(width * scale), round(height * scale), form)
    image.fill(ground)
    with QPainter(image) as painter:
        paint(Canvas(painter, scale), margin, margin)
    image.setDotsPerMeterX(round(_PICTURE_DPI * _INCHES_TO_A_METRE))
    image.setDotsPerMeterY(image.dotsPerMeterX())
    return image


def _make_folder(folder: Path) -> None:
    try:
        folder.mkdir(exist_ok=True)
    except FileExistsError:
        raise FileError(f"{folder} is a file. Pictures go in a folder.") from None
    except OSError as error:
        raise FileError(f"Cannot make the folder {folder}: {error.strerror}.") from None
