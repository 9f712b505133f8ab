"""Telling a stat block whose attributes are dice."""

import re

_ATTRIBUTE_DICE = re.compile(
    r"\battributes\b\W{1,20}[a-z]{3,12}\W{1,6}1?d[0-9]|^\W{0,9}agility\W{1,6}d[0-9]+\W{1,9}smarts\W{1,6}d[0-9]",
    re.IGNORECASE | re.MULTILINE,
)


def has_attribute_dice(text: str) -> bool:
    return bool(_ATTRIBUTE_DICE.search(text.replace("_", "*").replace("\r", "\n")))
