"""A weapon against each class of armour, whoever wears it."""

from functools import partial

from armoury.core.campaign import Campaign
from armoury.core.explained import Breakdown, Explained, Explanation
from armoury.core.items import Item
from armoury.core.matchup import ArmourColumn, ArmourResult
from armoury.systems.orkworld.impact import Impact, impact, weapon_bonus
from armoury.systems.orkworld.matchup import injury_share
from armoury.systems.orkworld.options import ChartOptions, HouseRules
from armoury.systems.orkworld.profile import Profile
from armoury.systems.orkworld.records import Armour, Weapon
from armoury.systems.orkworld.rolls import injury_odds
from armoury.systems.orkworld.scales import ArmourClass, Potential

ARMOUR_OF_CLASS = {
    each: Armour.read({"name": f"{each.label} armour", "class": each}, "Armour") if each.step else None
    for each in ArmourClass
}


def columns(campaign: Campaign) -> list[ArmourColumn]:
    listed = [armour for armour in campaign.of(Armour).values() if not armour.retired]
    return [
        ArmourColumn(each.label, ", ".join(armour.name for armour in listed if armour.armour_class is each))
        for each in ArmourClass
    ]


def row(
    campaign: Campaign, weapon: Item[Weapon], options: ChartOptions, wielder: Profile | None
) -> list[ArmourResult]:
    stats = wielder.as_wielded(weapon.stats) if wielder else weapon.stats
    bonus = wielder.damage_bonus(weapon.stats) if wielder else weapon_bonus(stats)
    results = []
    for armour in ARMOUR_OF_CLASS.values():
        result = impact(stats, armour, options.size, options.range, campaign.rules_as(HouseRules))
        severity = result.potential.step / Potential.MORE_THAN_VERY_LARGE.step if result.potential else None
        title = f"{stats.name} against {armour.name if armour else 'no armour'}"
        explain = partial(_explain, title, result, bonus)
        results.append(ArmourResult(result.headline, result.faces_in_reach(), severity, explain))
    return results


def _explain(title: str, result: Impact, bonus: Explained) -> Explanation:
    if not result.row:
        return Explanation(title, result.figures(), [])
    chances, faces = injury_odds(result.row, result.weapon.damage_bonus), result.faces()
    shares = [injury_share(injury, chances.get(injury, 0.0), faces) for injury in faces]
    return Explanation(title, result.figures(bonus), [Breakdown("Injury from a hit", shares)])
