"""How figures, lists and names are put into words."""

import difflib
import json
import re
import unicodedata
from collections.abc import Iterable, Sequence
from itertools import pairwise

from anyascii import anyascii

_ACCENTS = re.compile(r"[\u0300-\u036f]+")
_LATIN_BEYOND_ASCII = re.compile(r"[\u00c0-\u02ff\u1e00-\u1eff\u2010-\u201f]+")
"""Letters, and the dashes and curly quotes that a keyboard lacks."""
_NUMBER = re.compile(r"0*([0-9]+)")
_as_json = json.JSONEncoder(ensure_ascii=False, default=str).encode


def fold(name: str) -> str:
    """The form in which two names are compared: letter case and spacing do not matter."""
    return unicodedata.normalize("NFC", " ".join(name.split())).casefold()


def searchable(text: str) -> str:
    """The form in which a search compares text: accents do not matter either, and Ł is L.

    Other scripts keep their letters. Spelt in Latin ones, 李 would find every name with "li" in it.
    """
    if text.isascii():
        return fold(text)
    bare = _ACCENTS.sub("", unicodedata.normalize("NFKD", text))
    return fold(_LATIN_BEYOND_ASCII.sub(lambda found: anyascii(found[0]), bare))


def name_order(name: str) -> str:
    """What every list sorts names by: their `searchable` spelling, with Raider 2 before Raider 10."""
    # A number goes behind its length, so that a shorter one comes first.
    spelt = _NUMBER.sub(lambda found: f"{len(found[1]):03}{found[1]}", searchable(name))
    return f"{spelt}\0{name}"


def signed(amount: int) -> str:
    return f"{amount:+d}".replace("-", "−")


def percent(chance: float, places: int = 0) -> str:
    """A chance as a percentage, never rounded to impossible or certain when it is not."""
    least = 10.0**-places
    if 0 < chance * 100 < least:
        return f"<{least:.{places}f}%"
    if 1e-10 < 100 - chance * 100 < least:
        return f">{100 - least:.{places}f}%"
    return f"{chance:.{places}%}"


def span(first: int, last: int | None) -> str:
    """ "3", "3–4", or with no last number "3+"."""
    if last is None:
        return f"{first}+"
    return str(first) if first == last else f"{first}–{last}"


def spans_from(starts: Sequence[int]) -> list[str]:
    """ "1–2", "3–4" and "5+", for bands that start at 1, 3 and 5."""
    return [*(span(first, after - 1) for first, after in pairwise(starts)), span(starts[-1], None)]


def counted(count: int, noun: str, plural: str = "") -> str:
    return f"{count} {noun if count == 1 else plural or noun + 's'}"


def listed(words: Sequence[str], last: str = "and", most: int | None = None) -> str:
    """ "a, b and c", or with `most` of 1, "a and 2 more"."""
    if most is not None and len(words) > most + 1:
        words = [*words[:most], f"{len(words) - most} more"]
    if len(words) < 2:
        return "".join(words)
    return f"{', '.join(words[:-1])} {last} {words[-1]}"


def dotted(*parts: object) -> str:
    """The parts that are not empty, with dots between."""
    return " · ".join(str(part) for part in parts if part)


def quoted(value: object) -> str:
    """A value as the user wrote it, cut short enough for a message."""
    text = _as_json(value).encode(errors="backslashreplace").decode()
    return text if len(text) <= 60 else text[:57] + "..."


def suggestion(name: str, known: Iterable[str], *, however_far: bool = False) -> str:
    """' Did you mean "..."?' for the nearest known name, or nothing if none is near."""
    spellings = {fold(each): each for each in known}
    wanted = fold(name)
    nearest = [each for each in spellings if each.startswith(wanted)] or difflib.get_close_matches(
        wanted, spellings, n=1, cutoff=0 if however_far else 0.6
    )
    return f" Did you mean {quoted(spellings[nearest[0]])}?" if nearest else ""


def distinct(names: Sequence[str]) -> list[str]:
    """The names in order, with repeats numbered: "Raider", "Raider (2)"."""
    taken = set(names)
    if len(taken) == len(names):
        return list(names)
    numbers: dict[str, int] = {}
    labels = []
    for name in names:
        number = numbers.get(name, 0) + 1
        while number > 1 and f"{name} ({number})" in taken:
            number += 1
        numbers[name] = number
        labels.append(name if number == 1 else f"{name} ({number})")
    return labels


def capitalised(text: str) -> str:
    """With a capital first letter, and the rest as it was typed."""
    return text[:1].upper() + text[1:]


def initials(name: str) -> str:
    """Up to two, to stand in for a portrait."""
    words = [word for word in name.split() if word[0].isalnum()]
    # One word gives two letters, or Aldric and an Archer would look alike on a map.
    letters = filter(str.isalnum, words[0]) if len(words) == 1 else (word[0] for word in words)
    return "".join(letters).upper()[:2]
