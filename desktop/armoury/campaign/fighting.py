"""The fight in progress, kept in the campaign as one record for each step.

Undo marks a step undone and redo unmarks it, so redo never rolls again.
"""

from collections.abc import Collection, Iterable
from typing import Any

from armoury.core.campaign import Campaign
from armoury.core.change import Change
from armoury.core.combat.log import log_of
from armoury.core.combat.referee import Entrant
from armoury.core.combat.saving import restored, saved
from armoury.core.combat.scene import Scene
from armoury.core.combat.state import Fight
from armoury.core.errors import InputError
from armoury.core.records import FightStep, LogLine
from armoury.core.values import LONGEST_NAME
from armoury.storage.migrations import upgraded_fight


def steps(campaign: Campaign, *, undone: bool = False) -> list[FightStep]:
    return [step for step in campaign.of(FightStep).values() if step.undone == undone]


def current(campaign: Campaign) -> Fight[Any] | None:
    done = steps(campaign)
    return fight_after(campaign, done[-1]) if done else None


def fight_after(campaign: Campaign, step: FightStep) -> Fight[Any]:
    return restored(campaign, upgraded_fight(campaign.system.id, step.state))


def takes_part(campaign: Campaign, character_id: str) -> bool:
    try:
        fight = current(campaign)
    except InputError:
        return False
    return fight is not None and any(each.profile.character.id == character_id for each in fight.fighters)


def record(campaign: Campaign, label: str, scene: Scene[Any]) -> Change:
    step = FightStep(
        name=label[:LONGEST_NAME], log=log_of(scene.fight, scene.events), state=saved(scene.fight)
    )
    return Change.between(
        label, campaign, campaign.without(steps(campaign, undone=True)).with_records([step])
    )


def step_back(campaign: Campaign) -> Change:
    """Undo the last step, unless it is the one that started the fight."""
    return _set_undone(campaign, steps(campaign)[1:][-1:], undone=True)


def step_forward(campaign: Campaign) -> Change:
    return _set_undone(campaign, steps(campaign, undone=True)[:1], undone=False)


def end(campaign: Campaign) -> Change:
    return Change.between("End the fight", campaign, campaign.without(campaign.of(FightStep).values()))


def entrants(
    campaign: Campaign, sides: Iterable[tuple[str, int]], on_foot: Collection[str] = ()
) -> list[Entrant]:
    """From character ids with their sides. A living mount comes with its rider, and only so."""
    chosen = [(campaign.characters[id_], side) for id_, side in sides]
    mounts = {
        each.id: each.mount
        for each, _ in chosen
        if each.mount and each.id not in on_foot and not campaign.characters[each.mount].is_dead
    }
    ridden = {(mounts[each.id], side) for each, side in chosen if each.id in mounts}
    return [
        Entrant(
            campaign.profile(each.id), side, campaign.profile(mounts[each.id]) if each.id in mounts else None
        )
        for each, side in chosen
        if (each.id, side) not in ridden
    ]


def whole_log(campaign: Campaign) -> list[LogLine]:
    return [line for step in steps(campaign) for line in step.log]


def _set_undone(campaign: Campaign, chosen: list[FightStep], *, undone: bool) -> Change:
    marked = [step.model_copy(update={"undone": undone}) for step in chosen]
    return Change.between("Fight", campaign, campaign.with_records(marked))
