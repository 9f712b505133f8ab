"""Mythmaster's tables, for the GM screen and the backs of cards."""

from armoury.core.campaign import Campaign
from armoury.core.card import Card, Cell, Heading, Paragraph, Row, Table
from armoury.core.wording import percent, signed
from armoury.systems.mythmaster.artillery import MOST_OPERATORS
from armoury.systems.mythmaster.cards.rules import CONTEST, TURN
from armoury.systems.mythmaster.combat.attack import damage_rule
from armoury.systems.mythmaster.combat.effects import EFFECTS
from armoury.systems.mythmaster.entries import Armour, Artillery, Kind
from armoury.systems.mythmaster.options import HouseRules
from armoury.systems.mythmaster.profile import BULK_PENALTY
from armoury.systems.mythmaster.rolls import CHECK, check_chance, hit_chance

_TRAITS = range(6, 20, 2)
_LEADS = range(-6, 8, 2)


def injury_table(campaign: Campaign) -> Card:
    health: list[Row] = [
        [
            Cell("0 or less", "", 0.3),
            f"Each turn, pass a Stability {CHECK}C less the Health below 0, or fall unconscious.",
        ],
        [Cell("−Stability", "", 0.6), "Unconscious. Every attack hits."],
        [Cell("−2 × Stability", "", 1.0), "Dead."],
    ]
    effects: list[Row] = [[Cell(each.name, strong=True), each.text] for each in EFFECTS.values()]
    return Card(
        "Injuries",
        "",
        [Table(["Health", ""], health, prose=True), Table(["Effect", ""], effects, prose=True)],
    )


def screen(campaign: Campaign) -> list[Card]:
    rules = campaign.rules_as(HouseRules)
    hits = [hit_chance(lead, True, True) for lead in _LEADS]
    attack = (
        Paragraph(
            "2d10 + skill + adjustment, against a Dodge or Block. Untrained is half of Physical.", "Roll"
        ),
        *CONTEST,
        damage_rule(rules),
        Table(["Ahead by", *map(signed, _LEADS)], [["An NPC hits", *map(percent, hits)]]),
    )
    checks = (
        Paragraph(f"2d10 + the trait must reach {CHECK}."),
        Table(
            ["Trait", *map(str, _TRAITS)], [["Passes", *(percent(check_chance(each)) for each in _TRAITS)]]
        ),
        Heading("Bulk"),
        Paragraph(f"Up to Physical is free. Each further Physical, or part of it, {BULK_PENALTY}."),
    )
    return [
        Card("A turn", "", TURN),
        Card("Attack and defence", "", attack),
        injury_table(campaign),
        Card(f"The {CHECK}C", "", checks),
        _armour(campaign),
        _artillery(campaign, rules),
    ]


def _armour(campaign: Campaign) -> Card:
    rows: list[Row] = [
        [
            each.name,
            Cell(str(each.protect), strong=True),
            str(each.bulk),
            *(signed(each.dodge.get(kind, 0)) for kind in Kind),
        ]
        for each in sorted(campaign.of(Armour).values(), key=lambda each: each.protect)
        if not each.retired
    ]
    table = Table(["", "Protect", "Bulk", *(kind.label for kind in Kind)], rows)
    return Card("Armour", "", [table, Paragraph("The last four are added to a Dodge.", small_print=True)])


def _artillery(campaign: Campaign, rules: HouseRules) -> Card:
    rows: list[Row] = [
        [
            each.name,
            f"{each.min_crew}–{each.full_crew}",
            Cell(str(each.damage), strong=True),
            str(each.radius),
            str(each.refire),
            f"{each.min_range}–{each.max_range}",
        ]
        for each in campaign.of(Artillery).values()
        if not each.retired
    ]
    blocks = (
        Table(["", "Crew", "Damage", "Radius", "Refire", "Hexes"], rows),
        Paragraph(
            f"One Ready Attack, with the best operator's skill and {signed(rules.combined_effort_bonus)} for "
            f"each of up to {MOST_OPERATORS - 1} more. Everyone in the blast defends against it.",
            "A shot",
        ),
        Paragraph(
            "Damage and effect out to the radius. In each further ring, half as much damage.", "The blast"
        ),
    )
    return Card("Artillery", "", blocks)
