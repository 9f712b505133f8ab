"""A card for each maneuver, with the campaign's house rules applied."""

from typing import NamedTuple, cast

from armoury.core.campaign import Campaign
from armoury.core.card import Card, Pair, Paragraph, Tiles, dotted
from armoury.core.wording import signed
from armoury.systems.orkworld import tables
from armoury.systems.orkworld.combat import cavalry
from armoury.systems.orkworld.ladder import rung
from armoury.systems.orkworld.options import HouseRules
from armoury.systems.orkworld.profile import Profile

_MOUNTED = ("Pick up", "Ride 'em Down!", "Fast Turn", "Kick on")
_WITH_A_SHIELD = ("Shield Barge", "Shield Punch")
_WITH_A_SPEAR = ("Brace",)


class Maneuver(NamedTuple):
    gist: str
    """For the GM screen."""
    figures: tuple[Pair, ...]
    when: str
    does: str
    but: str = ""


def rule_cards(campaign: Campaign) -> list[Card]:
    cards = []
    for name, (_, figures, when, does, but) in maneuvers(cast(HouseRules, campaign.house_rules)).items():
        points, is_an_attack = tables.MANEUVERS[name]
        lines = Paragraph(when, "When"), Paragraph(does, "Then"), Paragraph(but, "But")
        subtitle = dotted(
            "Mounted maneuver" if name in _MOUNTED else "Maneuver", is_an_attack and "uses an attack"
        )
        cards.append(
            Card(
                name,
                subtitle,
                [Tiles(figures), *(each for each in lines if each.text)],
                ("Pool", str(points)),
            )
        )
    return cards


def rules_for(profile: Profile) -> list[str]:
    """The maneuvers that this character has the points and the kit for."""
    lacking = [
        *(() if profile.character.mount else _MOUNTED),
        *(() if profile.character.shield else _WITH_A_SHIELD),
        *(() if any(item.stats.spear for item in profile.weapons) else _WITH_A_SPEAR),
    ]
    return [
        name
        for name, (points, _) in tables.MANEUVERS.items()
        if points <= profile.pool and name not in lacking
    ]


