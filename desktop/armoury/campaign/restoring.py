"""Going back to a backup, as an edit that can itself be undone."""

from armoury.core.campaign import Campaign
from armoury.core.change import Change
from armoury.core.errors import InputError
from armoury.core.records import FightStep


def restore(campaign: Campaign, backup: Campaign) -> Change:
    """The fight in progress stays as it is."""
    if backup.system is not campaign.system:
        raise InputError(f"That backup is of a campaign for {backup.system.title}. Use File > Open for it.")
    return apart_from_the_fight(Change.between("Restore from backup", campaign, backup))[0]


def apart_from_the_fight(change: Change) -> tuple[Change, Change]:
    """What belongs on the undo stack, and the fight's steps, which have a history of their own."""
    steps = tuple(edit for edit in change.edits if edit.kind == FightStep.kind)
    rest = tuple(edit for edit in change.edits if edit.kind != FightStep.kind)
    return Change(change.label, rest), Change(change.label, steps)
