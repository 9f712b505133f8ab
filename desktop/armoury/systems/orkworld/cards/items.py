"""Orkworld's weapons and armour, on their own cards and on their carriers'."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import groupby

from armoury.core.campaign import Campaign
from armoury.core.card import Block, Card, Cell, Heading, Paragraph, Row, Table, Tiles
from armoury.core.card_set import WeaponFigures, heat
from armoury.core.items import Item
from armoury.core.ladder.records import Range
from armoury.core.wording import dotted, name_order, percent, signed
from armoury.systems.orkworld.cards.screen import INJURIES, LOCATIONS
from armoury.systems.orkworld.chart import ARMOUR_OF_CLASS
from armoury.systems.orkworld.impact import Impact, impact
from armoury.systems.orkworld.matchup import Matchup
from armoury.systems.orkworld.options import HouseRules
from armoury.systems.orkworld.profile import Profile
from armoury.systems.orkworld.records import Armour, Weapon
from armoury.systems.orkworld.scales import ArmourClass, ArmourEffect, Potential, Size
from armoury.systems.orkworld.tables import ARMOUR_SHIFT

_HEADER = ("Armour", *(each.label for each in INJURIES))
_STOPPED = Cell("Stopped")
_IN_SHORT = {
    Potential.LESS_THAN_SLIGHT: "< Slight",
    Potential.VERY_LARGE: "V. large",
    Potential.MORE_THAN_VERY_LARGE: "V. large+",
}


def weapon_figures(_: Campaign, profile: Profile, item: Item[Weapon], in_full: bool) -> WeaponFigures:
    weapon, roll = profile.as_wielded(item.stats), profile.attack(item).text
    if in_full:
        table = Table(_HEADER, _d8_rows(weapon, profile.rules, Range.NORMAL))
        return WeaponFigures(roll, _facts(weapon, " counted"), table, "the d8 for each injury")
    potentials = [each.potential for each in _impacts(weapon, profile.rules, Range.NORMAL)]
    row = [
        Cell(_IN_SHORT.get(each, each.label), "", each.step / len(Potential)) for each in potentials if each
    ]
    row += [] if all(potentials) else [_STOPPED]
    table = Table(ArmourClass.labels(), [row], labels=0)
    return WeaponFigures(roll, _facts(weapon), table, "potential against each armour")


def against_foes(campaign: Campaign, by_foe: Sequence[Sequence[Matchup]]) -> Table:
    rows: list[Row] = []
    for (blow,) in by_foe:
        faces = blow.impact.faces_in_reach(blow.damage_bonus.value) if blow.is_possible else []
        result = Cell(", ".join(faces) or blow.headline, severity=heat(campaign, blow))
        rows.append([blow.defender.label, percent(blow.hit), result])
    return Table(["Foe", "Hits", "The d8 for each injury"], rows)


def attack_lines(_: Campaign, profile: Profile) -> Iterator[Paragraph]:
    for item in profile.weapons:
        weapon = profile.as_wielded(item.stats)
        facts = [f"{weapon.skill} {profile.attack(item).text}", f"{weapon.potential.label} potential"]
        facts += [f"matches {weapon.matches.label}", *_facts(weapon, stowed=item.stowed)]
        yield Paragraph(", ".join(facts), item.label)


def weapon_card(campaign: Campaign, item: Item[Weapon], owner: Profile | None) -> Card:
    weapon, rules = owner.as_wielded(item.stats) if owner else item.stats, campaign.rules_as(HouseRules)
    rows: list[Row] = [*_d8_rows(weapon, rules, Range.NORMAL)]
    below: list[Block] = [LOCATIONS]
    if weapon.missile:
        stops = [row[0] for row in _d8_rows(weapon, rules, Range.NORMAL) if _STOPPED in row]
        rows, below = [], [Paragraph(f"{each} armour", "Stopped by", small_print=True) for each in stops]
        for distance in Range:
            rows += [Heading(f"{distance.label} range")]
            rows += [row for row in _d8_rows(weapon, rules, distance) if _STOPPED not in row]
    skill = (weapon.skill, owner.attack(item).text) if owner else ("Skill", weapon.skill)
    bonus = f"with its {signed(weapon.damage_bonus)} counted" if weapon.damage_bonus else "for each injury"
    tiles = Tiles([skill, ("Potential", weapon.potential.label), ("Matches", weapon.matches.label)])
    blocks = tiles, Table(_HEADER, rows, title=Heading("Damage", f"the d8 {bonus}")), *below
    return Card(item.label, dotted("Missile" if weapon.missile else "Melee", *_facts(weapon)), blocks)


def armour_card(campaign: Campaign, item: Item[Armour], owner: Profile | None) -> Card:
    rules = campaign.rules_as(HouseRules)
    names: dict[ArmourEffect, list[str]] = {each: [] for each in ArmourEffect}
    for weapon in sorted(campaign.of(Weapon).values(), key=lambda each: name_order(each.name)):
        if not weapon.retired:
            names[impact(weapon, item.stats, Size.HUMAN, Range.NORMAL, rules).effect].append(weapon.name)
    blocks = []
    for effect, weapons in names.items():
        shift = ARMOUR_SHIFT.get(effect)
        lead = "Stops" if shift is None else f"{signed(shift)} potential" if shift else "Full potential"
        blocks += [Paragraph(", ".join(weapons), lead)] if weapons else []
    return Card(item.label, f"{item.stats.armour_class.label} armour", blocks)


def _facts(weapon: Weapon, of_the_bonus: str = "", *, stowed: bool = False) -> list[str]:
    bonus = [f"{signed(weapon.damage_bonus)} damage{of_the_bonus}"] if weapon.damage_bonus else []
    return [*bonus, *weapon.facts, *(["stowed"] if stowed else [])]


@lru_cache(maxsize=256)
def _impacts(weapon: Weapon, rules: HouseRules, distance: Range) -> list[Impact]:
    """On a target of human size, in each class of armour."""
    return [impact(weapon, armour, Size.HUMAN, distance, rules) for armour in ARMOUR_OF_CLASS.values()]


@lru_cache(maxsize=256)
def _d8_rows(weapon: Weapon, rules: HouseRules, distance: Range) -> list[list[Cell | str]]:
    """Classes of armour with the same result share a row."""
    rows: list[list[Cell | str]] = []
    results = zip(ArmourClass.labels(), map(_d8_cells, _impacts(weapon, rules, distance)), strict=True)
    for cells, alike in groupby(results, lambda each: each[1]):
        first, *others = (label for label, _ in alike)
        is_to_the_end = others[-1:] == [ArmourClass.VERY_HEAVY.label]
        rows.append([f"{first}+" if is_to_the_end else "–".join([first, *others[-1:]]), *cells])
    return rows


def _d8_cells(result: Impact) -> list[Cell]:
    """Those that need a further bonus are not shaded."""
    faces, reached = result.faces(), result.reached()
    cells = [Cell(faces.get(each, ""), "", each.severity if each in reached else None) for each in INJURIES]
    return cells if faces else [_STOPPED]
