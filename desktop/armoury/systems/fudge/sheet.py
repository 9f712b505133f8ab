"""Fudge's character sheet, and how its entries read in lists."""

from armoury.core.catalogue import Catalogue, EntryLayout
from armoury.core.ladder.sheet import ATTRIBUTES, DEFENCES, QUALITIES, SKILLS
from armoury.core.records import Entry
from armoury.core.sheet import CharacterSheet, Derived, Input, LevelTrack, Panel, Tally, WeaponTable
from armoury.core.wording import dotted, signed, spans_from
from armoury.systems.fudge.fighter import Profile
from armoury.systems.fudge.records import Armour, Weapon
from armoury.systems.fudge.wounds import EFFECTS, Wound


def _subtitle(profile: Profile) -> str:
    own, armour = profile.character, profile.armour.name if profile.armour else "No armour"
    scale = own.scale and f"Scale {signed(own.scale)}"
    return dotted(scale, armour, own.has_shield and f"{own.shield} shield")


def _track(wound: Wound) -> LevelTrack[Profile]:
    def marks(profile: Profile) -> list[str]:
        return [spans_from(profile.rules.wound_from)[wound.step]] * profile.rules.wound_boxes[wound.step]

    penalty = EFFECTS[wound.step].removesuffix("out")
    return LevelTrack("wounds", f"{wound.label} {penalty}".strip(), marks, within=wound)


_POINTS = Input("fudge_points", "Fudge points")
_POINTS_ON_PAPER = Tally[Profile]("Fudge points", lambda profile: profile.character.fudge_points)

SHEET = CharacterSheet[Profile](
    subtitle=_subtitle,
    details=[Input("scale", "Scale"), Input("move", "Move")],
    figures=[*DEFENCES, Derived("Defensive factor", lambda profile: profile.defensive_factor)],
    attributes=ATTRIBUTES,
    skills=SKILLS,
    weapons=WeaponTable(Profile.weapon_detail),
    with_armour=[Input("shield", "Shield")],
    panels=[Panel("Wounds", [*map(_track, Wound), _POINTS, _POINTS_ON_PAPER], hint="By damage")],
)


def _describe(entry: Entry) -> str:
    return f"Factor {signed(entry.factor)}" if isinstance(entry, Weapon | Armour) else ""


CATALOGUE = Catalogue(
    _describe,
    chart_caption="What is added to the winning margin, and the least margins that Hurt and that put out",
    layouts={Weapon.kind: EntryLayout(["skill", "factor", "muscle", QUALITIES])},
)
