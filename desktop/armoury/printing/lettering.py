"""Measuring and wrapping plain text. It is unhinted, so it takes the same room on every device."""

import unicodedata
from functools import cache, lru_cache
from typing import NamedTuple

from PySide6.QtGui import QFont, QFontDatabase, QFontMetricsF, QTextLayout, QTextOption

from armoury.core.bundle import bundled

SMALLEST = 6.0
GRAIN = 20
"""Painter units to the point, since a font's size is a whole number of them."""
LEADING = 1.17
_MEASURING_SIZE = 10


class Type(NamedTuple):
    size: float
    bold: bool = False
    italic: bool = False

    @property
    def line(self) -> float:
        return self.size * LEADING

    @property
    def strong(self) -> "Type":
        return Type(self.size, True)

    @property
    def small(self) -> "Type":
        return Type(max(SMALLEST, self.size - 1.25))

    def width(self, text: str) -> float:
        return _advance(text, self.bold, self.italic) * self.size

    def wrap(self, text: str, width: float, indent: float = 0) -> list[str]:
        """Break between words if possible, and anywhere if not. The first line is shorter by `indent`."""
        lines: list[str] = []
        for paragraph in text.expandtabs(4).splitlines():
            if self.width(paragraph) + indent <= width + 0.01:
                lines.append(paragraph)
            else:
                lines += _broken(paragraph, self, width, indent)
            indent = 0
        return lines


@cache
def font(type_: Type) -> QFont:
    made = QFont(_family())
    made.setPixelSize(round(type_.size * GRAIN))
    made.setWeight(QFont.Weight.DemiBold if type_.bold else QFont.Weight.Normal)
    made.setItalic(type_.italic)
    made.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    made.setFeature(QFont.Tag("liga"), 0)  # A search of the PDF would not find "fi" as one glyph.
    return made


@cache
def is_printable(character: str) -> bool:
    """Whether any installed font has it."""
    if character.isspace() or unicodedata.category(character) == "Cf":
        return True
    layout = QTextLayout(character, font(Type(_MEASURING_SIZE)))
    layout.beginLayout()
    layout.createLine()
    layout.endLayout()
    return all(all(run.glyphIndexes()) for run in layout.glyphRuns())


@cache
def _family() -> str:
    for face in bundled("fonts").glob("*.ttf"):
        QFontDatabase.addApplicationFont(str(face))
    return "Source Sans 3"


@cache
def _metrics(bold: bool, italic: bool) -> QFontMetricsF:
    return QFontMetricsF(font(Type(_MEASURING_SIZE, bold, italic)))


@lru_cache(maxsize=32768)
def _advance(text: str, bold: bool, italic: bool) -> float:
    return _metrics(bold, italic).horizontalAdvance(text) / (_MEASURING_SIZE * GRAIN)


@lru_cache(maxsize=4096)
def _broken(text: str, type_: Type, width: float, indent: float) -> tuple[str, ...]:
    layout = QTextLayout(text, font(type_))
    option = QTextOption()
    option.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
    option.setUseDesignMetrics(True)
    layout.setTextOption(option)
    layout.beginLayout()
    lines, units = [], text.encode("utf-16-le")  # Qt counts in UTF-16.
    while (line := layout.createLine()).isValid():
        line.setLineWidth((width - indent) * GRAIN + 1)
        start, indent = 2 * line.textStart(), 0
        lines.append(units[start : start + 2 * line.textLength()].decode("utf-16-le").rstrip())
    layout.endLayout()
    return tuple(lines)
