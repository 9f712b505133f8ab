"""A Mythmaster character's card and sheet."""

from collections.abc import Iterable, Sequence

from armoury.core.campaign import Campaign
from armoury.core.card import (
    Beside,
    Block,
    Cell,
    Heading,
    Paragraph,
    Row,
    Table,
    Tiles,
    Track,
    Tracks,
    Traits,
    blank_rows,
    dotted,
)
from armoury.core.card_set import heat, skills_table
from armoury.core.wording import percent
from armoury.systems.mythmaster import chart
from armoury.systems.mythmaster.cards.damage import protect_columns, through
from armoury.systems.mythmaster.cards.stat_block import (
    defences,
    fighting_figures,
    hexes,
    other_attributes,
    perks,
    skills,
    strikes_by_use,
    use_name,
)
from armoury.systems.mythmaster.character import ATTRIBUTES
from armoury.systems.mythmaster.entries import Kind
from armoury.systems.mythmaster.matchup import Matchup
from armoury.systems.mythmaster.profile import Profile, Strike

_MOST_BOXES = 60
_BLANK_FIGURES = ("Health", "Stamina", "Protect", "Move", *ATTRIBUTES, "Bulk", "Bulk factor")
_PAIRS = (Kind.FAST, Kind.STRONG), (Kind.SNAP, Kind.READY)


def tracks(profile: Profile | None) -> Tracks:
    if not profile:
        return Tracks([Track("Health", [""] * 40), Track("Stamina", [""] * 20)])
    character = profile.character
    return Tracks(
        [
            _track("Health", character.health, character.health_left),
            _track("Stamina", character.stamina, character.stamina_left),
        ]
    )


def character_card(campaign: Campaign, profile: Profile, foes: Sequence[Profile]) -> list[Block]:
    levels = list(chart.levels(campaign))

    def results(strikes: Sequence[Strike]) -> list[Cell]:
        if not foes:
            return [through([each.damage for each in strikes], protect) for protect in levels]
        by_foe = [[Matchup.on_paper(profile, each, foe, 0) for each in strikes] for foe in foes]
        return [
            Cell(
                _slashed(each.damage.text for each in matchups),
                _slashed(percent(each.hit) for each in matchups),
                heat(campaign, max(matchups, key=lambda each: each.harm)),
            )
            for matchups in by_foe
        ]

    rows: list[Row] = []
    for kinds in _PAIRS:
        found: list[Row] = []
        for weapon in profile.weapons:
            for use, all_strikes in strikes_by_use(profile, weapon):
                if strikes := [each for each in all_strikes if each.kind in kinds]:
                    only = strikes[0].kind.label if len(strikes) == 1 else ""
                    reach = _slashed(map(hexes, strikes)) + " hex" if strikes[0].hexes else ""
                    name = Cell(use_name(weapon, use), dotted(only, reach, weapon.stats.effect))
                    found.append(
                        [
                            name,
                            Cell(_slashed(each.roll.text for each in strikes), strong=True),
                            *results(strikes),
                        ]
                    )
        if found:
            aside = "damage, and chance to hit" if foes else "damage through Protect"
            rows += [Heading(_slashed(kind.label for kind in kinds), aside), *found]
    columns = [foe.label for foe in foes] or list(map(str, levels))
    return [
        fighting_figures(profile),
        Table(["Attack", "2d10+", *columns], rows, labels=2),
        Table(["Defence, 2d10+", *(kind.label for kind in Kind)], _defence_rows(profile)),
        *([Paragraph(perks(profile), "Perks")] if perks(profile) else []),
        tracks(profile),
    ]


def sheet(campaign: Campaign, profile: Profile | None) -> list[Block]:
    levels = list(chart.levels(campaign))
    figures = [(label, "") for label in _BLANK_FIGURES]
    attacks: list[Row] = []
    if profile:
        bulk = [("Bulk", profile.bulk.text), ("Bulk factor", str(profile.bulk_factor))]
        figures = [*fighting_figures(profile).pairs, *bulk]
        attacks = [
            [
                each.title,
                Cell(each.roll.text, strong=True),
                hexes(each),
                (each.weapon.stats.effect or "").capitalize(),
                *(through([each.damage], protect) for protect in levels),
            ]
            for each in profile.strikes
        ]
    header: list[Cell | str] = [
        "Weapon and kind of attack",
        "2d10+",
        "Range",
        "Effect",
        *protect_columns(campaign),
    ]
    return [
        Tiles(figures),
        Traits(other_attributes(profile) if profile else []),
        tracks(profile),
        Beside(
            [Heading("Skills"), skills_table(skills(profile) if profile else [])],
            [
                Heading("Defence", "2d10 + this, against each kind of attack"),
                Table(
                    ["Dodge or block", *(kind.label for kind in Kind)],
                    [*(_defence_rows(profile) if profile else ()), *blank_rows(1 if profile else 4, 5)],
                ),
                Heading("Perks" if profile else "Species, perks and armour"),
                *([Paragraph(perks(profile))] if profile and perks(profile) else []),
                Table((), blank_rows(2 if profile else 3, 1)),
            ],
        ),
        Heading("Attacks", "Damage through each level of Protection"),
        Table(header, [*attacks, *blank_rows(2 if profile else 8, len(header))]),
    ]


def _defence_rows(profile: Profile) -> list[Row]:
    return [
        [name, *(Cell(str(rolls[kind]), strong=True) if kind in rolls else "–" for kind in Kind)]
        for name, rolls in defences(profile)
    ]


def _track(label: str, most: int, left: int) -> Track:
    """A great many points are counted several to a box."""
    worth = max(1, -(-most // _MOST_BOXES))
    return Track(
        f"{label} ×{worth}" if worth > 1 else label, [""] * -(-most // worth), (most - left) // worth
    )


def _slashed(parts: Iterable[str]) -> str:
    return "/".join(parts)
