"""Orkworld's answers to the questions that every game is asked."""

from __future__ import annotations

from functools import cached_property
from typing import TYPE_CHECKING, Any

from armoury.core.campaign import Campaign
from armoury.core.ladder.records import Ability
from armoury.core.ladder.system import LadderSystem
from armoury.core.matchup import Threat
from armoury.core.records import Gear
from armoury.systems.orkworld import chart
from armoury.systems.orkworld.fighter import Fighter
from armoury.systems.orkworld.matchup import Matchup
from armoury.systems.orkworld.options import ChartOptions, HouseRules, QuickTarget
from armoury.systems.orkworld.prices import OrkworldPrices
from armoury.systems.orkworld.profile import Profile
from armoury.systems.orkworld.records import ATTRIBUTES, Armour, Character, Skill, Weapon
from armoury.systems.orkworld.sheet import CATALOGUE, SHEET
from armoury.systems.orkworld.spreadsheet import SPREADSHEET
from armoury.systems.orkworld.variation import Variation

if TYPE_CHECKING:
    from armoury.core.card_set import CardSet
    from armoury.core.combat.rules import CombatRules


class Orkworld(LadderSystem[Character, Profile]):
    id = "orkworld"
    character_type = Character
    profile_type = Profile
    fighter_type = Fighter
    matchup_type = Matchup
    attributes = ATTRIBUTES
    entry_types = (Skill, Gear, Ability, Weapon, Armour)
    threat = Threat("to wound", "Chance that one attack gives a Wound or worse")
    prices = OrkworldPrices()

    house_rules = HouseRules
    quick_target = QuickTarget
    chart_options = ChartOptions
    variation = Variation()
    armour_columns = staticmethod(chart.columns)
    against_armour = staticmethod(chart.row)
    sheet = SHEET
    catalogue = CATALOGUE
    spreadsheet = SPREADSHEET

    @cached_property
    def combat(self) -> CombatRules[Any]:
        from armoury.systems.orkworld.combat.rules import Combat

        return Combat()

    @cached_property
    def cards(self) -> CardSet[Profile]:
        from armoury.systems.orkworld.cards import CARDS

        return CARDS

    def quick_profile(self, campaign: Campaign, target: QuickTarget) -> Profile:
        armour = chart.ARMOUR_OF_CLASS[target.armour]
        return self.target_with(campaign, target.defence, armour, size=target.size)


SYSTEM = Orkworld()
