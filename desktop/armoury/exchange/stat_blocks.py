"""Stat blocks as a document for the merge. A game reads them with its `stat_block_reader`."""

import re
from pathlib import Path

from armoury.core.campaign import Campaign
from armoury.core.errors import InputError
from armoury.core.records import Character
from armoury.core.wording import listed
from armoury.exchange.json_document import ImportDocument, RowKey
from armoury.exchange.limits import check_rows, check_values
from armoury.exchange.text_file import Decoded

_ATTRIBUTE_DICE = re.compile(r"\battributes\b\W{1,20}[a-z]{3,12}\W{1,6}1?d[0-9]", re.IGNORECASE)
_LINES_TO_A_ROW = 2


def has_stat_blocks(text: str) -> bool:
    return bool(_ATTRIBUTE_DICE.search(text.replace("_", "*")))


def read_stat_blocks(campaign: Campaign, path: Path, source: Decoded) -> ImportDocument:
    reader = campaign.system.stat_block_reader
    if not reader:
        raise InputError(f"it holds stat blocks, which a campaign of {campaign.system.title} cannot take.")
    check_rows(source.text.count("\n") // _LINES_TO_A_ROW)
    content, blocks = reader(campaign, source.text)
    if not blocks:
        raise InputError('no stat block was found. Each needs a name, and a line that starts "Attributes:".')
    check_values(content)
    remarks = [
        f"{block.name}: not understood, so kept in the notes: {listed(block.unread, most=8)}."
        for block in blocks
        if block.name and block.unread
    ]
    faults: dict[RowKey | None, list[str]] = {
        (Character.kind, number): [f"Line {block.line}: this stat block has no name on a line above it."]
        for number, block in enumerate(blocks, 1)
        if not block.name
    }

    def locate(key: RowKey, problem: str) -> str:
        return f"Line {blocks[key[1] - 1].line}: {problem}" if key[0] == Character.kind else problem

    return ImportDocument(path, campaign.system, content, (*source.remarks, *remarks), faults, locate)
