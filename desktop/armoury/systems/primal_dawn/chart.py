"""The chance that a weapon's hit shakes or wounds, through each bonus that the armoury's armours give."""

from functools import partial

from armoury.core.campaign import Campaign
from armoury.core.explained import Breakdown, Explained, Explanation, Figure
from armoury.core.items import Item
from armoury.core.matchup import ArmourResult, armour_levels
from armoury.core.records import DAMAGE
from armoury.core.wording import percent
from armoury.systems.primal_dawn.matchup import shares_of
from armoury.systems.primal_dawn.options import ChartOptions
from armoury.systems.primal_dawn.profile import (
    Profile,
    damage_roll,
    damage_text,
    derived_toughness,
    weapon_role,
)
from armoury.systems.primal_dawn.records import Skill, Weapon
from armoury.systems.primal_dawn.rolls import damage_odds, with_bonus_die


def row(
    campaign: Campaign, weapon: Item[Weapon], options: ChartOptions, wielder: Profile | None
) -> list[ArmourResult]:
    role = weapon_role({skill.name: skill for skill in campaign.of(Skill).values()}, weapon.stats)
    strength = wielder.character.attribute("Strength") if wielder else options.strength
    dice, bonus = damage_roll(weapon.stats, role, strength)
    bonus = wielder.adjusted(bonus, DAMAGE) if wielder else bonus

    def explain(armour: int, toughness: Explained) -> Explanation:
        working = ", ".join(
            filter(None, (f"{weapon.stats.damage}, with Strength {strength}", bonus.working()))
        )
        plain, raised = (
            damage_odds(each, toughness.value - bonus.value, False) for each in (dice, with_bonus_die(dice))
        )
        return Explanation(
            f"{weapon.label} against armour +{armour}",
            [
                Figure("Damage", damage_text(dice, bonus.value), working),
                Figure.of("Toughness", toughness),
            ],
            [
                Breakdown("From a hit", shares_of(plain)),
                Breakdown("From a hit with a Raise", shares_of(raised)),
            ],
        )

    results, unarmoured = [], derived_toughness(options.vigor)
    for armour in armour_levels(campaign):
        toughness = unarmoured.plus(armour, "armour")
        odds = damage_odds(dice, toughness.value - bonus.value, False)
        shakes = 1 - odds.get("unscathed", 0.0)
        details = [f"wounds {percent(max(0.0, shakes - odds.get('shaken', 0.0)))}"]
        severity = 0.8 * shakes if shakes else None
        results.append(
            ArmourResult(f"Shakes {percent(shakes)}", details, severity, partial(explain, armour, toughness))
        )
    return results
