"""The test page: rulers that show whether the printer scales, and a target that shows how it turns paper."""

from collections.abc import Iterator
from functools import partial

from armoury.core.card import Card, Heading, Paragraph
from armoury.core.wording import signed
from armoury.printing.canvas import Canvas
from armoury.printing.card_pages import back_page
from armoury.printing.fonts import Font
from armoury.printing.pages import PrintedPage, panels
from armoury.printing.setup import FURTHEST_OFFSET, MM, Sides
from armoury.printing.style import BLACK, PrintRun

_LABEL = Font(7)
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


def calibration_pages(run: PrintRun) -> Iterator[PrintedPage]:
    setup = run.setup
    if setup.sides is not Sides.BACKS:
        yield PrintedPage(setup.paper, partial(_paint_front, run))
    if setup.sides in (Sides.BOTH, Sides.BACKS):
        yield back_page(setup, partial(_paint_back, run))


def _paint_front(run: PrintRun, canvas: Canvas) -> None:
    width, height = run.setup.paper.size()
    panels(_FRONT, width - 2 * _LEFT, height / 4, run.style(8.5))[0].paint(canvas, _LEFT, 20 * MM)
    _paint_ruler(canvas, 82 * MM, 150, MM, 10, "cm")
    _paint_ruler(canvas, 100 * MM, 48, 72 / 8, 8, "in")
    x, y = width / 2, height / 2 + 35 * MM
    canvas.line(x - 35 * MM, y, x + 35 * MM, y, BLACK, 0.8)
    canvas.line(x, y - 35 * MM, x, y + 35 * MM, BLACK, 0.8)


def _paint_ruler(canvas: Canvas, y: float, ticks: int, step: float, to_a_unit: int, unit: str) -> None:
    canvas.line(_LEFT, y, _LEFT + ticks * step, y, BLACK)
    for tick in range(ticks + 1):
        x, (whole, part) = _LEFT + tick * step, divmod(tick, to_a_unit)
        canvas.line(x, y, x, y + (12 if not part else 8 if 2 * part == to_a_unit else 5), BLACK)
        if not part:
            canvas.text(x, y + 13, f"{whole} {unit}" if tick == ticks else str(whole), _LABEL, BLACK, 0.5)


def _paint_back(run: PrintRun, canvas: Canvas) -> None:
    setup = run.setup
    width, height = setup.paper.size()
    x, y = width / 2, height / 2 + 35 * MM
    title = "The back of the test page. If it is upside down behind the front, choose the other flip."
    canvas.text(x, 24 * MM, title, Font(10, bold=True), BLACK, 0.5)
    offset = f"Printed with a back offset of {setup.back_right:g} mm right and {setup.back_down:g} mm down."
    canvas.text(x, 30 * MM, offset, Font(10), BLACK, 0.5)
    canvas.text(x, y - 36 * MM, "Add to Right (mm)", Font(9, bold=True), BLACK, 0.5)
    canvas.text(x + 33 * MM, y - 5, "Add to Down (mm)", Font(9, bold=True), BLACK)
    for reading in range(-FURTHEST_OFFSET, FURTHEST_OFFSET + 1):
        at, is_named = reading * MM, reading % FURTHEST_OFFSET == 0
        length = 8 * MM if is_named else 5 * MM
        canvas.line(x + at, y - 18 * MM, x + at, y - 18 * MM - length, BLACK)
        canvas.line(x + 18 * MM, y + at, x + 18 * MM + length, y + at, BLACK)
        if is_named:
            label = signed(reading) if reading else "0"
            canvas.text(x + at, y - 30 * MM, label, _LABEL, BLACK, 0.5)
            canvas.text(x + 27 * MM, y + at - 4, label, _LABEL, BLACK)
