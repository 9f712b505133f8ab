"""The rule cards: those of the actions and Hinders, and two more for the turn and the modifiers."""

from armoury.core.campaign import Campaign
from armoury.core.card import Card, Cell, Paragraph, Row, Table
from armoury.core.combat.actions import cards_of, kit_of
from armoury.core.wording import signed
from armoury.systems.primal_dawn.combat.attack import Attack, Grapple
from armoury.systems.primal_dawn.combat.hinders import HINDERS, Escape, Hinder
from armoury.systems.primal_dawn.combat.rules import ROUNDS_TO_TIRE, Aim, Recover
from armoury.systems.primal_dawn.fighter import ACTION_POINTS, ONE_POINT
from armoury.systems.primal_dawn.profile import Profile
from armoury.systems.primal_dawn.records import WEAPON_SKILLS, Attacks, Modifier

_ACTIONS = (Attack, Aim, Recover, Grapple)


def rule_cards(campaign: Campaign) -> list[Card]:
    return [turn(), *cards_of(_ACTIONS, campaign), *modifiers(campaign), *cards_of(HINDERS, campaign)]


def rules_for(profile: Profile) -> list[str]:
    return [turn().title, *kit_of((*_ACTIONS, *HINDERS), profile)]


def turn() -> Card:
    costs = {
        "Move, stand or draw": ONE_POINT.points,
        "Aim or Recover": Aim.cost.points,
        "Hinder": Hinder.cost.points,
        "Attack": "–".join(str(pick(cost for _, cost in WEAPON_SKILLS.values())) for pick in (min, max)),
        "Reload": "by weapon",
        "Escape a grapple": Escape.cost.points,
    }
    blocks = (
        Table(["Action", "AP"], [[name, Cell(str(cost), strong=True)] for name, cost in costs.items()]),
        Paragraph(f"Every {ROUNDS_TO_TIRE} rounds, everyone takes 1 fatigue."),
    )
    return Card("Your Turn", "", blocks, ("AP", str(ACTION_POINTS)))


def modifiers(campaign: Campaign) -> list[Card]:
    """One card, unless the campaign lists none."""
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
    return [Card("Modifiers", "", [Table(["", "Difficulty", "Damage"], rows)])] if rows else []
