"""The answers that every game on the ladder gives alike."""

from collections.abc import Callable
from dataclasses import replace
from functools import cached_property
from typing import Any, TypeVar

from armoury.core.campaign import Campaign
from armoury.core.items import Item, unowned
from armoury.core.ladder import Level
from armoury.core.ladder.fighter import LadderFighter
from armoury.core.ladder.prices import LadderPrices
from armoury.core.ladder.profile import LadderProfile
from armoury.core.ladder.records import DODGE, Situation
from armoury.core.ladder.variation import LadderVariation
from armoury.core.matchup import Matchup
from armoury.core.records import Armour
from armoury.core.system import C, RuleSystem, StatBlockReader
from armoury.core.variation import Variation

P = TypeVar("P", bound=LadderProfile[Any])


class LadderSystem(RuleSystem[C, P]):
    prices = LadderPrices[P]()
    situation = Situation
    first_blow: Callable[[Any, Item[Any], Any, Situation], Matchup]
    """Given the attacking fighter, their weapon, and the defending fighter."""
    fighter_type: type[LadderFighter]

    @cached_property
    def variation(self) -> Variation:
        return LadderVariation()

    @cached_property
    def stat_block_reader(self) -> StatBlockReader:
        from armoury.core.ladder.stat_blocks import READER

        return READER

    def first_blows(self, attacker: P, defender: P, situation: Situation) -> list[Matchup]:
        first, second = self.fighter_type.fresh(attacker), self.fighter_type.fresh(defender)
        return [self.first_blow(first, weapon, second, situation) for weapon in attacker.weapons]

    def target_with(self, campaign: Campaign, defence: Level, armour: Armour | None, **fields: Any) -> P:
        """A `quick_profile`. Its one figure is its whole defence, so its bare hands must do no better."""
        character = self.character_type(
            id="quick-target", name="Quick target", skills={DODGE: defence}, **fields
        )
        profile = self.profile(campaign, character)
        fist = unowned(profile.bare_hands.stats.model_copy(update={"skill": DODGE}))
        return replace(profile, armour=armour, skill_list={}, bare_hands=fist)
