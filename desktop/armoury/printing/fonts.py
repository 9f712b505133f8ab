"""Measuring and wrapping plain text. It is unhinted, so it takes the same room on every device."""

import unicodedata
from functools import cache, lru_cache
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtGui import QFont, QFontDatabase, QFontMetricsF, QGlyphRun, QTextLayout, QTextOption

from armoury.core.bundle import bundled

GRAIN = 20
"""Painter units to the point, since a font's size is a whole number of them."""
LEADING = 1.14
_MEASURING_SIZE = 10
_TEXT_FAMILY, _TITLE_FAMILY = "Source Sans 3", "Alegreya"


class Font(NamedTuple):
    size: float
    bold: bool = False
    italic: bool = False
    for_titles: bool = False

    @property
    def line(self) -> float:
        return self.size * LEADING

    @property
    def strong(self) -> "Font":
        return Font(self.size, True)

    def width(self, text: str) -> float:
        return _width(text, self)

    def wrap(self, text: str, width: float, indent: float = 0) -> list[str]:
        """Break between words if possible, and anywhere if not. The first line is shorter by `indent`."""
        lines: list[str] = []
        for paragraph in text.expandtabs(4).splitlines():
            if _width(paragraph, self) + indent <= width + 0.01:
                lines.append(paragraph)
            else:
                lines += _broken(paragraph, self, width, indent)
            indent = 0
        return lines

    def shortened(self, text: str, width: float, most_lines: int = 1) -> list[str]:
        """Wrapped, and ending in "…" if it would take more lines than that."""
        lines = self.wrap(text, width)
        if len(lines) <= most_lines:
            return lines
        last = self.wrap(lines[most_lines - 1], width - self.width("…"))[0]
        return [*lines[: most_lines - 1], f"{last}…"]


@lru_cache(maxsize=8192)
def glyphs(text: str, font: Font) -> tuple[list[QGlyphRun], float]:
    """One line, shaped once however often it is drawn, and the depth of its baseline in painter units."""
    layout = QTextLayout(text, _qt_font(font))
    layout.setTextOption(_options())
    layout.beginLayout()
    line = layout.createLine()
    layout.endLayout()
    return layout.glyphRuns(), line.ascent()


@cache
def is_printable(character: str) -> bool:
    """Whether any installed font has it."""
    if character.isspace() or unicodedata.category(character) == "Cf":
        return True
    return all(all(run.glyphIndexes()) for run in glyphs(character, Font(_MEASURING_SIZE))[0])


@cache
def _qt_font(font: Font) -> QFont:
    _load_fonts()
    made = QFont([_TITLE_FAMILY, _TEXT_FAMILY] if font.for_titles else [_TEXT_FAMILY])
    made.setPixelSize(round(font.size * GRAIN))
    weight = QFont.Weight.DemiBold if font.bold else QFont.Weight.Normal
    made.setWeight(QFont.Weight.Bold if font.for_titles else weight)
    made.setItalic(font.italic)
    made.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    for feature in ("liga", "calt", "ccmp") if font.for_titles else ("liga",):
        made.setFeature(QFont.Tag(feature), 0)  # A search of the PDF would not find "fi" as one glyph.
    return made


@cache
def _load_fonts() -> None:
    for face in bundled("fonts").glob("*.ttf"):
        QFontDatabase.addApplicationFont(str(face))


@cache
def _options() -> QTextOption:
    option = QTextOption(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignAbsolute)
    option.setTextDirection(Qt.LayoutDirection.LeftToRight)
    option.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
    option.setUseDesignMetrics(True)
    return option


@cache
def _metrics(font: Font) -> QFontMetricsF:
    return QFontMetricsF(_qt_font(font))


@lru_cache(maxsize=32768)
def _width(text: str, font: Font) -> float:
    return _metrics(font).horizontalAdvance(text) / GRAIN


@lru_cache(maxsize=4096)
def _broken(text: str, font: Font, width: float, indent: float) -> tuple[str, ...]:
    layout = QTextLayout(text, _qt_font(font))
    layout.setTextOption(_options())
    layout.beginLayout()
    lines, units = [], text.encode("utf-16-le")  # Qt counts in UTF-16.
    while (line := layout.createLine()).isValid():
        line.setLineWidth((width - indent) * GRAIN + 1)
        start, indent = 2 * line.textStart(), 0
        lines.append(units[start : start + 2 * line.textLength()].decode("utf-16-le").rstrip())
    layout.endLayout()
    return tuple(lines)
