"""Fudge's answers to the questions that every game is asked."""

from __future__ import annotations

from functools import cached_property
from typing import TYPE_CHECKING, Any

from armoury.core.campaign import Campaign
from armoury.core.ladder.records import Ability, LadderSkill
from armoury.core.ladder.system import LadderSystem
from armoury.core.matchup import Threat
from armoury.core.records import Gear
from armoury.core.system import Spreadsheet
from armoury.core.wording import signed
from armoury.systems.fudge import records
from armoury.systems.fudge.fighter import Fighter, Profile
from armoury.systems.fudge.matchup import Matchup, chart_row
from armoury.systems.fudge.records import Armour, Character, ChartOptions, HouseRules, QuickTarget, Weapon
from armoury.systems.fudge.sheet import CATALOGUE, SHEET

if TYPE_CHECKING:
    from armoury.core.card_set import CardSet
    from armoury.core.combat.rules import CombatRules


class Fudge(LadderSystem[Character, Profile]):
    id = "fudge"
    character_type = Character
    profile_type = Profile
    fighter_type = Fighter
    matchup_type = Matchup
    attributes = records.ATTRIBUTES
    entry_types = (LadderSkill, Gear, Ability, Weapon, Armour)
    threat = Threat("to hurt", "Chance that one attack gives a Hurt or worse")

    house_rules = HouseRules
    quick_target = QuickTarget
    chart_options = ChartOptions
    against_armour = staticmethod(chart_row)
    sheet = SHEET
    catalogue = CATALOGUE
    spreadsheet = Spreadsheet({"weapons": {"factor": ("damage", "odf")}, "armour": {"factor": ("ddf",)}})

    @cached_property
    def combat(self) -> CombatRules[Any]:
        from armoury.systems.fudge.combat import Combat

        return Combat()

    @cached_property
    def cards(self) -> CardSet[Profile]:
        from armoury.systems.fudge.cards import CARDS

        return CARDS

    def quick_profile(self, campaign: Campaign, target: QuickTarget) -> Profile:
        armour = Armour(name=f"Factor {signed(target.factor)}", factor=target.factor)
        return self.target_with(campaign, target.defence, armour)


SYSTEM = Fudge()
