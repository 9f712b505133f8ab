"""The items in a Savage Worlds list of gear, before anything is known of what they do."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from armoury.core.stat_text.lists import bracketed, items, masked, split_at

_WITHOUT_A_COMMA = re.compile(r"(?<=[)\]]) (?:(?:and|or|&) |(?=[A-Z]|[\w '’-]{1,40}[(\[]))")
_COUNTED = re.compile(
    r"(?:and )?(?:an? )?(?:([0-9]{1,6})(?: ?[x×] | (?=[a-z ]+s\b)(?!feet|foot|yards|days|pounds)))?"
    r"(.+?)(?: [x×] ?([0-9]{1,6}))?",
    re.IGNORECASE,
)
_BARE_FIGURES = re.compile(
    r"([^(\[]+?)(?:(?::| [-–—])? (?=str ?\+ ?d[0-9]|[0-9]d[0-9])|: )(.+)", re.IGNORECASE
)
_QUALIFIER = re.compile(
    r"long|short|great|light|medium|heavy|small|large|huge|hand|battle|war|bastard|broad|composite|recurve|"
    r"compound|(?:one|two|[12])[- ]hand(?:ed)?|winter|summer|fine|common|formal|plain|iron|steel|bronze|"
    r"silver|wooden|stone|flint|hemp|silk|wool|fur|tower|kite|round|throwing|hunting|fishing|riding",
    re.IGNORECASE,
)
_DETAIL = re.compile(
    r"(?:range|damage|ap|rof|reach|parry|shots|min str):? ?(?:[-+]?[0-9]|d[0-9]|str\b)", re.I
)
_PARTICIPLE = re.compile(r"[a-z]*[aeiou][a-z]*[a-df-z](?:ing|ed)", re.IGNORECASE)


class WrittenItem(NamedTuple):
    name: str
    count_carried: int
    details: list[str]
    has_a_comma: bool = False
    """Whether two members of the list were taken for one name, as a catalogue writes `Axe, Felling`."""


def items_in(text: str) -> list[WrittenItem]:
    found: list[WrittenItem] = []
    for member in _members(text):
        if found and found[-1].details and _DETAIL.match(member):
            found[-1].details.append(member)  # The item has no brackets, or they were not closed.
            continue
        item = _item(member)
        if found and _qualifies(found[-1], item):
            noun = found.pop()
            count = max(noun.count_carried, item.count_carried)
            item = WrittenItem(f"{noun.name}, {item.name}", count, item.details, has_a_comma=True)
        found.append(item)
    return found


def _members(text: str) -> Iterator[str]:
    for member in items(text):
        yield from split_at(_WITHOUT_A_COMMA, member)


def _item(text: str) -> WrittenItem:
    if bare := _BARE_FIGURES.fullmatch(masked(text)):
        text = f"{bare[1]} ({text[bare.start(2) :]})"
    head, details, tail = bracketed(text)
    counted = _COUNTED.fullmatch(head)
    if not counted:
        return WrittenItem("", 1, [text])
    count = counted[1] or counted[3]
    if not count and (after := re.fullmatch(r"[x×] ?([0-9]{1,6})", tail)):
        count, tail = after[1], ""
    return WrittenItem(counted[2][0].upper() + counted[2][1:], int(count or 1), [*details, *items(tail)])


def _qualifies(noun: WrittenItem, word: WrittenItem) -> bool:
    """A participle counts only if it has figures, since "Rope, Bedding" is two things."""
    is_bare_noun = noun.name and not noun.details and len(noun.name.split()) <= 2
    is_a_qualifier = _QUALIFIER.fullmatch(word.name) or (word.details and _PARTICIPLE.fullmatch(word.name))
    return bool(is_bare_noun and is_a_qualifier)
