"""What a game must say in order to be printed. Its `cards` package has one of these as `STATIONERY`."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from armoury.core.campaign import Campaign
from armoury.core.card import Look, Paragraph, Tiles
from armoury.core.errors import InputError
from armoury.core.matchup import Profile

P = TypeVar("P", bound=Profile)


@dataclass(frozen=True)
class Stationery(Generic[P]):
    look: Look
    billing: Callable[[P], str]
    """The line under a character's name."""
    stat_block: Callable[[P], Sequence[Tiles | Paragraph]]


def stationery(campaign: Campaign) -> Stationery[Any]:
    cards = campaign.system.part("cards")
    if not cards:
        raise InputError(f"{campaign.system.title} has no cards or stat blocks.")
    found: Stationery[Any] = cards.STATIONERY
    return found
