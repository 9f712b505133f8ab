"""`armoury print`"""

import sys
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from datetime import date
from pathlib import Path

from armoury.cli.reading import characters_named, encounter_named, read_campaign
from armoury.core.collection import for_the_whole_run
from armoury.core.errors import FileError, InputError
from armoury.core.printed_sheet import FOR_A_PLAYER, FOR_AN_NPC, Section
from armoury.core.wording import counted, fold, listed, quoted
from armoury.printing.colours import COLOURS
from armoury.printing.job import PrintJob
from armoury.printing.offscreen import start_qt
from armoury.printing.order import MOST_COPIES, Kind, Order, head_counts, kit, picks_of, with_copies
from armoury.printing.output import write_pdf, write_pictures
from armoury.printing.setup import (
    FURTHEST_OFFSET,
    MOST_BLEED,
    TOKEN_SIZES,
    TYPE_SIZES,
    Backs,
    CardSize,
    ColourBy,
    Flip,
    Paper,
    Setup,
    Sides,
)

_PRESETS = {"player": FOR_A_PLAYER, "npc": FOR_AN_NPC}
_SECTIONS_ALLOWED = f"player, npc, or some of {listed(list(Section))} with commas between"


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("file", metavar="FILE", type=Path, help="a campaign, or campaign JSON")
    add("out", metavar="OUT", type=Path, help="the PDF to write, or with --png a folder")
    add(
        "--what", choices=list(map(str, Kind)), action="append", help="cards if left out; repeat it for a mix"
    )
    add("--character", metavar="NAME", action="append", default=[], help="a name or id; everyone if left out")
    add("--encounter", metavar="NAME", help="those in this encounter, with a token for each copy")
    add("--versus", metavar="NAME", action="append", default=[], help="a foe, for cards and matchups")
    add(
        "--kit",
        action="store_true",
        help="add cards for each character's arms, abilities, mount and maneuvers",
    )
    add("--copies", metavar="N", type=_copies, default=1, help="of each card, token, stat block or sheet")
    add("--injured", action="store_true", help="count the injuries on the sheets")
    add("--no-notes", action="store_true", help="leave notes off")
    add("--gm-notes", action="store_true", help="print GM-only notes")
    add("--sections", metavar="LIST", type=_sections, help=f"of characters' cards: {_SECTIONS_ALLOWED}")
    add("--png", action="store_true", help="write a picture of each card, token and standee")
    add("--paper", choices=list(map(str, Paper)), type=str.lower, help="by default, the locale decides")
    add("--card-size", choices=list(map(str, CardSize)), help="poker if left out")
    add("--save-ink", action="store_true", help="black and grey, with nothing filled")
    add("--bleed", metavar="MM", type=_number(0, MOST_BLEED), help="colour beyond each card's edges")
    add("--smallest-type", metavar="PT", type=_number(*TYPE_SIZES, "points"), help="7 if left out")
    add("--token-size", metavar="MM", type=_number(*TOKEN_SIZES), help="their width; 25 if left out")
    add("--colour-by", choices=list(map(str, ColourBy)), help="a colour for each first tag, or each side")
    add("--colour", metavar="GROUP=COLOUR", type=_colour, action="append", default=[], help="choose one")
    add("--duplex", choices=list(map(str, Flip)), help="give cards backs, for a flip on this edge")
    add("--sides", choices=list(map(str, Sides)), help="fronts or backs alone, or fold-over cards")
    add("--backs", choices=list(map(str, Backs)), help="what backs carry; what suits each card if left out")
    for way in ("right", "down"):
        add(
            f"--back-{way}",
            metavar="MM",
            type=_number(-FURTHEST_OFFSET, FURTHEST_OFFSET),
            help=f"move the backs {way}",
        )


