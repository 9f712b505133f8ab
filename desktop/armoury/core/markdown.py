"""Users' text inside Markdown."""

import re

_MARKUP = re.compile(r"[\\`*_\[\]<>|~#]|&(?=\w+;)|^[-+=]")
_LIST_NUMBER = re.compile(r"^(\d+)([.)])")


def escaped(text: str) -> str:
    """Markdown that reads as the text was typed, line breaks included."""
    lines = (_MARKUP.sub(r"\\\g<0>", line.strip()) for line in text.strip().splitlines())
    return "  \n".join(_LIST_NUMBER.sub(r"\1\\\2", line) for line in lines)
