"""Primal Dawn's character sheet, and how its entries read in lists."""

from collections.abc import Callable

from armoury.core.catalogue import Catalogue
from armoury.core.explained import Explained
from armoury.core.items import Item
from armoury.core.records import Entry
from armoury.core.sheet import (
    CharacterSheet,
    Derived,
    DieSizes,
    Input,
    LevelTrack,
    NamePanel,
    Panel,
    Remark,
    Tally,
    TraitList,
    WeaponTable,
)
from armoury.core.wording import dotted, signed
from armoury.systems.primal_dawn.lasting import DUE
from armoury.systems.primal_dawn.notation import TRAIT_SIDES, Trait
from armoury.systems.primal_dawn.profile import Profile, Wielded
from armoury.systems.primal_dawn.records import ATTRIBUTES, USUAL_ATTRIBUTE, Armour, Weapon

_DICE = DieSizes(range(TRAIT_SIDES[0], TRAIT_SIDES[-1] + 1, 2))
_BLANK_TRACK = [" "] * (TRAIT_SIDES[-1] // 2) + ["Out"]


def to_hit(weapon: Wielded) -> str:
    return f" {signed(weapon.attack_bonus.value)}" if weapon.attack_bonus.value else ""


def penalty(profile: Profile) -> Explained:
    return profile.penalties(profile.character.wounds, profile.character.fatigue)


def _subtitle(profile: Profile) -> str:
    armour = profile.armour
    worn = f"{armour.name} ({signed(armour.bonus)})" if armour else "No armour"
    return dotted(worn, profile.character.shield and "Shield")


def _weapon_detail(profile: Profile, item: Item[Weapon]) -> str:
    weapon = profile.wield(item)
    return f"Rolls {weapon.pool.dice.name}{to_hit(weapon)} · damage {weapon.damage}"


def _amount(penalty: int) -> str:
    return signed(penalty) if penalty else "0"


def _track(key: str, penalty_at: Callable[[Profile, int], Explained]) -> LevelTrack[Profile]:
    """Each box shows the penalty once it is ticked."""

    def marks(profile: Profile) -> list[str]:
        levels = range(1, profile.character.endures + 1)
        return [*(_amount(penalty_at(profile, level).value) for level in levels), "Out"]

    return LevelTrack(key, key.capitalize(), marks, _BLANK_TRACK)


def _attribute_in_play(profile: Profile, name: str) -> Explained:
    """The die that is rolled. Effects add to the roll, and leave the die as it is."""
    own, left = profile.character.attributes.get(name, USUAL_ATTRIBUTE), profile.character.attribute(name)
    die = Explained.start(own.sides, name, lambda sides: str(Trait(sides, own.bonus)))
    return die.plus(left.sides - own.sides, "a lasting Injury")


def _penalty_remark(profile: Profile) -> str:
    total = penalty(profile)
    return f"{signed(total.value)} on trait rolls: {total.working()}." if total.value else "No penalty."


SHEET = CharacterSheet[Profile](
    subtitle=_subtitle,
    details=[Input("move", "Move")],
    figures=[
        Derived("Dodge", lambda profile: profile.dodge, typed_over="dodge"),
        Derived("Parry", lambda profile: profile.parry(profile.hands), typed_over="parry"),
        Derived("Toughness", lambda profile: profile.toughness, typed_over="toughness"),
        Derived("Endures", lambda profile: profile.character.endures, in_window=False),
        Derived(
            "Trait rolls",
            lambda profile: _amount(penalty(profile).value),
            in_window=False,
            printed_if_zero=False,
        ),
    ],
    attributes=TraitList(
        _DICE, USUAL_ATTRIBUTE, lambda _: ATTRIBUTES, can_add=False, in_play=_attribute_in_play
    ),
    skills=TraitList(_DICE, Trait(TRAIT_SIDES[0]), hint="Roll with the attribute; keep the higher"),
    weapons=WeaponTable(
        detail=_weapon_detail,
    ),
    with_armour=[Input("shield", "Shield")],
    panels=[
        Panel(
            "Wounds and fatigue",
            [
                _track("wounds", lambda profile, level: profile.penalties(level, 0)),
                _track("fatigue", lambda profile, level: profile.penalties(0, level)),
                Tally("Shaken", lambda _: 1),
                Remark(_penalty_remark),
            ],
            concerns="wounds",
            hint="The penalty on trait rolls",
        ),
        NamePanel(
            "lasting_injuries",
            "Lasting injuries",
            lambda profile: any(each.startswith(DUE) for each in profile.character.lasting_injuries),
        ),
    ],
)


def _describe(entry: Entry) -> str:
    if isinstance(entry, Weapon):
        return f"{entry.skill}, {entry.damage}"
    return f"Toughness {signed(entry.bonus)}" if isinstance(entry, Armour) else ""


CATALOGUE = Catalogue(
    _describe,
    chart_caption="What a hit without a Raise does to a fresh target",
    note="The starter weapons and armour have house figures, not the game's own.",
)
