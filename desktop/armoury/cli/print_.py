"""`armoury print`"""

import sys
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from contextlib import suppress
from datetime import date
from pathlib import Path

from armoury.cli.reading import characters_named, read_campaign
from armoury.core.errors import FileError, InputError
from armoury.core.wording import counted
from armoury.printing.job import Job
from armoury.printing.offscreen import start_qt
from armoury.printing.order import MOST_COPIES, Kind, Order, kit, picks_of
from armoury.printing.output import write_pdf
from armoury.printing.setup import FURTHEST_OFFSET, Backs, CardSize, Flip, Paper, Setup, Sides


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("file", metavar="FILE", type=Path, help="a campaign, or campaign JSON")
    add("out", metavar="OUT.pdf", type=Path, help="the PDF to write")
    add(
        "--what", choices=list(map(str, Kind)), action="append", help="cards if left out; repeat it for a mix"
    )
    add("--character", metavar="NAME", action="append", default=[], help="a name or id; everyone if left out")
    add("--versus", metavar="NAME", action="append", default=[], help="a foe, for cards and matchups")
    add("--kit", action="store_true", help="add cards for each character's weapons, mount and maneuvers")
    add("--copies", metavar="N", type=_copies, default=1, help="of each card, stat block or sheet")
    add("--injured", action="store_true", help="count the injuries on the sheets")
    add("--no-notes", action="store_true", help="leave notes off")
    add("--gm-notes", action="store_true", help="print GM-only notes")
    add("--paper", choices=list(map(str, Paper)), type=str.lower, help="by default, the locale decides")
    add("--card-size", choices=list(map(str, CardSize)), help="poker if left out")
    add("--save-ink", action="store_true", help="black and grey, with nothing filled")
    add("--duplex", choices=list(map(str, Flip)), help="give cards backs, for a flip on this edge")
    add("--sides", choices=list(map(str, Sides)), help="fronts or backs alone, or fold-over cards")
    add("--backs", choices=list(map(str, Backs)), help="what backs carry; injuries if left out")
    for way in ("right", "down"):
        add(f"--back-{way}", metavar="MM", type=_offset, help=f"move the backs {way}")


def run(arguments: Namespace) -> int:
    campaign, out = read_campaign(arguments.file), arguments.out
    if out.exists() and out.samefile(arguments.file):
        raise FileError(f"{out} is the campaign itself. Print to another file.")
    if out.suffix.lower() != ".pdf":
        raise InputError(f"Cannot write {out}: give the name of a file that ends in .pdf.")
    chosen, foes = (
        characters_named(campaign, names) if names else []
        for names in (arguments.character, arguments.versus)
    )
    picks = [
        pick for kind in arguments.what or [Kind.CARDS] for pick in picks_of(campaign, Kind(kind), chosen)
    ]
    if arguments.kit:
        picks += [pick for each in chosen or campaign.characters.values() for pick in kit(campaign, each)]
    if not picks:
        reason = "no one chosen carries anything" if chosen else "the campaign has no characters"
        raise InputError(f"There is nothing to print: {reason}.")
    order = Order(
        dict.fromkeys(picks, arguments.copies),
        [each.id for each in foes],
        injured=arguments.injured,
        notes=not arguments.no_notes,
        gm_notes=arguments.gm_notes,
    )
    start_qt()
    job = Job(campaign, order, _setup(arguments), date.today())
    pages = write_pdf(job, job.pages(), out, _show_progress)
    if sys.stderr.isatty():
        print("    ", end="\r", file=sys.stderr)
    if job.warning:
        print(f"armoury: warning: {job.warning}", file=sys.stderr)
    print(f"Wrote {counted(pages, 'page')} to {out}.")
    return 0


def _setup(arguments: Namespace) -> Setup:
    given = {key: value for key, value in vars(arguments).items() if key in Setup.model_fields and value}
    if arguments.duplex or arguments.backs:
        given = {"sides": Sides.BOTH, "flip": arguments.duplex or Flip.LONG, **given}
    return Setup.read(given, "Options")


def _show_progress(done: float) -> None:
    if sys.stderr.isatty():
        print(f"{done:4.0%}", end="\r", file=sys.stderr, flush=True)


def _copies(text: str) -> int:
    if not text.isdecimal() or not 1 <= int(text) <= MOST_COPIES:
        raise ArgumentTypeError(f"must be a whole number from 1 to {MOST_COPIES}, not {text!r}")
    return int(text)


def _offset(text: str) -> float:
    with suppress(ValueError):
        if abs(float(text)) <= FURTHEST_OFFSET:
            return float(text)
    raise ArgumentTypeError(f"must be from -{FURTHEST_OFFSET} to {FURTHEST_OFFSET} millimetres, not {text!r}")
