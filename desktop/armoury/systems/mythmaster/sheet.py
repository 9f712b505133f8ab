"""Mythmaster's character sheet."""

from collections.abc import Iterator

from armoury.core.campaign import Campaign
from armoury.core.records import Entry
from armoury.core.sheet import (
    Alternative,
    CharacterSheet,
    Derived,
    DropDown,
    FigureGrid,
    Input,
    Numbers,
    Panel,
    Remark,
    Reserve,
    Slot,
    TraitList,
    WeaponTable,
)
from armoury.core.wording import dotted, name_order, percent
from armoury.systems.mythmaster.character import ATTRIBUTES, PHYSICAL, USUAL_ATTRIBUTE
from armoury.systems.mythmaster.entries import Armour, Artillery, Kind, Species, Weapon
from armoury.systems.mythmaster.profile import BULK_PENALTY, Defence, Profile, Strike

_LEVELS = Numbers(0, 999)
_FIRST_LEVEL = 10


def hexes(strike: Strike) -> str:
    return "–".join(map(str, strike.hexes or ()))


def _species(campaign: Campaign, profile: Profile) -> list[Alternative]:
    own = profile.character.species
    names = {each.name for each in campaign.of(Species).values() if not each.retired} | (
        {own} if own else set()
    )
    return [Alternative("None", None), *(Alternative(name, name) for name in sorted(names, key=name_order))]


def _bulk_factor_reason(profile: Profile) -> str:
    physical = profile.character.attribute(PHYSICAL)
    return (
        f"Up to {physical} bulk (Physical) is free, and each further {physical} or part of it is 1. "
        f"Each point {BULK_PENALTY}."
    )


def _move_reason(profile: Profile) -> str:
    return f"Base Move {profile.character.move}, less {percent(profile.bulk_factor / 10)} for bulk"


def _protection_remark(profile: Profile) -> str:
    return f"Protection {profile.protection.value}: {profile.protection.working() or 'none'}"


def _training(profile: Profile, entry: Entry) -> dict[str, int]:
    needed = []
    if isinstance(entry, Weapon):
        needed = [profile.training(use.skill, entry.name, weapon=True) for use in entry.uses]
    elif isinstance(entry, Armour | Artillery):
        needed = [profile.training(entry.skill, entry.name)]
    return {each.wanted: max(_FIRST_LEVEL, profile.untrained) for each in needed if not each.trained}


def _combat_rows(profile: Profile) -> Iterator[list[Slot]]:
    for weapon in profile.weapons:
        for use in weapon.stats.uses:
            training = profile.use_of(weapon, use)
            strikes = {
                each.kind: each for each in profile.strikes if each.weapon is weapon and each.use is use
            }
            skill = f"{use.skill} {training.level}" if training.trained else f"{use.skill}, untrained"
            yield [
                Slot(weapon.label, skill, training.roll.why()),
                *(_attack(strikes.get(kind)) for kind in Kind),
                *(_defence(profile.block(weapon, use, kind)) for kind in Kind),
            ]
    dodging = profile.dodging
    heading = Slot("Dodge", dodging.roll.why() if dodging.trained else "untrained", dodging.roll.why())
    yield [heading, *(Slot() for _ in Kind), *(_defence(profile.dodge(kind)) for kind in Kind)]


def _attack(strike: Strike | None) -> Slot:
    if not strike:
        return Slot()
    reason = f"Roll: {strike.roll.why()}\nDamage: {strike.damage.why()}"
    reach = f"{hexes(strike)} hexes" if strike.hexes else ""
    return Slot(f"{strike.roll.value} · {strike.damage.value}", reach, reason)


def _defence(defence: Defence | None) -> Slot:
    return Slot(defence.roll.text, "", f"{defence.name}: {defence.roll.why()}") if defence else Slot()


SHEET = CharacterSheet[Profile](
    subtitle=lambda profile: dotted(
        profile.character.species, profile.armour.label if profile.armour else "No armour"
    ),
    details=[
        DropDown("species", "Species", _species),
        Reserve("health", "current_health", "Health"),
        Reserve("stamina", "current_stamina", "Stamina"),
    ],
    figures=[
        Derived("Protection", lambda profile: profile.protection, short_title="Protect"),
        Derived("Bulk carried", lambda profile: profile.bulk, short_title="Bulk", on_cards=False),
        Derived("Bulk factor", lambda profile: profile.bulk_factor, _bulk_factor_reason, on_cards=False),
        Derived("Move", lambda profile: profile.move, _move_reason),
    ],
    attributes=TraitList(_LEVELS, USUAL_ATTRIBUTE, lambda _: ATTRIBUTES, in_play=Profile.attribute),
    skills=TraitList(
        _LEVELS,
        _FIRST_LEVEL,
        in_play=lambda profile, name: profile.sheet_skill(name).roll,
    ),
    training=_training,
    grids=[
        FigureGrid(
            "Combat table",
            [
                Slot("Weapon or dodge", "and its skill"),
                *(
                    Slot(kind.label, "roll · dmg", "Add 2d10 to the roll. Ranges are in hexes.")
                    for kind in Kind
                ),
                *(Slot("vs", kind.label, f"Block or dodge against a {kind.label} Attack") for kind in Kind),
            ],
            _combat_rows,
            widths=[74] * 4 + [41] * 4,
            hint="Add 2d10 to attack, block or dodge",
        )
    ],
    weapons=WeaponTable(
        detail=lambda _, item: dotted(f"Bulk {item.stats.bulk}", (item.stats.effect or "").capitalize()),
    ),
    panels=[
        Panel(
            "Other figures",
            [
                Input("move", "Base Move"),
                Input("damage_bonus", "Damage bonus"),
                Input("protection", "Other Protection"),
                Input("other_bulk", "Other bulk"),
                Remark(_protection_remark, small_print=True),
            ],
        ),
    ],
)
