"""The files that ship with the program."""

import json
from pathlib import Path
from typing import NamedTuple

_PACKAGE = Path(__file__).resolve().parents[1]


def bundled(*parts: str) -> Path:
    """A path under `resources`, which is inside the package in a wheel and at the top of a checkout."""
    packaged = _PACKAGE / "resources"
    root = packaged if packaged.is_dir() else _PACKAGE.parents[1] / "resources"
    return root.joinpath(*parts)


def game_file(system_id: str, name: str) -> Path:
    """One of a game's JSON files: "armoury", "sample", "templates", "names" or "game"."""
    return bundled("games", system_id, f"{name}.json")


class GameFacts(NamedTuple):
    """What a list of the games needs, kept apart from their rules so that it imports none of them."""

    order: int
    title: str
    about: str


def game_facts(system_id: str) -> GameFacts:
    return GameFacts(**json.loads(game_file(system_id, "game").read_bytes()))
