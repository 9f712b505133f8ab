"""Mythmaster's armour and artillery cards."""

from armoury.core.campaign import Campaign
from armoury.core.card import Block, Card, Cell, Heading, Paragraph, Row, Table, Tiles
from armoury.core.explained import Explained
from armoury.core.items import Item
from armoury.core.matchup import armour_levels
from armoury.core.wording import counted, dotted, name_order, signed
from armoury.systems.mythmaster.artillery import Battery, ring_damage, rings
from armoury.systems.mythmaster.cards.weapons import THROUGH, through
from armoury.systems.mythmaster.character import Character, specialised
from armoury.systems.mythmaster.entries import Armour, Artillery, Kind, Weapon
from armoury.systems.mythmaster.profile import Profile


def armour_card(campaign: Campaign, item: Item[Armour], owner: Profile | None) -> Card:
    armour = item.stats
    hardest = {
        weapon.name: max(attack.damage for use in weapon.uses for attack in use.attacks.values())
        for weapon in campaign.of(Weapon).values()
        if not weapon.retired and any(use.attacks for use in weapon.uses)
    }
    alike: dict[Cell, list[str]] = {}
    for name, damage in sorted(hardest.items(), key=lambda each: (-each[1], name_order(each[0]))):
        alike.setdefault(through(Explained.start(damage), armour.protect), []).append(name)
    blocks: list[Block] = [
        Heading("Dodge", "added to the skill"),
        Tiles([(kind.label, signed(armour.dodge.get(kind, 0))) for kind in Kind]),
        Heading("Damage taken", "best attack, no bonus"),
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
    piece, levels = item.stats, list(armour_levels(campaign))
    # With a skill of 0, the battery's attack is the adjustment alone.
    gunner = Profile.of(
        campaign, Character.model_construct(name="Crew", skills={specialised(piece.skill, piece.name): 0})
    )
    sizes = range(max(piece.full_crew, piece.min_crew), piece.min_crew - 1, -1)
    crews = [Battery(piece, [gunner] * size) for size in sizes]
    blast: list[Row] = [
        [
            f"0–{ring}" if 0 < ring == piece.radius else str(ring),
            *(through(Explained.start(ring_damage(piece, ring)), each) for each in levels),
        ]
        for ring in rings(piece)[piece.radius :]
    ]
    spread = f", out to ring {piece.radius}" if piece.radius else ""
    remarks = [
        f"{piece.effect.capitalize()} as well as damage{spread}." if piece.effect else "",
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
        Heading("Blast", THROUGH),
        Table(["Ring", *map(str, levels)], blast),
        Paragraph(" ".join(filter(None, remarks)), small_print=True),
    ]
    return Card(item.label, dotted(piece.skill, "Indirect fire" if piece.indirect else "Direct fire"), blocks)
