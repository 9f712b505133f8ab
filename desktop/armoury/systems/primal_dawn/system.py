"""Primal Dawn's answers to the questions that every game is asked."""

from __future__ import annotations

from dataclasses import replace
from functools import cached_property
from typing import TYPE_CHECKING, Any

from armoury.core.campaign import Campaign
from armoury.core.items import Item, unowned
from armoury.core.matchup import ArmourResult, Threat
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

if TYPE_CHECKING:
    from armoury.core.card_set import CardSet
    from armoury.core.catalogue import Catalogue
    from armoury.core.combat.rules import CombatRules
    from armoury.core.sheet import CharacterSheet
    from armoury.core.variation import Variation


class PrimalDawn(RuleSystem[Character, Profile]):
    id = "primal-dawn"
    title = "Primal Dawn"
    character_type = Character
    profile_type = Profile
    attributes = ATTRIBUTES
    entry_types = (Skill, Gear, Ability, Weapon, Armour, Modifier)
    threat = Threat("to wound", "Chance that one attack wounds")
    prices = PrimalDawnPrices()

    house_rules = HouseRules
    situation = Situation
    quick_target = QuickTarget
    chart_options = ChartOptions

    @cached_property
    def sheet(self) -> CharacterSheet[Profile]:
        from armoury.systems.primal_dawn.sheet import SHEET

        return SHEET

    @cached_property
    def catalogue(self) -> Catalogue:
        from armoury.systems.primal_dawn.catalogue import CATALOGUE

        return CATALOGUE

    @cached_property
    def combat(self) -> CombatRules[Any]:
        from armoury.systems.primal_dawn.combat.rules import Combat

        return Combat()

    @cached_property
    def cards(self) -> CardSet[Profile]:
        from armoury.systems.primal_dawn.cards import CARDS

        return CARDS

    @cached_property
    def variation(self) -> Variation:
        from armoury.systems.primal_dawn.variation import Variation

        return Variation()

    @cached_property
    def spreadsheet(self) -> Spreadsheet:
        from armoury.systems.primal_dawn.spreadsheet import SPREADSHEET

        return SPREADSHEET

    @cached_property
    def stat_block_reader(self) -> StatBlockReader:
        from armoury.systems.primal_dawn.stat_block_reader import READER

        return READER

    def quick_profile(self, campaign: Campaign, target: QuickTarget) -> Profile:
        character = Character(
            id="quick-target",
            name="Quick target",
            dodge=target.parry,
            parry=target.parry,
            toughness=target.toughness,
        )
        weapons = [unowned(Weapon.read({**Weapon.blank, "name": "Weapon"}, "Weapon"))] if target.armed else []
        return replace(Profile.of(campaign, character), weapons=weapons, skill_list={})

    def first_blows(self, attacker: Profile, defender: Profile, situation: Situation) -> list[Matchup]:
        first, second = Fighter.fresh(attacker), Fighter.fresh(defender)
        second.shaken = situation.shaken
        return [Matchup.of(first, weapon, second, situation) for weapon in attacker.wielded]

    def against_armour(
        self, campaign: Campaign, weapon: Item[Weapon], options: ChartOptions, wielder: Profile | None
    ) -> list[ArmourResult]:
        return chart.row(campaign, weapon, options, wielder)


SYSTEM = PrimalDawn()
