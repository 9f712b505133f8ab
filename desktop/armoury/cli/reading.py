"""Finding what a command's arguments name: a campaign, and characters and encounters in it."""

import sys
from argparse import ArgumentParser
from collections.abc import Iterator, Sequence
from glob import glob
from pathlib import Path

from armoury.core.campaign import Campaign
from armoury.core.encounter import Encounter
from armoury.core.errors import InputError
from armoury.core.records import Armour, Character, JournalEntry, Skill, Weapon
from armoury.core.wording import listed, quoted, suggestion
from armoury.exchange.importing import campaign_at
from armoury.systems import GAMES, rule_system


class _Kinds:
    """Every kind of record that any game lists. Games are slow to import, so only as many are as need be."""

    def __iter__(self) -> Iterator[str]:
        seen = [Character.kind, Skill.kind, Weapon.kind, Armour.kind, JournalEntry.kind]
        yield from seen
        for game in GAMES:
            for kind in sorted({each.kind for each in rule_system(game).entry_types}.difference(seen)):
                seen.append(kind)
                yield kind


def add_kind_option(parser: ArgumentParser, purpose: str) -> None:
    parser.add_argument(
        "--kind",
        metavar="KIND",
        type=lambda word: word.lower().replace("armor", "armour"),
        choices=_Kinds(),
        help=f"{purpose}: %(choices)s",
    )


def add_character_option(parser: ArgumentParser, purpose: str) -> None:
    parser.add_argument(
        "--character", metavar="NAME", action="append", default=[], help=f"{purpose}; can be repeated"
    )


def read_campaign(path: Path) -> Campaign:
    return campaign_at(path, lambda remark: print(f"{path}: {remark}", file=sys.stderr))


def matching_files(path: Path) -> list[Path]:
    """The files that a path with `*` or `?` stands for, since Windows leaves wildcards to the program."""
    if not {"*", "?"} & set(str(path)) or path.exists():
        return [path]
    pattern = str(path).replace("[", "[[]")  # Brackets are ordinary in a name, as in "Orks [old]".
    found = sorted(map(Path, glob(pattern)))  # noqa: PTH207  Path.glob takes no absolute pattern.
    if not found:
        raise InputError(f"No file matches {path}. Check the folder and the spelling.")
    return found


def require_campaign_file(path: Path) -> None:
    if path.suffix.lower() == ".json":
        raise InputError(
            f"{path}: a campaign that Armoury writes to is a file such as {path.stem}.armoury, not JSON."
        )


def characters_named(campaign: Campaign, names: Sequence[str]) -> list[Character]:
    """The characters with these names or ids, each once. With no names, everyone."""
    chosen = [_character(campaign, name) for name in names] or campaign.characters.values()
    return list({character.id: character for character in chosen}.values())


def encounter_named(campaign: Campaign, name: str) -> Encounter:
    """By id, by name, or by a label such as "The Ford (2)"."""
    encounters = campaign.of(Encounter)
    labelled = [each for each in encounters.values() if name in (each.id, campaign.label(each))]
    if found := labelled or campaign.named(Encounter, name):
        return found[0]
    names = [quoted(campaign.label(each)) for each in encounters.values()]
    known = (
        f"There {'are' if len(names) > 1 else 'is'} {listed(names, most=12)}." if names else "It has none."
    )
    raise InputError(f"The campaign has no encounter called {quoted(name)}. {known}")


def _character(campaign: Campaign, name: str) -> Character:
    if name in campaign.characters:
        return campaign.characters[name]
    found = campaign.named(Character, name)
    if not found:
        nearest = suggestion(name, (each.name for each in campaign.characters.values()), however_far=True)
        raise InputError(f"There is no character called {quoted(name)}.{nearest}")
    if len(found) > 1:
        ids = listed([each.id for each in found], "or")
        raise InputError(f"{len(found)} characters are called {quoted(name)}. Use an id: {ids}.")
    return found[0]
