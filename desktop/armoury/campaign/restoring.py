"""Going back to a backup, as an edit that can itself be undone."""

from collections.abc import Sequence

from armoury.core.campaign import Campaign
from armoury.core.change import Change
from armoury.core.errors import InputError
from armoury.core.records import FightStep


def restore(campaign: Campaign, backup: Campaign) -> Change:
    """Everything but the fight, which `replace_fight` brings back."""
    if backup.system is not campaign.system:
        raise InputError(f"That backup is of a campaign for {backup.system.title}. Use File > Open for it.")
    return apart_from_the_fight(Change.between("Restore from backup", campaign, backup))[0]


def fight_of(campaign: Campaign) -> list[FightStep]:
    """Every step of the fight in progress, undone or not."""
    return list(campaign.of(FightStep).values())


def replace_fight(campaign: Campaign, steps: Sequence[FightStep]) -> Change:
    return Change.between("Fight", campaign, campaign.without(fight_of(campaign)).with_records(steps))


def apart_from_the_fight(change: Change) -> tuple[Change, Change]:
    """What belongs on the undo stack, and the fight's steps, which have a history of their own."""
    steps = tuple(edit for edit in change.edits if edit.kind == FightStep.kind)
    rest = tuple(edit for edit in change.edits if edit.kind != FightStep.kind)
    return Change(change.label, rest), Change(change.label, steps)
