"""PDFs read back with pdfplumber, in millimetres."""

from typing import NamedTuple

import pdfplumber

MM = 72 / 25.4


class Box(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    def holds(self, other, margin=0.0):
        return (
            other.left >= self.left + margin
            and other.top >= self.top + margin
            and other.right <= self.right - margin
            and other.bottom <= self.bottom - margin
        )

    def mirrored(self, page_width):
        """Where it lies on the back of the paper."""
        return self._replace(left=page_width - self.right, right=page_width - self.left)


def box_of(thing):
    return Box(*(thing[key] / MM for key in ("x0", "top", "x1", "bottom")))


class Page(NamedTuple):
    width: float
    height: float
    chars: list
    rects: list
    lines: list
    images: list
    curves: list

    def cards(self, width=63, height=88):
        """The outlines of that size, in reading order."""
        boxes = [box_of(each) for each in self.rects]
        found = [
            b for b in boxes if abs(b.right - b.left - width) < 0.05 and abs(b.bottom - b.top - height) < 0.05
        ]
        return sorted(found, key=lambda box: (round(box.top), box.left))

    def within(self, box):
        return [each for each in self.chars if not box or box.holds(box_of(each))]

    def text(self, within=None):
        """Line by line."""
        return pdfplumber.utils.extract_text(self.within(within), x_tolerance=1, y_tolerance=1.5)

    def drawn(self, within=None):
        """In the order of drawing, whichever way up it is."""
        return "".join(each["text"] for each in self.within(within))


def pages_of(path):
    with pdfplumber.open(path) as pdf:
        return [
            Page(
                each.width / MM,
                each.height / MM,
                each.chars,
                each.rects,
                each.lines,
                each.images,
                each.curves,
            )
            for each in pdf.pages
        ]


def card_texts(pages):
    return [page.text(box) for page in pages for box in page.cards()]
