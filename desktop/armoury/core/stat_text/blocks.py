"""Cutting a text into stat blocks, and finding each one's name."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from armoury.core.stat_text.fields import Field, Labels, fields_in
from armoury.core.stat_text.lines import PLAIN_BULLETS, TextLine, lines_in
from armoury.core.wording import fold, quoted

_LONGEST_NAME = 80
_NOT_NAMES = (
    "stats", "statistics", "stat block", "traits", "description", "background", "appearance", "history",
    "personality", "overview", "combat", "derived", "derived stats", "derived statistics",
)  # fmt: skip
_NAME_LABEL = re.compile(r"name ?: ?(.+)", re.IGNORECASE)
_DASH = re.compile(r" [-–—|] |—")
_FIGURES = re.compile(r":|\b[0-9]?d[0-9]")
_UNFINISHED = re.compile(r"(?:[,(+]|\b(?:a|an|and|by|for|from|in|of|on|or|than|the|to|with))$")


class Block(NamedTuple):
    name: str
    """Empty if none was found."""
    symbol: str
    """Whatever stood before the name, unless that was a plain bullet."""
    line: int
    fields: list[Field]
    remarks: list[str]
    """What had to be guessed in splitting it."""


class _Name(NamedTuple):
    place: int
    text: str
    rest: str
    """What follows the name on its line."""


def blocks_in(text: str, labels: Labels) -> Iterator[Block]:
    """Each block runs from its name to the next one's. Text above the first name is part of the first."""
    lines, unlabelled = _with_openings(lines_in(text, lambda each: bool(labels.meaning(each))), labels)
    openings = [place for place, line in enumerate(lines) if _opens(line.text, labels)]
    names = [_names(lines, earlier, opening, labels) for earlier, opening in pairwise([-1, *openings])]
    starts = [
        _start(lines, found[0], labels) if found else opening
        for found, opening in zip(names, openings, strict=True)
    ]
    for opening, found, (start, end) in zip(openings, names, pairwise([*starts, len(lines)]), strict=True):
        above = lines[:start] if opening == openings[0] else []
        remarks = []
        if opening in unlabelled:
            remarks.append(f'Line {lines[opening].number} has no label, and was read as "{labels.opening}:".')
        if not found:
            yield Block("", "", lines[start].number, fields_in(lines[start:end], labels), remarks)
            continue
        name, *rivals = found
        first = lines[name.place]
        if rivals:
            remarks.append(
                f"The name was taken from line {first.number}, but might be {quoted(rivals[0].text)}."
            )
        beside = [*(each.text for each in lines[start : name.place]), *filter(None, [name.rest])]
        fields = [Field("", _written_out(each)) for each in fields_in(above, labels)]
        fields += [Field("", beside), *fields_in(lines[name.place + 1 : end], labels)]
        yield Block(name.text, first.bullet.strip(PLAIN_BULLETS), first.number, fields, remarks)


def _start(lines: Sequence[TextLine], name: _Name, labels: Labels) -> int:
    """A block starts at its name, or at a rank on a line of its own just above."""
    above = lines[name.place - 1]
    has_a_rank = name.place and above.follows_a_gap and fold(above.text) in labels.ranks
    return name.place - 1 if has_a_rank and not lines[name.place].follows_a_gap else name.place


def _written_out(field: Field) -> list[str]:
    return [f"{field.label}: {'; '.join(field.entries)}"] if field.label else field.entries


def _opens(text: str, labels: Labels) -> bool:
    return labels.at_start_of(text) == labels.opening


def _with_openings(lines: Sequence[TextLine], labels: Labels) -> tuple[list[TextLine], set[int]]:
    """The lines with each opening label at the start of one, and the places of those that had none."""
    result: list[TextLine] = []
    unlabelled = set()
    for line, following in pairwise([*lines, TextLine(0, "")]):
        start = _opening_within(line.text, following.text, labels)
        if start:
            result += [
                line._replace(text=line.text[:start].rstrip()),
                TextLine(line.number, line.text[start:]),
            ]
            continue
        above = result[-1].text if result else ""
        first_word, _, rest = line.text.partition(" ")
        if _opens(first_word, labels) and labels.unlabelled_opening.match(f"{rest} {following.text}"):
            line = line._replace(text=f"{labels.opening}: {rest}")
        is_continued = _opens(above, labels) or _UNFINISHED.search(above)
        if not is_continued and labels.unlabelled_opening.match(f"{line.text} {following.text}"):
            unlabelled.add(len(result))
            line = line._replace(text=f"{labels.opening}: {line.text}")
        result.append(line)
    return result, unlabelled


