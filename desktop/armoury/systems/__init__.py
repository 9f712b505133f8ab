"""The games. Each folder in `resources/games` is one, and its rules are imported when first needed."""

import json
from functools import cache
from importlib import import_module
from typing import Any

from armoury.core.bundle import bundled
from armoury.core.errors import InputError
from armoury.core.system import RuleSystem
from armoury.core.wording import listed, quoted


def _find_games() -> tuple[str, ...]:
    files = bundled("games").glob("*/game.json")
    order = {file.parent.name: json.loads(file.read_bytes())["order"] for file in files}
    return tuple(sorted(order, key=lambda game: (order[game], game)))


GAMES = _find_games()
"""The games' ids, in the order of the menus. The very first start opens the sample of the first."""


@cache
def rule_system(system_id: str) -> RuleSystem[Any, Any]:
    if system_id not in GAMES:
        raise InputError(f"The game must be {listed(GAMES, 'or')}, not {quoted(system_id)}.")
    system: RuleSystem[Any, Any] = import_module(f"{__name__}.{system_id.replace('-', '_')}.system").SYSTEM
    return system
