"""Orkworld's answers to the questions that every game is asked."""

from __future__ import annotations

from functools import cached_property
from typing import TYPE_CHECKING, Any, cast

from armoury.core.campaign import Campaign
from armoury.core.items import Item
from armoury.core.ladder.records import Ability
from armoury.core.ladder.system import LadderSystem
from armoury.core.matchup import ArmourColumn, ArmourResult, Threat
from armoury.core.records import Gear
from armoury.core.system import Spreadsheet
from armoury.systems.orkworld import chart
from armoury.systems.orkworld.fighter import Fighter
from armoury.systems.orkworld.matchup import Matchup
from armoury.systems.orkworld.options import ChartOptions, HouseRules, QuickTarget
from armoury.systems.orkworld.prices import OrkworldPrices
from armoury.systems.orkworld.profile import Profile
from armoury.systems.orkworld.records import ATTRIBUTES, Armour, Character, Skill, Weapon

if TYPE_CHECKING:
    from armoury.core.card_set import CardSet
    from armoury.core.catalogue import Catalogue
    from armoury.core.combat.rules import CombatRules
    from armoury.core.sheet import CharacterSheet
    from armoury.core.variation import Variation


class Orkworld(LadderSystem[Character, Profile]):
    id = "orkworld"
    title = "Orkworld"
    character_type = Character
    profile_type = Profile
    fighter_type = Fighter
    first_blow = Matchup.of
    attributes = ATTRIBUTES
    entry_types = (Skill, Gear, Ability, Weapon, Armour)
    threat = Threat("to wound", "Chance that one attack gives a Wound or worse")
    prices = OrkworldPrices()

    house_rules = HouseRules
    quick_target = QuickTarget
    chart_options = ChartOptions

    @cached_property
    def sheet(self) -> CharacterSheet[Profile]:
        from armoury.systems.orkworld.sheet import SHEET

        return SHEET

    @cached_property
    def catalogue(self) -> Catalogue:
        from armoury.systems.orkworld.catalogue import CATALOGUE

        return CATALOGUE

    @cached_property
    def combat(self) -> CombatRules[Any]:
        from armoury.systems.orkworld.combat.rules import Combat

        return Combat()

    @cached_property
    def cards(self) -> CardSet[Profile]:
        from armoury.systems.orkworld.cards import CARDS

        return CARDS

    @cached_property
    def variation(self) -> Variation:
        from armoury.systems.orkworld.variation import Variation

        return Variation()

    @cached_property
    def spreadsheet(self) -> Spreadsheet:
        from armoury.systems.orkworld.spreadsheet import SPREADSHEET

        return SPREADSHEET

    def quick_profile(self, campaign: Campaign, target: QuickTarget) -> Profile:
        return self.target_with(
            campaign, target.defence, chart.ARMOUR_OF_CLASS[target.armour], size=target.size
        )

    def armour_columns(self, campaign: Campaign) -> list[ArmourColumn]:
        return chart.columns(campaign)

    def against_armour(
        self, campaign: Campaign, weapon: Item[Weapon], options: ChartOptions, wielder: Profile | None
    ) -> list[ArmourResult]:
        return chart.row(weapon.stats, options, cast(HouseRules, campaign.house_rules), wielder)


SYSTEM = Orkworld()