def _opening_within(text: str, following: str, labels: Labels) -> int:
    """Where the opening label stands after a name or description on the same line, or 0."""
    for found in labels.pattern.finditer(text):
        if labels.meaning(found[1]) == labels.opening and found[2]:
            rest = f"{text[found.end() :]} {following}".lstrip()
            if re.match(r"\w+:? \w{0,2}[0-9]", rest) or labels.unlabelled_opening.match(rest):
                return found.start()
    return 0


def _names(lines: Sequence[TextLine], earlier_opening: int, opening: int, labels: Labels) -> list[_Name]:
    """The likeliest name for a block, followed by any other line that could well be it."""
    near: list[_Name] = []  # Each list runs upwards from the opening.
    beyond_a_label: list[_Name] = []
    names = near
    for place in range(opening - 1, earlier_opening, -1):
        if given := _NAME_LABEL.fullmatch(lines[place].text):
            return [_Name(place, given[1], "")]
        if labels.at_start_of(lines[place].text):
            names = beyond_a_label if earlier_opening >= 0 else near
        elif (name := _name_on(lines[place], place, labels)) and (names is near or _stands_out(lines[place])):
            names.append(name)
    return _likeliest(lines, near, opening) or _likeliest(lines, beyond_a_label, opening)


def _stands_out(line: TextLine) -> bool:
    return line.is_heading or line.follows_a_gap


def _likeliest(lines: Sequence[TextLine], names: Sequence[_Name], opening: int) -> list[_Name]:
    marked = [each for each in names if _is_marked(lines[each.place], each)]
    titles = [each for each in names if _is_a_title(lines, each, opening)]
    capitalised = [each for each in titles if _is_capitalised(each.text)]
    apart = [each for each in capitalised if lines[each.place].follows_a_gap]
    if marked:
        heading = marked[0]
        below = [each for each in apart if each.place > heading.place][:1]
        # A heading with prose under it, or that reads as a phrase, may be a whole section's.
        is_a_section = below and (below[0].place > heading.place + 1 or not _is_capitalised(heading.text))
        if is_a_section and not lines[below[0].place + 1].follows_a_gap:
            return [*below, heading]
        is_subtitle = (
            len(marked) > 1 and marked[1].place == heading.place - 1 and not lines[heading.place].is_heading
        )
        return [heading, *below, *marked[1:2]] if is_subtitle else [heading, *below]
    for candidates in (apart, capitalised):
        if candidates:
            return candidates[:2]
    return (
        [each for each in titles if lines[each.place].follows_a_gap]
        or titles
        or [each for each in names if each.place == opening - 1 and lines[each.place].follows_a_gap]
    )[:1]


def _name_on(line: TextLine, place: int, labels: Labels) -> _Name | None:
    """The name that the line would give. One in bold, or before a dash, may have more after it."""
    name, rest = line.text, ""
    after_bold = line.text.removeprefix(line.bold).strip()
    dash = _DASH.search(line.text)
    if line.bold and after_bold.startswith((*"-–—|(,[",)):
        name, rest = line.bold, after_bold.lstrip("-–—|, ")
    elif dash and _is_capitalised(line.text[: dash.start()]):
        after_dash = line.text[dash.end() :].strip()
        if not _is_capitalised(after_dash) or ";" in after_dash or fold(after_dash) in labels.ranks:
            name, rest = line.text[: dash.start()], after_dash
    elif (rank := line.text.partition(":"))[2] and fold(rank[0]) in labels.ranks:
        name, rest = rank[2], rank[0]
    name = name.strip(" :")
    is_a_name = (
        len(name) <= _LONGEST_NAME
        and fold(name) not in (*_NOT_NAMES, *labels.ranks)
        and re.search(r"[^\W\d]", name)
    )
    return _Name(place, name, rest) if is_a_name else None


def _is_marked(line: TextLine, name: _Name) -> bool:
    """Whether Markdown sets the name off, as a heading or in bold."""
    return line.is_heading or (line.bold == name.text and not name.text.endswith("."))


def _is_a_title(lines: Sequence[TextLine], name: _Name, opening: int) -> bool:
    """Whether plain text could be a name, rather than a statistic or part of a wrapped sentence."""
    line, text = lines[name.place], name.text
    above = "" if line.follows_a_gap else lines[name.place - 1].text
    return not (
        (
            line.bullet
            and line.bullet in PLAIN_BULLETS
            and not (line.follows_a_gap and name.place == opening - 1)
        )
        or _FIGURES.search(text)
        or text.count("(") != text.count(")")
        or text[0].islower()
        or text.endswith((".", ",", ";"))
        or _UNFINISHED.search(text)
        or _UNFINISHED.search(above)
        or (not line.follows_a_gap and _runs_on(lines[name.place + 1]))
    )


def _runs_on(line: TextLine) -> bool:
    return line.text[0].islower() and not line.follows_a_gap and ":" not in line.text[:20]


def _is_capitalised(text: str) -> bool:
    return all(len(word) < 4 or not word.islower() for word in text.split())
