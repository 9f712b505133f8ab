"""Text from a PDF, a web page or Markdown as plain lines, each with what its markup said about it."""

import re
import unicodedata
from collections.abc import Callable, Iterator
from itertools import pairwise
from typing import NamedTuple

from armoury.core import markdown
from armoury.core.errors import InputError
from armoury.core.stat_text.lists import masked

LONGEST_LINE = 20_000
PLAIN_BULLETS = "-+–—•·▪■●○◦‣∙"

_TYPOGRAPHY = str.maketrans(
    dict.fromkeys("\u00ad\u200b\u200e\u200f\u2060\ufe0e\ufe0f\ufeff", "")
    | dict.fromkeys("−\u2010\u2011", "-")
    | {
        each: unicodedata.normalize("NFKC", each)
        for each in "\ufb00\ufb01\ufb02\ufb03\ufb04\uff1a\uff08\uff09"
    }
)
_LINE_END = re.compile(r"\r\n|[\r\n\f\u2028\u2029]")
_GLYPH = r"[\x00-\x08\x0b\x0e-\x1f\x7f-\x9f\ue000-\uf8ff\ufffd]|\(cid:[0-9]+\)"
"""What is left of a symbol font's bullet when it is copied from a PDF."""
_UNKNOWN_GLYPH = "\ufffd"
_INNER_BULLET = re.compile(rf"[•▪●◦‣{_UNKNOWN_GLYPH}]|(?<= )·(?= |$)")
_TYPED_BULLET = re.compile(
    r"[-*–—](?= )|\+(?= (?![0-9]|d[0-9]))"  # Not the sign in a wrapped "Str + d6".
    # A symbol font's bullets are often copied as these.
    r"|[„\u201a†‡§¶¤»\u203a·]+(?= |$)|[„†‡§¶¤·]|[b-wyzØüÜ](?= [A-Z][^:.,]{1,30}:)"
)
_NUMBER = re.compile(r"([0-9]{1,4})[.)] (?=\D)")
_RULE = re.compile(r"[-=~_*|: ]*|```\w*")
_HEADING = re.compile(r"#{1,6} ?(.*)")
_NAME_COLUMNS = ("name", "item", "weapon", "armor", "armour", "gear")


class TextLine(NamedTuple):
    number: int
    text: str
    """Without markup or bullet."""
    bullet: str = ""
    """The bullet or other symbol that it started with."""
    bold: str = ""
    """The start of the text, as far as that is bold."""
    is_heading: bool = False
    follows_a_gap: bool = False


def line_count(text: str) -> int:
    """A quick count, for checking a limit."""
    text = text.rstrip()
    return max(text.count("\n"), text.count("\r")) + 1


def is_symbol(character: str) -> bool:
    return unicodedata.category(character) == "So" or character in "∙→⇒►▶◆◊"


def joined(first: str, second: str) -> str:
    """A line and its continuation, as they read before they were wrapped."""
    return first + second if re.fullmatch(r"[^\s(][-+/]", first[-2:]) else f"{first} {second}"


def lines_in(text: str, is_label: Callable[[str], bool]) -> list[TextLine]:
    """A bold word or a table's cell that `is_label` is given a colon, like any other label."""
    lines: list[TextLine] = []
    gap, waiting_bullet, last_number = True, "", 0
    for number, source in _sources(text, is_label):
        if _RULE.fullmatch(source):
            gap = True
            continue
        ordinal = _NUMBER.match(source)
        if ordinal and (gap or lines[-1].text.endswith(":") or int(ordinal[1]) == last_number + 1 > 1):
            source, last_number = f"• {source[ordinal.end() :]}", int(ordinal[1])
        for line in _plain_lines(number, source, is_label):
            line = line._replace(bullet=line.bullet or waiting_bullet, follows_a_gap=gap)
            waiting_bullet = "" if line.text else line.bullet
            if not line.text:
                continue
            if lines and _is_one_word(lines[-1].text, line):
                lines[-1] = lines[-1]._replace(text=lines[-1].text[:-1] + line.text)
            else:
                lines.append(line)
            gap = False
    return lines


