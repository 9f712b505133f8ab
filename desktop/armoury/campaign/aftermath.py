"""Carrying the results of a fight back to the sheets."""

from collections.abc import Iterable

from armoury.campaign.editing import save
from armoury.core.campaign import Campaign
from armoury.core.change import Change
from armoury.core.fight import Fighter


def carry_injuries(campaign: Campaign, fighters: Iterable[Fighter]) -> Change:
    """Copies leave their sheet alone, and so does anyone whose sheet has since been deleted."""
    sheets = [
        fighter.written_on(sheet)
        for fighter in fighters
        if not fighter.is_copy and (sheet := campaign.characters.get(fighter.profile.character.id))
    ]
    return save(campaign, "Record injuries from the fight", *sheets)
