import os
import sys
from pathlib import Path
from typing import NamedTuple

import pytest
from hypothesis import settings

from armoury.app import main

os.environ["QT_QPA_PLATFORM"] = "offscreen"
if sys.platform == "win32":  # There, the offscreen platform has to be told where the fonts are.
    os.environ["QT_QPA_FONTDIR"] = str(Path(os.environ["WINDIR"], "Fonts"))
settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def qapp_args():
    """A laptop's screen. The path is relative because Qt splits this argument at colons."""
    return [
        "armoury",
        "-platform",
        f"offscreen:configfile={os.path.relpath(Path(__file__).with_name('screen.json'))}",
    ]


class Ran(NamedTuple):
    status: int
    out: str
    err: str


@pytest.fixture
def armoury(capsys):
    """Run the `armoury` command."""

    def run(*arguments):
        try:
            status = main([str(each) for each in arguments])
        except SystemExit as stop:
            status = stop.code
        return Ran(status, *capsys.readouterr())

    return run
