"""A card for each action, defence and effect, with the campaign's house rules applied."""

from typing import cast

from armoury.core.campaign import Campaign
from armoury.core.card import Card, Paragraph, Tiles
from armoury.core.wording import signed
from armoury.systems.mythmaster.combat.fighter import BLEEDING, STAMINA_COST
from armoury.systems.mythmaster.entries import BLEED, DISARM, SLAM, STUN, Kind
from armoury.systems.mythmaster.options import HouseRules
from armoury.systems.mythmaster.profile import Profile
from armoury.systems.mythmaster.rolls import CHECK, PRONE, REST_STAMINA, STUNNED

EFFECTS = {
    BLEED: f"Unless they pass a Stability {CHECK}C, they lose {BLEEDING} Health a turn until bound "
    f"({STAMINA_COST} Stamina).",
    DISARM: "They drop the weapon of your choice. Picking it up is a combat action.",
    STUN: f"They lose their next turn, and defend at {signed(STUNNED)} until then.",
    SLAM: f"They fall prone: {signed(PRONE)} to attack and defend until they stand.",
}
TURN = (
    Paragraph("One basic action: move, draw or stand.", "Free"),
    Paragraph(
        "Once a turn, a second basic action or one combat action. Any attack is one.",
        f"{STAMINA_COST} Stamina",
    ),
    Paragraph(f"Give up the whole turn to regain {REST_STAMINA} Stamina.", "Rest"),
    Paragraph("The players act, then their foes, unless the players were ambushed.", "Order"),
)
CONTEST = (
    Paragraph("The higher total wins. A tie goes to a player against an NPC, and otherwise to the defender."),
    Paragraph("beats any ordinary roll, if trained.", "A natural 20"),
    Paragraph("loses to any ordinary roll, and as an attack always misses.", "A natural 2"),
)
_STAMINA = ("Stamina", str(STAMINA_COST))
_FOR_EVERYONE = ("Your Turn", "Dodge", "Rest")


def damage_rule(rules: HouseRules) -> Paragraph:
    return Paragraph(
        f"The attack's own, plus your bonus, plus 1 for each full {rules.skill_damage_step} of skill over "
        f"{rules.skill_damage_from}, less their Protection.",
        "Damage",
    )


def rule_cards(campaign: Campaign) -> list[Card]:
    rules = cast(HouseRules, campaign.house_rules)
    dodge = (
        Tiles([("plus the armour's dodge", "2d10 + armour skill")]),
        Paragraph("Works against every kind of attack. With no armour, use Unarmoured."),
        *CONTEST,
    )
    block = (
        Tiles([("plus the weapon's block", "2d10 + weapon skill")]),
        Paragraph("Use a weapon in hand that has a block for this kind of attack."),
        Paragraph("Only a shield can block, or bare hands with Ranged Parry.", "Snap or Ready"),
    )
    rest = (
        Tiles([("Stamina", signed(REST_STAMINA))]),
        Paragraph("Do nothing else. Stamina never passes its maximum."),
    )
    declared = Paragraph("Declare it before you roll, with a weapon that has this effect.", "When")
    instead = Paragraph("It takes the place of damage. Protection does not stop it.", "But")
    return [
        Card("Your Turn", "Actions", TURN),
        *(_attack(kind, rules) for kind in Kind),
        Card("Dodge", "Defence", dodge),
        Card("Block", "Defence", block),
        Card("Rest", "The whole turn", rest),
        *(
            Card(name.capitalize(), "Effect", [declared, Paragraph(text, "On a hit"), instead], _STAMINA)
            for name, text in EFFECTS.items()
        ),
    ]


def rules_for(profile: Profile) -> list[str]:
    kinds = {strike.kind for strike in profile.strikes}
    effects = {weapon.stats.effect for weapon in profile.weapons}
    blocks = any(each.weapon_id for defences in profile.defences.values() for each in defences)
    return [
        *_FOR_EVERYONE,
        *(_title(kind) for kind in Kind if kind in kinds),
        *["Block"] * blocks,
        *(name.capitalize() for name in EFFECTS if name in effects),
    ]


def _title(kind: Kind) -> str:
    return f"{kind.label} Attack"


def _attack(kind: Kind, rules: HouseRules) -> Card:
    when = "No enemy is at the weapon's minimum range or closer." if kind.is_ranged else "You are in melee."
    if kind is Kind.READY:
        when += " You have spent this turn's basic action aiming."
    against = "Their Dodge, or a Block with a shield." if kind.is_ranged else "Their Dodge or Block."
    blocks = (
        Tiles([(f"plus the weapon's {kind.label} adjustment", "2d10 + weapon skill")]),
        Paragraph(when, "When"),
        Paragraph(against, "Against"),
        damage_rule(rules),
    )
    return Card(_title(kind), "Combat action", blocks, _STAMINA)
