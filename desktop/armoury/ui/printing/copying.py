"""Putting stat blocks on the clipboard."""

from collections.abc import Sequence

from PySide6.QtWidgets import QApplication

from armoury.core.stat_block import stat_block_markdown, stat_block_text
from armoury.core.wording import listed
from armoury.ui.document import Document


def copy_stat_blocks(document: Document, character_ids: Sequence[str], *, markdown: bool) -> None:
    document.settle()
    campaign, written = document.campaign, stat_block_markdown if markdown else stat_block_text
    characters = [campaign.characters[each] for each in character_ids]
    if not characters:
        document.refused.emit("Select a character first: there is no stat block to copy.")
        return
    blocks = [written(campaign, each) for each in characters]
    QApplication.clipboard().setText("\n".join(blocks))
    document.told.emit(f"Copied the stat block of {listed(list(map(campaign.label, characters)), most=2)}")
