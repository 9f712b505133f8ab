"""The `armoury` command: joins the command line to the window."""

import sys
from collections.abc import Sequence
from pathlib import Path

from armoury.cli.main import run
from armoury.core.collection import for_the_whole_run
from armoury.core.errors import ArmouryError


def main(argv: Sequence[str] | None = None) -> int:
    return run(sys.argv[1:] if argv is None else argv, _open_window)


def _open_window(path: Path | None) -> int:
    # Imported here because the other commands must work where Qt cannot even load.
    try:
        with for_the_whole_run():
            from armoury.ui.start import open_window
    except ImportError as error:
        raise ArmouryError(
            f"The window cannot open, because Qt could not be loaded: {error}\n"
            "On Linux, install the system library named there. "
            "In a checkout, `python packaging/run.py` does that."
        ) from error
    return open_window(path)
