"""Ways to name several characters at once. A group follows the campaign as it changes."""

from collections.abc import Iterable, Iterator, Sequence
from enum import StrEnum
from typing import NamedTuple

from armoury.core.campaign import Campaign
from armoury.core.listing import Listing
from armoury.core.records import Character
from armoury.core.wording import fold, listed, name_order, searchable


class Who(StrEnum):
    EVERYONE = "Everyone"
    PLAYERS = "Players"
    NPCS = "NPCs"
    OTHER_SIDE = "The other side"
    DEAD = "The dead"
    TAGGED = "Tagged"
    CHOSEN = "Chosen"


class Group(NamedTuple):
    who: Who
    keys: tuple[str, ...] = ()
    """The tag, or the ids of the chosen."""

    def members(self, campaign: Campaign, *, with_dead: bool = False) -> list[Character]:
        """Players first, then by name. The dead count only if asked for, or chosen by name."""
        return [each.character for each in self.listings(campaign, with_dead=with_dead)]

    def listings(
        self, campaign: Campaign, *, with_dead: bool = False, facing: Character | None = None
    ) -> Iterator[Listing]:
        """The listings of the `members`. `Who.OTHER_SIDE` is the side that `facing` is not on."""
        with_dead = with_dead or self.who in (Who.DEAD, Who.CHOSEN)
        found = self._candidates(campaign, facing)
        return iter(found) if with_dead else (each for each in found if not each.is_dead)

    def title(self, campaign: Campaign) -> str:
        if self.who is Who.CHOSEN:
            return listed([campaign.label(each) for each in self.members(campaign)], most=1) or "No one"
        return self.keys[0] if self.who is Who.TAGGED else self.who.value

    def _candidates(self, campaign: Campaign, facing: Character | None) -> Iterable[Listing]:
        everyone = campaign.listings
        match self.who:
            case Who.PLAYERS | Who.NPCS:
                players = self.who is Who.PLAYERS
                return (each for each in everyone if each.player == players)
            case Who.OTHER_SIDE:
                return (each for each in everyone if facing and each.player != facing.player)
            case Who.DEAD:
                return (each for each in everyone if each.is_dead)
            case Who.TAGGED:
                spellings = {tag for tag in campaign.tags if fold(tag) == fold(self.keys[0])}
                return (each for each in everyone if not spellings.isdisjoint(each.tags))
            case Who.CHOSEN:
                chosen = set(self.keys)
                return (each for each in everyone if each.id in chosen)
        return everyone


def tag_groups(campaign: Campaign) -> list[Group]:
    tags = {fold(tag): tag for tag in sorted(campaign.tags)}
    return [Group(Who.TAGGED, (tags[key],)) for key in sorted(tags, key=name_order)]


def without_mounts(characters: Sequence[Character]) -> list[Character]:
    """Leaves out those whom another of them rides, since a mount comes with its rider."""
    ridden = {each.mount for each in characters}
    return [each for each in characters if each.id not in ridden]


def found_by(search: str, listings: Iterable[Listing]) -> list[Listing]:
    """Those with every word typed somewhere in their name, tags or notes."""
    found = list(listings)
    for word in searchable(search).split():
        found = [each for each in found if word in each.text]
    return found
