"""A weapon's damage through each level of Protection that the armoury offers."""

from functools import partial

from armoury.core.campaign import Campaign
from armoury.core.explained import Explained, Explanation, Figure
from armoury.core.items import Item
from armoury.core.matchup import ArmourResult, armour_levels
from armoury.systems.mythmaster.entries import Kind, Weapon
from armoury.systems.mythmaster.matchup import after_protection
from armoury.systems.mythmaster.options import ChartOptions, HouseRules
from armoury.systems.mythmaster.profile import Profile, damage_of

DEADLY = 14
"""The damage that gets the strongest colour."""


def row(
    campaign: Campaign, weapon: Item[Weapon], options: ChartOptions, wielder: Profile | None
) -> list[ArmourResult]:
    if wielder:
        attacks = [(each.use.skill, each.kind, each.damage) for each in wielder.strikes_with(weapon)]
    else:
        rules, bonus = campaign.rules_as(HouseRules), options.damage_bonus
        attacks = [
            (use.skill, kind, damage_of(attack, kind, options.skill, rules).plus(bonus, "bonus"))
            for use in weapon.stats.uses
            for kind, attack in use.attacks.items()
        ]
    return [_result(weapon.label, attacks, protect) for protect in armour_levels(campaign)]


def _result(name: str, attacks: list[tuple[str, Kind, Explained]], protect: int) -> ArmourResult:
    through = [(skill, kind, after_protection(damage, protect)) for skill, kind, damage in attacks]
    figures = [Figure(kind.label, damage.text, f"{skill}: {damage.why()}") for skill, kind, damage in through]
    explain = partial(Explanation, f"{name} against Protect {protect}", figures, [])
    amounts = [damage.value for _, _, damage in through]
    if not any(amounts):
        return ArmourResult("Stopped" if amounts else "–", [], None, explain)
    details = [
        f"{kind.label} {'/'.join(of_kind)}"
        for kind in Kind
        if (of_kind := [damage.text for _, each, damage in through if each is kind])
    ]
    least, most = min(amounts), max(amounts)
    return ArmourResult(f"{least}–{most}" if least < most else str(most), details, most / DEADLY, explain)
