"""`armoury export`"""

import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path

from armoury.cli.reading import read_campaign
from armoury.core.errors import InputError
from armoury.exchange.export import campaign_json, export_json


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", type=Path, help="a campaign, or campaign JSON")
    parser.add_argument("out", metavar="OUT", help="the file to write, or - for standard output")
    parser.add_argument("--format", choices=["json"], help="by default, the extension of OUT decides")


def run(arguments: Namespace) -> int:
    out = Path(arguments.out)
    if arguments.out == "-":
        sys.stdout.buffer.write(campaign_json(read_campaign(arguments.file)).encode())
    elif arguments.format or out.suffix.lower() == ".json":
        export_json(read_campaign(arguments.file), out, source=arguments.file)
    else:
        raise InputError(
            f"Cannot tell what format {out} should be. End its name with .json, or add --format json."
        )
    return 0
