"""Orkworld's character sheet, and how its entries read in lists."""

from collections.abc import Callable

from armoury.core.catalogue import Catalogue, EntryLayout
from armoury.core.ladder.sheet import ATTRIBUTES, DEFENCES, QUALITIES, SKILLS
from armoury.core.records import Entry
from armoury.core.sheet import (
    Alternative,
    BodyChart,
    CharacterSheet,
    Derived,
    DropDown,
    Input,
    Panel,
    Tally,
    WeaponTable,
)
from armoury.core.wording import capitalised, dotted, signed
from armoury.systems.orkworld.injuries import effects, penalties
from armoury.systems.orkworld.profile import Profile
from armoury.systems.orkworld.records import (
    LEGENDARY_RANK,
    THRAKA_TRACK,
    WORST_TYPED_PENALTY,
    Armour,
    Weapon,
    rank_name,
)
from armoury.systems.orkworld.scales import Injury, Location, Size
from armoury.systems.orkworld.tables import BONUS_FOR_OLD_INJURY

_ZHOOSHAS = [Alternative(each.capitalize(), each, "attacks and a pool by rank") for each in THRAKA_TRACK]
_RANKS = [Alternative(rank_name(rank), rank) for rank in range(1, LEGENDARY_RANK + 1)]
_PENALTIES = [
    Alternative(signed(each) if each else "None", each) for each in range(0, WORST_TYPED_PENALTY - 1, -1)
]
OLD_INJURIES = ", ".join(f"{each.state} {signed(BONUS_FOR_OLD_INJURY[each])}" for each in list(Injury)[1:])
_FURTHER_DEFENCES = "Each further defence in a round is another −1."


def _subtitle(profile: Profile) -> str:
    character, armour = profile.character, profile.armour
    return dotted(
        character.zhoosha != "none" and _zhoosha_and_rank(profile),
        character.size is not Size.HUMAN and f"{character.size.label} size",
        f"{armour.name} ({armour.armour_class})" if armour else "No armour",
        character.shield and "Shield",
    )


def _zhoosha_and_rank(profile: Profile) -> str:
    return f"{capitalised(profile.character.zhoosha)}, rank {rank_name(profile.character.rank)}"


def _by_rank(thraka: str, others: str) -> Callable[[Profile], str]:
    """The reason for a figure that rises with rank on the Thraka track alone."""
    return lambda profile: (
        f"{_zhoosha_and_rank(profile)}: {thraka}" if profile.character.is_thraka else others
    )


SHEET = CharacterSheet[Profile](
    subtitle=_subtitle,
    details=[
        DropDown(
            "zhoosha", "Zhoosha", lambda *_: [*_ZHOOSHAS, Alternative("None", "none")], takes_any_name=True
        ),
        DropDown("rank", "Rank", lambda *_: _RANKS),
        Input("size", "Size"),
        Input("move", "Move"),
    ],
    figures=[
        Derived(
            "Attacks",
            lambda profile: profile.attacks,
            _by_rank(
                "a second attack comes at rank 3, a third at 5 and a fourth at Legendary.",
                "Only Thraka and Dowmgaday gain attacks with rank.",
            ),
        ),
        Derived(
            "Pool",
            lambda profile: profile.pool,
            _by_rank(
                "one point for each rank, each round. A basic attack costs 1.",
                "Only Thraka and Dowmgaday have a pool.",
            ),
            printed_if_zero=False,
        ),
        Derived(
            "Free defences",
            lambda profile: profile.free_defences,
            _by_rank(
                f"one for each rank. {_FURTHER_DEFENCES}", f"One, whatever the rank. {_FURTHER_DEFENCES}"
            ),
            short_title="Defences",
        ),
        *DEFENCES,
    ],
    attributes=ATTRIBUTES,
    skills=SKILLS,
    weapons=WeaponTable(Profile.weapon_detail),
    with_armour=[Input("shield", "Shield")],
    panels=[
        Panel(
            "Injuries",
            [
                BodyChart(
                    "injuries",
                    list(Location),
                    {each: each.state for each in Injury},
                    part_name=lambda profile, part: part.on(profile.character.body),
                    effects=lambda profile, part, injury: effects(part, injury, profile.character.body),
                ),
                DropDown(
                    "injury_penalty",
                    "Penalty",
                    lambda *_: [Alternative("By the rules", None), *_PENALTIES],
                    applies=lambda profile: any(
                        penalties(*each) for each in profile.character.injuries.items()
                    ),
                    help="Replaces the penalty on every roll that an injury hampers, as pain relief might",
                ),
                Tally("Pool", lambda profile: profile.pool),
                Tally("Defences", lambda profile: profile.free_defences if profile.pool else 0),
            ],
            concerns="injuries",
            hint="Scratched, Hurt, Wounded, Maimed, Destroyed",
            small_print=f"A hit on an old injury adds to its d8: {OLD_INJURIES}.",
        )
    ],
)


def _describe(entry: Entry) -> str:
    if isinstance(entry, Weapon):
        bonus = f" {signed(entry.damage_bonus)}" if entry.damage_bonus else ""
        verb = "pierces" if entry.piercing else "matches"
        return f"{entry.potential.label}{bonus}, {verb} {entry.matches}"
    return entry.armour_class.label if isinstance(entry, Armour) else ""


_WEAPONS = EntryLayout(["skill", "matches", "potential", "damage_bonus", QUALITIES, "spear"])
CATALOGUE = Catalogue(
    _describe,
    chart_caption="Final damage potential, and what the d8 must show",
    layouts={Weapon.kind: _WEAPONS},
)
