"""An Orkworld character in a few lines."""

from armoury.core.card import Pair, Paragraph, Tiles, dotted, run_on
from armoury.core.wording import name_order, signed
from armoury.systems.orkworld.injuries import describe
from armoury.systems.orkworld.profile import Profile
from armoury.systems.orkworld.records import ATTRIBUTES, Weapon, rank_name
from armoury.systems.orkworld.scales import Size


def billing(profile: Profile) -> str:
    character, armour = profile.character, profile.armour
    zhoosha = character.zhoosha[0].upper() + character.zhoosha[1:]
    return dotted(
        character.zhoosha != "none" and f"{zhoosha}, rank {rank_name(character.rank)}",
        character.size is not Size.HUMAN and f"{character.size.label} size",
        f"{armour.name} ({armour.armour_class})" if armour else "No armour",
        character.shield and "Shield",
    )


def fighting_figures(profile: Profile) -> Tiles:
    return Tiles(
        [
            ("Attacks", str(profile.attacks)),
            *([("Pool", str(profile.pool))] if profile.pool else []),
            ("Defences", str(profile.free_defences)),
            ("vs melee", profile.melee_defence.text),
            ("vs missile", profile.missile_defence.text),
        ]
    )


def attributes(profile: Profile) -> list[Pair]:
    return [(name, profile.attribute(name).text) for name in ATTRIBUTES]


def skills(profile: Profile) -> list[Pair]:
    return [(name, profile.skill(name).text) for name in sorted(profile.character.skills, key=name_order)]


def qualities(weapon: Weapon) -> list[str]:
    flags = {
        "piercing": weapon.piercing,
        "thrown" if weapon.thrown else "missile": weapon.missile,
        f"made for {weapon.size} size": weapon.size is not Size.HUMAN,
    }
    return [word for word, applies in flags.items() if applies]


def stat_block(profile: Profile) -> list[Tiles | Paragraph]:
    character = profile.character
    lines = [
        run_on("Attributes", attributes(profile)),
        run_on("Skills", skills(profile)),
    ]
    for item in profile.weapons:
        weapon = item.stats
        facts = [
            f"{weapon.skill} {profile.attack(weapon).text}",
            f"{weapon.potential.label} potential",
            *([f"{signed(weapon.damage_bonus)} damage"] if weapon.damage_bonus else []),
            f"matches {weapon.matches.label}",
            *qualities(weapon),
            *(["stowed"] if item.stowed else []),
        ]
        lines.append(Paragraph(", ".join(facts), item.label))
    lines.append(Paragraph(", ".join(describe(*each) for each in character.injuries.items()), "Injuries"))
    return [fighting_figures(profile), *(each for each in lines if each.text)]
