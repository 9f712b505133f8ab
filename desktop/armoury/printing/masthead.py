"""The band across the top of a card or page: portrait, title and badge."""

from armoury.core.card import Card
from armoury.printing.canvas import Canvas
from armoury.printing.inks import WHITE, Inks
from armoury.printing.lettering import SMALLEST, Type
from armoury.printing.ornament import paint_border, placed
from armoury.printing.strips import Strip


def masthead(card: Card, width: float, size: float, inks: Inks) -> Strip:
    """`size` is the title's, and sets the scale of the rest. With no title there is room to write one."""
    pad, depth = 0.25 * size, 0.28 * size
    side = 2.6 * size if card.portrait else 0
    small, figure = Type(max(SMALLEST + 0.5, round(size) / 2)), Type(size + 1, bold=True)
    label, value = card.badge or ("", "")
    badge = max(small.width(label), figure.width(value)) + 2 * pad if card.badge else 0
    left = side + 2.4 * pad if side else 1.6 * pad
    room = width - left - badge - pad

    title = Type(size, bold=True)
    while title.size > max(SMALLEST + 1, 0.7 * size) and title.width(card.title) > room:
        title = Type(title.size - 0.5, bold=True)
    lines = [(text, title) for text in title.wrap(card.title, room) or [""]]
    lines += [(text, small) for text in small.wrap(card.subtitle, room)]
    words = sum(type_.line for _, type_ in lines)
    height = max(words, side, figure.line + small.line - pad if badge else 0) + 2 * pad
    ink, soft = (WHITE, inks.pale) if inks.pale else (inks.dark, inks.muted)

    def paint(canvas: Canvas, x: float, y: float) -> None:
        if inks.pale:
            canvas.box(x, y, width, height, inks.dark if card.title else inks.pale)
        paint_border(canvas, inks, x, y + height, width, depth, badge)
        if card.portrait:
            outline = placed(inks.look.portrait, x + pad + side / 2, y + height / 2, side / 2)
            canvas.picture(outline, card.portrait, grey=not inks.pale)
            canvas.shape(outline, None, soft, 0.6)
        top = y + (height - words) / 2
        for text, type_ in lines:
            colour = ink if type_.bold else soft if card.title else inks.muted
            canvas.text(x + left, top, text, type_, colour)
            top += type_.line
        if badge:
            middle, top = x + width - badge / 2, y + (height - figure.line - small.line) / 2
            canvas.box(x + width - badge, y, badge, height + 0.1, inks.accent if inks.pale else None)
            canvas.text(middle, top + 0.4, value, figure, ink, 0.5)
            canvas.text(middle, top + figure.line - 1, label, small, ink, 0.5)

    return Strip(height + depth, paint)
