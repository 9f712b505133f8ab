"""Orkworld's weapon and armour cards."""

from typing import cast

from armoury.core.campaign import Campaign
from armoury.core.card import Block, Card, Cell, Heading, Paragraph, Row, Table, Tiles, Traits, dotted
from armoury.core.items import Item
from armoury.core.wording import name_order, signed
from armoury.systems.orkworld.damage_cells import INJURIES, LOCATIONS, OLD_INJURIES, impacts
from armoury.systems.orkworld.impact import impact
from armoury.systems.orkworld.options import HouseRules
from armoury.systems.orkworld.profile import Profile
from armoury.systems.orkworld.records import Armour, Weapon
from armoury.systems.orkworld.scales import ArmourEffect, Injury, Range, Size
from armoury.systems.orkworld.sheet import qualities
from armoury.systems.orkworld.tables import ARMOUR_SHIFT


def weapon_card(campaign: Campaign, item: Item[Weapon], owner: Profile | None) -> Card:
    weapon, rules = item.stats, cast(HouseRules, campaign.house_rules)
    by_range = {each: impacts(weapon, rules, each) for each in (Range if weapon.missile else [Range.NORMAL])}
    possible = {
        injury for results in by_range.values() for each in results.values() for injury in each.faces()
    }
    injuries = [each for each in INJURIES if each in possible] or INJURIES
    rows: list[Row] = []
    for distance, results in by_range.items():
        if weapon.missile:
            rows.append(Heading(f"{distance.label} range"))
        for armour, result in results.items():
            faces, potential = (
                result.faces(),
                "" if weapon.missile or not result.potential else result.potential.label,
            )
            cells = [
                Cell(faces[each], "", each.severity, True) if each in faces else Cell("") for each in injuries
            ]
            rows.append([Cell(armour.label, potential), *(cells if faces else [result.headline])])

    figures = [("Potential", weapon.potential.label), ("Matches", weapon.matches.label)]
    if owner:
        figures.insert(0, ("Attack", owner.attack(item).text))
    remarks = [
        f"Roll d8; the weapon's {signed(weapon.damage_bonus)} is counted."
        if weapon.damage_bonus
        else "Roll d8.",
        "Less is no injury." if Injury.NONE in possible else "",
        f"Add for an old injury: {OLD_INJURIES}.",
    ]
    blocks: list[Block] = [
        Traits(figures) if weapon.missile else Tiles(figures),
        Table(["Armour", *(each.label for each in injuries)], rows),
        Paragraph(" ".join(filter(None, remarks)), small_print=True),
        *([] if weapon.missile else [LOCATIONS]),
    ]
    return Card(item.label, dotted(weapon.skill, *qualities(weapon)), blocks)


def armour_card(campaign: Campaign, item: Item[Armour], owner: Profile | None) -> Card:
    rules = cast(HouseRules, campaign.house_rules)
    names: dict[ArmourEffect, list[str]] = {each: [] for each in ArmourEffect}
    for weapon in sorted(campaign.of(Weapon).values(), key=lambda each: name_order(each.name)):
        if not weapon.retired:
            names[impact(weapon, item.stats, Size.HUMAN, Range.NORMAL, rules).effect].append(weapon.name)
    blocks: list[Block] = []
    for effect, weapons in names.items():
        if weapons:
            shift = ARMOUR_SHIFT.get(effect)
            heading = Heading(effect.label, f"{signed(shift)} potential" if shift else "Its own potential")
            blocks += [
                Heading("Stopped", "No damage roll") if shift is None else heading,
                Paragraph(", ".join(weapons)),
            ]
    return Card(item.label, f"{item.stats.armour_class.label} armour", blocks)
