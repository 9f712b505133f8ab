"""Rows of boxes to click: a trait's die, and a track of wounds."""

from collections.abc import Sequence
from typing import Any

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from armoury.core.explained import Explained
from armoury.core.wording import signed
from armoury.ui.document import Document
from armoury.ui.theme import colours, ink_on
from armoury.ui.widgets.fields import OnEdit, OptionalField
from armoury.ui.widgets.layout import label, row, styled, tip
from armoury.ui.widgets.painted_slider import PaintedSlider
from armoury.ui.widgets.painting import CENTRE, SMALL, fill_rounded, focus_ring, sized, write
from armoury.ui.zoom import px, px_size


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
                font = sized(self.font(), SMALL, bold=number == self.chosen)
                write(painter, self.box(number), text, font, ink, CENTRE)


class TrackField(Boxes):
    """The boxes up to the chosen one are filled, more strongly towards the end."""

    def __init__(self, name: str, on_edit: OnEdit) -> None:
        super().__init__(name, on_edit, 35)

    def show_level(self, level: int, marks: Sequence[str]) -> None:
        self.show_boxes(["None", *marks], range(len(marks) + 1), min(level, len(marks)))

    def colours_of(self, number: int) -> tuple[str, str]:
        if not 0 < number <= self.chosen:
            return super().colours_of(number)
        fill = colours().severity(0.2 + 0.8 * number / (len(self.texts) - 1))
        return fill.name(), ink_on(fill).name()


class _Dice(Boxes):
    """The die that is rolled in place of the chosen one, if any, is in the warning colour."""

    in_play: int | None = None

    def show_in_play(self, sides: int | None) -> None:
        if sides != self.in_play:
            self.in_play = sides
            self.update()

    def colours_of(self, number: int) -> tuple[str, str]:
        if number != self.chosen and self.minimum() + number * self.singleStep() == self.in_play:
            return colours().alert, colours().warning
        return super().colours_of(number)


class DieField(QWidget):
    """A die to click, a box for a flat bonus, and what effects add to the roll."""

    def __init__(self, document: Document, name: str, sides: range, on_edit: OnEdit) -> None:
        """`on_edit` is given the die as it is written, such as "d12+2"."""
        super().__init__()
        self._sides = sides
        self._on_edit = on_edit
        self._shown_bonus: str | None = None
        self._dice = _Dice(name, lambda _: self._edit(self._shown_bonus), 28)
        self._bonus = styled(OptionalField(document, f"{name} bonus", self._edit), "quiet")
        self._bonus.setToolTip("A flat bonus, such as +2 for a big creature")
        self._bonus.setFixedSize(px_size(32, 25))
        self._bonus.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self._effects = label(role="small")
        self._effects.setMinimumWidth(px(16))
        self.setFocusProxy(self._dice)
        self.setLayout(row(self._dice, self._bonus, self._effects, spacing=0))

    def show_level(self, level: Any, in_play: Explained | None) -> None:
        self._shown_bonus = f"{level.bonus:+d}" if level.bonus else None
        self._dice.show_boxes([f"d{sides}" for sides in self._sides], self._sides, level.sides)
        self._bonus.setPlaceholderText("+0" if level.sides == self._sides[-1] else "")
        self._bonus.show_value(self._shown_bonus)
        self._dice.show_in_play(in_play.value if in_play else None)
        self._dice.setToolTip(tip(f"Rolled as {in_play.text}") if in_play and in_play.terms else "")

    def show_effects(self, effects: Explained) -> None:
        self._effects.setText(signed(effects.value) if effects.value else "")
        self._effects.setToolTip(tip(effects.working()))

    def _edit(self, bonus: str | None) -> None:
        sign = "+" if bonus and bonus[0].isdigit() else ""
        self._on_edit(f"d{self._dice.value()}{sign}{bonus or ''}")
