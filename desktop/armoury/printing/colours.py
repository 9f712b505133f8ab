"""A colour for each tag or side, in place of the game's own."""

from collections.abc import Mapping
from itertools import cycle
from typing import NamedTuple

from armoury.core.campaign import Campaign
from armoury.core.encounter import Encounter
from armoury.core.wording import fold, name_order
from armoury.printing.setup import ColourBy

COLOURS = {
    "blue": "#1f4a85",
    "red": "#8c2020",
    "green": "#24602f",
    "purple": "#5a2d7d",
    "orange": "#96470a",
    "teal": "#0d5f66",
    "pink": "#8f2460",
    "brown": "#553a22",
    "grey": "#4a4f57",
    "black": "#191919",
}
"""Each is dark enough for white text."""


class GroupColour(NamedTuple):
    """A tag or side, and the name of its colour."""

    group: str
    colour: str


def group_colours(
    campaign: Campaign, by: ColourBy, encounter: Encounter | None, chosen: Mapping[str, str]
) -> dict[str, GroupColour]:
    """By character's id. `chosen` has colours by folded name, and the other groups take the rest in turn.

    The whole campaign is counted, so that a group has the same colour whoever is printed.
    """
    everyone = campaign.characters.values()
    groups: dict[str, str] = {}
    if by is ColourBy.TAG:
        tagged = sorted((each for each in everyone if each.tags), key=lambda each: name_order(each.tags[0]))
        groups = {each.id: each.tags[0] for each in sorted(tagged, key=lambda each: not each.player)}
    elif by is ColourBy.SIDE and encounter:
        for side in encounter.sides:
            for member in side.members:
                groups.setdefault(member.character, side.name)
                if member.mounted and (mount := campaign.characters[member.character].mount):
                    groups.setdefault(mount, side.name)
    elif by is ColourBy.SIDE:
        players_first = sorted(everyone, key=lambda each: not each.player)
        groups = {each.id: "Players" if each.player else "NPCs" for each in players_first}
    names = dict.fromkeys(map(fold, groups.values()))
    usual = dict(zip(names, cycle(COLOURS)))
    taken = {chosen[name] for name in names if name in chosen}
    spare = cycle([each for each in COLOURS if each not in (*taken, *usual.values())] or COLOURS)
    colours = {
        name: chosen.get(name) or (next(spare) if own in taken else own) for name, own in usual.items()
    }
    return {id_: GroupColour(group, colours[fold(group)]) for id_, group in groups.items()}
