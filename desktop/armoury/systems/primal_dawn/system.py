"""Primal Dawn's answers to the questions that every game is asked."""

from __future__ import annotations

from dataclasses import replace
from functools import cached_property
from typing import TYPE_CHECKING, Any, cast

from armoury.core.campaign import Campaign
from armoury.core.items import unowned
from armoury.core.matchup import Threat
from armoury.core.records import Gear
from armoury.core.system import RuleSystem, Spreadsheet, StatBlockReader
from armoury.systems.primal_dawn import chart
from armoury.systems.primal_dawn.fighter import Fighter
from armoury.systems.primal_dawn.matchup import Matchup
from armoury.systems.primal_dawn.options import ChartOptions, HouseRules, QuickTarget, Situation
from armoury.systems.primal_dawn.prices import PrimalDawnPrices
from armoury.systems.primal_dawn.profile import Profile
from armoury.systems.primal_dawn.records import (
    ATTRIBUTES,
    Ability,
    Armour,
    Character,
    Modifier,
    Skill,
    Weapon,
)
from armoury.systems.primal_dawn.sheet import CATALOGUE, SHEET
from armoury.systems.primal_dawn.variation import Variation

if TYPE_CHECKING:
    from armoury.core.card_set import CardSet
    from armoury.core.combat.rules import CombatRules


class PrimalDawn(RuleSystem[Character, Profile]):
    id = "primal-dawn"
    character_type = Character
    profile_type = Profile
    fighter_type = Fighter
    matchup_type = Matchup
    attributes = ATTRIBUTES
    entry_types = (Skill, Gear, Ability, Weapon, Armour, Modifier)
    threat = Threat("to wound", "Chance that one attack wounds")
    prices = PrimalDawnPrices()

    house_rules = HouseRules
    situation = Situation
    quick_target = QuickTarget
    chart_options = ChartOptions
    variation = Variation()
    against_armour = staticmethod(chart.row)
    sheet = SHEET
    catalogue = CATALOGUE

    @cached_property
    def combat(self) -> CombatRules[Any]:
        from armoury.systems.primal_dawn.combat.rules import Combat

        return Combat()

    @cached_property
    def cards(self) -> CardSet[Profile]:
        from armoury.systems.primal_dawn.cards import CARDS

        return CARDS

    @cached_property
    def spreadsheet(self) -> Spreadsheet:
        from armoury.systems.primal_dawn.spreadsheet import SPREADSHEET

        return SPREADSHEET

    @cached_property
    def stat_block_reader(self) -> StatBlockReader:
        from armoury.systems.primal_dawn.stat_block_reader import READER

        return READER

    def quick_profile(self, campaign: Campaign, target: QuickTarget) -> Profile:
        profile = self.quick_sheet(
            campaign, dodge=target.parry, parry=target.parry, toughness=target.toughness
        )
        weapons = [unowned(Weapon.read({**Weapon.blank, "name": "Weapon"}, "Weapon"))] if target.armed else []
        return replace(profile, weapons=weapons)

    def target(self, profile: Profile, situation: Situation) -> Fighter:
        fighter = cast(Fighter, super().target(profile, situation))
        fighter.shaken = situation.shaken
        return fighter


SYSTEM = PrimalDawn()
