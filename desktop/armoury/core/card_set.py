"""What a game must say in order to be printed."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from armoury.core.campaign import Campaign
from armoury.core.card import (
    Block,
    Card,
    Cell,
    Heading,
    Pair,
    Paragraph,
    Row,
    Table,
    Tiles,
    Tracks,
    blank_rows,
)
from armoury.core.items import Item
from armoury.core.look import Look
from armoury.core.matchup import Matchup, Profile

P = TypeVar("P", bound=Profile)
_SKILL_LINES = 9


@dataclass(frozen=True)
class CardSet(Generic[P]):
    look: Look
    billing: Callable[[P], str]
    """The line under a character's name."""
    stat_block: Callable[[P], Sequence[Tiles | Paragraph]]
    tracks: Callable[[P], Tracks]
    """The boxes to tick under a printed stat block."""
    character_card: Callable[[Campaign, P, Sequence[P]], Sequence[Block]]
    """Against the given foes or, with none, against every armour."""
    sheet: Callable[[Campaign, P | None], Sequence[Block]]
    """All but the gear and the notes. With no one, a blank sheet."""
    item_cards: Mapping[str, Callable[[Campaign, Item[Any], P | None], Card]]
    """By kind of entry. Each is given the item and whoever carries it."""
    injury_table: Callable[[Campaign], Card]
    """For the backs of cards."""
    rule_cards: Callable[[Campaign], Sequence[Card]]
    rules_for: Callable[[P], Sequence[str]]
    """The titles of the rule cards that belong in a character's kit."""
    screen: Callable[[Campaign], Sequence[Card]]
    """The panels of the GM screen."""


def skills_table(skills: Sequence[Pair]) -> Table:
    """For a sheet, with room to write more."""
    known: list[Row] = [[name, Cell(level, strong=True)] for name, level in skills]
    return Table((), [*known, *blank_rows(max(2, _SKILL_LINES - len(known)), 2)])


def against_foes(
    campaign: Campaign,
    profile: P,
    foes: Sequence[P],
    name: Callable[[Any], Heading],
    result: Callable[[Any], Cell],
) -> Table:
    """Each attack against each foe. `name` and `result` are given the game's own kind of `Matchup`."""
    system = campaign.system
    by_foe = [system.matchups(profile, foe, system.situation()) for foe in foes]
    rows: list[Row] = []
    for attack in zip(*by_foe, strict=True):
        rows += [name(attack[0]), list(map(result, attack))]
    return Table([foe.label for foe in foes], rows, labels=0)


def heat(campaign: Campaign, matchup: Matchup) -> float | None:
    """How to shade a matchup: as the window's heat map does."""
    return matchup.threat / campaign.system.threat.hottest if matchup.harm else None
