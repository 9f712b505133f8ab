"""Primal Dawn's tables, for the GM screen and the backs of cards."""

from collections.abc import Sequence

from armoury.core.campaign import Campaign
from armoury.core.card import Block, Card, Cell, Heading, Paragraph, Row, Table
from armoury.core.wording import listed, signed
from armoury.systems.primal_dawn import matchup
from armoury.systems.primal_dawn.cards.rules import modifiers, turn
from armoury.systems.primal_dawn.combat.attack import WOUNDS_THAT_LAST, Attack
from armoury.systems.primal_dawn.combat.hinders import HINDERS, Hinder
from armoury.systems.primal_dawn.fighter import Hindrance
from armoury.systems.primal_dawn.notation import TRAIT_SIDES, Trait
from armoury.systems.primal_dawn.records import Character
from armoury.systems.primal_dawn.rolls import RAISE_STEP

_REACH = {
    "Bare hands, on a foe with more than a short knife": matchup.BARE_HANDS_AGAINST_A_WEAPON,
    "A natural or melee weapon that is not a polearm, on a foe with one": matchup.AGAINST_A_POLEARM,
    "A melee weapon, on a foe with no weapon or shield": matchup.AGAINST_THE_UNARMED,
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
    lasting = listed(list(map(str, WOUNDS_THAT_LAST)))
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
            Cell(each.name + ("*" if each.needs_a_busy_foe else ""), strong=True),
            str(each.ours),
            str(each.theirs),
            listed(each.results, "or"),
        ]
        for each in HINDERS
    ]
    hinder: Sequence[Block] = (
        Table(["", "Attacker", "Defender", "Result"], hinders, prose=True),
        Paragraph("Each once for each foe. * Only on a foe who is fighting someone else.", small_print=True),
        *(Paragraph(each.effect, each) for each in Hindrance),
    )
    reach: list[Row] = [[when, Cell(signed(amount), strong=True)] for when, amount in _REACH.items()]
    return [
        turn(),
        *Attack.cards(campaign),
        Card("Reach", "", [Table(["Attack", "Difficulty"], reach)]),
        injury_table(campaign),
        *modifiers(campaign),
        Card("Hinder", "", hinder, Hinder.cost.badge),
    ]


def _penalty(character: Character, wounds: int) -> Cell:
    if wounds > character.endures:
        return Cell("Out", "", 1.0) if wounds == character.endures + 1 else Cell("")
    penalty = character.wound_penalty(wounds)
    return Cell(signed(penalty) if penalty else "0", "", -penalty / 5)
