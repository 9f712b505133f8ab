"""Orkworld's answers to the questions that every game is asked."""

from __future__ import annotations

from dataclasses import replace
from functools import cached_property
from typing import TYPE_CHECKING, Any, cast

from armoury.core.campaign import Campaign
from armoury.core.items import Item, unowned
from armoury.core.matchup import ArmourColumn, ArmourResult, Threat
from armoury.core.records import Gear
from armoury.core.system import RuleSystem, Spreadsheet
from armoury.systems.orkworld import chart
from armoury.systems.orkworld.fighter import Fighter
from armoury.systems.orkworld.matchup import Matchup
from armoury.systems.orkworld.options import ChartOptions, HouseRules, QuickTarget, Situation
from armoury.systems.orkworld.prices import OrkworldPrices
from armoury.systems.orkworld.profile import DODGE, Profile
from armoury.systems.orkworld.records import ATTRIBUTES, Ability, Armour, Character, Skill, Weapon

if TYPE_CHECKING:
    from armoury.core.card_set import CardSet
    from armoury.core.catalogue import Catalogue
    from armoury.core.combat.rules import CombatRules
    from armoury.core.sheet import CharacterSheet
    from armoury.core.variation import Variation


class Orkworld(RuleSystem[Character, Profile]):
    id = "orkworld"
    title = "Orkworld"
    character_type = Character
    attributes = ATTRIBUTES
    entry_types = (Skill, Gear, Ability, Weapon, Armour)
    threat = Threat("to wound", "Chance that one attack gives a Wound or worse")
    prices = OrkworldPrices()

    house_rules = HouseRules
    situation = Situation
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

    def profile(self, campaign: Campaign, character: Character) -> Profile:
        return Profile.of(campaign, character)

    def quick_profile(self, campaign: Campaign, target: QuickTarget) -> Profile:
        character = Character(
            id="quick-target", name="Quick target", size=target.size, skills={DODGE: target.defence}
        )
        profile, armour = Profile.of(campaign, character), chart.ARMOUR_OF_CLASS[target.armour]
        # Its one figure is its whole defence, so its bare hands must do no better.
        fist = unowned(profile.bare_hands.stats.model_copy(update={"skill": DODGE}))
        return replace(profile, armour=armour, skill_list={}, bare_hands=fist)

    def first_blows(self, attacker: Profile, defender: Profile, situation: Situation) -> list[Matchup]:
        first, second = Fighter.fresh(attacker), Fighter.fresh(defender)
        return [Matchup.of(first, weapon, second, situation) for weapon in attacker.weapons]

    def armour_columns(self, campaign: Campaign) -> list[ArmourColumn]:
        return chart.columns(campaign)

    def against_armour(
        self, campaign: Campaign, weapon: Item[Weapon], options: ChartOptions, wielder: Profile | None
    ) -> list[ArmourResult]:
        return chart.row(weapon.stats, options, cast(HouseRules, campaign.house_rules), wielder)


SYSTEM = Orkworld()
