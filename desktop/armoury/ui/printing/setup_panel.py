"""The choices of paper, type, colour and backs, which are remembered."""

import json
from collections.abc import Collection, Sequence
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from armoury.core.errors import InputError
from armoury.printing.order import Form
from armoury.printing.setup import (
    FURTHEST_OFFSET,
    MOST_BLEED,
    TOKEN_SIZES,
    TYPE_SIZES,
    Backs,
    CardSize,
    ColourBy,
    Flip,
    Paper,
    Setup,
    Sides,
)
from armoury.ui.preferences import Place
from armoury.ui.widgets.fields import ChoiceField, DecimalField, FlagField
from armoury.ui.widgets.layout import STRETCH, captioned, column, frame, label, row

_KEY = "print setup"
_CARD_SIZES = ("Poker", CardSize.POKER), ("Tarot", CardSize.TAROT), ("3×5 in", CardSize.INDEX)
_COLOURS_BY = ("The game's", ColourBy.GAME), ("By tag", ColourBy.TAG), ("By side", ColourBy.SIDE)
_BACKS = ("What suits each card", Backs.SUITED), ("Injuries", Backs.INJURIES), ("Notes", Backs.NOTES)
_SIDES = (
    ("No backs", Sides.ONE),
    ("Both sides", Sides.BOTH),
    ("Fronts only (first pass)", Sides.FRONTS),
    ("Backs only (second pass)", Sides.BACKS),
    ("Fold-over", Sides.FOLD),
)


class SetupPanel(QWidget):
    changed = Signal()

    def __init__(self, place: Place, colours: QWidget) -> None:
        """`colours` goes beside the choice of what has a colour."""
        super().__init__()
        self._place, self._colours = place, colours
        self._forms: Collection[Form] = ()
        try:
            self.setup = Setup.read(json.loads(place.word(_KEY)), "Print setup")
        except (ValueError, InputError):
            self.setup = Setup()
        self._paper = self._choice("Paper", "paper", (("A4", Paper.A4), ("Letter", Paper.LETTER)))
        ink = FlagField("Save ink", partial(self._set, "save_ink"))
        ink.show_value(self.setup.save_ink)
        colour_by = self._choice("Colour", "colour_by", _COLOURS_BY)
        self._tokens = _fields(self._number("Token width", "token_size", *TOKEN_SIZES))
        self._backs = _fields(self._choice("Backs carry", "backs", _BACKS))
        offsets = [
            self._number(f"Back offset {way}", f"back_{way}", -FURTHEST_OFFSET, FURTHEST_OFFSET)
            for way in ("right", "down")
        ]
        for each in offsets:
            each.setToolTip("Print the test page to find this")
        flip = self._choice("Flip on", "flip", (("Long edge", Flip.LONG), ("Short edge", Flip.SHORT)))
        self._turning = frame(column(_fields(flip), _fields(*offsets), spacing=6))
        bleed = self._number("Bleed", "bleed", 0, MOST_BLEED)
        bleed.setToolTip("Colour beyond each card's edges. A print shop usually asks for 3 mm.")
        self._cards = _fields(self._choice("Card size", "card_size", _CARD_SIZES), bleed)
        self._colour_row = frame(row((_fields(colour_by), 1), (column(STRETCH, colours), 1)))
        self._sides = _fields(self._choice("Sides", "sides", _SIDES))
        page = _fields(self._paper, self._number("Smallest type", "smallest_type", *TYPE_SIZES, "pt"))
        parts = (
            page,
            self._cards,
            self._sides,
            self._backs,
            self._turning,
            self._tokens,
            self._colour_row,
            ink,
        )
        self.setLayout(column(label("Page", "strong"), *parts, spacing=6))

    def show_for(self, forms: Collection[Form]) -> None:
        """Only the choices that bear on these are shown."""
        self._forms = forms
        self._show_what_applies()

    def choose_paper(self, paper: Paper) -> None:
        self._paper.show_value(paper)
        self._set("paper", paper)

    def _choice(self, name: str, key: str, choices: Sequence[tuple[str, object]]) -> ChoiceField:
        field = ChoiceField(name, choices, partial(self._set, key))
        field.show_value(getattr(self.setup, key))
        return field

    def _number(self, name: str, key: str, low: float, high: float, unit: str = "mm") -> DecimalField:
        field = DecimalField(name, low, high, unit, partial(self._set, key))
        field.show_value(getattr(self.setup, key))
        return field

    def _set(self, key: str, value: object) -> None:
        self.setup = self.setup.edited({key: value}, "Print setup")
        self._place.remember(_KEY, self.setup.model_dump_json())
        self._show_what_applies()
        self.changed.emit()

    def _show_what_applies(self) -> None:
        setup, has_cards = self.setup, any(each.is_card for each in self._forms)
        has_miniatures, has_two_sides = (
            any(each.is_miniature for each in self._forms),
            has_cards or Form.TEST_PAGE in self._forms,
        )
        self._cards.setVisible(has_cards)
        self._sides.setVisible(has_two_sides)
        self._backs.setVisible(has_cards and setup.sides is not Sides.ONE)
        self._turning.setVisible(has_two_sides and setup.sides in (Sides.BOTH, Sides.BACKS))
        self._tokens.setVisible(has_miniatures)
        self._colour_row.setVisible(has_cards or has_miniatures)
        self._colours.setVisible(setup.colour_by is not ColourBy.GAME)


def _fields(*fields: QWidget) -> QWidget:
    return frame(row(*((captioned(each.accessibleName(), each), 1) for each in fields)))
