"""The choices that depend on the printer and the paper, not on what is printed."""

import os
from typing import Annotated

from pydantic import Field
from PySide6.QtCore import QLocale
from PySide6.QtGui import QPageSize

from armoury.core.model import Model
from armoury.core.values import Flag, Word

MM = 72 / 25.4
FURTHEST_OFFSET = 5
MOST_BLEED = 5
TYPE_SIZES = 5, 10
TOKEN_SIZES = 15, 60
_LETTER_COUNTRIES = {"US", "CA", "MX", "PR", "PH", "BZ", "CL", "CO", "CR", "GT", "NI", "PA", "SV", "VE"}


class Paper(Word):
    A4 = "a4"
    LETTER = "letter"

    @classmethod
    def local(cls) -> "Paper":
        # Qt's system locale does not look at LC_PAPER.
        name = os.environ.get("LC_ALL") or os.environ.get("LC_PAPER") or os.environ.get("LANG")
        locale = QLocale(name) if name else QLocale.system()
        return cls.LETTER if QLocale.territoryToCode(locale.territory()) in _LETTER_COUNTRIES else cls.A4

    @classmethod
    def of(cls, page_size: QPageSize) -> "Paper | None":
        """None for a size that pages cannot be laid out for. Printers' drivers round sizes differently."""
        standard = QPageSize.id(page_size.sizePoints(), QPageSize.SizeMatchPolicy.FuzzyOrientationMatch)
        return next((each for each in cls if each.page_size.id() == standard), None)

    @property
    def page_size(self) -> QPageSize:
        return QPageSize(QPageSize.PageSizeId.A4 if self is Paper.A4 else QPageSize.PageSizeId.Letter)

    def size(self, *, landscape: bool = False) -> tuple[float, float]:
        size = self.page_size.sizePoints()
        return (size.height(), size.width()) if landscape else (size.width(), size.height())


class CardSize(Word):
    POKER = "poker"
    TAROT = "tarot"
    INDEX = "3x5"

    @property
    def size(self) -> tuple[float, float]:
        sizes = {CardSize.POKER: (63 * MM, 88 * MM), CardSize.TAROT: (70 * MM, 120 * MM)}
        return sizes.get(self, (3 * 72, 5 * 72))

    @property
    def scale(self) -> float:
        """How much larger its type is than a poker card's."""
        return {CardSize.POKER: 1, CardSize.TAROT: 1.1, CardSize.INDEX: 1.15}[self]


class Sides(Word):
    """`FRONTS` and `BACKS` are the two halves of `BOTH`, for a printer that cannot turn the paper."""

    ONE = "one"
    BOTH = "both"
    FRONTS = "fronts"
    BACKS = "backs"
    FOLD = "fold"


class Flip(Word):
    LONG = "long"
    SHORT = "short"


class Backs(Word):
    SUITED = "suited"
    """Whatever did not fit on the front, or else what suits that kind of card."""
    INJURIES = "injuries"
    NOTES = "notes"


class ColourBy(Word):
    GAME = "game"
    TAG = "tag"
    SIDE = "side"


Offset = Annotated[float, Field(ge=-FURTHEST_OFFSET, le=FURTHEST_OFFSET)]


class Setup(Model):
    paper: Paper = Field(default_factory=Paper.local)
    card_size: CardSize = CardSize.POKER
    sides: Sides = Sides.ONE
    flip: Flip = Flip.LONG
    backs: Backs = Backs.SUITED
    back_right: Offset = 0
    back_down: Offset = 0
    """In millimetres, as seen on the back."""
    save_ink: Flag = False
    colour_by: ColourBy = ColourBy.GAME
    bleed: Annotated[float, Field(ge=0, le=MOST_BLEED)] = 0
    """In millimetres."""
    smallest_type: Annotated[float, Field(ge=TYPE_SIZES[0], le=TYPE_SIZES[1])] = 7
    """In points."""
    token_size: Annotated[float, Field(ge=TOKEN_SIZES[0], le=TOKEN_SIZES[1])] = 25
    """The width of a token or standee, in millimetres."""
