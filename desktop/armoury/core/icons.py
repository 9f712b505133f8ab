"""The bundled icons, from game-icons.net. A thing's name chooses its icon, so no campaign stores one."""

import json
import re
from functools import cache
from typing import Any

from armoury.core.bundle import bundled
from armoury.core.records import Ability, Entry
from armoury.core.wording import searchable

CREDIT = "Icons by Lorc, Delapouite and others at game-icons.net, under CC BY 3.0"
_SIDE = 512
_MOST_WORDS = 3


def icon_named(*names: str) -> str:
    """For the first of the names that has a known word or phrase, or else nothing.

    The phrase that ends last wins, and then the longest: an "Ork Throwing Spear" is a throwing spear.
    In a "Ring of Keys", what comes before "of" is tried first.
    """
    for name in names:
        for part in re.split(r" of |[(,]", searchable(name)):
            words = re.findall(r"[a-z-]+", part)
            for end in range(len(words), 0, -1):
                for start in range(max(0, end - _MOST_WORDS), end):
                    if icon := _by_phrase().get(" ".join(words[start:end])):
                        return icon
    return ""


def icon_for(entry: Entry, base: Entry | None = None) -> str:
    """`base` is the armoury's entry, if this is someone's copy. A starter's id keeps its first name."""
    base = base or entry
    category = entry.category if isinstance(entry, Ability) else ""
    names = entry.name, base.name, base.id.replace("-", " "), category, entry.kind, "rules"
    return icon_named(*names)


def icon_path(name: str) -> str:
    """As SVG has it, in a square of 512."""
    return str(_icons()[name]["path"])


def icon_svg(name: str, colour: str, outline: float = 0) -> str:
    """Filled, or drawn in a line whose width is `outline` of the icon's."""
    ink = f'fill="none" stroke="{colour}" stroke-width="{outline * _SIDE}"' if outline else f'fill="{colour}"'
    return f'<svg viewBox="0 0 {_SIDE} {_SIDE}"><path {ink} d="{icon_path(name)}"/></svg>'


@cache
def _icons() -> dict[str, dict[str, Any]]:
    found: dict[str, dict[str, Any]] = json.loads((bundled("icons") / "game-icons.json").read_bytes())
    return found


@cache
def _by_phrase() -> dict[str, str]:
    return {phrase: name for name, icon in _icons().items() for phrase in icon["for"]}
