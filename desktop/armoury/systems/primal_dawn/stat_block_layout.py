"""Cuts Savage Worlds text or Markdown into stat blocks, and each block into its labelled sections."""

import html
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from typing import NamedTuple

from armoury.core.errors import InputError

ATTRIBUTES, SKILLS, GEAR, ABILITIES = "Attributes", "Skills", "Gear", "Special Abilities"
FIGURES = ("Pace", "Parry", "Toughness", "Charisma")
_LABELS = {
    **{each.lower(): each for each in (ATTRIBUTES, SKILLS, GEAR, ABILITIES, *FIGURES)},
    **{each.lower(): each for each in ("Edges", "Hindrances", "Powers", "Power Points", "Treasure")},
    **dict.fromkeys(("equipment", "weapons", "weapon", "armor", "armour"), GEAR),
    "abilities": ABILITIES,
    "special ability": ABILITIES,
}
_ANY_LABEL = "|".join(sorted(_LABELS, key=len, reverse=True))
_LABEL = re.compile(
    rf"(?<![\w(])(?:({_ANY_LABEL}) ?:|({'|'.join(FIGURES)})(?= [-+]?[0-9])|^({_ANY_LABEL})$)", re.IGNORECASE
)
_BOLD_LABEL = re.compile(rf"(\*\*|__)({_ANY_LABEL})\1(?! ?[:+])", re.IGNORECASE)
_OPENING = re.compile(r"attributes ?(?::|$)", re.IGNORECASE)
_BULLET = re.compile(r"[-*+–] |[•·▪●◦‣\uf0b7] ?")
_MARKUP = re.compile(r"[*`]|(?<![^\W_])_+|_+(?![^\W_])|</?[a-z][a-z0-9]{0,9} ?/?>|\\(?=\W|$)")
_LINK = re.compile(r"\[([^\[\]]{1,200})\]\([^()]{0,500}\)|\[\[([^\[\]]{1,200})\]\]")
_TYPOGRAPHY = str.maketrans({"−": "-", "\u2011": "-", "\u00ad": None, "\u200b": None, "ﬁ": "fi", "ﬂ": "fl"})
_LONGEST_NAME, _LONGEST_LINE, _LONGEST_SECTION = 80, 20_000, 20_000


class Line(NamedTuple):
    number: int
    text: str
    """Without markup."""
    is_heading: bool
    is_bullet: bool
    follows_a_gap: bool


@dataclass
class Section:
    label: str
    """Empty for prose."""
    entries: list[str] = field(default_factory=list)
    """One for each bullet or paragraph, with wrapped lines joined."""


class Block(NamedTuple):
    name: str
    line: int
    description: list[str]
    sections: list[Section]


def blocks_in(text: str) -> Iterator[Block]:
    lines = list(_lines(text))
    openings = [place for place, line in enumerate(lines) if _OPENING.match(line.text)]
    names = [_name_between(lines, *pair) for pair in pairwise([-1, *openings])]
    starts = [opening if name is None else name for opening, name in zip(openings, names, strict=True)]
    for opening, name, end in zip(openings, names, [*starts[1:], len(lines)], strict=False):
        start = opening if name is None else name
        preamble = lines[:start] if opening == openings[0] else []
        yield Block(
            "" if name is None else lines[name].text.rstrip(":"),
            lines[start].number,
            _paragraphs(preamble) + _paragraphs(lines[start + 1 : opening]),
            _sections(lines[opening:end]),
        )


def split_outside_brackets(text: str) -> list[str]:
    """At commas, semicolons and full stops."""
    parts, depth, start = [], 0, 0
    for mark in re.finditer(r"[()\[\];]|,(?![0-9]{3}\b)|(?<=[)\]])\.(?= )", text):
        if mark[0] in "()[]":
            depth = max(0, depth + (1 if mark[0] in "([" else -1))
        elif not depth:
            parts.append(text[start : mark.start()])
            start = mark.end()
    return [part for each in (*parts, text[start:]) if (part := each.strip(" ."))]


def _lines(text: str) -> Iterator[Line]:
    gap = True
    for number, raw in enumerate(text.translate(_TYPOGRAPHY).splitlines(), 1):
        if len(raw) > _LONGEST_LINE:
            raise InputError(f"line {number} is longer than the limit of {_LONGEST_LINE:,} characters.")
        line = " ".join(html.unescape(raw).split()).lstrip("> ")
        bullet = _BULLET.match(line)
        is_heading = bool(re.fullmatch(r"#.*|(\*\*|__)[^:]+\1", line))
        line = _BOLD_LABEL.sub(r"\2:", line[bullet.end() :] if bullet else line.strip("#"))
        line = " ".join(_MARKUP.sub("", _LINK.sub(r"\1\2", line)).split())
        if not line.strip("-=~_ "):
            gap = True
            continue
        # A name, or a description, may share its line with the attributes.
        before, *after = re.split(r"(?i) (?=attributes ?: ?[a-z]+ d[0-9])", line, maxsplit=1)
        yield Line(number, before, is_heading, bool(bullet), gap)
        yield from (Line(number, each, False, False, False) for each in after)
        gap = False


