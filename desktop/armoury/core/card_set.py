"""What a game prints, beyond what its `CharacterSheet` gives."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from armoury.core.campaign import Campaign
from armoury.core.card import Block, Card, Cell, Heading, Paragraph, Row, Table
from armoury.core.items import Item
from armoury.core.look import Look
from armoury.core.matchup import Matchup
from armoury.core.profile import Profile

P = TypeVar("P", bound=Profile)


@dataclass(frozen=True)
class CardSet(Generic[P]):
    look: Look
    attacks: Callable[[Campaign, P, Sequence[P]], Sequence[Block]]
    """The middle of a character's card: against the given foes or, with none, against every armour."""
    attack_lines: Callable[[P], Iterable[Paragraph]]
    """The middle of a stat block."""
    item_cards: Mapping[str, Callable[[Campaign, Item[Any], P | None], Card]]
    """By kind of entry. Each is given the item and whoever carries it."""
    injury_table: Callable[[Campaign], Card]
    """For the backs of cards."""
    rule_cards: Callable[[Campaign], Sequence[Card]]
    rules_for: Callable[[P], Sequence[str]]
    """The titles of the rule cards that belong in a character's kit."""
    screen: Callable[[Campaign], Sequence[Card]]
    """The panels of the GM screen."""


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
