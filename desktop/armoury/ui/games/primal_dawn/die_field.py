"""A trait's die: five to click, and a box for a flat bonus."""

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from armoury.systems.primal_dawn.notation import TRAIT_SIDES, Trait
from armoury.systems.primal_dawn.records import USUAL_ATTRIBUTE
from armoury.ui.document import Document
from armoury.ui.theme import colours
from armoury.ui.widgets.fields import OnEdit, OptionalField
from armoury.ui.widgets.layout import row, styled
from armoury.ui.widgets.painted_slider import PaintedSlider
from armoury.ui.widgets.painting import CENTRE, SMALL, fill_rounded, focus_ring, sized, write
from armoury.ui.zoom import px, px_size

_SIDES = range(TRAIT_SIDES[0], TRAIT_SIDES[-1] + 1, 2)


class Boxes(PaintedSlider):
    """A row of boxes of which one is chosen, by a click or the arrow keys."""

    def __init__(self, name: str, on_pick: OnEdit, box_width: int) -> None:
        """`on_pick` is given the place of the box in the row, from 0."""
        super().__init__(name, lambda _: on_pick(self.chosen))
        self._box_width = px(box_width)
        self.texts: list[str] = []
        self._shown = 0

    @property
    def chosen(self) -> int:
        return (self.value() - self.minimum()) // self.singleStep()

    def show_boxes(self, texts: list[str], values: range, value: int) -> None:
        """`values` are the numbers that the boxes stand for, such as the sides of each die."""
        if (texts, value) == (self.texts, self._shown) and value == self.value():
            return
        self.texts, self._shown = texts, value
        self.show_step(value, values, texts[values.index(value)])
        self.setFixedSize(self._box_width * len(texts) + 2, px(25))

    def box(self, number: int) -> QRect:
        return QRect(2 + number * self._box_width, 2, self._box_width - 2, self.height() - 4)

    def colours_of(self, number: int) -> tuple[str, str]:
        """The box's fill and ink."""
        return (colours().accent, "#ffffff") if number == self.chosen else (colours().window, colours().muted)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            place = int(event.position().x()) // self._box_width
            self.setValue(self.minimum() + place * self.singleStep())

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            if self.hasFocus():
                fill_rounded(painter, self.rect(), colours().selected)
                focus_ring(painter, self.rect())
            for number, text in enumerate(self.texts):
                fill, ink = self.colours_of(number)
                fill_rounded(painter, self.box(number), fill, 4)
                write(
                    painter,
                    self.box(number),
                    text,
                    sized(self.font(), SMALL, bold=number == self.chosen),
                    ink,
                    CENTRE,
                )


class DieField(QWidget):
    def __init__(self, document: Document, name: str, on_edit: OnEdit) -> None:
        super().__init__()
        self._trait = USUAL_ATTRIBUTE
        self._dice = Boxes(name, lambda number: on_edit(Trait(TRAIT_SIDES[number], self._trait.bonus)), 30)
        self._bonus = styled(
            OptionalField(document, f"{name} bonus", lambda text: on_edit(self._with_bonus(text))), "quiet"
        )
        self._bonus.setToolTip("A flat bonus, such as +2 for a big creature")
        self._bonus.setFixedSize(px_size(38, 25))
        self._bonus.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setFocusProxy(self._dice)
        self.setLayout(row(self._dice, self._bonus, spacing=0))

    def show_value(self, trait: Trait) -> None:
        self._trait = trait
        self._dice.show_boxes([f"d{sides}" for sides in TRAIT_SIDES], _SIDES, trait.sides)
        self._bonus.setPlaceholderText("+0" if trait.sides == TRAIT_SIDES[-1] else "")
        self._bonus.show_value(f"{trait.bonus:+d}" if trait.bonus else None)

    def _with_bonus(self, text: str | None) -> str:
        sign = "+" if text and text[0].isdigit() else ""
        return f"d{self._trait.sides}{sign}{text or ''}"
