"""Effects and conditions as a person types them in one cell.

Effects: `Stealth +1 when in the dark; attack -1`
Conditions: `Poisoned for 3 rounds: attack -1, defence -1; Blind`
"""

import re
from collections.abc import Iterable, Mapping
from typing import Any

from armoury.core.wording import quoted
from armoury.exchange.sheets.cells import QUOTED, in_quotes, list_text, member_name

_BY = r"(?P<by>[-+−–] ?[0-9]{1,9})"
_BRACKETED = r" ?\((?:when )?(?P<bracketed>.+)\)"
_TRAIT_FIRST = re.compile(
    rf"(?P<on>{QUOTED}|[^\"]+?):? ?{_BY}"
    rf"(?: (?:when |if )?(?P<when>[^(].*)|{_BRACKETED})?",
    re.IGNORECASE,
)
_AMOUNT_FIRST = re.compile(
    rf"{_BY} (?:to |on )?(?P<on>{QUOTED}|.+?)(?: (?:when|if) (?P<when>.+)|{_BRACKETED})?", re.IGNORECASE
)
_CONDITION = re.compile(
    rf"(?P<name>{QUOTED}|[^:]+?)"
    r"(?:(?: for | ?\()(?P<rounds>[0-9]{1,9}) rounds?\)?)? ?(?::(?P<effects>.*))?",
    re.IGNORECASE,
)
_COULD_BE_SYNTAX = re.compile(r'[,;:"]|[-+−–] ?[0-9]|^[(\-–—−]|^(?:when|if) |[0-9] rounds?\)?$', re.I)
_AMERICAN = {"defense": "defence"}


def effects_text(effects: Iterable[Mapping[str, Any]], between: str = "; ") -> str:
    return between.join(
        f"{_safe(each['on'])} {each['by']:+}" + (f" when {_safe(each['when'])}" if each["when"] else "")
        for each in effects
    )


def conditions_text(conditions: Iterable[Mapping[str, Any]]) -> str:
    return list_text(map(condition_text, conditions))


def condition_text(condition: Mapping[str, Any]) -> str:
    text, rounds = _safe(condition["name"]), condition["rounds"]
    if rounds:
        text += f" for {rounds} {'round' if rounds == 1 else 'rounds'}"
    return f"{text}: {effects_text(condition['effects'], ', ')}" if condition["effects"] else text


def read_effects(text: str) -> list[dict[str, Any]]:
    """A ValueError says what is wrong."""
    return [_effect(each) for each in _split(text, r";,\r\n")]


def read_conditions(text: str) -> list[dict[str, Any]]:
    """Commas can stand between conditions only if none has effects."""
    has_effects = ":" in re.sub(QUOTED, "", text)
    return [_condition(each) for each in _split(text, r";\r\n" if has_effects else r";,\r\n")]


def _effect(text: str) -> dict[str, Any]:
    found = _AMOUNT_FIRST.fullmatch(text) or _TRAIT_FIRST.fullmatch(text)
    if not found:
        raise ValueError(
            f"{quoted(text)} is not an effect. Give a trait and an amount with its sign, "
            'as in "attack -1" or "Stealth +2 when in the dark"'
        )
    on, when = member_name(found["on"]), found["when"] or found["bracketed"] or ""
    by = int(re.sub("[−–]", "-", found["by"]).replace(" ", ""))
    return {"on": _AMERICAN.get(found["on"].lower(), on), "by": by, "when": member_name(when)}


def _condition(text: str) -> dict[str, Any]:
    found = _CONDITION.fullmatch(text)
    if not found or _TRAIT_FIRST.fullmatch(re.sub(QUOTED, "x", found["name"])):
        raise ValueError(
            f"{quoted(text)} is not a condition. Give its name first and commas between its effects, "
            'as in "Poisoned for 3 rounds: attack -1, defence -1"'
        )
    rounds = int(found["rounds"]) if found["rounds"] else None
    return {
        "name": member_name(found["name"]),
        "effects": read_effects(found["effects"] or ""),
        "rounds": rounds,
    }


def _split(text: str, separators: str) -> list[str]:
    members = (" ".join(each.split()) for each in re.findall(rf"(?:{QUOTED}|[^{separators}])+", text))
    return list(filter(None, members))


def _safe(name: str) -> str:
    return in_quotes(name) if _COULD_BE_SYNTAX.search(name) or name.lower() in _AMERICAN else name
