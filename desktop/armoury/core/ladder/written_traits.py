"""Traits as players write them: "Strength: Great", "Stealth ... Good (+1)", "Great Strength"."""

import re
from collections.abc import Container
from typing import NamedTuple

from armoury.core.ladder import FURTHEST_PAST_AN_END, LEGENDARY, RUNGS, TERRIBLE, rung
from armoury.core.stat_text.lists import items
from armoury.core.wording import fold

LEVEL = "|".join(RUNGS)
"""A pattern for any ladder word."""
_LONGEST_ITEM, _LONGEST_NAME = 400, 60
_BETWEEN = " :.…=_-–—·|(["
_FIGURE = r"[-+]? ?[0-9]{1,3}"
_LEVEL_AND_FIGURES = re.compile(
    rf"(?<![\w'’])((?a:{LEVEL}))\b(?: ?({_FIGURE})\b)?(?:[ .…:]*[(\[]{_FIGURE}(?: [a-z.]{{2,8}})?[)\]])*",
    re.IGNORECASE,
)
_NUMBER_FIRST = re.compile(rf"[ :(\[]+{_FIGURE}[)\]]?(?=[ /(\[]*$)")
_REMARK = re.compile(r" ?(?:[(\[][^)\]]*[)\]]|[-–—] .*)")
_PROSE = re.compile(r"\b(?:a|an|and|are|is|of|the|very|was)$", re.IGNORECASE)


class WrittenTrait(NamedTuple):
    name: str
    level: str
    """As `Level` reads it."""
    has_more: bool = False
    """Something else was said of it."""


def traits_in(line: str, known: Container[str], *, is_expected: bool) -> tuple[list[WrittenTrait], list[str]]:
    """The line's traits, and its items that are not wholly traits. `known` has folded names.

    Unless a list of traits `is_expected`, an unknown name needs a colon or dots to be taken for one.
    """
    level, colon, names = line.partition(":")
    found = _LEVEL_AND_FIGURES.fullmatch(level.strip())
    if found and colon and names.strip() and not _LEVEL_AND_FIGURES.match(names.strip()):
        listed = [(each, _is_a_name(each)) for each in items(names)]
        traits = [WrittenTrait(each, *_level(found)) for each, is_a_name in listed if is_a_name]
        return traits, [each for each, is_a_name in listed if not is_a_name]
    traits, others = [], []
    for item in items(line):
        own = [] if len(item) > _LONGEST_ITEM else _name_first(item, known, is_expected)
        own = own or _level_first(item, known, is_expected)
        traits += own
        others += [item] if not own or any(each.has_more for each in own) else []
    return traits, others


def _name_first(item: str, known: Container[str], is_expected: bool) -> list[WrittenTrait]:
    """There may be several, as in two columns. Nothing, unless they make up the whole item."""
    traits, start, levels = [], 0, list(_LEVEL_AND_FIGURES.finditer(item))
    for found in (each for each in levels if each.start() >= start):
        before = item[start : found.start()].lstrip(_BETWEEN + ")]")
        name = _NUMBER_FIRST.sub("", before).rstrip(_BETWEEN)
        is_clear = fold(name) in known or before[len(name) :].strip() != ""
        is_within_a_name = ":" in item and found is not levels[-1]  # As in "Two-handed Great Sword: Good".
        if name and (is_clear or (is_expected and not is_within_a_name)):
            if not _is_a_name(name) or _PROSE.search(name):
                return []
            remark = _REMARK.match(item, found.end())
            level, has_more = _level(found)
            traits.append(WrittenTrait(name, level, has_more or bool(remark)))
            start = (remark or found).end()
    return [] if item[start:].strip(_BETWEEN + ")]") else traits


def _level_first(item: str, known: Container[str], is_expected: bool) -> list[WrittenTrait]:
    if not (found := _LEVEL_AND_FIGURES.match(item)):
        return []
    name = re.sub(rf"^(?:at|in|with) | ?[(\[]{_FIGURE}[)\]]$", "", item[found.end() :].lstrip(_BETWEEN))
    is_taken = _is_a_name(name) and (is_expected or fold(name) in known)
    return [WrittenTrait(name, *_level(found))] if is_taken else []


def _level(found: re.Match[str]) -> tuple[str, bool]:
    """And whether the figure beside it says more. "Good +1" repeats itself; "Legendary+1" does not."""
    level = [each.lower() for each in RUNGS].index(fold(found[1])) + TERRIBLE
    figure = int(found[2].replace(" ", "")) if found[2] else level
    is_past_an_end = (
        level in (TERRIBLE, LEGENDARY) and level * figure > 0 and abs(figure) <= FURTHEST_PAST_AN_END
    )
    if figure != level and is_past_an_end:
        return rung(level + figure), False
    return rung(level), figure != level


def _is_a_name(text: str) -> bool:
    return 0 < len(text) <= _LONGEST_NAME and text[0].isalpha() and text.isprintable()
