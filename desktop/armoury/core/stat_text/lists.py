"""Lists and sentences in which whatever stands inside brackets stays together."""

import re
from typing import NamedTuple

_BRACKET = re.compile(r"[()\[\]]")
_HIDDEN = "\0"
_BETWEEN_ITEMS = re.compile(r"[;|]|,(?![0-9]{3}\b)|(?<=[)\]])\.(?= )")
_BETWEEN_SENTENCES = re.compile(r"(?:(?<=[)\]0-9]\.)|(?<=\w{4}[.!?])) (?=[A-Z])")


class Bracketed(NamedTuple):
    """`Axe (Str+d6, AP 1) of ash` is the head `Axe`, two details, and the tail `of ash`."""

    head: str
    details: list[str]
    tail: str


def masked(text: str) -> str:
    """The text at the same length, with the inside of each pair of brackets hidden from any search.

    A bracket that has no partner hides nothing, so that one slip does not swallow the rest of a block.
    """
    opened: list[int] = []
    pairs: list[tuple[int, int]] = []
    for bracket in _BRACKET.finditer(text):
        if bracket[0] in "([":
            opened.append(bracket.end())
        elif opened:
            start = opened.pop()
            while pairs and pairs[-1][0] > start:
                pairs.pop()
            pairs.append((start, bracket.start()))
    parts, place = [], 0
    for start, end in pairs:
        parts += [text[place:start], _HIDDEN * (end - start)]
        place = end
    return "".join([*parts, text[place:]])


def is_inside_brackets(mask: str, place: int) -> bool:
    """Whether that place in a `masked` text is inside brackets."""
    return mask[place] == _HIDDEN


def split_at(separator: re.Pattern[str], text: str) -> list[str]:
    """The parts between the separators that stand outside brackets. None is empty."""
    parts, start = [], 0
    for found in separator.finditer(masked(text)):
        parts.append(text[start : found.start()])
        start = found.end()
    return [part for each in (*parts, text[start:]) if (part := each.strip())]


def items(text: str) -> list[str]:
    """The members of a list with commas or semicolons."""
    return [item for each in split_at(_BETWEEN_ITEMS, text) if (item := each.rstrip(" ."))]


def sentences(text: str) -> list[str]:
    """A full stop after a very short word is taken for an abbreviation, as in `50 ft. Rope`."""
    return split_at(_BETWEEN_SENTENCES, text)


def bracketed(item: str) -> Bracketed:
    """The details are those of every pair of brackets, and of one that was never closed."""
    outside: list[str] = []
    details: list[str] = []
    place = 0
    for found in re.finditer(rf"[(\[](?:({_HIDDEN}*)[)\]]|(.*))", masked(item)):
        outside.append(item[place : found.start()].strip())
        details += items(item[slice(*found.span(found.lastindex or 0))])
        place = found.end()
    head, *tail = [*outside, item[place:].strip()]
    return Bracketed(head, details, " ".join(filter(None, tail)))
