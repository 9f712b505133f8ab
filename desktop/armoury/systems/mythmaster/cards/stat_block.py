"""A Mythmaster character in a few lines."""

from collections.abc import Sequence

from armoury.core.card import Pair, Paragraph, Tiles, dotted, run_on
from armoury.core.items import Item
from armoury.core.wording import name_order
from armoury.systems.mythmaster.character import ATTRIBUTES
from armoury.systems.mythmaster.entries import Kind, Use, Weapon
from armoury.systems.mythmaster.profile import Profile, Strike


def billing(profile: Profile) -> str:
    return dotted(profile.character.species, profile.armour.label if profile.armour else "No armour")


def fighting_figures(profile: Profile) -> Tiles:
    character = profile.character
    return Tiles(
        [
            ("Health", _left(character.health_left, character.health)),
            ("Stamina", _left(character.stamina_left, character.stamina)),
            ("Protect", profile.protection.text),
            ("Move", f"{profile.move:g}"),
            *((name, str(character.attribute(name))) for name in ATTRIBUTES),
        ]
    )


def other_attributes(profile: Profile) -> list[Pair]:
    return [
        (name, str(level)) for name, level in profile.character.attributes.items() if name not in ATTRIBUTES
    ]


def skills(profile: Profile) -> list[Pair]:
    return [
        (name, profile.sheet_skill(name).roll.text)
        for name in sorted(profile.character.skills, key=name_order)
    ]


def perks(profile: Profile) -> str:
    inherited = profile.species.perks if profile.species else ()
    return ", ".join(dict.fromkeys((*inherited, *profile.character.perks)))


def use_name(weapon: Item[Weapon], use: Use) -> str:
    """ "Spear, Two-Hand", or just "Sword" for a weapon with one use."""
    if len(weapon.stats.uses) == 1 or use.skill == "Weapon":
        return weapon.label
    return f"{weapon.label}, {use.skill.removesuffix(' Weapon')}"


def strikes_by_use(profile: Profile, weapon: Item[Weapon]) -> list[tuple[Use, list[Strike]]]:
    strikes = profile.strikes_with(weapon)
    return [(use, [each for each in strikes if each.use is use]) for use in weapon.stats.uses]


def hexes(strike: Strike) -> str:
    return "–".join(map(str, strike.hexes or ()))


def defences(profile: Profile) -> list[tuple[str, dict[Kind, int]]]:
    """The dodge, and each weapon's best block, against each kind of attack that it can stop."""
    found: dict[str, dict[Kind, int]] = {}
    for kind in Kind:
        for defence in profile.defences[kind]:
            rolls = found.setdefault(defence.name, {})
            rolls[kind] = max(defence.roll.value, rolls.get(kind, defence.roll.value))
    return list(found.items())


def stat_block(profile: Profile) -> list[Tiles | Paragraph]:
    lines = [run_on("Attributes", other_attributes(profile))]
    for weapon in profile.weapons:
        for use, strikes in strikes_by_use(profile, weapon):
            if strikes:
                lines.append(Paragraph(_attacks(weapon, strikes), use_name(weapon, use)))
    for name, rolls in defences(profile):
        lines.append(Paragraph(", ".join(f"{kind.label} {roll}" for kind, roll in rolls.items()), name))
    lines.append(run_on("Skills", skills(profile)))
    lines.append(Paragraph(perks(profile), "Perks"))
    return [fighting_figures(profile), *(each for each in lines if each.text)]


def _attacks(weapon: Item[Weapon], strikes: Sequence[Strike]) -> str:
    parts = [
        f"{each.kind.label} {each.roll.text} for {each.damage.text} damage"
        + (f" at {hexes(each)} hexes" if each.hexes else "")
        for each in strikes
    ]
    effect = [f"or {weapon.stats.effect}"] if weapon.stats.effect else []
    return ", ".join([*parts, *effect]) + " (stowed)" * weapon.stowed


def _left(left: int, most: int) -> str:
    return str(most) if left == most else f"{left}/{most}"
