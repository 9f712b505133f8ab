"""A journal entry's date, as people and spreadsheets write it."""

import re
from contextlib import suppress
from datetime import datetime

from armoury.core.values import refusal
from armoury.core.wording import quoted

_FORMS = (
    "%Y-%m-%d", "%Y/%m/%d", "%d.%m.%Y", "%d/%m/%Y", "%m/%d/%Y",
    "%d-%b-%Y", "%d %b %Y", "%d %B %Y", "%b %d, %Y", "%B %d, %Y",
)  # fmt: skip
_TIME = re.compile(r"[ T][0-9]{1,2}:[0-9:]+Z?$")


def read_date(text: str) -> str:
    """As campaign JSON has it. A ValueError says what is wrong."""
    dates = set()
    for form in _FORMS:
        with suppress(ValueError):
            dates.add(datetime.strptime(_TIME.sub("", text), form).date().isoformat())
    if len(dates) > 1:
        first, second = sorted(dates)
        raise ValueError(f"{quoted(text)} could be {first} or {second}. Write it in that form")
    if not dates:
        raise refusal('a date such as "2026-03-31"', text)
    return dates.pop()
