"""One cell's text as a value, however people type it."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from contextlib import suppress
from functools import lru_cache
from typing import NamedTuple

from armoury.core.values import LONGEST_OTHER_TEXT, refusal
from armoury.core.wording import quoted
from armoury.exchange.limits import excess
from armoury.exchange.sheets.columns import Column, Shape
from armoury.exchange.sheets.grid import Cell, Spoilt, turned_into_a_date

NOTHING = ("-", "–", "—", "−")
# A spreadsheet saves its own TRUE and FALSE in the language of the computer.
_YES = "true yes y t x 1 ✓ ✔ ☑ × wahr ja vrai oui verdadero sí si vero verdadeiro waar sant prawda"
_NO = "false no n f 0 ☐ falsch nein faux non falso onwaar nee falskt fałsz"
_FLAGS = dict.fromkeys(_YES.split(), True) | dict.fromkeys(_NO.split(), False)
_DASHES, _INVISIBLE = "−–—\u2010\u2011\u2012", "\u200b\u200e\u200f\ufeff"
_MINUSES = str.maketrans(_DASHES, "-" * len(_DASHES), _INVISIBLE)
_NUMBER = re.compile(r"([-+]?) ?([0-9]{1,9})(?:[.,]0+)?")
_SCIENTIFIC = re.compile(r"[-+]?[0-9](?:\.[0-9]{1,9})?E\+0?[0-9]", re.IGNORECASE)
_THOUSANDS = re.compile(r"[-+]?[1-9][0-9]{0,2}[.,][0-9]{3}")
_MONTH = r"(?:jan|feb|m[aä]r|mrz|apr|ma[iy]|jun|jul|aug|sep|o[ck]t|nov|de[cz])[a-z]*\.?"
_DATE = re.compile(
    rf"[0-9]{{1,2}}[-. /]+{_MONTH}(?:[-. /]+[0-9]{{2,4}})?|{_MONTH}[-. /]+[0-9]{{1,4}}"
    r"|(?:[0-9]{4}[-./][0-9]{1,2}[-./][0-9]{1,2}|[0-9]{1,2}[-./][0-9]{1,2}[-./](?:[0-9]{2}){1,2})"
    r"(?:[ T][0-9:]+)?",
    re.IGNORECASE,
)
QUOTED = r'"(?:[^"]|"")*+"'
_STOWED = re.compile(r"(.+) \(stowed\)", re.IGNORECASE)
_COUNT_AFTER, _COUNT_BEFORE = re.compile(r"(.+) [x×] ?([0-9]{1,9})"), re.compile(r"([0-9]{1,9}) ?[x×] (.+)")
_WITH_A_UNIT = re.compile(
    r"[$£€¥]? ?(?P<number>[1-9][0-9]{0,2}(?:[,.' \u00a0\u202f][0-9]{3}){1,2}|[0-9]{1,9})(?:[.,]0{1,2})?"
    r" ?(?:[$£€¥\"]|(?![kKM]\b)[^\W\d_]+\.?(?: [^\W\d_]+)?)?"
)
_RANGE_BANDS = re.compile(r"[0-9]{1,4} ?/ ?[0-9]{1,4} ?/ ?(?P<number>[0-9]{1,3})")
_remembered = lru_cache(maxsize=4096)
"""A column repeats a few values many times."""


class Rough(NamedTuple):
    """A figure that was read only in part, or with no `number`, not at all. It does not refuse its row."""

    number: int | None
    remark: str


def read_cell(cell: Cell, column: Column) -> object:
    """None if the cell is empty. A ValueError says what is wrong with it."""
    if isinstance(cell, Spoilt):
        if cell.date and column.shape is Shape.DATE:
            return cell.date
        if column.shape is Shape.FIGURE:
            return Rough(None, f"{cell.cause}. It was left out")
        raise ValueError(cell.cause)
    if len(cell) > LONGEST_OTHER_TEXT and (problem := excess(column.key, cell)):
        raise ValueError(problem.removesuffix("."))
    if column.shape is Shape.NOTES:
        return cell
    text = cell.strip()
    if column.shape is Shape.FLAG:
        return _flag(text)
    if column.shape is Shape.VALUE:
        return _value(text)
    if column.shape is Shape.FIGURE:
        return None if (column.key, text) == ("range", "0") else _figure(text)
    return (cell if text and column.path == ("id",) else text) or None


def _flag(text: str) -> bool | None:
    if not text or text in NOTHING:
        return None
    word = text.lower().removesuffix(".0")
    if word not in _FLAGS:
        raise refusal("yes or no (or true, false, x or empty)", text)
    return _FLAGS[word]


@_remembered
def _value(text: str) -> object:
    text = " ".join(unicodedata.normalize("NFKC", text).translate(_MINUSES).split()).removeprefix("'")
    if not text or text == "-":
        return None
    if _THOUSANDS.fullmatch(text):
        raise ValueError(
            f"{quoted(text)} is ambiguous: the mark may be a decimal point, or separate thousands. "
            "Type a whole number with digits alone"
        )
    if number := _NUMBER.fullmatch(text):
        return int(number[1] + number[2])
    if _SCIENTIFIC.fullmatch(text):
        return float(text)
    if _DATE.fullmatch(text):
        raise ValueError(turned_into_a_date(quoted(text)))
    return text


@_remembered
def _figure(text: str) -> object:
    if not text or text in NOTHING:
        return None
    with suppress(ValueError):
        if not isinstance(value := _value(text), str):
            return value
    if found := _WITH_A_UNIT.fullmatch(text) or _RANGE_BANDS.fullmatch(text):
        number = int(re.sub("[^0-9]", "", found["number"]))
        return Rough(number, f"{quoted(text)} was read as {number}")
    return Rough(None, f"{quoted(text)} is not a whole number, so it was left out")


def list_text(members: Iterable[str]) -> str:
    return "; ".join(members)


@_remembered
def list_members(text: str) -> Sequence[str]:
    """Split at semicolons and line breaks or, if there are none, at commas. Members keep their quotes."""
    between = r";\r\n" if re.search(r"[;\r\n]", re.sub(QUOTED, "", text)) else ","
    members = (each.strip() for each in re.findall(rf"\s*+(?:{QUOTED})?[^{between}]*", text))
    return [each for each in members if each]


def member_text(name: str, *, stowed: bool = False, count: int = 1) -> str:
    """A name as a member of a list, in quotes if it could be taken for anything more."""
    marks = (_STOWED, _COUNT_AFTER, _COUNT_BEFORE)
    if re.search(r'[,;"]', name) or name in NOTHING or any(each.fullmatch(name) for each in marks):
        name = in_quotes(name)
    if stowed:
        name += " (stowed)"
    return name if count == 1 else f"{name} x{count}"


def in_quotes(name: str) -> str:
    return '"' + name.replace('"', '""') + '"'


@_remembered
def member_name(member: str) -> str:
    return member[1:-1].replace('""', '"') if re.fullmatch(QUOTED, member) else member


@_remembered
def name_and_stowed(member: str) -> tuple[str, bool]:
    found = _STOWED.fullmatch(member)
    return member_name(found[1] if found else member), bool(found)


def name_and_count(member: str) -> tuple[str, int]:
    if found := _COUNT_AFTER.fullmatch(member):
        return member_name(found[1]), int(found[2])
    if found := _COUNT_BEFORE.fullmatch(member):
        return member_name(found[2]), int(found[1])
    return member_name(member), 1
