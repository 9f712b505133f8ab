"""An Orkworld character's card and sheet."""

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
    Traits,
    blank_rows,
    dotted,
)
from armoury.core.card_set import against_foes, heat, skills_table
from armoury.core.items import Item
from armoury.core.wording import percent, signed
from armoury.systems.orkworld.cards.damage import INJURIES, KEY, OLD_INJURIES, impacts, summary, thresholds
from armoury.systems.orkworld.cards.stat_block import attributes, fighting_figures, qualities, skills
from armoury.systems.orkworld.ladder import LEGENDARY, TERRIBLE, rung
from armoury.systems.orkworld.matchup import Matchup
from armoury.systems.orkworld.profile import Profile
from armoury.systems.orkworld.records import ATTRIBUTES, Weapon
from armoury.systems.orkworld.scales import ArmourClass, Injury, Location

_ARMOURS = [each.label for each in ArmourClass]
_BLANK_FIGURES = ("Zhoosha", "Rank", "Attacks", "Pool", "Defences", "vs melee", "vs missile", "Armour")


def tracks(profile: Profile | None) -> Tracks:
    injuries = profile.character.injuries if profile else {}
    marks = [each.label[0] for each in INJURIES]
    found = [Track(each.label, marks, injuries.get(each, Injury.NONE).step) for each in Location]
    if profile and profile.pool:
        found += [Track("Pool", [""] * profile.pool), Track("Defences", [""] * profile.free_defences)]
    return Tracks(found, columns=2)


def character_card(campaign: Campaign, profile: Profile, foes: Sequence[Profile]) -> list[Block]:
    def result(matchup: Matchup) -> Cell:
        if not (matchup.figures.usable and matchup.impact.potential):
            return Cell(matchup.headline, f"hits {percent(matchup.hit)}")
        note = f"{thresholds(matchup.impact)}\nhits {percent(matchup.hit)}"
        return Cell(matchup.impact.potential.label, note, heat(campaign, matchup))

    if foes:
        weapons = against_foes(campaign, profile, foes, lambda each: _name(profile, each.weapon), result)
    else:
        rows: list[Row] = []
        for item in profile.weapons:
            rows += [_name(profile, item), list(map(summary, impacts(item.stats, profile.rules).values()))]
        weapons = Table(_ARMOURS, rows, labels=0)
    return [
        fighting_figures(profile),
        Table(ATTRIBUTES, [[level for _, level in attributes(profile)]], labels=0),
        *((weapons, KEY) if profile.weapons else ()),
        tracks(profile),
    ]


def sheet(campaign: Campaign, profile: Profile | None) -> list[Block]:
    levels = attributes(profile) if profile else [(name, "") for name in ATTRIBUTES]
    weapons: list[Row] = [
        [
            Cell(item.label, dotted(item.stats.skill, *_remarks(item)), strong=True),
            Cell(profile.attack(item.stats).text, strong=True),
            *map(summary, impacts(item.stats, profile.rules).values()),
        ]
        for item in (profile.weapons if profile else ())
        if profile
    ]
    header = ["Weapon and skill", "Attack", *_ARMOURS]
    ladder = Traits(
        [(signed(level) if level else "0", rung(level)) for level in range(TERRIBLE, LEGENDARY + 1)]
    )
    return [
        fighting_figures(profile) if profile else Tiles([(label, "") for label in _BLANK_FIGURES]),
        Heading("Attributes"),
        Tiles(levels),
        Beside(
            [
                Heading("Skills", "Poor if not listed"),
                skills_table(skills(profile) if profile else []),
            ],
            [
                Heading("Injuries", "Scratched, Hurt, Wounded, Maimed, Destroyed"),
                tracks(profile),
                Paragraph(f"A hit on an old injury adds to its d8: {OLD_INJURIES}.", small_print=True),
                Heading("The ladder", "Roll the trait + 4dF"),
                ladder,
            ],
            share=0.42,
        ),
        Heading("Weapons", "Potential against each class of armour"),
        Table(header, [*weapons, *blank_rows(2 if profile else 6, len(header))]),
        KEY,
    ]


def _name(profile: Profile, item: Item[Weapon]) -> Heading:
    attack = profile.attack(item.stats).text
    return Heading(item.label, dotted(*_remarks(item), attack))


def _remarks(item: Item[Weapon]) -> list[str]:
    return qualities(item.stats) + ["stowed"] * item.stowed