def _sources(text: str, is_label: Callable[[str], bool]) -> Iterator[tuple[int, str]]:
    """Each line's number and Markdown, with a table's rows rewritten as they would be typed."""
    text = re.sub(_GLYPH, _UNKNOWN_GLYPH, _LINE_END.sub("\n", text)).translate(_TYPOGRAPHY)
    sources = text.split("\n")
    for number, source in enumerate(sources, 1):
        if len(source) > LONGEST_LINE:
            raise InputError(f"line {number} is longer than the limit of {LONGEST_LINE:,} characters.")
    rows: dict[int, str] = {}
    for table in markdown.tables_in(text):
        rows.update(_table_lines(table, is_label))
    for number, source in enumerate(sources, 1):
        label, tab, rest = source.strip().partition("\t")
        if number in rows:
            source = rows[number]
        elif tab and is_label(label):
            source = f"{label}: {rest}"
        if number not in rows or source:
            yield number, " ".join(source.split()).lstrip("> ")


def _table_lines(table: markdown.MarkdownTable, is_label: Callable[[str], bool]) -> Iterator[tuple[int, str]]:
    (top, headings), *body = table.rows.items()
    is_pairs = len(headings) == 2 and not is_label(headings[1])
    yield (
        top,
        _pair(headings) if is_pairs and (is_label(headings[0]) or headings[0].lower() == "name") else "",
    )
    yield top + 1, ""
    for number, cells in body:
        facts = [
            f"{heading} {cell}" for heading, cell in zip(headings, cells, strict=False) if cell.strip("-–— ")
        ]
        facts += cells[len(headings) :]
        if is_pairs:
            yield number, _pair(cells)
        elif cells and headings[0].lower() in _NAME_COLUMNS:
            yield number, "• " + markdown.escaped(f"{cells[0]} ({', '.join(facts[1:])})").replace("\n", "")
        else:
            yield number, markdown.escaped(", ".join(facts)).replace("\n", "")


def _pair(cells: list[str]) -> str:
    text = ": ".join(each.rstrip(":") for each in cells if each)
    return markdown.escaped(text).replace("  \n", "<br>")


def _plain_lines(number: int, source: str, is_label: Callable[[str], bool]) -> Iterator[TextLine]:
    """One line of the source is several if it has `<br>` or bullets inside it."""
    heading = _HEADING.fullmatch(source)
    bullet, source = _bullet_and_rest(heading[1].rstrip(" #") if heading else source)
    spans = list(markdown.spans(source))
    text = ""
    for span, following in pairwise([*spans, markdown.Span("", False)]):
        # "**Armor** +2" is an ability, and not a label.
        needs_a_colon = (
            span.is_bold and is_label(span.text) and not following.text.lstrip().startswith((":", "+"))
        )
        text += f"{span.text.rstrip()}: " if needs_a_colon else span.text
    if text.count("*") == 1 and "*" in (text[0], text[-1]):
        bullet = bullet or "*"
    text = re.sub(r"\*+|__|\\$", "", text)  # Left by emphasis that was not closed.
    bold = " ".join(spans[0].text.split()) if spans and spans[0].is_bold else ""
    for place, part in enumerate(_parts(text)):
        inner_bullet, part = _bullet_and_rest(" ".join(part.split()))
        part = part.replace(_UNKNOWN_GLYPH, " ")
        if place:
            yield TextLine(number, part, inner_bullet)
        else:
            yield TextLine(number, part, bullet or inner_bullet, _bullet_and_rest(bold)[1], bool(heading))


def _parts(text: str) -> Iterator[str]:
    for line in text.split("\n"):
        starts = [each.start() for each in _INNER_BULLET.finditer(masked(line)) if each.start()]
        yield from (line[start:end] for start, end in zip([0, *starts], [*starts, None], strict=True))


def _bullet_and_rest(text: str) -> tuple[str, str]:
    if typed := _TYPED_BULLET.match(text):
        return typed[0].replace("*", "•"), text[typed.end() :].lstrip()
    place = 0
    while place < len(text) and (is_symbol(text[place]) or text[place] in "•‣ "):
        place += 1
    return text[:place].strip(), text[place:]


def _is_one_word(above: str, line: TextLine) -> bool:
    """Whether the line above ends in a word that was broken with a hyphen."""
    is_broken = re.fullmatch(r"[^\W\d]-", above[-2:]) and line.text[0].islower() and not line.bullet
    return bool(is_broken) and len(above) < LONGEST_LINE and not above.lower().endswith(("one-", "two-"))
