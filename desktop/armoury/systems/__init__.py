"""The games. Each is imported when a campaign first needs it."""

from functools import cache
from importlib import import_module
from typing import Any

from armoury.core.errors import InputError
from armoury.core.system import RuleSystem
from armoury.core.wording import listed, quoted

GAMES = {
    "orkworld": "armoury.systems.orkworld.system",
    "mythmaster": "armoury.systems.mythmaster.system",
    "primal-dawn": "armoury.systems.primal_dawn.system",
}


@cache
def rule_system(system_id: str) -> RuleSystem[Any, Any]:
    if system_id not in GAMES:
        raise InputError(f"The game must be {listed(list(GAMES), 'or')}, not {quoted(system_id)}.")
    system: RuleSystem[Any, Any] = import_module(GAMES[system_id]).SYSTEM
    return system
