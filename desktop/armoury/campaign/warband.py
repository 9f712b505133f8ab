"""Many characters from one, repeatably."""

import json
from collections.abc import Iterator
from functools import cache
from itertools import count, product
from random import Random

from armoury.campaign.editing import save
from armoury.campaign.equipment import with_hands_free
from armoury.campaign.links import entry_of
from armoury.core.bundle import bundled, game_file
from armoury.core.campaign import Campaign
from armoury.core.change import Change
from armoury.core.errors import InputError
from armoury.core.records import Carried, Character, Entry
from armoury.core.values import LONGEST_NAME
from armoury.core.variation import BEAST, Variation

LARGEST_WARBAND = 1000
_CHANCE_OF_OTHER_GEAR = 0.25


def make_more(campaign: Campaign, pattern: Character, how_many: int, seed: int) -> Change:
    """Unhurt NPCs, tagged with the pattern's name so that they can be chosen together."""
    if not 1 <= how_many <= LARGEST_WARBAND:
        raise InputError(f"The count must be from 1 to {LARGEST_WARBAND}, not {how_many}.")
    random, variation = Random(seed), campaign.system.variation
    people = variation.people(campaign.system.profile(campaign, pattern))
    names = _names(campaign.system.id, people, pattern, random)
    unused = (name for name in names if not campaign.named(Character, name))
    plain = {
        "player": False,
        "dead": False,
        "notes": "",
        "gm_notes": "",
        "experience": 0,
        "advances": [],
        "tags": [*pattern.tags, pattern.name],
    }
    base = pattern.healed().edited(plain)
    made = []
    for _ in range(how_many):
        name = next(unused)
        ids = _ids(campaign, f"{seed} {pattern.name} {name}")
        gear = [each.model_copy(update={"id": next(ids)}) for each in base.gear]
        varied = variation.varied(base, campaign.attributes, random)
        named = varied.edited({"id": next(ids), "name": name, "gear": gear})
        equipped = _equipped(campaign, named, variation, random, ids)
        made.append(with_hands_free(campaign, variation.retrained(campaign, named, equipped)))
    return save(campaign, f"Make {how_many} like {pattern.name}", *made)


def _equipped(
    campaign: Campaign, character: Character, variation: Variation, random: Random, ids: Iterator[str]
) -> Character:
    def issue(kind: str, item: Carried) -> Carried:
        base, like = item.base, variation.likeness(entry_of(campaign, kind, item))
        if like is not None and not item.changes and random.random() < _CHANCE_OF_OTHER_GEAR:
            entries = (
                each
                for each in campaign.records[kind].values()
                if isinstance(each, Entry) and not each.retired
            )
            base = random.choice([each.id for each in entries if variation.likeness(each) == like] or [base])
        return item.model_copy(update={"id": next(ids), "base": base})

    return character.with_carried(issue)


def _ids(campaign: Campaign, seed: str) -> Iterator[str]:
    random = Random(seed)
    return (id_ for _ in count() if (id_ := f"{random.getrandbits(64):016x}") not in campaign.characters)


def _names(system_id: str, people: str, pattern: Character, random: Random) -> Iterator[str]:
    """Every pairing once, with no first part repeated until all are used, and then again with numbers."""
    lists = _name_lists(system_id)[people]
    firsts = random.sample(lists[0], len(lists[0]))
    seconds = (
        [pattern.name.split()[-1][: LONGEST_NAME // 2]]
        if people == BEAST
        else random.sample(lists[1], len(lists[1]))
    )
    for lap in count(1):
        for shift, (place, first) in product(range(len(seconds)), enumerate(firsts)):
            yield f"{first} {seconds[(place + shift) % len(seconds)]}" + (f" {lap}" if lap > 1 else "")


@cache
def _name_lists(system_id: str) -> dict[str, list[list[str]]]:
    """The lists that every game can use, and the game's own."""
    lists = {}
    for file in (bundled("names.json"), game_file(system_id, "names")):
        if file.exists():
            lists.update(json.loads(file.read_text("utf-8")))
    return {people: [part.split(", ") for part in parts] for people, parts in lists.items()}
