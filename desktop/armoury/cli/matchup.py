"""`armoury matchup`"""

import json
import sys
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Hashable, Iterable, Iterator, Mapping, Sequence
from functools import cache
from itertools import chain
from pathlib import Path
from typing import Any

from armoury.campaign.comparing import why_harmless
from armoury.cli.reading import characters_named, read_campaign
from armoury.core.campaign import Campaign
from armoury.core.items import Item
from armoury.core.matchup import Matchup
from armoury.core.model import Model
from armoury.core.profile import Profile
from armoury.core.records import Character
from armoury.core.wording import percent

Pairings = Iterable[tuple[Profile, Sequence[Profile]]]
"""Each attacker, with their defenders."""


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", type=Path, help="a campaign, or campaign JSON")
    for role in ("attacker", "defender"):
        parser.add_argument(
            f"--{role}",
            metavar="NAME",
            action="append",
            default=[],
            help="a name or id; everyone if left out",
        )
    parser.add_argument(
        "--set", metavar="KEY=VALUE", type=_setting, action="append", default=[], help="such as modifier=-1"
    )
    parser.add_argument("--json", action="store_true", help="print a list of rows with unrounded chances")


def run(arguments: Namespace) -> int:
    campaign = read_campaign(arguments.file)
    situation = campaign.situation(dict(arguments.set), "--set")
    attackers, defenders = (
        [campaign.profile(character.id) for character in characters_named(campaign, names)]
        for names in (arguments.attacker, arguments.defender)
    )
    mirror_match = arguments.attacker and arguments.defender and len(attackers) == len(defenders) == 1
    pairings = (
        (one, [other for other in defenders if one is not other or mirror_match]) for one in attackers
    )
    sys.stdout.writelines((_as_json if arguments.json else _as_text)(campaign, pairings, situation))
    return 0


def _setting(text: str) -> tuple[str, str]:
    key, equals, value = text.partition("=")
    if not equals:
        raise ArgumentTypeError(f"write it as KEY=VALUE, such as modifier=-1, not {text!r}")
    return key.strip().lower(), value


def _as_json(campaign: Campaign, pairings: Pairings, situation: Model) -> Iterator[str]:
    """A row for each matchup, by attacker, then by weapon, then by defender, then by the weapon's attack."""
    system, make = campaign.system, campaign.system.matchup_type
    targets = cache(lambda each: (system.target(each, situation), _name_and_id("defender", each.character)))
    separator, known = "\n", dict[Hashable, str]()
    yield "["
    for attacker, defenders in pairings:
        fighter, foes = system.attacker(attacker, situation), list(map(targets, defenders))
        by_weapon: dict[Item[Any], list[list[str]]] = {}
        for attack in fighter.profile.armed_with if foes else ():
            ends = []
            for target, theirs in foes:
                blow = make(fighter, attack, target, situation)
                ends.append(f"{theirs}, {_figures(blow, known)}}}")
            by_weapon.setdefault(blow.weapon, []).append(ends)
        ours = _name_and_id("attacker", attacker.character)
        for weapon, attacks in by_weapon.items():
            start = f"{{{ours}, {_json_members({'weapon': weapon.stats.name, 'weapon_id': weapon.id})}, "
            yield separator + start + f",\n{start}".join(chain.from_iterable(zip(*attacks, strict=True)))
            separator = ",\n"
    yield "\n]\n"


def _json_members(fields: Mapping[str, object]) -> str:
    """As JSON, without the curly brackets."""
    return json.dumps(fields)[1:-1]


def _name_and_id(key: str, character: Character) -> str:
    return _json_members({key: character.name, f"{key}_id": character.id})


def _figures(matchup: Matchup, known: dict[Hashable, str]) -> str:
    """Writing chances out takes longer than finding them, and most rows repeat some that are `known`."""
    own = matchup.json_fields()
    key = [matchup.hit, *matchup.outcomes.values()]
    for value in own.values():
        key += value.values() if type(value) is dict else (value,)
    if not (text := known.get(flat := tuple(key))):
        text = known[flat] = _json_members({"hit": matchup.hit, "outcomes": matchup.outcomes, **own})
    return text


def _as_text(campaign: Campaign, pairings: Pairings, situation: Model) -> Iterator[str]:
    nothing = True
    for attacker, defender in ((one, other) for one, others in pairings for other in others):
        nothing = False
        yield f"{attacker.label} against {defender.label} ({defender.summary()})\n"
        matchups = campaign.system.matchups(attacker, defender, situation)
        width = max((len(matchup.title) for matchup in matchups), default=0)
        for matchup in matchups:
            results = ", ".join(
                f"{share.label} {percent(share.chance)}"
                for share in matchup.shares()
                if share.chance and share.severity is not None
            )
            effect = f"{matchup.headline}: {results}" if results else matchup.headline
            yield f"  {matchup.title:{width}}  hits {percent(matchup.hit):>4}  {effect}\n"
        if remedy := why_harmless(campaign, attacker, defender, situation):
            yield f"  {remedy}\n"
        yield "\n"
    if nothing:
        yield "There are no matchups: it takes two characters.\n"
