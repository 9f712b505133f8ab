"""A journal entry's date, as people and spreadsheets write it."""

import re
from collections.abc import Iterable
from contextlib import suppress
from datetime import date, datetime

from armoury.core.values import refusal
from armoury.core.wording import quoted

_DAY_OR_MONTH_FIRST = "%d/%m/%Y", "%m/%d/%Y"
_CLEAR_FORMS = (
    "%Y-%m-%d",
    "%Y/%m/%d",
    "%d.%m.%Y",
    "%d-%b-%Y",
    "%d %b %Y",
    "%d %B %Y",
    "%b %d, %Y",
    "%B %d, %Y",
)
_SLASHED = re.compile(r"\s*([0-9]{1,2})/([0-9]{1,2})/")
_TIME = re.compile(r"[ T][0-9]{1,2}:[0-9:]+Z?$")


def slashed_forms(column: Iterable[str]) -> tuple[str, ...]:
    """How 3/4/2026 could be meant, going by the other dates in its column."""
    numbers = [found.groups() for found in map(_SLASHED.match, column) if found]
    shown = tuple(
        form
        for place, form in enumerate(_DAY_OR_MONTH_FIRST)
        if any(int(each[place]) > 12 for each in numbers)
    )
    return shown or _DAY_OR_MONTH_FIRST


def read_date(text: str, slashed: tuple[str, ...]) -> str:
    """As campaign JSON has it. A ValueError says what is wrong."""
    with suppress(ValueError):
        return date.fromisoformat(text).isoformat()
    dates = set()
    for form in slashed if _SLASHED.match(text) else _CLEAR_FORMS:
        with suppress(ValueError):
            dates.add(datetime.strptime(_TIME.sub("", text), form).date().isoformat())
    if len(dates) > 1:
        first, second = sorted(dates)
        raise ValueError(f"{quoted(text)} could be {first} or {second}. Write it in that form")
    if not dates:
        raise refusal('a date such as "2026-03-31"', text)
    return dates.pop()
