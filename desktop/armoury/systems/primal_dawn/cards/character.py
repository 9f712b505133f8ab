"""A Primal Dawn character's card and sheet."""

from collections.abc import Sequence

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
    blank_rows,
    dotted,
)
from armoury.core.card_set import against_foes, heat, skills_table
from armoury.core.wording import percent, signed
from armoury.systems.primal_dawn import chart
from armoury.systems.primal_dawn.cards.stat_block import (
    attack_dice,
    attributes,
    chances,
    cost,
    fighting_figures,
    qualities,
    skills,
)
from armoury.systems.primal_dawn.matchup import Matchup
from armoury.systems.primal_dawn.options import ChartOptions
from armoury.systems.primal_dawn.profile import Profile, Wielded
from armoury.systems.primal_dawn.records import ATTRIBUTES, USUAL_ATTRIBUTE

_KEY = f"Chance that a hit on Vigor {USUAL_ATTRIBUTE} shakes; below, wounds."
_BLANK_FIGURES = ("Dodge", "Parry", "Toughness", "Endures", "Armour")
_MOST_ENDURED = 6


def tracks(profile: Profile | None) -> Tracks:
    """Each box shows the penalty once it is ticked."""
    if not profile:
        boxes = [" "] * _MOST_ENDURED + ["Out"]
        return Tracks([Track("Wounds", boxes), Track("Fatigue", boxes), Track("Shaken", [" "])])
    character = profile.character
    levels = range(1, character.endures + 1)
    wounds = [profile.penalties(level, 0).value for level in levels]
    fatigue = [profile.penalties(0, level).value for level in levels]
    return Tracks(
        [
            Track("Wounds", [*(signed(each) if each else "0" for each in wounds), "Out"], character.wounds),
            Track("Fatigue", [*map(signed, fatigue), "Out"], character.fatigue),
            Track("Shaken", [" "]),
        ]
    )


def character_card(campaign: Campaign, profile: Profile, foes: Sequence[Profile]) -> list[Block]:
    def result(matchup: Matchup) -> Cell:
        numbers = f"{matchup.figures.difficulty.text} / {matchup.defender.toughness.text}"
        return Cell(
            numbers, f"{percent(matchup.hit)} / {percent(matchup.threat)}", heat(campaign, matchup), True
        )

    if foes:
        weapons = against_foes(campaign, profile, foes, lambda each: _name(each.wielded), result)
        key = "Difficulty / Toughness; below, chance to hit / wound."
    else:
        rows: list[Row] = []
        for weapon in profile.wielded:
            rows += [_name(weapon), _against_armour(campaign, profile, weapon)]
        weapons, key = Table(_armours(campaign), rows, labels=0), _KEY
    injuries = ", ".join(profile.character.lasting_injuries)
    return [
        fighting_figures(profile),
        Table([name[:3] for name in ATTRIBUTES], [[die for _, die in attributes(profile)]], labels=0),
        *((weapons, Paragraph(key, small_print=True)) if profile.weapons else ()),
        tracks(profile),
        *([Paragraph(injuries, "Lasting injuries")] if injuries else []),
    ]


def sheet(campaign: Campaign, profile: Profile | None) -> list[Block]:
    weapons: list[Row] = [
        [
            Cell(
                each.item.label,
                dotted(*qualities(each.item.stats), each.item.stowed and "stowed"),
                strong=True,
            ),
            Cell(attack_dice(each), strong=True),
            Cell(each.damage, strong=True),
            cost(each),
            *_against_armour(campaign, profile, each),
        ]
        for each in (profile.wielded if profile else ())
        if profile
    ]
    header = ["Weapon and qualities", "Attack", "Damage", "Cost", *_armours(campaign)]
    injuries = profile.character.lasting_injuries if profile else ()
    return [
        fighting_figures(profile) if profile else Tiles([(label, "") for label in _BLANK_FIGURES]),
        Heading("Attributes"),
        Tiles(attributes(profile) if profile else [(name, "") for name in ATTRIBUTES]),
        Beside(
            [
                Heading("Skills", "Roll with the attribute; keep the higher"),
                skills_table(skills(profile) if profile else []),
            ],
            [
                Heading("Harm", "The penalty on trait rolls"),
                tracks(profile),
                Heading("Lasting injuries"),
                Table((), [*([each] for each in injuries), *blank_rows(max(1, 4 - len(injuries)), 1)]),
            ],
        ),
        Heading("Weapons", "Against each bonus from armour"),
        Table(header, [*weapons, *blank_rows(2 if profile else 6, len(header))]),
        Paragraph(_KEY, small_print=True),
    ]


def _name(weapon: Wielded) -> Heading:
    return Heading(weapon.item.label, dotted(cost(weapon), attack_dice(weapon), f"dmg {weapon.damage}"))


def _armours(campaign: Campaign) -> list[str]:
    return [each.title if each.title != "None" else "No armour" for each in chart.columns(campaign)]


def _against_armour(campaign: Campaign, profile: Profile, weapon: Wielded) -> list[Cell]:
    return list(map(chances, chart.row(campaign, weapon.item, ChartOptions(), profile)))
