"""Primal Dawn's answers to the questions that every game is asked."""

from dataclasses import replace

from armoury.core.campaign import Campaign
from armoury.core.items import Item, unowned
from armoury.core.matchup import ArmourColumn, ArmourResult, Threat
from armoury.core.system import Concern, RuleSystem
from armoury.systems.primal_dawn import chart
from armoury.systems.primal_dawn.concerns import concerns
from armoury.systems.primal_dawn.matchup import Matchup
from armoury.systems.primal_dawn.options import ChartOptions, HouseRules, QuickTarget, Situation
from armoury.systems.primal_dawn.profile import Profile
from armoury.systems.primal_dawn.records import Armour, Character, Modifier, Skill, Weapon


class PrimalDawn(RuleSystem[Character, Profile]):
    id = "primal-dawn"
    title = "Primal Dawn"
    character_type = Character
    entry_types = (Skill, Weapon, Armour, Modifier)
    threat = Threat("to wound", "Chance that one attack wounds")

    house_rules = HouseRules
    situation = Situation
    quick_target = QuickTarget
    chart_options = ChartOptions

    def profile(self, campaign: Campaign, character: Character) -> Profile:
        return Profile.of(campaign, character)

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

    def concerns(self, campaign: Campaign, character: Character) -> list[Concern]:
        return list(concerns(Profile.of(campaign, character)))

    def matchups(self, attacker: Profile, defender: Profile, situation: Situation) -> list[Matchup]:
        return [Matchup.on_paper(attacker, weapon, defender, situation) for weapon in attacker.wielded]

    def armour_columns(self, campaign: Campaign) -> list[ArmourColumn]:
        return chart.columns(campaign)

    def against_armour(
        self, campaign: Campaign, weapon: Item[Weapon], options: ChartOptions, wielder: Profile | None
    ) -> list[ArmourResult]:
        return chart.row(campaign, weapon, options, wielder)


SYSTEM = PrimalDawn()
