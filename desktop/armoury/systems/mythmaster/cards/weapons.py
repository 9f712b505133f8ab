"""Mythmaster's weapons and defences, on their own cards and on their carriers'."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from armoury.core.campaign import Campaign
from armoury.core.card import Block, Card, Cell, Heading, Paragraph, Row, Table
from armoury.core.card_set import WeaponFigures, heat
from armoury.core.explained import Explained
from armoury.core.items import Item
from armoury.core.matchup import armour_levels
from armoury.core.wording import counted, dotted, percent, signed
from armoury.systems.mythmaster import chart
from armoury.systems.mythmaster.combat.effects import effect_named
from armoury.systems.mythmaster.entries import Kind, Skill, Weapon
from armoury.systems.mythmaster.matchup import Matchup, after_protection
from armoury.systems.mythmaster.options import HouseRules
from armoury.systems.mythmaster.profile import Profile
from armoury.systems.mythmaster.sheet import hexes

THROUGH = "damage through each Protect"


@lru_cache(maxsize=1024)
def through(damage: Explained, protection: int) -> Cell:
    amount = after_protection(damage, protection).value
    return Cell(str(amount), severity=amount / chart.DEADLY or None)


def weapon_figures(campaign: Campaign, profile: Profile, item: Item[Weapon], in_full: bool) -> WeaponFigures:
    weapon, levels, strikes = item.stats, list(armour_levels(campaign)), profile.strikes_with(item)
    if not in_full:
        strikes = [each for each in strikes if each.trained] or strikes
    rows: list[Row] = [
        [
            each.name + (f", {hexes(each)} hexes" if each.hexes else ""),
            Cell(each.roll.text, strong=True),
            *(through(each.damage, level) for level in levels),
        ]
        for each in strikes
    ]
    facts = [f"or {weapon.effect}"] if weapon.effect else []
    facts += ["two-handed"] if profile.hands_needed(item) == 2 else []
    return WeaponFigures("", facts, Table(["Attack", "2d10+", *map(str, levels)], rows, labels=2), THROUGH)


def against_foes(campaign: Campaign, by_foe: Sequence[Sequence[Matchup]]) -> Table:
    rows: list[Row] = []
    for blows in zip(*by_foe, strict=True):
        strike = blows[0].strike
        results = (
            Cell(f"{each.damage.text} · {percent(each.hit)}", "", heat(campaign, each)) for each in blows
        )
        rows.append([strike.name, Cell(strike.roll.text, strong=True), *results])
    return Table(["Damage · hits", "2d10+", *(each[0].defender.label for each in by_foe)], rows, labels=2)


def defences(profile: Profile) -> list[Block]:
    rows: list[Row] = [
        [name, *(Cell(str(rolls[kind]), strong=True) if kind in rolls else "–" for kind in Kind)]
        for name, rolls in _best_defences(profile).items()
    ]
    return [Table(["Defence, 2d10+", *Kind.labels()], rows)]


def attack_lines(campaign: Campaign, profile: Profile) -> Iterator[Paragraph]:
    for item in profile.weapons:
        attacks = [
            f"{each.name} {each.roll.text} for {each.damage.text} damage"
            + (f" at {hexes(each)} hexes" if each.hexes else "")
            for each in profile.strikes_with(item)
        ]
        facts = weapon_figures(campaign, profile, item, False).facts
        yield Paragraph(", ".join([*attacks, *facts, *(["stowed"] if item.stowed else [])]), item.label)
    for name, rolls in _best_defences(profile).items():
        yield Paragraph(", ".join(f"{kind.label} {roll}" for kind, roll in rolls.items()), name)


def weapon_card(campaign: Campaign, item: Item[Weapon], owner: Profile | None) -> Card:
    """In the owner's hands, or else as the armoury lists it."""
    weapon, rules = item.stats, campaign.rules_as(HouseRules)
    levels = list(armour_levels(campaign)) if any(use.attacks for use in weapon.uses) else []
    rows: list[Row] = []
    remarks = []
    for use in weapon.uses:
        strikes = {each.kind: each for each in owner.strikes_with(item) if each.use == use} if owner else {}
        rows += [Heading(use.skill)] if len(weapon.uses) > 1 else []
        for kind in (each for each in Kind if each in use.attacks or each in use.block):
            attack, strike = use.attacks.get(kind), strikes.get(kind)
            roll = strike.roll.text if strike else signed(attack.adjust) if attack else "–"
            block = signed(use.block[kind]) if kind in use.block else "–"
            if owner:
                block = defence.roll.text if (defence := owner.block(item, use, kind)) else "–"
            damage = strike.damage if strike else attack and Explained.start(attack.damage)
            damages = (through(damage, level) if damage else "" for level in levels)
            if attack or block != "–":
                rows.append([kind.label, Cell(roll, strong=True), Cell(block, strong=True), *damages])
            if attack and kind.is_ranged:
                reach = f"{counted(attack.min_range, 'hex', 'hexes')} to {attack.max_range}"
                reach = f"{hexes(strike)} hexes" if strike else reach
                remarks.append(Paragraph(reach, f"{kind.label} range", small_print=True))
    if weapon.effect:
        does = f"in place of damage. {effect_named(weapon.effect).text}"
        remarks.append(Paragraph(does, weapon.effect.capitalize(), small_print=True))
    if levels and not owner:
        bonus = f"+1 damage for each {rules.skill_damage_step} of skill over {rules.skill_damage_from}."
        remarks.append(Paragraph(bonus, small_print=True))
    header = ["2d10+" if owner else "Skill+", "Attack", "Block", *map(str, levels)]
    table = Table(header, rows, labels=3, title=Heading("Rolls", THROUGH if levels else ""))
    skills = {each.name: each for each in campaign.of(Skill).values()}
    is_two_handed = {use.hands_needed(skills) for use in weapon.uses} == {2}
    kind_of_weapon = weapon.uses[0].skill if len(weapon.uses) == 1 else "Weapon"
    subtitle = dotted(kind_of_weapon, is_two_handed and "Two-Hand" not in kind_of_weapon and "two-handed")
    return Card(item.label, subtitle, [table, *remarks], ("Bulk", str(weapon.bulk)))


def _best_defences(profile: Profile) -> dict[str, dict[Kind, int]]:
    """The dodge, and each weapon's best block, against each kind of attack that it can stop."""
    labels = {item.id: f"Block with {item.label}" for item in profile.weapons}
    found: dict[str, dict[Kind, int]] = {}
    for kind in Kind:
        for defence in profile.defences[kind]:
            rolls = found.setdefault(labels.get(defence.weapon_id, defence.name), {})
            rolls[kind] = max(defence.roll.value, rolls.get(kind, defence.roll.value))
    return found
