"""Fudge on paper."""

from armoury.core.campaign import Campaign
from armoury.core.card import Block, Card, Cell, Heading, Paragraph, Row, Table, Tiles, dotted
from armoury.core.card_set import CardSet, WeaponFigures, plain_weapon
from armoury.core.items import Item
from armoury.core.ladder import rung
from armoury.core.ladder.fighter import COVER
from armoury.core.ladder.sheet import LADDER_IN_FULL
from armoury.core.look import Look
from armoury.core.matchup import armour_levels
from armoury.core.wording import listed, signed, spans_from
from armoury.systems.fudge.combat import Combat
from armoury.systems.fudge.fighter import Profile
from armoury.systems.fudge.matchup import DIFFICULTIES, DODGING_A_SHOT, SHIELDS, margins
from armoury.systems.fudge.records import HouseRules, Pacing, Weapon
from armoury.systems.fudge.wounds import DEAD, EFFECTS, GRAZE_HURTS_FROM, SCRATCH, SEVERITIES, Wound

_PACINGS = {
    Pacing.ALTERNATING: "The defence is the best of Dodge and the melee weapons in hand.",
    Pacing.SIMULTANEOUS: "Two in melee make one roll a round, each less the other's shield. The winner hits.",
}
_RULES = {each.name: each.rule for each in Combat.tactical}
_RULES["Fudge point"] = "Spend one to raise your roll by a level, or to make a wound one level lighter."


def _weapon_figures(campaign: Campaign, profile: Profile, item: Item[Weapon], in_full: bool) -> WeaponFigures:
    roll = f"{profile.attack(item).text}, {profile.offensive_factor(item).text}"
    table = plain_weapon(campaign, profile, item, in_full).against_armour
    return WeaponFigures(roll, item.stats.facts, table, "added to the margin, against each armour")


def _weapon_card(campaign: Campaign, item: Item[Weapon], owner: Profile | None) -> Card:
    weapon, rules = item.stats, campaign.rules_as(HouseRules)
    factor = owner.offensive_factor(item).value if owner else weapon.factor
    skill = (weapon.skill, owner.attack(item).text) if owner else ("Skill", weapon.skill)
    tiles = Tiles([skill, ("Plus muscle" if weapon.muscle and not owner else "Offensive", signed(factor))])
    rows = [_margins(signed(level), factor - level, rules) for level in armour_levels(campaign)]
    header, title = ["Def.", "Scr.", "Hurt", "V.H.", "Inc.", "N.D."], Heading("Win by", "for each wound")
    return Card(
        item.label,
        dotted(not weapon.missile and "Melee", *weapon.facts),
        [tiles, Table(header, rows, title=title)],
    )


def _margins(label: str, factor: int, rules: HouseRules) -> Row:
    found = margins(factor, rules)
    return [label, *(Cell(found[n], "", SEVERITIES[n]) if n in found else "" for n in range(SCRATCH, DEAD))]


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
    attack: list[Block] = [
        Paragraph(f"Each rolls skill + 4dF. A hit is higher, and at least Poor. {_PACINGS[rules.pacing]}"),
        Paragraph("−1 for each foe in melee after the first.", "Outnumbered"),
        *(Paragraph(rule, name) for name, rule in _RULES.items()),
        Table(["Foe's shield", "Melee", "Missile"], shields),
        Paragraph(f"Dodge, at {signed(DODGING_A_SHOT)} unless thrown. Cover is {signed(COVER)}.", "Missiles"),
        Table(["Range", *DIFFICULTIES], [["Must reach", *map(rung, DIFFICULTIES.values())]]),
        LADDER_IN_FULL,
    ]
    damage = (
        Paragraph(
            f"The weapon; with muscle, {listed([*filter(None, [rules.muscle]), 'Scale'])}.", "Offensive"
        ),
        Paragraph(f"{listed(['Armour', 'Scale', *filter(None, [rules.capacity])])}.", "Defensive"),
        Table(["Difference", *Wound.labels()], [_margins(signed(n), n, rules) for n in range(-4, 8)]),
    )
    return [Card("Attack and defence", "", attack), Card("Winning margins", "", damage), _wounds(campaign)]


CARDS = CardSet(
    look=Look("#3b2a4d", "#0f7470", "#efeaf4", frame=((-1, -1), (1, -1), (1, 1), (-1, 1))),
    weapon=_weapon_figures,
    item_cards={"weapons": _weapon_card},
    injury_table=_wounds,
    rule_cards=lambda _: [Card(name, "", [Paragraph(rule)]) for name, rule in _RULES.items()],
    screen=_screen,
)