def run(arguments: Namespace) -> int:
    with for_the_whole_run():
        campaign, out = read_campaign(arguments.file), arguments.out
    if out.exists() and out.samefile(arguments.file):
        raise FileError(f"{out} is the campaign itself. Print to another file.")
    if out.suffix.lower() != ".pdf" and not arguments.png:
        raise InputError(
            f"Cannot write {out}: give the name of a file that ends in .pdf, or a folder and --png."
        )
    chosen, foes = (
        characters_named(campaign, names) if names else []
        for names in (arguments.character, arguments.versus)
    )
    encounter = encounter_named(campaign, arguments.encounter) if arguments.encounter else None
    counts = head_counts(campaign, encounter) if encounter else Counter[str]()
    if encounter and not counts:
        raise InputError(f"There is nothing to print: no one is in {quoted(encounter.name)}.")
    chosen = chosen or [campaign.characters[each] for each in counts]
    picks = [
        pick for kind in arguments.what or [Kind.CARDS] for pick in picks_of(campaign, Kind(kind), chosen)
    ]
    if arguments.kit:
        picks += [pick for each in chosen or campaign.characters.values() for pick in kit(campaign, each)]
    if not picks:
        reason = (
            "the armoury lists none"
            if set(arguments.what or ()) & {Kind.ABILITIES, Kind.GEAR}
            else "the campaign has no characters"
        )
        reason = "no one chosen carries anything of that kind" if chosen else reason
        raise InputError(f"There is nothing to print: {reason}.")
    order = Order(
        with_copies(picks, counts, arguments.copies),
        [each.id for each in foes],
        injured=arguments.injured,
        notes=not arguments.no_notes,
        gm_notes=arguments.gm_notes,
        sections=arguments.sections,
        encounter=encounter,
        colours={fold(group): colour for group, colour in arguments.colour},
    )
    start_qt()
    job = PrintJob(campaign, order, _setup(arguments), date.today())
    groups = list(dict.fromkeys(each.group for each in job.colours.values()))
    for group, _ in arguments.colour:
        if fold(group) not in map(fold, groups):
            known = listed(groups, "and", 12) or "none"
            raise InputError(
                f"No {job.setup.colour_by} to colour is called {quoted(group)}. There are {known}."
            )
    if arguments.png:
        written = counted(write_pictures(job, out, _show_progress), "picture")
    else:
        written = counted(write_pdf(job, job.pages(), out, _show_progress), "page")
    if sys.stderr.isatty():
        print("    ", end="\r", file=sys.stderr)
    if job.warning:
        print(f"armoury: warning: {job.warning}", file=sys.stderr)
    print(f"Wrote {written} to {out}.")
    return 0


def _setup(arguments: Namespace) -> Setup:
    given = {key: value for key, value in vars(arguments).items() if key in Setup.model_fields and value}
    if arguments.duplex or arguments.backs:
        given = {"sides": Sides.BOTH, "flip": arguments.duplex or Flip.LONG, **given}
    if arguments.encounter or arguments.colour:
        given = {"colour_by": ColourBy.SIDE if arguments.encounter else ColourBy.TAG, **given}
    return Setup.read(given, "Options")


def _show_progress(done: float) -> None:
    if sys.stderr.isatty():
        print(f"{done:4.0%}", end="\r", file=sys.stderr, flush=True)


def _copies(text: str) -> int:
    if not text.isdecimal() or not 1 <= int(text) <= MOST_COPIES:
        raise ArgumentTypeError(f"must be a whole number from 1 to {MOST_COPIES}, not {text!r}")
    return int(text)


def _number(least: float, most: float, unit: str = "millimetres") -> Callable[[str], float]:
    def read(text: str) -> float:
        with suppress(ValueError):
            if least <= float(text) <= most:
                return float(text)
        raise ArgumentTypeError(f"must be from {least} to {most} {unit}, not {text!r}")

    return read


def _sections(text: str) -> frozenset[Section]:
    found: set[Section] = set()
    for word in map(fold, text.split(",")):
        if word not in (*_PRESETS, *Section):
            raise ArgumentTypeError(f"must be {_SECTIONS_ALLOWED}, not {word!r}")
        found |= _PRESETS.get(word) or {Section(word)}
    return frozenset(found)


def _colour(text: str) -> tuple[str, str]:
    group, _, colour = text.rpartition("=")
    if not group or fold(colour) not in COLOURS:
        raise ArgumentTypeError(
            f"must be a tag or side, then =, then {listed(list(COLOURS), 'or')}, not {text!r}"
        )
    return group, fold(colour)
