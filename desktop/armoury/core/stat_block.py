"""A character in a few lines of text, for pasting elsewhere."""

from collections.abc import Callable, Iterator

from armoury.core.campaign import Campaign
from armoury.core.card import Card, Paragraph, Tiles
from armoury.core.markdown import escaped
from armoury.core.printed_sheet import PrintedSheet, shown
from armoury.core.records import Character
from armoury.core.wording import dotted


def stat_block_text(campaign: Campaign, character: Character) -> str:
    card = _stat_block(campaign, character)
    lines = _lines(card, lambda label, text: f"{label}: {text}" if label else text)
    return "\n".join([card.title, card.subtitle, *lines]) + "\n"


def stat_block_markdown(campaign: Campaign, character: Character) -> str:
    card = _stat_block(campaign, character)
    lines = _lines(
        card, lambda label, text: f"**{escaped(label)}:** {escaped(text)}" if label else escaped(text)
    )
    return "\n\n".join([f"### {escaped(card.title)}", f"*{escaped(card.subtitle)}*", *lines]) + "\n"


def _stat_block(campaign: Campaign, character: Character) -> Card:
    """Unhurt, and without GM-only notes."""
    return PrintedSheet(campaign, shown(campaign, character, injured=False)).stat_block()


def _lines(card: Card, labelled: Callable[[str, str], str]) -> Iterator[str]:
    for block in (*card.blocks, *card.notes):
        if isinstance(block, Tiles):
            yield dotted(*(labelled(*pair) for pair in block.pairs))
        elif isinstance(block, Paragraph):
            yield labelled(block.lead, block.text)
