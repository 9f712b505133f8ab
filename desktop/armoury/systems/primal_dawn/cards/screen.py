"""Primal Dawn's tables, for the GM screen and the backs of cards."""

from collections.abc import Sequence
from typing import cast

from armoury.core.campaign import Campaign
from armoury.core.card import Block, Card, Cell, Heading, Paragraph, Row, Table
from armoury.core.wording import listed, signed
from armoury.systems.primal_dawn import tables
from armoury.systems.primal_dawn.cards.rules import CONDITIONS, attack, dice, modifiers, turn
from armoury.systems.primal_dawn.notation import TRAIT_SIDES, Trait
from armoury.systems.primal_dawn.options import HouseRules
from armoury.systems.primal_dawn.records import Character
from armoury.systems.primal_dawn.rolls import RAISE_STEP

_REACH = {
    "Bare hands, on a foe with more than a short knife": tables.BARE_HANDS_AGAINST_A_WEAPON,
    "A natural or melee weapon that is not a polearm, on a foe with one": tables.AGAINST_A_POLEARM,
    "A melee weapon, on a foe with no weapon or shield": tables.AGAINST_THE_UNARMED,
}


def injury_table(campaign: Campaign) -> Card:
    damage: list[Row] = [
        ["Less", Cell("Unscathed", "", 0.0), Cell("1 fatigue", "", 0.2)],
        ["Reaches it", Cell("Shaken", "", 0.3), Cell("1 wound", "", 0.6)],
        [f"Each {RAISE_STEP} over", Cell("+1 wound", "", 0.8), Cell("+1 wound", "", 0.8)],
    ]
    bodies = [Character.model_construct(attributes={"Vigor": Trait(sides)}) for sides in TRAIT_SIDES]
    counts = range(1, max(each.endures for each in bodies) + 2)
    wounds: list[Row] = [
        [str(each.attribute("Vigor")), *(_penalty(each, n) for n in counts)] for each in bodies
    ]
    lasting = listed(list(map(str, tables.WOUNDS_THAT_LAST)))
    remark = f"Fatigue is −1 a level. A lasting Injury is due at wounds {lasting}, and on going out."
    blocks = (
        Table(["Damage against Toughness", "Fresh", "Shaken"], damage),
        Heading("Wounds", "The penalty on trait rolls"),
        Table(["Vigor", *map(str, counts)], wounds),
        Paragraph(remark, small_print=True),
    )
    return Card("Injuries", "", blocks)


def screen(campaign: Campaign) -> list[Card]:
    hinders: list[Row] = [
        [
            Cell(name + "*" * each.needs_a_busy_foe, strong=True),
            dice(each.attribute, each.skill),
            dice(each.against, each.against_skill),
            listed(each.results, "or"),
        ]
        for name, each in tables.HINDERS.items()
    ]
    hinder: Sequence[Block] = (
        Table(["", "Attacker", "Defender", "Result"], hinders, prose=True),
        Paragraph("Each once for each foe. * Only on a foe who is fighting someone else.", small_print=True),
        *(Paragraph(text, name) for name, text in CONDITIONS.items()),
    )
    reach: list[Row] = [[when, Cell(signed(amount), strong=True)] for when, amount in _REACH.items()]
    return [
        turn(),
        attack(cast(HouseRules, campaign.house_rules).standard_difficulty),
        Card("Reach", "", [Table(["Attack", "Difficulty"], reach)]),
        injury_table(campaign),
        modifiers(campaign),
        Card("Hinder", "", hinder, ("AP", str(tables.HINDER_COST))),
    ]


def _penalty(character: Character, wounds: int) -> Cell:
    if wounds > character.endures:
        return Cell("Out", "", 1.0) if wounds == character.endures + 1 else Cell("")
    penalty = character.wound_penalty(wounds)
    return Cell(signed(penalty) if penalty else "0", "", -penalty / 5)
