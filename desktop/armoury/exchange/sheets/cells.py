"""One cell's text as a value, however people type it."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from functools import lru_cache

from armoury.core.values import refusal
from armoury.core.wording import quoted
from armoury.exchange.limits import LONGEST_OTHER_TEXT, excess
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
_WITH_A_UNIT = re.compile(r"[^-−0-9]*(?:([0-9][0-9.,]*)[^0-9]*)?")
"""Such as "3 hides", "$5", or "priceless" with no number at all."""
_SCIENTIFIC = re.compile(r"[-+]?[0-9](?:\.[0-9]{1,9})?E\+0?[0-9]", re.IGNORECASE)
_THOUSANDS = re.compile(r"[-+]?[1-9][0-9]{0,2}[.,][0-9]{3}")
_MONTH = r"(?:jan|feb|m[aä]r|mrz|apr|ma[iy]|jun|jul|aug|sep|o[ck]t|nov|de[cz])[a-z]*\.?"
_DATE = re.compile(
    rf"[0-9]{{1,2}}[-. /]+{_MONTH}(?:[-. /]+[0-9]{{2,4}})?|{_MONTH}[-. /]+[0-9]{{1,4}}"
    r"|(?:[0-9]{4}[-./][0-9]{1,2}[-./][0-9]{1,2}|[0-9]{1,2}[-./][0-9]{1,2}[-./](?:[0-9]{2}){1,2})"
    r"(?:[ T][0-9:]+)?",
    re.IGNORECASE,
)
_QUOTED = r'"(?:[^"]|"")*+"'
_STOWED = re.compile(r"(.+) \(stowed\)", re.IGNORECASE)
_COUNT_AFTER, _COUNT_BEFORE = re.compile(r"(.+) [x×] ?([0-9]{1,9})"), re.compile(r"([0-9]{1,9}) ?[x×] (.+)")
_remembered = lru_cache(maxsize=4096)
"""A column repeats a few values many times."""


def read_cell(cell: Cell, column: Column) -> object:
    """None if the cell is empty. A ValueError says what is wrong with it."""
    if isinstance(cell, Spoilt):
        raise ValueError(cell.cause)
    if len(cell) > LONGEST_OTHER_TEXT and (problem := excess(column.key, cell)):
        raise ValueError(problem.removesuffix("."))
    if column.shape is Shape.NOTES:
        return cell
    text = cell.strip()
    if column.shape is Shape.FLAG:
        return _flag(text)
    if column.key == "price" and (unit := _WITH_A_UNIT.fullmatch(text)):
        text = unit[1] or ""
    if column.shape is Shape.VALUE:
        return _value(text)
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


def list_text(members: Iterable[str]) -> str:
    return "; ".join(members)


@_remembered
def list_members(text: str) -> Sequence[str]:
    """Split at semicolons and line breaks or, if there are none, at commas. Members keep their quotes."""
    between = r";\r\n" if re.search(r"[;\r\n]", re.sub(_QUOTED, "", text)) else ","
    members = (each.strip() for each in re.findall(rf"\s*+(?:{_QUOTED})?[^{between}]*", text))
    return [each for each in members if each]


def member_text(name: str, *, stowed: bool = False, count: int = 1) -> str:
    """A name as a member of a list, in quotes if it could be taken for anything more."""
    marks = (_STOWED, _COUNT_AFTER, _COUNT_BEFORE)
    if re.search(r'[,;"]', name) or name in NOTHING or any(each.fullmatch(name) for each in marks):
        name = '"' + name.replace('"', '""') + '"'
    if stowed:
        name += " (stowed)"
    return name if count == 1 else f"{name} x{count}"


@_remembered
def member_name(member: str) -> str:
    return member[1:-1].replace('""', '"') if re.fullmatch(_QUOTED, member) else member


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
