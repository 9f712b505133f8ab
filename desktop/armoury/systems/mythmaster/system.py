"""Mythmaster's answers to the questions that every game is asked."""

from __future__ import annotations

from dataclasses import replace
from functools import cached_property
from typing import TYPE_CHECKING, Any, cast

from armoury.core.campaign import Campaign
from armoury.core.items import Item, unowned
from armoury.core.matchup import ArmourResult, Threat
from armoury.core.system import RuleSystem, Spreadsheet
from armoury.systems.mythmaster import chart
from armoury.systems.mythmaster.character import ATTRIBUTES, Character
from armoury.systems.mythmaster.entries import Ability, Armour, Artillery, Gear, Role, Skill, Species, Weapon
from armoury.systems.mythmaster.fighter import Fighter
from armoury.systems.mythmaster.matchup import Matchup
from armoury.systems.mythmaster.options import ChartOptions, HouseRules, QuickTarget, Situation
from armoury.systems.mythmaster.prices import MythmasterPrices
from armoury.systems.mythmaster.profile import Profile

if TYPE_CHECKING:
    from armoury.core.card_set import CardSet
    from armoury.core.catalogue import Catalogue
    from armoury.core.combat.rules import CombatRules
    from armoury.core.sheet import CharacterSheet
    from armoury.core.variation import Variation


class Mythmaster(RuleSystem[Character, Profile]):
    id = "mythmaster"
    title = "Mythmaster"
    character_type = Character
    profile_type = Profile
    attributes = ATTRIBUTES
    entry_types = (Skill, Gear, Ability, Species, Weapon, Armour, Artillery)
    piece_type = Artillery
    threat = Threat(
        "of Health", "Share of the target's Health that one attack takes, on average", hottest=0.5
    )
    prices = MythmasterPrices()

    house_rules = HouseRules
    situation = Situation
    quick_target = QuickTarget
    chart_options = ChartOptions

    @cached_property
    def sheet(self) -> CharacterSheet[Profile]:
        from armoury.systems.mythmaster.sheet import SHEET

        return SHEET

    @cached_property
    def catalogue(self) -> Catalogue:
        from armoury.systems.mythmaster.catalogue import CATALOGUE

        return CATALOGUE

    @cached_property
    def combat(self) -> CombatRules[Any]:
        from armoury.systems.mythmaster.combat.rules import Combat

        return Combat()

    @cached_property
    def cards(self) -> CardSet[Profile]:
        from armoury.systems.mythmaster.cards import CARDS

        return CARDS

    @cached_property
    def variation(self) -> Variation:
        from armoury.systems.mythmaster.variation import Variation

        return Variation()

    @cached_property
    def spreadsheet(self) -> Spreadsheet:
        from armoury.systems.mythmaster.spreadsheet import SPREADSHEET

        return SPREADSHEET

    def quick_profile(self, campaign: Campaign, target: QuickTarget) -> Profile:
        character = Character(
            id="quick-target",
            name="Quick target",
            skills={Role.UNARMOURED.label: target.defence},
            protection=target.protection,
            health=target.health,
        )
        # Its one figure is its whole defence, so its bare hands do not block.
        no_block = unowned(Weapon(name="Unarmed", uses=()))
        return replace(Profile.of(campaign, character), skill_list={}, bare_hands=no_block)

    def first_blows(self, attacker: Profile, defender: Profile, situation: Situation) -> list[Matchup]:
        first, second = Fighter.fresh(attacker), Fighter.fresh(defender)
        return [Matchup.of(first, strike, second, situation) for strike in attacker.strikes]

    def armour_title(self, level: int) -> str:
        return f"Protect {level}"

    def against_armour(
        self, campaign: Campaign, weapon: Item[Weapon], options: ChartOptions, wielder: Profile | None
    ) -> list[ArmourResult]:
        return chart.row(campaign, weapon, options, wielder, cast(HouseRules, campaign.house_rules))


SYSTEM = Mythmaster()
