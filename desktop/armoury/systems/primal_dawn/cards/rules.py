"""A card for each action and Hinder, with the campaign's house rules and modifiers applied."""

from collections.abc import Sequence
from typing import cast

from armoury.core.campaign import Campaign
from armoury.core.card import Block, Card, Cell, Paragraph, Row, Table, Tiles
from armoury.core.wording import listed, signed
from armoury.systems.primal_dawn import tables
from armoury.systems.primal_dawn.combat.fighter import PLAIN_COST
from armoury.systems.primal_dawn.options import HouseRules
from armoury.systems.primal_dawn.profile import Profile
from armoury.systems.primal_dawn.records import WEAPON_SKILLS, Attacks, Modifier, Role
from armoury.systems.primal_dawn.rolls import RAISE_STEP

CONDITIONS = {
    "Distracted": f"{signed(tables.DISTRACTED)} on their trait rolls.",
    "Vulnerable": f"{signed(tables.VULNERABLE)} to the difficulty of hitting them.",
}
_HINDER_REMARKS = {
    "Trip": "You may roll Strength & Polearms instead.",
    "Screen": "If you fail, they may attack you at once.",
}
_FOR_EVERYONE = ("Your Turn", "Attack", "Recover", "Grapple")


def rule_cards(campaign: Campaign) -> list[Card]:
    standard = cast(HouseRules, campaign.house_rules).standard_difficulty
    aim = Tiles([("next Ranged attack", signed(tables.AIM_BONUS))]), Paragraph("Aiming twice adds no more.")
    recover = (
        Tiles([("keep the higher", "Will & Vigor"), ("to reach", str(standard))]),
        Paragraph("You are Shaken. Once a turn.", "When"),
        Paragraph("You are no longer Shaken, and can attack and hinder again.", "Success"),
    )
    grapple = (
        Paragraph("Make an Unarmed attack, for no damage."),
        Paragraph("They are Entangled: Distracted, and unable to move.", "Hit"),
        Paragraph("They are Bound: Vulnerable as well.", "Raise"),
        Paragraph(f"A Strength contest, for {tables.ESCAPE_COST} AP.", "Escape"),
    )
    return [
        turn(),
        attack(standard),
        Card("Aim", "Action", aim, ("AP", str(PLAIN_COST))),
        Card("Recover", "Action", recover, ("AP", str(PLAIN_COST))),
        Card("Grapple", "Action", grapple, ("AP", str(WEAPON_SKILLS[Role.UNARMED][1]))),
        modifiers(campaign),
        *(_hinder(name, hinder) for name, hinder in tables.HINDERS.items()),
    ]


def rules_for(profile: Profile) -> list[str]:
    shoots = any(each.role is Role.RANGED for each in profile.wielded)
    return [*_FOR_EVERYONE, *["Aim"] * shoots, *tables.HINDERS]


def turn() -> Card:
    costs = {
        "Move, stand or draw": str(PLAIN_COST),
        "Aim or Recover": str(PLAIN_COST),
        "Hinder": str(tables.HINDER_COST),
        "Attack": "–".join(str(pick(cost for _, cost in WEAPON_SKILLS.values())) for pick in (min, max)),
        "Reload": "by weapon",
        "Escape a grapple": str(tables.ESCAPE_COST),
    }
    blocks = (
        Table(["Action", "AP"], [[name, Cell(cost, strong=True)] for name, cost in costs.items()]),
        Paragraph(f"Every {tables.ROUNDS_TO_TIRE} rounds, everyone takes 1 fatigue."),
    )
    return Card("Your Turn", "", blocks, ("AP", str(tables.ACTION_POINTS)))


def attack(standard: int) -> Card:
    rows: list[Row] = [
        [role.label, attribute, Cell(str(cost), strong=True)]
        for role, (attribute, cost) in WEAPON_SKILLS.items()
    ]
    blocks = (
        Table(["Skill", "With", "AP"], rows),
        Paragraph("Roll both dice and keep the higher. Every die aces."),
        Paragraph(f"The higher of Dodge and Parry; for Ranged, {standard}.", "Difficulty"),
        Paragraph(f"Hit by {RAISE_STEP} or more to add one d6 to the damage.", "Raise"),
    )
    return Card("Attack", "", blocks)


def modifiers(campaign: Campaign) -> Card:
    rows: list[Row] = [
        [
            Cell(each.name, "" if each.attacks is Attacks.ALL else f"{each.attacks} only"),
            *(
                Cell(signed(amount), strong=True) if amount else ""
                for amount in (each.difficulty, each.damage)
            ),
        ]
        for each in campaign.of(Modifier).values()
        if not each.retired
    ]
    table = Table(["", "Difficulty", "Damage"], rows)
    return Card("Modifiers", "", [table if rows else Paragraph("This campaign lists none.")])


def dice(attribute: str, skill: Role | None) -> str:
    return f"{attribute} & {skill.label if skill else 'weapon skill'}"


def _hinder(name: str, hinder: tables.Hinder) -> Card:
    when = "Once for each foe" + (", who must be fighting someone else." if hinder.needs_a_busy_foe else ".")
    blocks: Sequence[Block] = (
        Tiles([("you roll", dice(hinder.attribute, hinder.skill))]),
        Tiles([("they roll, and win a tie", dice(hinder.against, hinder.against_skill))]),
        Paragraph(f"{when} {_HINDER_REMARKS.get(name, '')}"),
        Paragraph(f"They are {listed(hinder.results, 'or')} until your next turn ends.", "Win"),
        *(Paragraph(CONDITIONS[each], each) for each in hinder.results),
    )
    return Card(name, "Hinder", blocks, ("AP", str(tables.HINDER_COST)))
