"""Mythmaster's answers to the questions that every game is asked."""

from __future__ import annotations

from dataclasses import replace
from functools import cached_property
from typing import TYPE_CHECKING, Any

from armoury.core.campaign import Campaign
from armoury.core.items import unowned
from armoury.core.matchup import Threat
from armoury.core.system import RuleSystem
from armoury.systems.mythmaster import chart
from armoury.systems.mythmaster.catalogue import CATALOGUE
from armoury.systems.mythmaster.character import ATTRIBUTES, Character
from armoury.systems.mythmaster.entries import Ability, Armour, Artillery, Gear, Role, Skill, Species, Weapon
from armoury.systems.mythmaster.fighter import Fighter
from armoury.systems.mythmaster.matchup import Matchup
from armoury.systems.mythmaster.options import ChartOptions, HouseRules, QuickTarget, Situation
from armoury.systems.mythmaster.prices import MythmasterPrices
from armoury.systems.mythmaster.profile import Profile
from armoury.systems.mythmaster.sheet import SHEET
from armoury.systems.mythmaster.spreadsheet import SPREADSHEET
from armoury.systems.mythmaster.variation import Variation

if TYPE_CHECKING:
    from armoury.core.card_set import CardSet
    from armoury.core.combat.rules import CombatRules


class Mythmaster(RuleSystem[Character, Profile]):
    id = "mythmaster"
    character_type = Character
    profile_type = Profile
    fighter_type = Fighter
    matchup_type = Matchup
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
    variation = Variation()
    against_armour = staticmethod(chart.row)
    sheet = SHEET
    catalogue = CATALOGUE
    spreadsheet = SPREADSHEET

    @cached_property
    def combat(self) -> CombatRules[Any]:
        from armoury.systems.mythmaster.combat.rules import Combat

        return Combat()

    @cached_property
    def cards(self) -> CardSet[Profile]:
        from armoury.systems.mythmaster.cards import CARDS

        return CARDS

    def quick_profile(self, campaign: Campaign, target: QuickTarget) -> Profile:
        """Its one figure is its whole defence, so its bare hands do not block."""
        skills = {Role.UNARMOURED.label: target.defence}
        profile = self.quick_sheet(
            campaign, skills=skills, protection=target.protection, health=target.health
        )
        return replace(profile, bare_hands=unowned(Weapon(name="Unarmed", uses=())))

    def armour_title(self, level: int) -> str:
        return f"Protect {level}"


SYSTEM = Mythmaster()
