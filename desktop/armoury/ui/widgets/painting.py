"""What the custom-painted views draw in the same way."""

import zlib
from collections.abc import Sequence
from functools import lru_cache
from typing import cast

from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QFont, QFontMetrics, QPainter, QPainterPath, QPixmap, QStaticText
from PySide6.QtWidgets import QApplication

from armoury.core.explained import Share
from armoury.core.portrait import Portrait
from armoury.core.records import Character
from armoury.core.values import picture_bytes
from armoury.core.wording import initials
from armoury.ui.theme import colours, ink_on
from armoury.ui.zoom import shifted

LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
CENTRE = Qt.AlignmentFlag.AlignCenter
FOOT = Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignBottom
WRAPPED = int(Qt.TextFlag.TextWordWrap)
SMALL = 0.86
_SHARES_OF_SPARE_ROOM = {LEFT: (0, 0.5), CENTRE: (0.5, 0.5), RIGHT: (1, 0.5), FOOT: (0.5, 1)}
_PLAIN, _NO_PEN, _SMOOTH = Qt.TextFormat.PlainText, Qt.PenStyle.NoPen, QPainter.RenderHint.Antialiasing


def sized(font: QFont, scale: float = 1.0, *, bold: bool = False) -> QFont:
    # A cache must hold copies: a style option's font dies with the option.
    return QFont(_sized(QFont(font), scale, bold))


@lru_cache(maxsize=256)
def _sized(font: QFont, scale: float, bold: bool) -> QFont:
    made = QFont(font)
    made.setPointSizeF(font.pointSizeF() * scale)
    made.setWeight(QFont.Weight.DemiBold if bold else QFont.Weight.Normal)
    return made


def write(
    painter: QPainter, box: QRect, text: str, font: QFont, ink: QColor | str, align: Qt.AlignmentFlag = LEFT
) -> int:
    """Draw one line, shortened to fit, and return its width."""
    left, top, room, headroom = cast("tuple[int, int, int, int]", box.getRect())
    line, width, height = _shaped(text, QFont(font), room)
    across, down = _SHARES_OF_SPARE_ROOM[align]
    painter.setFont(font)
    painter.setPen(ink)
    painter.drawStaticText(left + int((room - width) * across), top + int((headroom - height) * down), line)
    return width


@lru_cache(maxsize=4096)
def _shaped(text: str, font: QFont, room: int) -> tuple[QStaticText, int, int]:
    """With its width and height. Shaping text costs more than drawing it, and most is drawn often."""
    metrics = QFontMetrics(font)
    width = metrics.horizontalAdvance(text)
    if width > room:
        text = metrics.elidedText(text, Qt.TextElideMode.ElideRight, room)
        width = metrics.horizontalAdvance(text)
    line = QStaticText(text)
    line.setTextFormat(_PLAIN)
    return line, width, metrics.height()


def write_two_lines(painter: QPainter, box: QRect, first: str, font: QFont, second: str) -> None:
    """A name, and a few quieter words beneath it."""
    write(painter, shifted(box, top=2, bottom=-18), first, font, colours().text)
    write(
        painter, shifted(box, top=20, bottom=-2), second, sized(QApplication.font(), SMALL), colours().muted
    )


def write_wrapped(
    painter: QPainter, box: QRect, text: str, font: QFont, ink: QColor | str, align: Qt.AlignmentFlag = LEFT
) -> None:
    painter.setFont(font)
    painter.setPen(QColor(ink))
    painter.drawText(box, int(align) | WRAPPED, text)


def fill_rounded(
    painter: QPainter, box: QRect | QRectF, fill: QColor | QBrush | str, radius: float = 5
) -> None:
    painter.setRenderHint(_SMOOTH)
    painter.setPen(_NO_PEN)
    painter.setBrush(QColor(fill) if isinstance(fill, str) else fill)
    painter.drawRoundedRect(box, radius, radius)


def focus_ring(painter: QPainter, box: QRect) -> None:
    painter.setRenderHint(_SMOOTH)
    painter.setPen(colours().accent_text)
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.drawRoundedRect(box.toRectF().adjusted(0.5, 0.5, -0.5, -0.5), 5, 5)


def heat_cell(painter: QPainter, box: QRect, severity: float | None) -> QColor:
    """Fill a cell by severity, or hatch it where there is no effect. Returns the ink to write on it in."""
    theme = colours()
    if severity is None:
        fill_rounded(painter, box, theme.window)
        fill_rounded(painter, box, QBrush(QColor(theme.line), Qt.BrushStyle.BDiagPattern))
        return QColor(theme.muted)
    fill = theme.severity(severity)
    fill_rounded(painter, box, fill)
    return ink_on(fill)


def outcome_bar(painter: QPainter, box: QRect, shares: Sequence[Share]) -> None:
    """The worst results on the left, and the empty track for a miss."""
    theme = colours()
    outline = QPainterPath()
    outline.addRoundedRect(box, 3, 3)
    painter.save()
    painter.setRenderHint(_SMOOTH)
    painter.setClipPath(outline, Qt.ClipOperation.IntersectClip)
    painter.fillRect(box, QColor(theme.line))
    left = float(box.left())
    for share in reversed(shares):
        if share.severity is not None:
            fill = theme.severity(share.severity) if share.severity else QColor(theme.outline)
            painter.fillRect(QRectF(left, box.top(), share.chance * box.width(), box.height()), fill)
            left += share.chance * box.width()
    painter.restore()


def portrait_look(character: Character) -> tuple[object, ...]:
    """All that `portrait` paints from."""
    return character.id, character.name, character.is_dead, character.cropped_portrait


def portrait(painter: QPainter, box: QRect, character: Character) -> None:
    """The character's picture, or their initials on a colour of their own."""
    outline = QPainterPath()
    outline.addRoundedRect(box, box.width() / 7, box.width() / 7)
    painter.save()
    painter.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform)
    painter.setClipPath(outline, Qt.ClipOperation.IntersectClip)
    painter.setOpacity(0.4 if character.is_dead else 1.0)
    side = round(box.width() * painter.device().devicePixelRatioF())
    picture = _thumbnail(shown, side) if (shown := character.cropped_portrait) else None
    if picture and not picture.isNull():
        painter.drawPixmap(box, picture)
    else:
        painter.fillRect(box, QColor.fromHsl(zlib.crc32(character.id.encode()) % 360, 55, 105))
        font = sized(painter.font(), bold=True)
        font.setPixelSize(round(box.height() * 0.42))
        write(painter, box, initials(character.name), font, "#ffffff", CENTRE)
    painter.restore()


@lru_cache(maxsize=256)
def _thumbnail(shown: Portrait, side: int) -> QPixmap:
    pixmap = QPixmap()
    if not pixmap.loadFromData(picture_bytes(shown.picture)):
        return pixmap
    square = pixmap.copy(*shown.crop.square(pixmap.width(), pixmap.height()))
    return square.scaledToWidth(side, Qt.TransformationMode.SmoothTransformation)
