"""The rule cards: those of the actions and effects, and three more for the turn and the defences."""

from armoury.core.campaign import Campaign
from armoury.core.card import Card, Paragraph, Tiles
from armoury.core.combat.actions import cards_of, kit_of
from armoury.systems.mythmaster.combat.attack import Attack, card_title
from armoury.systems.mythmaster.combat.effects import EFFECTS
from armoury.systems.mythmaster.combat.rules import Rest
from armoury.systems.mythmaster.entries import Kind
from armoury.systems.mythmaster.fighter import STAMINA_COST
from armoury.systems.mythmaster.profile import Profile

TURN = (
    Paragraph("One basic action: move, draw or stand.", "Free"),
    Paragraph(
        "Once a turn, a second basic action or one combat action. Any attack is one.",
        f"{STAMINA_COST} Stamina",
    ),
    Paragraph(f"Give up the whole turn to regain {Rest.stamina} Stamina.", Rest.name),
    Paragraph("The players act, then their foes, unless the players were ambushed.", "Order"),
)
CONTEST = (
    Paragraph("The higher total wins. A tie goes to a player against an NPC, and otherwise to the defender."),
    Paragraph("beats any ordinary roll, if trained.", "A natural 20"),
    Paragraph("loses to any ordinary roll, and as an attack always misses.", "A natural 2"),
)
_YOUR_TURN = Card("Your Turn", "Actions", TURN)
_DODGE = Card(
    "Dodge",
    "Defence",
    (
        Tiles([("plus the armour's dodge", "2d10 + armour skill")]),
        Paragraph("Works against every kind of attack. With no armour, use Unarmoured."),
        *CONTEST,
    ),
)
_BLOCK = Card(
    "Block",
    "Defence",
    (
        Tiles([("plus the weapon's block", "2d10 + weapon skill")]),
        Paragraph("Use a weapon in hand that has a block for this kind of attack. With none, use Unarmed."),
        Paragraph("Only a shield can block, or empty hands with Ranged Parry.", "Snap or Ready"),
    ),
)


def rule_cards(campaign: Campaign) -> list[Card]:
    return [
        _YOUR_TURN,
        *Attack.cards(campaign),
        _DODGE,
        _BLOCK,
        *cards_of((Rest, *EFFECTS.values()), campaign),
    ]


def rules_for(profile: Profile) -> list[str]:
    kinds = {strike.kind for strike in profile.strikes}
    blocks = any(each.weapon_id for defences in profile.defences.values() for each in defences)
    return [
        _YOUR_TURN.title,
        _DODGE.title,
        Rest.name,
        *(card_title(kind) for kind in Kind if kind in kinds),
        *([_BLOCK.title] if blocks else []),
        *kit_of(EFFECTS.values(), profile),
    ]
