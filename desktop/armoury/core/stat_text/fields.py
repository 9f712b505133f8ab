"""A block's lines as labelled fields, with wrapped lines joined again."""

import re
from bisect import bisect_right
from collections.abc import Collection, Iterator, Mapping, Sequence
from enum import Enum, auto
from itertools import accumulate, pairwise
from typing import NamedTuple

from armoury.core.stat_text.lines import LONGEST_LINE, TextLine, joined
from armoury.core.stat_text.lists import is_inside_brackets, items, masked, split_at
from armoury.core.wording import fold

_HEADED = re.compile(r"[A-Z][^:.,;()]{0,40}(?:\([^()]{1,20}\) ?)?:")
_HEADED_FIGURE = re.compile(r"[^:]+: ?(?:\w{3,8} ?\+ ?)?[-+(]?(?:[0-9]|d[0-9])")
_BEFORE_A_HEADED = re.compile(
    r"(?:;|(?<=[.!?])) (?=[A-Z][^:.,;()]{0,40}(?:\([^()]{1,20}\) ?)?:)"
    r"|(?<=d[0-9]|1[02]),? (?=[A-Z][\w/-]{1,20}:)"
)
_HALF_A_HEADING = re.compile(r"[.!?;] (?:[A-Z][\w/-]* ?){1,3}(?:[-+][0-9]+)?$")


class Field(NamedTuple):
    label: str
    """One of the game's, or empty for text that has none."""
    entries: list[str]
    """One for each bullet or paragraph."""


class Labels:
    """The labels in one game's stat blocks.

    - `spellings` gives, for each label, the other ways in which people write it.
    - `opening` is the label that every block has exactly once.
    - `unlabelled_opening` matches the start of a line that is that field, though it lacks its label.
    - `figures` are labels that may come before a number without a colon, as in `Pace 6`.
    - `headed` are the fields whose entries each have a heading, as in `Bite: Str+d6`.
    - `also_headings` are the spellings that, within such a field, head an entry rather than start a field.
    - `ranks` are words that may stand beside a name or on a line next to it, such as `Wild Card`.
    """

    def __init__(
        self,
        spellings: Mapping[str, Sequence[str]],
        *,
        opening: str,
        unlabelled_opening: str = "(?!)",
        figures: Collection[str] = (),
        headed: Collection[str] = (),
        also_headings: Collection[str] = (),
        ranks: Collection[str] = (),
    ) -> None:
        self.opening = opening
        self.unlabelled_opening = re.compile(unlabelled_opening, re.IGNORECASE)
        self.figures = figures
        self.headed = headed
        self.also_headings = set(map(fold, also_headings))
        self.ranks = set(map(fold, ranks))
        self._labels = {fold(each): label for label, others in spellings.items() for each in (label, *others)}
        words = (
            r"\s".join(map(re.escape, each.split())) for each in sorted(self._labels, key=len, reverse=True)
        )
        self.pattern = re.compile(
            rf"(?<![\w/-])({'|'.join(words)})\b(?!-)(\s?:|\s[-–—](?=\s))?", re.IGNORECASE
        )
        """Matches any spelling, and then its colon or dash if it has one."""

    def meaning(self, text: str) -> str:
        """The label that the text spells, or nothing."""
        return self._labels.get(fold(text), "")

    def at_start_of(self, text: str) -> str:
        """The label that starts a line, with a colon or alone."""
        found = self.pattern.match(text)
        return self.meaning(found[1]) if found and (found[2] or found.end() == len(text)) else ""


class _Step(Enum):
    """What a line does to the field above it."""

    CONTINUE = auto()
    NEW_ENTRY = auto()
    LEAVE_THE_FIELD = auto()


class _Piece(NamedTuple):
    """The part of a line that belongs to one field."""

    line: TextLine
    starts_its_line: bool
    is_in_brackets: bool
    may_be_wrapped: bool
    """Whether the line above had no room for this one's first word."""


def fields_in(lines: Sequence[TextLine], labels: Labels) -> list[Field]:
    """The lines of one block, without its name."""
    text = "\n".join(line.text for line in lines)
    mask = masked(text)
    starts = [0, *accumulate(len(line.text) + 1 for line in lines)]
    width = max((len(line.text) for line in lines), default=0)

    def pieces(start: int, end: int) -> Iterator[_Piece]:
        for place in range(bisect_right(starts, start) - 1, min(bisect_right(starts, end), len(lines))):
            line, first = lines[place], max(start, starts[place])
            piece = text[first : min(end, starts[place + 1] - 1)].strip()
            if piece and place and first == starts[place]:
                is_full = len(lines[place - 1].text) + len(line.text.split()[0]) >= width
                yield _Piece(line._replace(text=piece), True, is_inside_brackets(mask, first - 1), is_full)
            elif piece:
                yield _Piece(TextLine(line.number, piece), False, False, False)

    marks = [("", 0, 0), *_marks(mask, labels), ("", len(text), len(text))]
    return [
        field
        for (label, _, start), (_, end, _) in pairwise(marks)
        for field in _fields(label, list(pieces(start, end)), labels)
    ]


