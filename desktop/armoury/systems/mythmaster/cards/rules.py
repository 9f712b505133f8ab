"""The rule cards: those of the attacks, and one each for the turn, the defences and the effects."""

from armoury.core.campaign import Campaign
from armoury.core.card import Card, Paragraph
from armoury.systems.mythmaster.combat.attack import STAMINA_BADGE, Attack, card_title
from armoury.systems.mythmaster.combat.effects import EFFECTS
from armoury.systems.mythmaster.combat.rules import Rest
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
_DEFENCE = Card(
    "Defence",
    "Dodge or Block",
    (
        Paragraph("2d10 + armour skill + the armour's dodge. With no armour, use Unarmoured.", "Dodge"),
        Paragraph(
            "2d10 + weapon skill + its block, or use Unarmed. Only a shield blocks a missile, or empty hands "
            "with Ranged Parry.",
            "Block",
        ),
        *CONTEST,
    ),
)
_EFFECTS = Card(
    "Effects",
    "In place of damage",
    (
        Paragraph("Declare it before you roll. Protection does not stop it."),
        *(Paragraph(each.text, each.name) for each in EFFECTS.values()),
    ),
    STAMINA_BADGE,
)


def rule_cards(campaign: Campaign) -> list[Card]:
    return [_YOUR_TURN, *Attack.cards(campaign), _DEFENCE, _EFFECTS]


def rules_for(profile: Profile) -> list[str]:
    attacks = dict.fromkeys(card_title(strike.kind) for strike in profile.strikes)
    has_effects = any(weapon.stats.effect in EFFECTS for weapon in profile.weapons)
    return [_YOUR_TURN.title, *attacks, _DEFENCE.title, *([_EFFECTS.title] if has_effects else [])]
