"""Ways to name several characters at once. A group follows the campaign as it changes."""

from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple

from armoury.core.campaign import Campaign
from armoury.core.records import Character
from armoury.core.wording import fold, listed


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

    def members(
        self, campaign: Campaign, *, with_dead: bool = False, facing: Character | None = None
    ) -> list[Character]:
        """Players first, then by name. The dead count only if asked for, or chosen by name."""
        with_dead = with_dead or self.who in (Who.DEAD, Who.CHOSEN)
        found = [each for each in self._candidates(campaign, facing) if with_dead or not each.is_dead]
        return sorted(found, key=lambda each: (not each.player, each.name.casefold()))

    def title(self, campaign: Campaign) -> str:
        if self.who is Who.CHOSEN:
            return listed([campaign.label(each) for each in self.members(campaign)], most=1) or "No one"
        return self.keys[0] if self.who is Who.TAGGED else self.who.value

    def _candidates(self, campaign: Campaign, facing: Character | None) -> list[Character]:
        everyone = campaign.characters.values()
        match self.who:
            case Who.PLAYERS | Who.NPCS:
                return [each for each in everyone if each.player == (self.who is Who.PLAYERS)]
            case Who.OTHER_SIDE:
                return [each for each in everyone if facing and each.player != facing.player]
            case Who.DEAD:
                return [each for each in everyone if each.is_dead]
            case Who.TAGGED:
                return [each for each in everyone if fold(self.keys[0]) in map(fold, each.tags)]
            case Who.CHOSEN:
                chosen = set(self.keys)
                return [each for each in everyone if each.id in chosen]
        return list(everyone)


def tag_groups(campaign: Campaign) -> list[Group]:
    tags = {
        fold(tag): tag for tag in sorted({tag for each in campaign.characters.values() for tag in each.tags})
    }
    return [Group(Who.TAGGED, (tags[key],)) for key in sorted(tags)]


def without_mounts(characters: Sequence[Character]) -> list[Character]:
    """Leaves out those whom another of them rides, since a mount comes with its rider."""
    ridden = {each.mount for each in characters}
    return [each for each in characters if each.id not in ridden]


def found_by(character: Character, search: str) -> bool:
    """Whether every word typed is somewhere in the character's name, tags or notes."""
    text = " ".join((character.name, *character.tags, character.notes)).casefold()
    return all(word in text for word in search.casefold().split())
