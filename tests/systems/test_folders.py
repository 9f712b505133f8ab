"""A game is its two folders: nothing else knows it, and it loads only what a run needs."""

import re
import subprocess
import sys
from pathlib import Path

import pytest

import armoury
from armoury.systems import GAMES, rule_system

SOURCE = Path(armoury.__file__).parent
SHARED_WORDS = re.compile(r'alias="artillery"|fudge.?(dice|die|ladder)', re.IGNORECASE)
"""A released key, and the proper names of what two games are played with."""


def folder_of(game):
    return Path(sys.modules[type(rule_system(game)).__module__].__file__).parent


@pytest.mark.parametrize("game", GAMES)
def test_no_source_outside_its_folder_names_a_game_or_its_pieces(game):
    system = rule_system(game)
    names = [re.sub(r"\W", ".?", name) for name in (game, system.title, system.piece_kind) if name]
    naming = re.compile("|".join(names), re.IGNORECASE)
    found = [
        f"{file.relative_to(SOURCE)}: {line.strip()}"
        for file in SOURCE.rglob("*.py")
        if folder_of(game) not in file.parents and file != SOURCE / "storage" / "migrations.py"
        for line in file.read_text("utf-8").splitlines()
        if naming.search(SHARED_WORDS.sub("", line))
    ]
    assert found == []


def test_every_folder_of_rules_is_found_as_a_game_in_the_released_order():
    assert set(map(folder_of, GAMES)) == {each.parent for each in SOURCE.glob("systems/*/system.py")}
    assert GAMES[:3] == ("orkworld", "mythmaster", "primal-dawn")


@pytest.mark.parametrize("game", GAMES)
def test_a_sheet_loads_without_the_parts_that_few_runs_need(game):
    script = (
        "import sys; from armoury.systems import rule_system;"
        f"game = rule_system({game!r}); game.sheet, game.catalogue; print(*sys.modules)"
    )
    loaded = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stdout
    games = re.findall(r"armoury\.systems\.(\w+)\.(\w+)", loaded)
    assert {folder for folder, _ in games} == {folder_of(game).name}
    parts = {part for _, part in games}
    assert "sheet" in parts
    assert parts.isdisjoint({"cards", "stat_block_reader"})
    assert ".combat.rules" not in loaded
