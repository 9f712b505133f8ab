"""Fudge on paper."""

from collections.abc import Mapping

from armoury.core.campaign import Campaign
from armoury.core.card import Block, Card, Cell, Heading, Paragraph, Table, Tiles, Traits
from armoury.core.card_set import CardSet, WeaponFigures, plain_weapon
from armoury.core.items import Item
from armoury.core.ladder import LEGENDARY, rung
from armoury.core.ladder.cards import LADDER_IN_FULL
from armoury.core.ladder.fighter import COVER
from armoury.core.ladder.odds import hit_chance
from armoury.core.ladder.records import Range
from armoury.core.look import Look
from armoury.core.matchup import armour_levels
from armoury.core.wording import dotted, listed, name_order, percent, signed, spans_from
from armoury.systems.fudge.combat import Combat
from armoury.systems.fudge.fighter import Profile
from armoury.systems.fudge.matchup import DIFFICULTIES, DODGING_A_SHOT, SHIELDS, margins
from armoury.systems.fudge.records import Armour, HouseRules, Pacing, Weapon
from armoury.systems.fudge.wounds import DEAD, EFFECTS, GRAZE_HURTS_FROM, SCRATCH, SEVERITIES, Wound

_PACINGS = {
    Pacing.ALTERNATING: "The defence is the best of Dodge and the melee weapons in hand.",
    Pacing.SIMULTANEOUS: "Two in melee make one roll a round, each less the other's shield. The winner hits.",
}
_LEADS = range(-3, 4)
_USUAL_OFFENSIVE_FACTORS = range(1, 6)
_USUAL_DEFENSIVE_FACTORS = range(5)
_RULES = {each.name: each.rule for each in Combat.tactical}
_RULES["Fudge point"] = "Spend one to raise your roll by a level, or to make a wound one level lighter."


def _weapon_figures(campaign: Campaign, profile: Profile, item: Item[Weapon], in_full: bool) -> WeaponFigures:
    roll = f"{profile.attack(item).text}, damage {profile.offensive_factor(item).text}"
    table = plain_weapon(campaign, profile, item, in_full).against_armour
    return WeaponFigures(roll, item.stats.facts, table, "added to the margin, against each armour")


def _weapon_card(campaign: Campaign, item: Item[Weapon], owner: Profile | None) -> Card:
    weapon, rules = item.stats, campaign.rules_as(HouseRules)
    factor = owner.offensive_factor(item).value if owner else weapon.factor
    skill = (weapon.skill, owner.attack(item).text) if owner else ("Skill", weapon.skill)
    label = "Offensive factor, before muscle" if weapon.muscle and not owner else "Offensive factor"
    columns = {each: factor - each for each in sorted({*_USUAL_DEFENSIVE_FACTORS, *armour_levels(campaign)})}
    blocks = Tiles([skill, (label, signed(factor))]), _margins_table("defensive", columns, rules)
    return Card(item.label, dotted("Missile" if weapon.missile else "Melee", *weapon.facts), blocks)


def _armour_card(campaign: Campaign, item: Item[Armour], owner: Profile | None) -> Card:
    factor = item.stats.factor
    columns = {each: each - factor for each in _USUAL_OFFENSIVE_FACTORS}
    table = _margins_table("offensive", columns, campaign.rules_as(HouseRules))
    return Card(item.label, "Armour", [table], ("Factor", signed(factor)))


def _margins_table(whose: str, columns: Mapping[int, int], rules: HouseRules) -> Table:
    """`columns` gives, for each of the foe's factors, the offensive factor less the defensive."""
    by_column = [_margins(each, rules) for each in columns.values()]
    rows = list(zip(Wound.labels(), *by_column, strict=True))
    return Table(["", *map(signed, columns)], rows, title=Heading("Win by", f"against each {whose} factor"))


def _margins(factor: int, rules: HouseRules) -> list[Cell]:
    """The winning margins that give each wound."""
    found = margins(factor, rules)
    return [Cell(found[n], "", SEVERITIES[n]) if n in found else Cell("") for n in range(SCRATCH, DEAD)]


def _wounds(campaign: Campaign) -> Card:
    rules = campaign.rules_as(HouseRules)
    columns = Wound.labels(), spans_from(rules.wound_from), map(str, rules.wound_boxes), EFFECTS
    graze = f"Winning by 1, go by the factors alone: from 0 a Scratch, from {GRAZE_HURTS_FROM} Hurt."
    blocks = (
        Paragraph("The margin, plus the offensive factor, less the defensive.", "Damage"),
        Table(["Wound", "Damage", "Boxes", "Effect"], list(zip(*columns, strict=True))),
        Paragraph(graze if rules.grazes else "None: a win by 1 is like any other.", "Graze"),
        Paragraph("A wound with no free box moves up a level. One past Near Death kills.", small_print=True),
    )
    return Card("Wounds", "", blocks)


def _screen(campaign: Campaign) -> list[Card]:
    rules = campaign.rules_as(HouseRules)
    shields = [[each.label, *map(signed, both)] for each, both in SHIELDS.items() if any(both)]
    hits = [hit_chance(LEGENDARY, LEGENDARY - lead) for lead in _LEADS]
    attack: list[Block] = [
        Paragraph(f"Each rolls skill + 4dF. A hit is higher, and at least Poor. {_PACINGS[rules.pacing]}"),
        LADDER_IN_FULL,
        Table(["Ahead by", *map(signed, _LEADS)], [["Hits", *map(percent, hits)]]),
        Paragraph("−1 for each foe in melee after the first.", "Outnumbered"),
        *(Paragraph(rule, name) for name, rule in _RULES.items()),
        Table(["Foe's shield", "Melee", "Missile"], shields),
        Paragraph(f"Dodge, at {signed(DODGING_A_SHOT)} unless thrown. Cover is {signed(COVER)}.", "Missiles"),
        Table(["Range", *Range.labels()], [["Must reach", *(rung(DIFFICULTIES[each]) for each in Range)]]),
    ]
    muscle, capacity = ([name] if name else [] for name in (rules.muscle, rules.capacity))
    damage = (
        Paragraph(f"The weapon; with muscle, {listed([*muscle, 'Scale'])}.", "Offensive"),
        Paragraph(f"{listed(['Armour', 'Scale', *capacity])}.", "Defensive"),
        Table(["Difference", *Wound.labels()], [[signed(n), *_margins(n, rules)] for n in range(-4, 8)]),
    )
    factors = [_factors(campaign, Weapon, "Weapons"), _factors(campaign, Armour, "Armour")]
    panels = Card("Attack and defence", "", attack), Card("Winning margins", "", damage)
    return [*panels, _wounds(campaign), Card("Factors", "", factors)]


def _factors(campaign: Campaign, kind: type[Weapon | Armour], lead: str) -> Traits:
    entries = sorted(campaign.of(kind).values(), key=lambda each: name_order(each.name))
    return Traits([(each.name, signed(each.factor)) for each in entries if not each.retired], lead)


CARDS = CardSet(
    look=Look("#3b2a4d", "#0f7470", "#efeaf4", frame=((-1, -1), (1, -1), (1, 1), (-1, 1))),
    weapon=_weapon_figures,
    item_cards={"weapons": _weapon_card, "armour": _armour_card},
    injury_table=_wounds,
    rule_cards=lambda _: [Card(name, "", [Paragraph(rule)]) for name, rule in _RULES.items()],
    screen=_screen,
)
