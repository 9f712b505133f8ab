"""A Primal Dawn character in a few lines."""

from armoury.core.card import Cell, Pair, Paragraph, Tiles, dotted, run_on
from armoury.core.matchup import ArmourResult
from armoury.core.wording import name_order, signed
from armoury.systems.primal_dawn.profile import Profile, Wielded
from armoury.systems.primal_dawn.records import ATTRIBUTES, WEAPON_SKILLS, Weapon


def billing(profile: Profile) -> str:
    armour = profile.armour
    return dotted(
        f"{armour.name} ({signed(armour.bonus)})" if armour else "No armour",
        profile.character.shield and "Shield",
    )


def fighting_figures(profile: Profile) -> Tiles:
    character = profile.character
    penalty = profile.penalties(character.wounds, character.fatigue).value
    return Tiles(
        [
            ("Dodge", profile.dodge.text),
            ("Parry", profile.parry(profile.in_hand).text),
            ("Toughness", profile.toughness.text),
            ("Endures", str(character.endures)),
            *([("Trait rolls", signed(penalty))] if penalty else []),
        ]
    )


def attributes(profile: Profile) -> list[Pair]:
    return [(name, str(profile.character.attribute(name))) for name in ATTRIBUTES]


def skills(profile: Profile) -> list[Pair]:
    skills = profile.character.skills
    return [(name, str(skills[name])) for name in sorted(skills, key=name_order)]


def attack_dice(weapon: Wielded) -> str:
    return " & ".join(map(str, weapon.pool.dice.dice))


def cost(weapon: Wielded) -> str:
    return f"{WEAPON_SKILLS[weapon.role][1]} AP"


def chances(result: ArmourResult) -> Cell:
    """The chart's chances to shake and to wound, without their words."""
    return Cell(result.headline.split()[-1], result.details[0].split()[-1], result.severity)


def qualities(weapon: Weapon) -> list[str]:
    flags = {
        "short": weapon.short,
        "sharp": weapon.sharp,
        "natural": weapon.natural,
        "thrown": weapon.thrown,
        f"reload {weapon.reload} AP": weapon.reload,
    }
    return [word for word, applies in flags.items() if applies]


def stat_block(profile: Profile) -> list[Tiles | Paragraph]:
    character = profile.character
    lines = [
        run_on("Attributes", attributes(profile)),
        run_on("Skills", skills(profile)),
    ]
    for weapon in profile.wielded:
        item = weapon.item
        facts = [f"attack {attack_dice(weapon)}", f"damage {weapon.damage}", cost(weapon)]
        facts += qualities(item.stats) + ["stowed"] * item.stowed
        lines.append(Paragraph(", ".join(facts), item.label))
    lines.append(Paragraph(profile.penalties(character.wounds, character.fatigue).working(), "Penalties"))
    lines.append(Paragraph(", ".join(character.lasting_injuries), "Lasting injuries"))
    return [fighting_figures(profile), *(each for each in lines if each.text)]
