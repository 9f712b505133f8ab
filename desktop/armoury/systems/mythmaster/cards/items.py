"""Mythmaster's weapon, armour and artillery cards."""

from collections.abc import Iterator
from typing import NamedTuple, cast

from armoury.core.campaign import Campaign
from armoury.core.card import Block, Card, Cell, Heading, Paragraph, Row, Table, Tiles, dotted
from armoury.core.explained import Explained
from armoury.core.items import Item
from armoury.core.wording import counted, name_order, signed
from armoury.systems.mythmaster import chart
from armoury.systems.mythmaster.artillery import Battery, ring_damage, rings
from armoury.systems.mythmaster.character import Character, specialised
from armoury.systems.mythmaster.combat.effects import effect_named
from armoury.systems.mythmaster.entries import Armour, Artillery, Kind, Skill, Use, Weapon
from armoury.systems.mythmaster.options import HouseRules
from armoury.systems.mythmaster.profile import Profile
from armoury.systems.mythmaster.sheet import grip, hexes, through

_MOST_COLUMNS = 4


class _Column(NamedTuple):
    """One kind of attack, made or blocked with one use of a weapon."""

    title: Cell
    attack: str
    block: str
    damage: Explained | None
    reach: str


def weapon_card(campaign: Campaign, item: Item[Weapon], owner: Profile | None) -> Card:
    weapon, rules = item.stats, cast(HouseRules, campaign.house_rules)
    columns = [
        each for use in weapon.uses for each in _columns(item, use, owner) if each.attack or each.block
    ]
    blocks: list[Block] = [
        _combat_table(campaign, columns[start : start + _MOST_COLUMNS], "2d10 +" if owner else "Skill +")
        for start in range(0, len(columns), _MOST_COLUMNS)
    ]
    blocks += [Paragraph(each.reach, f"{each.title.text} range") for each in columns if each.reach]
    if weapon.effect:
        does = effect_named(weapon.effect).text
        blocks.append(Paragraph(f"in place of damage. {does}", weapon.effect.capitalize()))
    if not owner and any(each.attack for each in columns):
        step, start = rules.skill_damage_step, rules.skill_damage_from
        blocks.append(
            Paragraph(f"Before Protect, +1 for each {step} of skill over {start}.", small_print=True)
        )
    skills = {each.name: each for each in campaign.of(Skill).values()}
    uses = (
        f"{use.skill} ({hands})" if (hands := grip(skills, use, use.skill)) else use.skill
        for use in weapon.uses
    )
    return Card(item.label, dotted(*uses), blocks, ("Bulk", str(weapon.bulk)))


def _combat_table(campaign: Campaign, columns: list[_Column], corner: str) -> Table:
    rolls = {"Attack": [each.attack for each in columns], "Block": [each.block for each in columns]}
    rows: list[Row] = [
        [name, *(Cell(each or "–", strong=bool(each)) for each in found)]
        for name, found in rolls.items()
        if any(found)
    ]
    if any(rolls["Attack"]):
        rows.append(Heading("Damage through Protect"))
        for level, names in chart.levels(campaign).items():
            damages = [through([each.damage], level) if each.damage else "" for each in columns]
            rows.append([f"{level}  {', '.join(names) or 'None'}", *damages])
    return Table([corner, *(each.title for each in columns)], rows)


def armour_card(campaign: Campaign, item: Item[Armour], owner: Profile | None) -> Card:
    armour = item.stats
    hardest = {
        weapon.name: max(attack.damage for use in weapon.uses for attack in use.attacks.values())
        for weapon in campaign.of(Weapon).values()
        if not weapon.retired and any(use.attacks for use in weapon.uses)
    }
    alike: dict[Cell, list[str]] = {}
    for name, damage in sorted(hardest.items(), key=lambda each: (-each[1], name_order(each[0]))):
        alike.setdefault(through([Explained.start(damage)], armour.protect), []).append(name)
    blocks: list[Block] = [
        Heading("Dodge", "Added to the skill"),
        Tiles([(kind.label, signed(armour.dodge.get(kind, 0))) for kind in Kind]),
        Heading("Damage taken", "Best attack, no bonus"),
        Table(
            (),
            [[damage._replace(strong=True), ", ".join(names)] for damage, names in alike.items()],
            prose=True,
        ),
    ]
    return Card(
        item.label,
        dotted(specialised(armour.skill, item.entry.name), f"Bulk {armour.bulk}"),
        blocks,
        ("Protect", str(armour.protect)),
    )


def artillery_card(campaign: Campaign, item: Item[Artillery], owner: Profile | None) -> Card:
    piece, levels = item.stats, list(chart.levels(campaign))
    # With a skill of 0, the battery's attack is the adjustment alone.
    hand = Profile.of(
        campaign, Character.model_construct(name="Crew", skills={specialised(piece.skill, piece.name): 0})
    )
    sizes = range(max(piece.full_crew, piece.min_crew), piece.min_crew - 1, -1)
    crews = [Battery(piece, [hand] * size) for size in sizes]
    blast: list[Row] = [
        [
            f"0–{ring}" if 0 < ring == piece.radius else str(ring),
            *(through([Explained.start(ring_damage(piece, ring))], each) for each in levels),
        ]
        for ring in rings(piece)[piece.radius :]
    ]
    remarks = [
        f"{piece.effect.capitalize()} as well as damage, out to ring {piece.radius}." if piece.effect else "",
        f"It takes {counted(piece.transport_crew, 'person', 'people')} to move.",
        "Site it with a Strategy 21C." if piece.indirect else "",
    ]
    blocks: list[Block] = [
        Tiles(
            [
                ("Damage", str(piece.damage)),
                ("Radius", str(piece.radius)),
                ("Hexes", f"{piece.min_range}–{piece.max_range}"),
            ]
        ),
        Table(
            ["Crew", *map(str, sizes)],
            [
                ["Best skill", *(Cell(signed(each.attack.value), strong=True) for each in crews)],
                ["Refire, turns", *(each.refire.text for each in crews)],
            ],
        ),
        Heading("Blast", "Damage through Protect"),
        Table(["Ring", *map(str, levels)], blast),
        Paragraph(" ".join(filter(None, remarks)), small_print=True),
    ]
    return Card(item.label, dotted(piece.skill, "Indirect fire" if piece.indirect else "Direct fire"), blocks)


def _columns(item: Item[Weapon], use: Use, owner: Profile | None) -> Iterator[_Column]:
    """In the owner's hands, or else as the armoury lists it."""
    strikes = {each.kind: each for each in owner.strikes_with(item) if each.use is use} if owner else {}
    for kind in (each for each in Kind if each in use.attacks or each in use.block):
        title = Cell(kind.label, use.skill.removesuffix(" Weapon") if len(item.stats.uses) > 1 else "")
        block = signed(use.block[kind]) if kind in use.block else ""
        if owner:
            block = defence.roll.text if (defence := owner.block(item, use, kind)) else ""
        if strike := strikes.get(kind):
            yield _Column(
                title,
                strike.roll.text,
                block,
                strike.damage,
                f"{hexes(strike)} hexes" if kind.is_ranged else "",
            )
        elif attack := use.attacks.get(kind):
            reach = f"from {attack.min_range} hexes to {attack.max_range}" if kind.is_ranged else ""
            yield _Column(title, signed(attack.adjust), block, Explained.start(attack.damage), reach)
        else:
            yield _Column(title, "", block, None, "")
