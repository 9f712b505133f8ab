"""Stat blocks as a document for the merge. A game reads them with its `stat_block_reader`."""

import re
from pathlib import Path

from armoury.core.campaign import Campaign
from armoury.core.errors import InputError
from armoury.core.records import Character
from armoury.core.stat_text.dice import has_attribute_dice
from armoury.core.stat_text.lines import line_count
from armoury.exchange.json_document import ImportDocument, Origin, RowKey
from armoury.exchange.limits import MOST_STAT_BLOCK_LINES, LimitError, check_values
from armoury.exchange.text_file import Decoded

_OUR_FIGURES = re.compile(r"^(?!.*\bPace\b)(?:[\w *]{2,20}:\** [^\s·]+ · ){2}[\w *]{2,20}:", re.MULTILINE)
"""In every game, Armoury's own blocks start with a line of figures with dots between."""


def has_stat_blocks(campaign: Campaign, text: str) -> bool:
    """Those with dice are known in any game, so that one which cannot take them can say so."""
    reader = campaign.system.stat_block_reader
    return bool(reader and reader.recognises(campaign, text)) or has_attribute_dice(text)


def refuse_our_own(text: str) -> None:
    is_copied_cells = "\t" in text.lstrip("\r\n").partition("\n")[0]
    if " · " in text and not is_copied_cells and _OUR_FIGURES.search(text):
        raise InputError(
            "these are Armoury's own stat blocks, which leave out too much to be read back. "
            "Export the characters as JSON, and import that."
        )


def read_stat_blocks(campaign: Campaign, path: Path, source: Decoded) -> ImportDocument:
    reader = campaign.system.stat_block_reader
    if not (reader and reader.recognises(campaign, source.text)):
        raise InputError(f"it holds stat blocks, which a campaign of {campaign.system.title} cannot take.")
    if line_count(source.text) > MOST_STAT_BLOCK_LINES:
        raise LimitError(
            f"it has more than the limit of {MOST_STAT_BLOCK_LINES:,} lines of stat blocks. "
            "Split it into smaller files."
        )
    content, blocks = reader.read(campaign, source.text)
    if not blocks:
        raise InputError('no stat block was found. Each needs a name, and a line that starts "Attributes:".')
    check_values(content)
    remarks = {(Character.kind, number): block.remarks for number, block in enumerate(blocks, 1)}
    faults: dict[RowKey | None, list[str]] = {
        (Character.kind, number): [f"Line {block.line}: this stat block has no name on a line above it."]
        for number, block in enumerate(blocks, 1)
        if not block.name
    }

    def locate(key: RowKey, problem: str) -> str:
        return f"Line {blocks[key[1] - 1].line}: {problem}" if key[0] == Character.kind else problem

    return ImportDocument(
        path, campaign.system, content, source.remarks, faults, locate, remarks, Origin.STAT_BLOCKS
    )
