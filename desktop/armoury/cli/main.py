"""Parses the arguments, and turns every failure into a short message and an exit status."""

import argparse
import errno
import io
import os
import stat
import sys
from collections.abc import Callable, Sequence
from importlib import import_module
from pathlib import Path

from armoury import __version__
from armoury.core.errors import ArmouryError
from armoury.core.wording import suggestion

COMMANDS = {
    "new": ("new", "make a campaign with the game's starter armoury"),
    "import": ("import_", "add or update records from JSON, spreadsheets or stat blocks"),
    "export": ("export", "write a campaign, or part of it, as JSON, a spreadsheet or Markdown"),
    "matchup": ("matchup", "show how each weapon fares against each opponent"),
    "print": ("print_", "make a PDF of cards, stat blocks, sheets, matchups or rules"),
    "generate": ("generate", "make NPCs like a character or a template"),
    "forecast": ("forecast", "play a fight many times, and show who wins"),
    "check": ("check", "list the game rules that each character breaks, and their points"),
    "advance": ("advance", "raise a trait or buy an ability, and pay from experience"),
    "rest": ("rest", "let days pass, and heal the injured"),
}
"""Each command's module, imported only when it is run, and what it does."""


def run(argv: Sequence[str], open_window: Callable[[Path | None], int]) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # Left alone, a file or pipe on Windows gets a code page that lacks most of the world's letters.
            stream.reconfigure(encoding=stream.encoding if stream.isatty() else "utf-8", errors="replace")
    try:
        status = (
            _command(argv[0], argv[1:]) if argv and argv[0] in COMMANDS else open_window(_window_file(argv))
        )
        sys.stdout.flush()
    except ArmouryError as error:
        return complain(error)
    except OSError as error:
        if _is_closed_pipe(error):
            # The reader, such as `head`, has had enough. Python would complain again as it flushed on exit.
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
            return 0
        return complain(f"{error.strerror}: {error.filename}" if error.filename else error.strerror or error)
    except ImportError as error:
        return complain(f"A library that this command needs could not be loaded: {error}")
    except KeyboardInterrupt:
        return 130
    except Exception as error:
        if sys.flags.dev_mode or os.environ.get("PYTHONDEVMODE"):  # A frozen build sets no flags.
            raise
        return complain(f"a bug stopped this command ({error!r}). Set PYTHONDEVMODE=1 for the details.")
    return status


def complain(problem: object) -> int:
    print(f"armoury: {problem}", file=sys.stderr)
    return 1


def _is_closed_pipe(error: OSError) -> bool:
    """Windows reports a write to one as an invalid argument."""
    if error.errno == errno.EINVAL and not error.filename:
        return stat.S_ISFIFO(os.fstat(sys.stdout.fileno()).st_mode)
    return isinstance(error, BrokenPipeError)


def _command(name: str, argv: Sequence[str]) -> int:
    module_name, summary = COMMANDS[name]
    module = import_module(f"armoury.cli.{module_name}")
    parser = argparse.ArgumentParser(f"armoury {name}", description=summary, allow_abbrev=False)
    module.add_arguments(parser)
    status: int = module.run(parser.parse_intermixed_args(argv))
    return status


def _window_file(argv: Sequence[str]) -> Path | None:
    commands = "\n".join(f"  {name:10}{summary}" for name, (_, summary) in COMMANDS.items())
    parser = argparse.ArgumentParser(
        "armoury",
        usage="%(prog)s [FILE]\n       %(prog)s COMMAND ...",
        description="Characters, gear, matchups and fights. With no command, opens the window.",
        epilog=f"commands (each has its own --help):\n{commands}",
        formatter_class=argparse.RawDescriptionHelpFormatter,
        allow_abbrev=False,
    )
    parser.add_argument("file", metavar="FILE", nargs="?", type=Path, help="the campaign to open")
    parser.add_argument("--version", action="version", version=f"Armoury {__version__}")
    arguments, extra = parser.parse_known_args(argv)
    file: Path | None = arguments.file
    if file and not file.suffix and not file.exists():
        parser.error(f"{file} is neither a command nor a file.{suggestion(str(file), COMMANDS)}")
    if extra:
        parser.error(f"unrecognized arguments: {' '.join(extra)}")
    return file
