"""An Orkworld character's weapons, on their card and in their stat block."""

from collections.abc import Iterator, Sequence

from armoury.core.campaign import Campaign
from armoury.core.card import Block, Cell, Heading, Paragraph, Row, Table, dotted
from armoury.core.card_set import against_foes, heat
from armoury.core.items import Item
from armoury.core.wording import percent, signed
from armoury.systems.orkworld.damage_cells import LEGEND, impacts, summary, thresholds
from armoury.systems.orkworld.matchup import Matchup
from armoury.systems.orkworld.profile import Profile
from armoury.systems.orkworld.records import Weapon
from armoury.systems.orkworld.scales import ArmourClass
from armoury.systems.orkworld.sheet import qualities


def attacks(campaign: Campaign, profile: Profile, foes: Sequence[Profile]) -> list[Block]:
    def name(item: Item[Weapon]) -> Heading:
        remarks = qualities(item.stats, stowed=item.stowed)
        return Heading(item.label, dotted(*remarks, profile.attack(item).text))

    def result(matchup: Matchup) -> Cell:
        if not (matchup.is_possible and matchup.impact.potential):
            return Cell(matchup.headline, f"hits {percent(matchup.hit)}")
        note = f"{thresholds(matchup.impact)}\nhits {percent(matchup.hit)}"
        return Cell(matchup.impact.potential.label, note, heat(campaign, matchup))

    if not profile.weapons:
        return []
    if foes:
        table = against_foes(campaign, profile, foes, lambda each: name(each.weapon), result)
    else:
        rows: list[Row] = []
        for item in profile.weapons:
            rows += [name(item), list(map(summary, impacts(item.stats, profile.rules).values()))]
        table = Table(ArmourClass.labels(), rows, labels=0)
    return [table, Paragraph(LEGEND, small_print=True)]


def attack_lines(profile: Profile) -> Iterator[Paragraph]:
    for item in profile.weapons:
        weapon = item.stats
        facts = [
            f"{weapon.skill} {profile.attack(item).text}",
            f"{weapon.potential.label} potential",
            *([f"{signed(weapon.damage_bonus)} damage"] if weapon.damage_bonus else []),
            f"matches {weapon.matches.label}",
            *qualities(weapon, stowed=item.stowed),
        ]
        yield Paragraph(", ".join(facts), item.label)
