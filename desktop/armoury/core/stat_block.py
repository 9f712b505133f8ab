"""A character in a few lines, for the page or for pasting elsewhere."""

from collections.abc import Callable, Iterator

from armoury.core.campaign import Campaign
from armoury.core.card import Card, Paragraph, Tiles, dotted
from armoury.core.items import items
from armoury.core.markdown import escaped
from armoury.core.printed_sheet import PrintedSheet
from armoury.core.profile import Profile
from armoury.core.records import Armour, Character


def shown(campaign: Campaign, character: Character, *, injured: bool) -> Profile:
    """The figures to print. Paper outlasts an injury, so they are an unhurt character's unless asked."""
    profile: Profile = campaign.system.profile(campaign, character if injured else character.healed())
    return profile


def notes_of(character: Character, *, gm_notes: bool) -> list[Paragraph]:
    notes = (character.notes, ""), (character.gm_notes if gm_notes else "", "GM only")
    return [Paragraph(text, lead, is_note=True) for text, lead in notes if text.strip()]


def belongings(campaign: Campaign, character: Character) -> list[Paragraph]:
    spare = [f"{item.label} (not worn)" for item in items(campaign.of(Armour), character.spare_armour)]
    gear = [each.name if each.count == 1 else f"{each.name} ×{each.count}" for each in character.gear]
    mount = campaign.label(campaign.characters[character.mount]) if character.mount else ""
    lines = Paragraph(", ".join([*spare, *gear]), "Gear"), Paragraph(mount, "Mount")
    return [each for each in lines if each.text]


def stat_block(campaign: Campaign, profile: Profile, *, gm_notes: bool = False) -> Card:
    sheet, character = PrintedSheet(campaign, profile), profile.character
    attacks = list(campaign.system.cards.attack_lines(profile))
    return Card(
        profile.label,
        sheet.subtitle(),
        [*sheet.stat_block(attacks), *belongings(campaign, character)],
        portrait=character.portrait,
        notes=notes_of(character, gm_notes=gm_notes),
    )


def stat_block_text(
    campaign: Campaign, character: Character, *, gm_notes: bool = False, injured: bool = False
) -> str:
    card = stat_block(campaign, shown(campaign, character, injured=injured), gm_notes=gm_notes)
    lines = _lines(card, lambda label, text: f"{label}: {text}" if label else text)
    return "\n".join([card.title, card.subtitle, *lines]) + "\n"


def stat_block_markdown(
    campaign: Campaign, character: Character, *, gm_notes: bool = False, injured: bool = False
) -> str:
    card = stat_block(campaign, shown(campaign, character, injured=injured), gm_notes=gm_notes)
    lines = _lines(
        card, lambda label, text: f"**{escaped(label)}:** {escaped(text)}" if label else escaped(text)
    )
    return "\n\n".join([f"### {escaped(card.title)}", f"*{escaped(card.subtitle)}*", *lines]) + "\n"


def _lines(card: Card, labelled: Callable[[str, str], str]) -> Iterator[str]:
    for block in (*card.blocks, *card.notes):
        if isinstance(block, Tiles):
            yield dotted(*(labelled(*pair) for pair in block.pairs))
        elif isinstance(block, Paragraph):
            yield labelled(block.lead, block.text)
