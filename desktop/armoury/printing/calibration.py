"""The test page: rulers that show whether the printer scales, and a target that shows how it turns paper."""

from collections.abc import Iterator
from functools import partial

from armoury.core.card import Card, Heading, Paragraph
from armoury.core.wording import signed
from armoury.printing.canvas import Canvas
from armoury.printing.faces import Frame, faces
from armoury.printing.imposition import back_page
from armoury.printing.lettering import Type
from armoury.printing.page import Page, Press
from armoury.printing.setup import FURTHEST_OFFSET, MM, Sides

_BLACK, _LABEL = "#000000", Type(7)
_LEFT = 25 * MM
_FRONT = Card(
    "Test page",
    "Print it at 100%, with “fit to page” turned off",
    [
        Heading("Size"),
        Paragraph("Hold a ruler against the two below. If they are short, the printer is scaling the page."),
        Heading("Backs"),
        Paragraph(
            "Print both sides, then look at the back against a light. The long lines on this side show "
            "through, and cross the two scales on the back. Add the readings to the back offset."
        ),
    ],
)


def calibration_pages(press: Press) -> Iterator[Page]:
    setup = press.setup
    if setup.sides is not Sides.BACKS:
        yield Page(setup.paper, partial(_paint_front, press))
    if setup.sides in (Sides.BOTH, Sides.BACKS):
        yield back_page(setup, partial(_paint_back, press))


def _paint_front(press: Press, canvas: Canvas) -> None:
    width, height = press.setup.paper.size()
    faces(_FRONT, Frame(width - 2 * _LEFT, height / 4, 10, 18), press.inks)[0].paint(canvas, _LEFT, 20 * MM)
    _paint_ruler(canvas, 82 * MM, 150, MM, 10, "cm")
    _paint_ruler(canvas, 100 * MM, 48, 72 / 8, 8, "in")
    x, y = width / 2, height / 2 + 35 * MM
    canvas.line(x - 35 * MM, y, x + 35 * MM, y, _BLACK, 0.8)
    canvas.line(x, y - 35 * MM, x, y + 35 * MM, _BLACK, 0.8)


def _paint_ruler(canvas: Canvas, y: float, ticks: int, step: float, to_a_unit: int, unit: str) -> None:
    canvas.line(_LEFT, y, _LEFT + ticks * step, y, _BLACK)
    for tick in range(ticks + 1):
        x, (whole, part) = _LEFT + tick * step, divmod(tick, to_a_unit)
        canvas.line(x, y, x, y + (12 if not part else 8 if 2 * part == to_a_unit else 5), _BLACK)
        if not part:
            canvas.text(x, y + 13, f"{whole} {unit}" if tick == ticks else str(whole), _LABEL, _BLACK, 0.5)


def _paint_back(press: Press, canvas: Canvas) -> None:
    setup = press.setup
    width, height = setup.paper.size()
    x, y = width / 2, height / 2 + 35 * MM
    title = "The back of the test page. If it is upside down behind the front, choose the other flip."
    canvas.text(x, 24 * MM, title, Type(10, bold=True), _BLACK, 0.5)
    offset = f"Printed with a back offset of {setup.back_right:g} mm right and {setup.back_down:g} mm down."
    canvas.text(x, 30 * MM, offset, Type(10), _BLACK, 0.5)
    canvas.text(x, y - 36 * MM, "Add to Right (mm)", Type(9, bold=True), _BLACK, 0.5)
    canvas.text(x + 33 * MM, y - 5, "Add to Down (mm)", Type(9, bold=True), _BLACK)
    for reading in range(-FURTHEST_OFFSET, FURTHEST_OFFSET + 1):
        at, is_named = reading * MM, reading % FURTHEST_OFFSET == 0
        length = 8 * MM if is_named else 5 * MM
        canvas.line(x + at, y - 18 * MM, x + at, y - 18 * MM - length, _BLACK)
        canvas.line(x + 18 * MM, y + at, x + 18 * MM + length, y + at, _BLACK)
        if is_named:
            label = signed(reading) if reading else "0"
            canvas.text(x + at, y - 30 * MM, label, _LABEL, _BLACK, 0.5)
            canvas.text(x + 27 * MM, y + at - 4, label, _LABEL, _BLACK)
