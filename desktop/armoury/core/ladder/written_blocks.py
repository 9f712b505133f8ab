"""Cutting a text into the characters that a ladder game's players have written, and finding their names."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from armoury.core.ladder.records import Category
from armoury.core.ladder.written_traits import LEVEL, traits_in
from armoury.core.stat_text.lines import TextLine, joined, lines_in
from armoury.core.wording import fold

ATTRIBUTES, SKILLS, GEAR, NOTES = "attributes", "skills", "gear", "notes"
_SECTIONS = {
    ATTRIBUTES: "attributes?|stats|characteristics",
    SKILLS: r"(?:\w+ )?skills?",
    Category.GIFT: "gifts?|advantages|(?:supernormal )?powers",
    Category.FAULT: "faults?|flaws|disadvantages",
    GEAR: "equipment|gear|possessions|inventory|weapons?|armou?r",
    NOTES: "notes?|description|background|history|appearance|personality",
}
_HEADING = re.compile(
    rf"(?:{'|'.join(f'({each})' for each in _SECTIONS.values())})(?: ?[(\[][^)\]]*[)\]])?(?: ?[:\-–—]+ ?|$)",
    re.IGNORECASE,
)
_NAMED = re.compile(r"(?:character )?name ?: ?(.+)|character ?: ?(.+)", re.IGNORECASE)
_WRAPPED = re.compile(rf"[a-z(]|(?:{LEVEL})(?:[,;.]| \(|$)")
_LONGEST_TITLE = 80


class Block(NamedTuple):
    name: str
    """Empty if none was found."""
    line: int
    lines: list[TextLine]
    """Without the name's."""


def blocks_in(text: str, known: dict[str, str]) -> Iterator[Block]:
    """`known` gives, by each trait's folded name, the field that it belongs in."""
    lines = list(_unwrapped(lines_in(text, lambda each: bool(_HEADING.fullmatch(each.strip())))))
    for own in _blocks(lines, known):
        if not (title := _title(own, known)):
            yield Block("", own[0].number, own)
            continue
        named = _NAMED.fullmatch(title.text)
        name = named[1] or named[2] if named else title.text.rstrip(":")
        yield Block(name, title.number, [each for each in own if each is not title])


def _unwrapped(lines: Sequence[TextLine]) -> Iterator[TextLine]:
    """A list with commas may have been broken in the middle of an item."""
    last = None
    for line in lines:
        goes_on = _WRAPPED.match(line.text) and not (line.bullet or line.follows_a_gap or ":" in line.text)
        if last and goes_on and "," in last.text and len(last.text) < 2000 and not _HEADING.match(line.text):
            last = last._replace(text=joined(last.text, line.text))
            continue
        yield from [last] if last else []
        last = line
    yield from [last] if last else []


def heading_of(text: str) -> tuple[str, str]:
    """The section that the line starts, if any, and the rest of the line."""
    found = _HEADING.match(text)
    return (list(_SECTIONS)[(found.lastindex or 1) - 1], text[found.end() :]) if found else ("", text)


def _is_marked(line: TextLine) -> bool:
    return line.is_heading or line.bold == line.text or bool(_NAMED.fullmatch(line.text))


def _could_be_a_name(line: TextLine, known: dict[str, str]) -> bool:
    text = line.text
    if _NAMED.fullmatch(text):
        return True
    stands_out = _is_marked(line) or (line.follows_a_gap and not line.bullet and not text.endswith("."))
    is_other = heading_of(text)[0] or ":" in text.rstrip(":") or traits_in(text, known, is_expected=False)[0]
    return stands_out and len(text) <= _LONGEST_TITLE and not is_other


class _Run(NamedTuple):
    """Some lines, with the headings and traits that a second character would repeat."""

    lines: list[TextLine]
    signs: set[str]


def _blocks(lines: Sequence[TextLine], known: dict[str, str]) -> list[list[TextLine]]:
    """A title starts another character only if the lines under it say again what has been said."""
    runs: list[_Run] = []
    for line in lines:
        if not runs or _could_be_a_name(line, known):
            runs.append(_Run([], set()))
        section, rest = heading_of(line.text)
        runs[-1].lines.append(line)
        runs[-1].signs.update(fold(each.name) for each in traits_in(rest, known, is_expected=False)[0])
        runs[-1].signs.update(
            [fold(line.text[: len(line.text) - len(rest)])] if section in (ATTRIBUTES, SKILLS) else []
        )
    blocks, waiting = [_Run([], set())], list[TextLine]()
    for run in runs:
        last = blocks[-1]
        if _is_marked(run.lines[0]):
            last.lines.extend(waiting)
            waiting = []
        if not run.signs:
            (waiting if waiting or _is_marked(run.lines[0]) else last.lines).extend(run.lines)
            continue
        own, waiting = [*waiting, *run.lines], []
        starts_again = ATTRIBUTES in map(known.get, run.signs) and SKILLS in map(known.get, last.signs)
        if last.signs and (run.signs & last.signs or starts_again or _NAMED.fullmatch(own[0].text)):
            blocks.append(_Run([], set()))
        blocks[-1].lines.extend(own)
        blocks[-1].signs.update(run.signs)
    blocks[-1].lines.extend(waiting)
    return [each.lines for each in blocks if each.lines]


def _title(lines: list[TextLine], known: dict[str, str]) -> TextLine | None:
    """Of the lines above the first trait or heading, the one that names the character."""
    above = []
    for line in lines:
        if heading_of(line.text)[0] or traits_in(line.text, known, is_expected=False)[0]:
            break
        above.append(line)
    named = (each for each in lines if _NAMED.fullmatch(each.text))
    titles = [each for each in above if _could_be_a_name(each._replace(follows_a_gap=True, bullet=""), known)]
    return next(iter([*named, *reversed(list(filter(_is_marked, titles))), *titles]), None)
