"""Writing users' text into Markdown, and reading the text and tables out of it."""

import re
from collections.abc import Iterator
from functools import cache, lru_cache
from typing import TYPE_CHECKING, NamedTuple

from armoury.core.errors import InputError

if TYPE_CHECKING:
    from markdown_it import MarkdownIt

MOST_TABLE_CELLS = 500_000

_MARKUP = re.compile(r"[\\`*_\[\]<>|~#]|&(?=\w+;)|^[-+=]")
_LIST_NUMBER = re.compile(r"^(\d+)([.)])")
_INLINE_MARKUP = re.compile(r"[\\`*_\[<&]")
_WIKI_LINK = re.compile(r"\[\[(?:[^\[\]|]{1,200}\|)?([^\[\]|]{1,200})\]\]")
_LINE_BREAK = re.compile(r"<br\b", re.IGNORECASE)
_STYLE_TAG = re.compile(r"<!--|</?(?:[abipu]|em|strong|span|div|font|small|su[bp]|[ou]l|li|h\d)\b", re.I)


class Span(NamedTuple):
    text: str
    is_bold: bool


class MarkdownTable(NamedTuple):
    heading: str
    """The nearest one above the table, if there is one."""
    rows: dict[int, list[str]]
    """The plain text of the cells, by line number from 1. The first row is the table's own headings."""


def escaped(text: str) -> str:
    """Markdown that reads as the text was typed, line breaks included."""
    lines = (_MARKUP.sub(r"\\\g<0>", line.strip()) for line in text.strip().splitlines())
    return "  \n".join(_LIST_NUMBER.sub(r"\1\\\2", line) for line in lines)


def spans(markdown: str) -> Iterator[Span]:
    """One line or cell as a reader sees it: without the marks of emphasis, links, pictures and code."""
    if not _INLINE_MARKUP.search(markdown):
        yield Span(markdown, False)
        return
    (line,) = _parser().parseInline(_WIKI_LINK.sub(r"\1", markdown))
    bold = 0
    for token in line.children or ():
        if token.tag == "strong":
            bold += token.nesting
        elif token.type == "html_inline" and _LINE_BREAK.match(token.content):
            yield Span("\n", False)
        elif token.type != "image" and not (token.type == "html_inline" and _STYLE_TAG.match(token.content)):
            yield from [Span(token.content, bold > 0)] if token.content else []


@lru_cache(maxsize=4096)
def plain_text(markdown: str) -> str:
    return "".join(each.text for each in spans(markdown))


def tables_in(markdown: str) -> list[MarkdownTable]:
    """Markdown ends a table at a blank line, and drops a row's extra cells. Here neither loses anything."""
    if "|" not in markdown:
        return []
    if markdown.count("|") > MOST_TABLE_CELLS:
        raise InputError(
            f"its Markdown tables have more than the limit of {MOST_TABLE_CELLS:,} cells. "
            "Split it into smaller files, or save the table as CSV."
        )
    lines = re.split(r"\r\n?|\n", markdown)
    tables: list[MarkdownTable] = []
    heading, is_under_a_table = "", False
    tokens = _block_parser().parse(markdown)
    for place, token in enumerate(tokens):
        numbers = range(token.map[0] + 1, token.map[1] + 1) if token.map else range(0)
        if token.type == "heading_open":
            heading, is_under_a_table = plain_text(tokens[place + 1].content), False
        elif token.type == "table_open":
            tables.append(MarkdownTable(heading, {}))
            is_under_a_table = True
        elif token.type == "tr_open":
            tables[-1].rows[numbers[0]] = _cells(lines[numbers[0] - 1])
        elif token.type == "paragraph_open" and is_under_a_table:
            strays = (number for number in numbers if lines[number - 1].lstrip("> \t").startswith("|"))
            tables[-1].rows.update((number, _cells(lines[number - 1])) for number in strays)
    return tables


def _cells(line: str) -> list[str]:
    from markdown_it.rules_block.table import escapedSplit

    cells = escapedSplit(line.lstrip("> \t").strip().removeprefix("|"))
    return [plain_text(each.strip()) for each in (cells if cells[-1] else cells[:-1])]


@cache
def _parser() -> "MarkdownIt":
    from markdown_it import MarkdownIt

    return MarkdownIt()


@cache
def _block_parser() -> "MarkdownIt":
    """Indentation does not make code of a table, and a rule under a row does not make a heading of it."""
    from markdown_it import MarkdownIt

    return MarkdownIt().enable("table").disable(["inline", "code", "fence", "lheading", "html_block"])