def _name_between(lines: Sequence[Line], earlier_opening: int, opening: int) -> int | None:
    """The last heading since the block before, or else the line that looks most like one."""
    places = []
    for place in range(opening - 1, earlier_opening, -1):
        if earlier_opening >= 0 and _LABEL.match(lines[place].text):
            break
        if len(lines[place].text) <= _LONGEST_NAME and lines[place].text.lower() not in (
            "wild card",
            "extra",
        ):
            places.append(place)
    titles = [place for place in places if _is_a_title(lines[place])]
    capitalised = [
        place
        for place in titles
        if all(len(word) < 4 or not word.islower() for word in lines[place].text.split())
    ]
    for candidates in (
        [place for place in places if lines[place].is_heading and not _LABEL.match(lines[place].text)],
        [place for place in capitalised if lines[place].follows_a_gap],
        capitalised,
        [place for place in titles if lines[place].follows_a_gap],
        titles,
        [place for place in places if lines[place].follows_a_gap and place == opening - 1],
    ):
        if candidates:
            return candidates[0]
    return None


def _is_a_title(line: Line) -> bool:
    text = line.text.removesuffix(":")
    is_a_statistic = ":" in text or text.count("(") != text.count(")") or re.search(r"\b[0-9]?d[0-9]", text)
    return not (line.is_bullet or is_a_statistic or text[:1].islower() or text.endswith((".", ",", ";")))


def _sections(lines: Sequence[Line]) -> list[Section]:
    sections: list[Section] = []
    seen: set[str] = set()
    for line in lines:
        marks = list(_labels_in(line, seen, bool(sections) and sections[-1].label == ABILITIES))
        seen.update(label for _, label in marks)
        if before := line.text[: marks[0][0].start() if marks else None].strip():
            _continue(sections, line, before)
        for (mark, label), end in zip(marks, [*(each.start() for each, _ in marks[1:]), None], strict=False):
            text = line.text[mark.end() : end].strip(" ;,|")
            sections.append(Section(label, [text] if text else []))
    return sections


def _labels_in(line: Line, seen: set[str], in_abilities: bool) -> Iterator[tuple[re.Match[str], str]]:
    """Among the special abilities, "Armor: +2" and "Pace 10" are part of an ability."""
    for mark in _LABEL.finditer(line.text):
        word, before = (mark[1] or mark[2] or mark[3]).casefold(), line.text[: mark.start()]
        label = _LABELS.get(word)
        if not label or before.count("(") > before.count(")"):
            continue
        if label != GEAR and label in seen:
            continue
        if before and not before.rstrip().endswith((*";,.|)", *"0123456789")):
            continue
        if in_abilities and (before or mark[2] or (label == GEAR and word not in ("gear", "equipment"))):
            continue
        in_abilities = label == ABILITIES
        yield mark, label


def _continue(sections: list[Section], line: Line, text: str) -> None:
    """Add a line that has no label to the section above it, or start some prose."""
    if not sections:
        sections.append(Section(""))
    section = sections[-1]
    last = section.entries[-1] if section.entries else ""
    is_unfinished = last.endswith((",", ";", "+", "-")) or last.count("(") > last.count(")")
    is_headed = bool(re.match(r"[A-Z][^:.,(]{0,40}(?:\([^()]{1,20}\))?:", text))
    if not last or line.is_bullet or (is_headed and section.label in (ABILITIES, "")):
        section.entries.append(text)
    elif is_unfinished or not (line.follows_a_gap or line.is_heading or is_headed or _ends(section, text)):
        if len(last) > _LONGEST_SECTION:
            section.entries.append(text)
        else:
            section.entries[-1] = _joined(last, text)
    else:
        sections.append(Section("", [text]))


def _ends(section: Section, next_line: str) -> bool:
    return (
        section.label not in (ABILITIES, "") and section.entries[-1].endswith(".") and next_line[0].isupper()
    )


def _paragraphs(lines: Sequence[Line]) -> list[str]:
    paragraphs: list[str] = []
    for line in lines:
        if not paragraphs or line.follows_a_gap or line.is_bullet or len(paragraphs[-1]) > _LONGEST_SECTION:
            paragraphs.append(line.text)
        else:
            paragraphs[-1] = _joined(paragraphs[-1], line.text)
    return paragraphs


def _joined(first: str, second: str) -> str:
    if not re.fullmatch(r"[^\W\d]-", first[-2:]):
        return f"{first} {second}"
    is_one_word = second[0].islower() and not first.lower().endswith(("one-", "two-"))
    return first[:-1] + second if is_one_word else first + second