def _marks(mask: str, labels: Labels) -> Iterator[tuple[str, int, int]]:
    """Each label that starts a field, with where it starts and ends. Any other is just a word."""
    seen: set[str] = set()
    current = ""
    for found in labels.pattern.finditer(mask):
        label = labels.meaning(found[1])
        if label and _starts_a_field(found, label, labels, seen, current):
            seen.add(current := label)
            yield label, found.start(), found.end()


def _starts_a_field(found: re.Match[str], label: str, labels: Labels, seen: set[str], current: str) -> bool:
    word, has_a_colon, is_new = found[1], bool(found[2]), label not in seen
    before = found.string[max(0, found.start() - 2) : found.start()]
    after = found.string[found.end() : found.end() + 3]
    starts_a_line = not before or before.endswith("\n")
    follows_a_stop = starts_a_line or before.strip().endswith(tuple(".;,|)0123456789"))
    is_alone = starts_a_line and after[:1] in ("", "\n") and word[0].isupper()
    may_be_a_heading = fold(word) in labels.also_headings
    if label == labels.opening:
        return is_new and starts_a_line and (has_a_colon or is_alone)
    if label in labels.figures and not is_new:
        return False
    if labels.opening not in seen:
        return has_a_colon and (starts_a_line or (follows_a_stop and bool(seen)))
    if current in labels.headed:
        is_a_bonus = label in labels.figures and after.strip().startswith(("+", "-"))
        return (has_a_colon or is_alone) and follows_a_stop and not (may_be_a_heading or is_a_bonus)
    if has_a_colon or (label in labels.figures and re.match(r"\s[-+]?[0-9]", after)):
        return follows_a_stop or (is_new and word[0].isupper())
    if before.strip() in (",", ";", ":"):
        return False  # It is an item in a wrapped list.
    is_before_a_list = starts_a_line and is_new and word.istitle() and after[1:2].isupper()
    return is_alone or (is_before_a_list and not may_be_a_heading)


def _fields(label: str, pieces: list[_Piece], labels: Labels) -> list[Field]:
    """The labelled field, and then any text after it that is not part of it."""
    fields = [Field(label, [])]
    is_one_to_a_line = bool(label) and _is_one_to_a_line(pieces)
    is_bulleted = False
    for piece in pieces:
        line, (current, entries) = piece.line, fields[-1]
        last = entries[-1] if entries else ""
        is_apart = line.follows_a_gap or line.is_heading
        if not last or len(last) > LONGEST_LINE:
            step = _Step.NEW_ENTRY
        elif piece.is_in_brackets:
            step = _Step.CONTINUE
        elif line.bullet or (is_one_to_a_line and not is_apart):
            step = _Step.NEW_ENTRY
        elif _HEADED.match(line.text):
            step = _step_at_a_heading(line.text, last, current, labels, is_bulleted or piece.may_be_wrapped)
        elif is_apart and (line.is_heading or (line.text[0].isupper() and not last.endswith(tuple(",;+-/")))):
            step = _Step.LEAVE_THE_FIELD
        else:
            step = _Step.CONTINUE
        if step is _Step.CONTINUE:
            entries[-1] = f"{last}, {line.text}" if line.bullet else joined(last, line.text)
            continue
        if step is _Step.LEAVE_THE_FIELD and current:
            fields.append(Field("", []))
        fields[-1].entries.append(line.text)
        is_bulleted = bool(line.bullet)
    return [_tidied(each, labels) for each in fields if each.entries or each.label]


def _step_at_a_heading(text: str, last: str, label: str, labels: Labels, may_be_wrapped: bool) -> _Step:
    """What to do with a line that starts with a few words and a colon, which are not a known label."""
    if not label or label in labels.headed:
        # As when `Low Light` ends one line, and `Vision:` starts the next.
        is_wrapped = _HALF_A_HEADING.search(last[-60:]) or (may_be_wrapped and not re.search(r"[:.]", last))
        return _Step.CONTINUE if is_wrapped else _Step.NEW_ENTRY
    if label not in labels.figures and _HEADED_FIGURE.match(text):
        return _Step.NEW_ENTRY  # Such as `Axe: Str+d6`.
    return _Step.CONTINUE if last.endswith(",") else _Step.LEAVE_THE_FIELD


def _is_one_to_a_line(pieces: Sequence[_Piece]) -> bool:
    """Whether a list stands under its label with an item on each line, and neither bullets nor commas."""
    return all(
        each.starts_its_line
        and not each.is_in_brackets
        and not _HEADED.match(each.line.text)
        and each.line.text[0].isupper()
        and len(items(f"{each.line.text} x")) == 1
        for each in pieces
    )


def _tidied(field: Field, labels: Labels) -> Field:
    entries = field.entries
    if field.label in labels.headed:
        entries = [part for each in entries for part in split_at(_BEFORE_A_HEADED, each)]
    return Field(field.label, [entry for each in entries if (entry := each.strip(" ;,|"))])
