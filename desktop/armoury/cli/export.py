"""`armoury export`"""

import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path
from typing import TYPE_CHECKING

from armoury.cli.reading import add_kind_option, characters_named, read_campaign
from armoury.core.errors import InputError
from armoury.core.wording import listed
from armoury.exchange.export import Format, export_to, exported, note_of_sending
from armoury.exchange.selection import Selection

if TYPE_CHECKING:
    from armoury.campaign.session import Session


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", type=Path, help="a campaign, or campaign JSON")
    parser.add_argument("out", metavar="OUT", help="the file to write, or - for standard output")
    add_kind_option(parser, "only this kind of record")
    whose = parser.add_mutually_exclusive_group()
    whose.add_argument(
        "--character",
        metavar="NAME",
        action="append",
        default=[],
        help="only this character and their journal, without what is GM-only; may be repeated",
    )
    whose.add_argument(
        "--players",
        action="store_true",
        help="the players' pack: armoury, house rules and party, without NPCs or GM-only notes",
    )
    parser.add_argument(
        "--format",
        type=_format_name,
        choices=[each.value for each in Format],
        help="by default, the extension of OUT decides",
    )


def run(arguments: Namespace) -> int:
    out, is_piped = Path(arguments.out), arguments.out == "-"
    name = arguments.format or (Format.JSON if is_piped else _format_name(out.suffix[1:]))
    if name not in list(Format):
        endings = listed([f".{each}" for each in Format], "or")
        raise InputError(f"Cannot tell what format {out} should be. End it with {endings}, or add --format.")
    is_for_sharing = arguments.character or arguments.players
    session = _session(arguments.file) if is_for_sharing else None
    campaign = session.campaign if session else read_campaign(arguments.file)
    characters = characters_named(campaign, arguments.character) if arguments.character else []
    selection = Selection(arguments.kind or "", [each.id for each in characters], arguments.players)
    note = note_of_sending(campaign, selection, Format(name))
    campaign = note.applied_to(campaign)
    if is_piped:
        sys.stdout.buffer.write(exported(campaign, selection, Format(name)))
    else:
        export_to(out, campaign, selection, Format(name), source=arguments.file)
    if session and note.edits:
        session.apply(note)
        if session.trouble:
            print(
                f"{session.trouble} The export is whole, but its return may bring needless conflicts.",
                file=sys.stderr,
            )
    return 0


def _session(path: Path) -> "Session | None":
    """None for campaign JSON, which is never written to, and need not wait for SQLModel to load."""
    if path.suffix.lower() == ".json":
        return None
    from armoury.campaign.session import Session

    return Session(path)


def _format_name(word: str) -> str:
    return Format.MARKDOWN.value if word.lower() == "markdown" else word.lower()
