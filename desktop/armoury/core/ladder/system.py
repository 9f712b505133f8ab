"""The answers that every game on the ladder gives alike."""

from dataclasses import replace
from functools import cached_property
from typing import Any, TypeVar

from armoury.core.campaign import Campaign
from armoury.core.items import unowned
from armoury.core.ladder import Level
from armoury.core.ladder.prices import LadderPrices
from armoury.core.ladder.profile import LadderProfile
from armoury.core.ladder.records import DODGE, Situation
from armoury.core.ladder.variation import LadderVariation
from armoury.core.records import Armour
from armoury.core.system import C, RuleSystem, StatBlockReader

P = TypeVar("P", bound=LadderProfile[Any])


class LadderSystem(RuleSystem[C, P]):
    prices = LadderPrices[P]()
    situation = Situation
    variation = LadderVariation()

    @cached_property
    def stat_block_reader(self) -> StatBlockReader:
        from armoury.core.ladder.stat_blocks import READER

        return READER

    def target_with(self, campaign: Campaign, defence: Level, armour: Armour | None, **fields: Any) -> P:
        """A `quick_profile`. Its one figure is its whole defence, so its bare hands must do no better."""
        profile = self.quick_sheet(campaign, skills={DODGE: defence}, **fields)
        fist = unowned(profile.bare_hands.stats.model_copy(update={"skill": DODGE}))
        return replace(profile, armour=armour, dodge_skills={DODGE}, bare_hands=fist)
