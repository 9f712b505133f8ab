"""The choices of paper and backs, which are remembered."""

import json
from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QHBoxLayout, QWidget

from armoury.core.errors import InputError
from armoury.printing.setup import FURTHEST_OFFSET, Backs, CardSize, Flip, Paper, Setup, Sides
from armoury.ui.preferences import Place
from armoury.ui.widgets.fields import ChoiceField, DecimalField, FlagField
from armoury.ui.widgets.layout import captioned, column, label, row

_KEY = "print setup"
_SIDES = (
    ("No backs", Sides.ONE),
    ("Both sides", Sides.BOTH),
    ("Fronts only (first pass)", Sides.FRONTS),
    ("Backs only (second pass)", Sides.BACKS),
    ("Fold-over", Sides.FOLD),
)


class SetupPanel(QWidget):
    changed = Signal()

    def __init__(self, place: Place) -> None:
        super().__init__()
        self._place = place
        try:
            self.setup = Setup.read(json.loads(place.word(_KEY)), "Print setup")
        except (ValueError, InputError):
            self.setup = Setup()
        self._paper = self._choice("Paper", "paper", (("A4", Paper.A4), ("Letter", Paper.LETTER)))
        size = self._choice("Card size", "card_size", (("Poker", CardSize.POKER), ("3×5 in", CardSize.INDEX)))
        ink = FlagField("Save ink", partial(self._set, "save_ink"))
        ink.show_value(self.setup.save_ink)
        sides = self._choice("Sides", "sides", _SIDES)
        self._backs = self._choice(
            "Backs carry", "backs", (("Injuries", Backs.INJURIES), ("Notes", Backs.NOTES))
        )
        self._flip = self._choice("Flip on", "flip", (("Long edge", Flip.LONG), ("Short edge", Flip.SHORT)))
        self._offsets = (
            self._offset("Back offset right", "back_right"),
            self._offset("Back offset down", "back_down"),
        )
        self.setLayout(
            column(
                label("Page", "strong"),
                _pair(self._paper, size),
                ink,
                label(),
                label("Backs of cards", "strong"),
                captioned("Sides", sides),
                _pair(self._backs, self._flip),
                _pair(*self._offsets),
                spacing=6,
            )
        )
        self._enable()

    def choose_paper(self, paper: Paper) -> None:
        self._paper.show_value(paper)
        self._set("paper", paper)

    def _choice(self, name: str, key: str, choices: Sequence[tuple[str, object]]) -> ChoiceField:
        field = ChoiceField(name, choices, partial(self._set, key))
        field.show_value(getattr(self.setup, key))
        return field

    def _offset(self, name: str, key: str) -> DecimalField:
        field = DecimalField(name, FURTHEST_OFFSET, "mm", partial(self._set, key))
        field.setToolTip("Print the test page to find this")
        field.show_value(getattr(self.setup, key))
        return field

    def _set(self, key: str, value: object) -> None:
        self.setup = self.setup.edited({key: value}, "Print setup")
        self._place.remember(_KEY, self.setup.model_dump_json())
        self._enable()
        self.changed.emit()

    def _enable(self) -> None:
        sides = self.setup.sides
        self._backs.setEnabled(sides is not Sides.ONE)
        for field in (self._flip, *self._offsets):
            field.setEnabled(sides in (Sides.BOTH, Sides.BACKS))


def _pair(*fields: QWidget) -> QHBoxLayout:
    return row(*((captioned(each.accessibleName(), each), 1) for each in fields))
