"""The games. Each folder in `resources/games` is one, and its rules are imported when first needed."""

from functools import cache
from importlib import import_module
from typing import Any

from armoury.core.bundle import bundled, game_facts
from armoury.core.errors import InputError
from armoury.core.system import RuleSystem
from armoury.core.wording import listed, quoted

GAMES = tuple(sorted((file.parent.name for file in bundled("games").glob("*/game.json")), key=game_facts))
"""The games' ids, in the order of the menus."""


@cache
def rule_system(system_id: str) -> RuleSystem[Any, Any]:
    if system_id not in GAMES:
        raise InputError(f"The game must be {listed(GAMES, 'or')}, not {quoted(system_id)}.")
    system: RuleSystem[Any, Any] = import_module(f"{__name__}.{system_id.replace('-', '_')}.system").SYSTEM
    return system
