"""What a game prints, beyond what its `CharacterSheet` gives. Every part has a plain default."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import groupby
from typing import Any, Generic, NamedTuple, TypeVar

from armoury.core.campaign import Campaign
from armoury.core.card import Block, Card, Cell, Heading, Paragraph, Row, Table
from armoury.core.items import Item
from armoury.core.look import Look
from armoury.core.matchup import Matchup
from armoury.core.profile import Profile
from armoury.core.wording import dotted, percent

P = TypeVar("P", bound=Profile)


class WeaponFigures(NamedTuple):
    """A weapon, on the card or sheet of whoever carries it."""

    roll: str
    """Beside its name."""
    facts: Sequence[str]
    against_armour: Table
    """Weapons whose tables have the same header share one."""
    caption: str
    """What the table's cells are."""


def plain_weapon(campaign: Campaign, profile: Profile, item: Item[Any], in_full: bool) -> WeaponFigures:
    """As the window shows it."""
    system = campaign.system
    results = system.against_armour(campaign, item, system.chart_options(), profile)
    row = [Cell(each.headline, severity=each.severity) for each in results]
    table = Table([each.title for each in system.armour_columns(campaign)], [row], labels=0)
    return WeaponFigures(system.sheet.weapons.detail(profile, item), [], table, "against each armour")


def plain_results(campaign: Campaign, by_foe: Sequence[Sequence[Matchup]]) -> Table:
    blows = [max(matchups, key=lambda each: each.harm) for matchups in by_foe]
    rows: list[Row] = [
        [each.defender.label, percent(each.hit), Cell(each.headline, severity=heat(campaign, each))]
        for each in blows
    ]
    return Table(["Foe", "Hits", "A hit"], rows)


def plain_attack_lines(campaign: Campaign, profile: Profile) -> Iterator[Paragraph]:
    for item in profile.weapons:
        roll, facts, _, _ = campaign.system.cards.weapon(campaign, profile, item, False)
        yield Paragraph(", ".join([roll, *facts, *(["stowed"] if item.stowed else [])]), item.label)


@dataclass(frozen=True)
class CardSet(Generic[P]):
    injury_table: Callable[[Campaign], Card]
    """For the backs of characters' cards, and the GM screen."""
    look: Look = field(default_factory=Look)
    weapon: Callable[[Campaign, P, Item[Any], bool], WeaponFigures] = plain_weapon
    """Given the carrier, the weapon, and whether there is room for its results in full."""
    against_foes: Callable[[Campaign, Sequence[Sequence[Any]]], Table] = plain_results
    """Given, for each foe, the matchups of one weapon against them."""
    defences: Callable[[P], Sequence[Block]] = lambda _: ()
    """For a character's card, if their figures do not say it all."""
    attack_lines: Callable[[Campaign, P], Iterable[Paragraph]] = plain_attack_lines
    """The middle of a stat block."""
    item_cards: Mapping[str, Callable[[Campaign, Item[Any], P | None], Card]] = field(default_factory=dict)
    """By kind of entry, given the item and whoever carries it. Other kinds' cards come from their fields."""
    rule_cards: Callable[[Campaign], Sequence[Card]] = lambda _: ()
    rules_for: Callable[[P], Sequence[str]] | None = None
    """The titles of the rule cards that belong in a character's kit, if not all of them."""
    screen: Callable[[Campaign], Sequence[Card]] | None = None
    """The panels of the GM screen, if not the injury table and the rule cards."""


def weapon_tables(
    campaign: Campaign, profile: Profile, foes: Sequence[Profile], *, in_full: bool
) -> list[Table]:
    """Each weapon against the foes or, with none, against every armour. Copies that are alike go together."""
    system = campaign.system
    by_foe = [system.matchups(profile, foe, system.situation()) for foe in foes]
    kinds = [item.stats for item in profile.weapons]
    in_hand = [item.stats for item in profile.weapons if not item.stowed]
    counts = Counter(map(kinds.index, kinds))
    tables = []
    for first, count in counts.items():
        item = profile.weapons[first]
        roll, facts, table, caption = system.cards.weapon(campaign, profile, item, in_full)
        if foes and table.rows:
            blows = [[each for each in matchups if each.weapon.id == item.id] for matchups in by_foe]
            table, caption = system.cards.against_foes(campaign, blows), "against each foe"
        if not table.rows:
            continue
        name = item.label if count == 1 else f"{item.stats.name} ×{count}"
        band = Heading(name, roll, dotted(*facts, item.stats not in in_hand and "stowed"))
        tables.append(replace(table, rows=[band, *table.rows], title=Heading("Weapons", caption)))
    joined: list[Table] = []
    for _, alike in groupby(tables, lambda each: each.header):
        first_table, *others = alike
        rows = [row for each in (first_table, *others) for row in each.rows]
        joined.append(replace(first_table, rows=rows, title=None if joined else first_table.title))
    return joined


def heat(campaign: Campaign, matchup: Matchup) -> float | None:
    """How to shade a matchup: as the window's heat map does."""
    return matchup.threat / campaign.system.threat.hottest if matchup.harm else None