def maneuvers(rules: HouseRules) -> dict[str, Maneuver]:
    prone = signed(tables.PRONE)
    strength = ("opposed roll", "Strength")
    zha = (
        ("attack", signed(rules.zha_attack)),
        ("damage", signed(rules.zha_damage)),
        ("defence", signed(rules.zha_defence)),
    )
    stuns = "Drive the foe back. Win on Strength, and they make no attack on their next turn."
    return {
        "Counter Attack": Maneuver(
            f"When hit, beat that roll to hit back, at {signed(tables.COUNTER_DAMAGE)} damage",
            (("damage roll", signed(tables.COUNTER_DAMAGE)),),
            "You have just been hit in melee, and can still fight.",
            "Roll your weapon skill. Beat the total that hit you, and reach Poor, to hit back. "
            "The margin gives the location.",
            "It cannot itself be countered.",
        ),
        "Mighty Blow": Maneuver(
            f"{signed(tables.MIGHTY_DAMAGE)} damage; no defence",
            (("damage roll", signed(tables.MIGHTY_DAMAGE)), ("your defence", "None")),
            "Once a turn, in melee.",
            "Attack as usual, and add the bonus to the d8.",
            "Until your next turn, your defence is Terrible, with no roll.",
        ),
        "Trip Foe": Maneuver(
            "A hit leaves the foe prone",
            (("foe's attack", prone), ("foe's defence", prone)),
            "The foe is standing, in melee.",
            "Attack as usual. A hit leaves them prone until they get up.",
            "It does no damage.",
        ),
        "Zha (Charge)": Maneuver(
            ", ".join(f"{amount} {roll}" for roll, amount in zha),
            zha,
            "Your first attack of the turn, with a run-up or at a gallop.",
            "Charge, adding to the attack and to the d8.",
            "The change to your defence lasts until your next turn.",
        ),
        "Defensive Stance": Maneuver(
            f"{signed(tables.STANCE_DEFENCE)} defence; no attacks",
            (("defence", signed(tables.STANCE_DEFENCE)),),
            "Once a turn, before you have attacked.",
            "Add the bonus to every defence until your next turn.",
            "You can neither attack nor counter.",
        ),
        "Tackle": Maneuver(
            "Strength to bring down, and perhaps pin",
            (strength, ("foe's rolls", prone)),
            "In melee.",
            f"Win to bring the foe down. Up to {tables.MOST_TACKLERS} tacklers add their degrees: more than "
            "the foe's Strength, in steps above Terrible, pins them helpless.",
            "Holding on takes each later turn and a new roll, and you cannot defend.",
        ),
        "Fake 'em": Maneuver(
            "Cunning; the margin adds to the next attack",
            (("opposed roll", "Cunning"),),
            "Before an attack in melee.",
            "Win, and add your margin to your next attack on that foe.",
            "A foe falls for it only once.",
        ),
        "Shield Barge": Maneuver(
            f"Strength to stun; {signed(tables.BARGE_DEFENCE)} defence",
            (strength, ("your defence", signed(tables.BARGE_DEFENCE))),
            "You have a shield.",
            stuns,
            "Your defence suffers until your next turn.",
        ),
        "Brace": Maneuver(
            f"{signed(tables.BRACE_DEFENCE)} against riders; a defence hits both",
            (("defence against riders", signed(tables.BRACE_DEFENCE)),),
            "You hold a spear.",
            "Defend against a rider, and you hit both rider and mount. Your margin gives the location; "
            "a tie is a limb. Roll damage for each.",
            "You cannot move on this turn or the next.",
        ),
        "Disarm": Maneuver(
            f"Hit by {tables.DISARM_DEGREE}+; no damage",
            (("degree needed", f"{tables.DISARM_DEGREE}+"),),
            "The foe holds a weapon, in melee.",
            "Attack. Win by enough and the weapon falls. Picking it up takes an action.",
            "It does no damage.",
        ),
        "Shield Punch": Maneuver(
            "Strength to stun", (strength,), "You have a shield.", f"{stuns} Your own defence is unchanged."
        ),
        "Knock 'em off!": Maneuver(
            f"Damage; by {tables.UNSEAT_DEGREE}+ it also unseats",
            (("degree needed", f"{tables.UNSEAT_DEGREE}+"),),
            "The foe is mounted.",
            "Attack. Any hit does its damage. Win by enough and the rider also lands prone.",
        ),
        "Pick up": Maneuver(
            f"Riding against {rung(cavalry.PICK_UP_DIFFICULTY)}",
            (("roll", "Riding"), ("against", rung(cavalry.PICK_UP_DIFFICULTY))),
            "You ride past something on the ground.",
            "Snatch it up without slowing.",
        ),
        "Ride 'em Down!": Maneuver(
            "Attack with Riding; a hit floors the foe",
            (
                ("attack", "Riding"),
                ("potential", cavalry.TRAMPLE_POTENTIAL.label),
                ("matches", cavalry.TRAMPLE_MATCHES.label),
            ),
            "At a gallop.",
            "Your mount is the weapon. A hit also knocks the foe prone.",
            f"Miss by {tables.STUMBLE_MARGIN} or more, and the mount takes a "
            f"{cavalry.STUMBLE_POTENTIAL.label} damage roll on a leg.",
        ),
        "Fast Turn": Maneuver(
            "Attack again a foe just passed",
            (("roll", "None"),),
            "You have galloped past a foe.",
            "Wheel round, to attack them again in this round or at the start of the next.",
            "It ends the gallop.",
        ),
        "Leap": Maneuver(
            "Jump an obstacle",
            (("if the GM asks", "Riding"),),
            "A fallen foe or an obstacle is in the way.",
            "Jump it. The GM sets a difficulty for a hard jump.",
        ),
        "Kick on": Maneuver(
            "From a stand to a gallop",
            (("roll", "None"),),
            "Your mount is at a stand.",
            "It breaks straight into a gallop.",
        ),
    }
