"""Primal Dawn's weapon and armour cards."""

from armoury.core.campaign import Campaign
from armoury.core.card import Block, Card, Cell, Heading, Paragraph, Row, Table, Tiles, dotted
from armoury.core.items import Item, unowned
from armoury.core.wording import signed
from armoury.systems.primal_dawn import chart
from armoury.systems.primal_dawn.notation import TRAIT_SIDES, Trait
from armoury.systems.primal_dawn.options import ChartOptions
from armoury.systems.primal_dawn.profile import Profile, damage_roll, derived_toughness, weapon_role
from armoury.systems.primal_dawn.records import USUAL_ATTRIBUTE, WEAPON_SKILLS, Armour, Skill, Weapon
from armoury.systems.primal_dawn.sheet import attack_dice, chances, qualities

_DICE = [Trait(sides) for sides in TRAIT_SIDES]


def weapon_card(campaign: Campaign, item: Item[Weapon], owner: Profile | None) -> Card:
    """Across the wielder's Strength, or across the target's Vigor if Strength is known or does not count."""
    weapon = item.stats
    role = weapon_role({each.name: each for each in campaign.of(Skill).values()}, weapon)
    attribute, points = WEAPON_SKILLS[role]
    figures = [("Roll with the skill", attribute), ("Damage", str(weapon.damage))]
    if owner:
        wielded = owner.wield(item)
        figures = [("Attack", attack_dice(wielded)), ("Damage", wielded.damage)]
    if owner or damage_roll(weapon, role, _DICE[0]) == damage_roll(weapon, role, _DICE[-1]):
        across, assumed = "Target's Vigor", ""
        options = [ChartOptions(vigor=die) for die in _DICE]
    else:
        across, assumed = "Wielder's Strength", f" on Vigor {USUAL_ATTRIBUTE}"
        options = [ChartOptions(strength=die) for die in _DICE]
    results = zip(*(chart.row(campaign, item, each, owner) for each in options), strict=True)
    rows: list[Row] = [
        [Cell(column.title, column.examples), *map(chances, row)]
        for column, row in zip(chart.columns(campaign), results, strict=True)
    ]
    blocks: list[Block] = [
        Tiles(figures),
        Heading(across),
        Table(["Armour", *map(str, _DICE)], rows),
        Paragraph(f"Chance that a hit{assumed} shakes; below, wounds.", small_print=True),
    ]
    return Card(item.label, dotted(weapon.skill, *qualities(weapon, role)), blocks, ("AP", str(points)))


def armour_card(campaign: Campaign, item: Item[Armour], owner: Profile | None) -> Card:
    armour = item.stats
    # The chart has a column for each bonus in the armoury, which a changed copy's may not be.
    alone = campaign.without(campaign.of(Armour).values()).with_records([armour.edited({"retired": False})])
    options = ChartOptions(vigor=owner.character.attribute("Vigor") if owner else USUAL_ATTRIBUTE)
    weapons = {str(each.damage): each for each in campaign.of(Weapon).values() if not each.retired}
    results = {
        damage: chart.row(alone, unowned(weapon), options, None)[-1] for damage, weapon in weapons.items()
    }
    ranked = sorted(results.items(), key=lambda each: each[1].severity or 0)
    cells = [(damage, chances(result)) for damage, result in ranked]
    blocks: list[Block] = [
        Heading("Toughness", "By the wearer's Vigor"),
        Tiles([(str(die), derived_toughness(die).plus(armour.bonus, armour.name).text) for die in _DICE]),
        Heading("When hit", f"Strength {options.strength} on Vigor {options.vigor}"),
        Table(
            ["Damage", "Shakes", "Wounds"],
            [[damage, Cell(cell.text, severity=cell.severity), cell.note] for damage, cell in cells],
        ),
    ]
    return Card(item.label, "Armour", blocks, ("Bonus", signed(armour.bonus)))
