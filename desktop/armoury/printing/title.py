"""The head of a card or page: its picture, title and badge, and the game's trim beneath."""

from dataclasses import replace
from functools import lru_cache

from PySide6.QtGui import QPainterPath

from armoury.core.card import Card, Paragraph
from armoury.printing.canvas import Canvas, polygon, rounded
from armoury.printing.pictures import cropped, size_within, whole
from armoury.printing.strips import Strip
from armoury.printing.style import WHITE, Style

_MOST_LINES = 2


def with_short_title(card: Card, width: float, style: Style) -> Card:
    """A title or subtitle that is too long for the head is also given in full, at the top of the text."""
    room = _margins(card, width, style)[1]
    parts = (card.title, style.title), (card.subtitle, style.small)
    in_full = [Paragraph(text) for text, font in parts if len(font.wrap(text, room)) > _MOST_LINES]
    return replace(card, blocks=[*in_full, *card.blocks]) if in_full else card


def title_strip(card: Card, width: float, style: Style) -> Strip:
    """To go on the dark colour, unless ink is being saved. With no title there is room to write one."""
    left, room = _margins(card, width, style)
    title, small = style.title, style.small
    lines = [(text, title, title.size) for text in title.shortened(card.title, room, _MOST_LINES) or [""]]
    lines += [(text, small, small.line) for text in small.shortened(card.subtitle, room, _MOST_LINES)]
    words, side = sum(depth for _, _, depth in lines) + 1, _picture_side(card, style)
    badge = _badge_width(card, style)
    height = max(words, 0.87 * side, style.figure.size + small.line + 1 if badge else 0)
    ink, soft = (WHITE, style.pale) if style.pale and card.title else (style.dark, style.muted)

    def paint(canvas: Canvas, x: float, y: float) -> None:
        if side:
            paint_medallion(canvas, x + side / 2, y + height / 2, side, card, style)
        top = y + (height - words) / 2
        for text, font, depth in lines:
            canvas.text(x + left, top + (font is small), text, font, ink if font is title else soft)
            top += depth
        if card.badge:
            _paint_badge(canvas, x + width - badge, y + height / 2, card, style)

    return Strip(height, paint)


def banner(card: Card, width: float, style: Style) -> Strip:
    """The head of a sheet or a panel, on a band of its own."""
    pad, depth = 0.32 * style.title.size, trim_depth(style)
    head = title_strip(card, width - 3 * pad, style)
    height = head.height + 2 * pad

    def paint(canvas: Canvas, x: float, y: float) -> None:
        if style.pale:
            canvas.box(x, y, width, height + 0.2, style.dark if card.title else style.pale)
        paint_trim(canvas, x, y + height, width, style)
        head.paint(canvas, x + 1.5 * pad, y + pad)

    return Strip(height + depth, paint)


def paint_medallion(canvas: Canvas, x: float, y: float, side: float, card: Card, style: Style) -> None:
    """The card's portrait, picture or icon in the game's frame, centred on that place."""
    outline = _frame(style, side)
    if card.portrait:
        canvas.picture(x, y, outline, cropped(card.portrait, grey=style.saves_ink))
    else:
        canvas.shape(x, y, outline, style.pale)
        paint_art(canvas, x, y, 0.62 * side, 0.62 * side, card, style)
    canvas.shape(x, y, outline, None, style.pale or style.dark, 0.8)


def paint_art(
    canvas: Canvas, x: float, y: float, width: float, height: float, card: Card, style: Style
) -> None:
    """The user's picture, whole, or else the icon. It is centred on that place, on a pale ground."""
    if card.picture:
        image = whole(card.picture, style.pale or WHITE, grey=style.saves_ink)
        width, height = size_within(image, width, height)
        canvas.picture(x - width / 2, y - height / 2, rounded(width, height, 2), image)
    else:
        canvas.icon(x, y, min(width, height), card.icon, style.dark, filled=not style.saves_ink)


def trim_depth(style: Style) -> float:
    return 0.4 * style.small.size


def paint_trim(canvas: Canvas, x: float, y: float, width: float, style: Style) -> None:
    canvas.shape(x, y, _trim(width, style), *((style.accent, None) if style.pale else (None, style.dark)))


@lru_cache(maxsize=64)
def _trim(width: float, style: Style) -> QPainterPath:
    depth = trim_depth(style)
    repeats = round(width / (3 * depth))
    edge = [
        ((number + across) * width / repeats, down * depth)
        for number in range(repeats)
        for across, down in style.look.trim
    ]
    return polygon([(0, 0), *edge, (width, edge[0][1]), (width, 0)])


@lru_cache(maxsize=64)
def _frame(style: Style, side: float) -> QPainterPath:
    return polygon(style.look.frame, side / 2)


def _margins(card: Card, width: float, style: Style) -> tuple[float, float]:
    """Where the words start, and how wide they can be."""
    side, badge, space = _picture_side(card, style), _badge_width(card, style), 2.6 * style.air
    left = side + space if side else 0
    return left, width - left - (badge + space / 2 if badge else 0)


def _picture_side(card: Card, style: Style) -> float:
    return style.title.size * (2.65 if card.portrait else 2.1 if card.picture or card.icon else 0)


def _badge_width(card: Card, style: Style) -> float:
    if not card.badge:
        return 0
    label, value = card.badge
    return max(style.small.width(label), style.figure.width(value), style.figure.size) + 3 * style.air


def _paint_badge(canvas: Canvas, left: float, middle: float, card: Card, style: Style) -> None:
    label, value = card.badge or ("", "")
    figure = style.figure
    width, height = _badge_width(card, style), figure.size + style.small.line + 2
    top, ink = middle - height / 2, WHITE if style.pale else style.dark
    fill, edge = (style.accent, None) if style.pale else (None, style.dark)
    canvas.shape(left, top, rounded(width, height, 3), fill, edge)
    canvas.text(left + width / 2, top + 0.8, value, figure, ink, 0.5)
    canvas.text(left + width / 2, top + 0.5 + figure.size, label, style.small, ink, 0.5)
