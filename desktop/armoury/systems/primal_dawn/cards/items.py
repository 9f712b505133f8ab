"""Primal Dawn's weapons and armour, on their own cards and on their carriers'."""

from collections.abc import Iterator, Sequence

from armoury.core.campaign import Campaign
from armoury.core.card import Block, Card, Cell, Heading, Paragraph, Row, Table, Tiles
from armoury.core.card_set import WeaponFigures, heat
from armoury.core.items import Item
from armoury.core.wording import counted, dotted, percent, signed
from armoury.systems.primal_dawn import chart, matchup
from armoury.systems.primal_dawn.notation import TRAIT_SIDES, Trait
from armoury.systems.primal_dawn.options import ChartOptions
from armoury.systems.primal_dawn.profile import Profile, Wielded, derived_toughness, weapon_role
from armoury.systems.primal_dawn.records import USUAL_ATTRIBUTE, WEAPON_SKILLS, Armour, Role, Skill, Weapon
from armoury.systems.primal_dawn.sheet import penalty, to_hit


def weapon_figures(campaign: Campaign, profile: Profile, item: Item[Weapon], in_full: bool) -> WeaponFigures:
    weapon = profile.wield(item)
    facts = [_cost(weapon), *_qualities(item.stats, weapon.role)]
    table = _chances(campaign, item, profile, in_full=in_full)
    return WeaponFigures(
        f"{_dice(weapon)}, damage {weapon.damage}", facts, table, f"a hit on Vigor {USUAL_ATTRIBUTE}"
    )


def against_foes(campaign: Campaign, by_foe: Sequence[Sequence[matchup.Matchup]]) -> Table:
    rows: list[Row] = [
        [
            blow.defender.label,
            Cell(blow.difficulty.text, strong=True),
            Cell(blow.defender.toughness.text, strong=True),
            percent(blow.hit),
            Cell(percent(blow.threat), severity=heat(campaign, blow)),
        ]
        for (blow,) in by_foe
    ]
    return Table(["Foe", "Difficulty", "Toughness", "Hits", "Wounds"], rows)


def attack_lines(_: Campaign, profile: Profile) -> Iterator[Paragraph]:
    for weapon in profile.wielded:
        item = weapon.item
        facts = [f"attack {_dice(weapon)}", f"damage {weapon.damage}", _cost(weapon)]
        yield Paragraph(
            ", ".join(facts + _qualities(item.stats, weapon.role, stowed=item.stowed)), item.label
        )
    yield Paragraph(penalty(profile).working(), "Penalties")


def weapon_card(campaign: Campaign, item: Item[Weapon], owner: Profile | None) -> Card:
    weapon = item.stats
    role = weapon_role({each.name: each for each in campaign.of(Skill).values()}, weapon)
    attribute, points = WEAPON_SKILLS[role]
    figures = [(f"and {weapon.skill}", attribute), ("Damage", str(weapon.damage))]
    strength = "" if role is Role.RANGED and not weapon.damage.strength else f"by Strength {USUAL_ATTRIBUTE} "
    if owner:
        figures, strength = [("Attack", _dice(owner.wield(item))), ("Damage", owner.wield(item).damage)], ""
    blocks: list[Block] = [
        Tiles(figures),
        Paragraph(_reach(weapon, role), "Reach"),
        Heading("A hit", f"{strength}on Vigor {USUAL_ATTRIBUTE}"),
        _chances(campaign, item, owner, in_full=True),
    ]
    return Card(item.label, dotted(weapon.skill, *_qualities(weapon, role)), blocks, ("AP", str(points)))


def armour_card(campaign: Campaign, item: Item[Armour], owner: Profile | None) -> Card:
    bonus = item.stats.bonus
    toughness = [(str(die), str(derived_toughness(die).value + bonus)) for die in map(Trait, TRAIT_SIDES)]
    blocks = Heading("Toughness", "by the wearer's Vigor"), Tiles(toughness)
    return Card(item.label, "Armour", blocks, ("Bonus", signed(bonus)))


def _dice(weapon: Wielded) -> str:
    return " & ".join(map(str, weapon.pool.dice.dice)) + to_hit(weapon)


def _cost(weapon: Wielded) -> str:
    return f"{WEAPON_SKILLS[weapon.role][1]} AP"


def _qualities(weapon: Weapon, role: Role, *, stowed: bool = False) -> list[str]:
    flags = {
        "long reach": role is Role.POLEARMS,
        "short": weapon.short,
        "sharp": weapon.sharp,
        "natural": weapon.natural,
        "thrown": weapon.thrown,
        "two-handed": weapon.hands_needed(role) == 2,
        f"reload {weapon.reload} AP": weapon.reload,
        counted(weapon.furthest, "hex", "hexes"): role is Role.RANGED,
        "stowed": stowed,
    }
    return [word for word, applies in flags.items() if applies]


def _reach(weapon: Weapon, role: Role) -> str:
    if role is Role.RANGED:
        return f"{counted(weapon.furthest, 'hex', 'hexes')}, against the Standard Difficulty."
    if role is Role.POLEARMS:
        return f"Shorter weapons are at {signed(matchup.AGAINST_A_POLEARM)} difficulty to hit you."
    if role is Role.UNARMED and not weapon.natural:
        return f"{signed(matchup.BARE_HANDS_AGAINST_A_WEAPON)} difficulty against more than a short knife."
    on_the_unarmed = (
        "" if role is Role.UNARMED else f", {signed(matchup.AGAINST_THE_UNARMED)} against the unarmed"
    )
    return f"{signed(matchup.AGAINST_A_POLEARM)} difficulty against a polearm{on_the_unarmed}."


def _chances(campaign: Campaign, item: Item[Weapon], owner: Profile | None, *, in_full: bool) -> Table:
    """The armoury's chart, which words each result as "Shakes 50%" and "wounds 20%"."""
    results = chart.row(campaign, item, ChartOptions(), owner)
    shakes: Row = ["Shakes", *(each.headline.split()[-1] for each in results)]
    wounds: Row = ["Wounds", *(Cell(each.details[0].split()[-1], severity=each.severity) for each in results)]
    header = ["Their armour", *(each.title for each in campaign.system.armour_columns(campaign))]
    return Table(header, [shakes, wounds] if in_full else [wounds])
