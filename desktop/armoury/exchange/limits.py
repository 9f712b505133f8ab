"""How much an import may hold, and so an export too.

Each limit is far above real use, and is checked before the costly work.
"""

import re
from collections.abc import Collection
from typing import TYPE_CHECKING

from armoury.core.errors import InputError
from armoury.core.values import LARGEST_PICTURE, LONGEST_NOTES, LONGEST_OTHER_TEXT
from armoury.core.wording import quoted

if TYPE_CHECKING:
    from zipfile import ZipFile

MEGABYTE = 2**20
LARGEST_FILE = 50 * MEGABYTE
LARGEST_JSON = 1000 * MEGABYTE
"""Only JSON holds portraits, which can take half a megabyte each."""
LARGEST_UNPACKED_WORKBOOK = 500 * MEGABYTE
"""A million rows that are formatted but empty take a few hundred."""
MOST_ROWS = 200_000
MOST_STAT_BLOCK_LINES = 400_000
MOST_COLUMNS = 5_000
MOST_CELLS = 20_000_000
MOST_JSON_VALUES = 20_000_000
DEEPEST_NESTING = 32

OPENING_LENGTH = 400
"""How many of a file's first bytes decide its `size_limit`."""
TOO_DEEP = f"it is nested too deeply: the limit is {DEEPEST_NESTING} levels."
_JSON_OPENING = re.compile(rb"(?:\xef\xbb\xbf|\xff\xfe|\xfe\xff|[\0\s]){0,100}\{")


class LimitError(InputError):
    """It holds more than an import may."""


def size_limit(data: bytes) -> int:
    """For a file that starts with these bytes."""
    return LARGEST_JSON if _JSON_OPENING.match(data) else LARGEST_FILE


def check_size(subject: str, opening: bytes, size: int) -> None:
    if size > (limit := size_limit(opening)):
        raise LimitError(
            f"{subject} is larger than the limit of {limit // MEGABYTE:,} MB. Split it into smaller files."
        )


def check_unpacked_size(workbook: "ZipFile") -> None:
    if sum(each.file_size for each in workbook.infolist()) > LARGEST_UNPACKED_WORKBOOK:
        raise LimitError(f"it unpacks to more than the limit of {LARGEST_UNPACKED_WORKBOOK // MEGABYTE} MB.")


def check_cells(count: int) -> None:
    if count > MOST_CELLS:
        raise LimitError(f"it has more than the limit of {MOST_CELLS:,} cells.")


def check_json_text(text: str) -> None:
    """A small value takes many times its own length in memory, so they are counted before parsing."""
    if len(text) > MOST_JSON_VALUES and sum(map(text.count, ",[{")) > MOST_JSON_VALUES:
        raise LimitError(
            f"it has more than the limit of {MOST_JSON_VALUES:,} values. Split it into smaller files."
        )


def check_rows(count: int) -> None:
    if count > MOST_ROWS:
        raise LimitError(f"it has more than the limit of {MOST_ROWS:,} rows. Split it into smaller files.")


def excess(key: str, text: str) -> str:
    """Why the text is too long to be the value of this key, if it is."""
    if key in ("portrait", "picture"):
        is_over = (len(text) - text.find(",") - 3) * 3 // 4 > LARGEST_PICTURE
        return f"is larger than the limit of {LARGEST_PICTURE // MEGABYTE} MB." if is_over else ""
    limit = LONGEST_NOTES if key.endswith("notes") else LONGEST_OTHER_TEXT
    return f"is longer than the limit of {limit:,} characters." if len(text) > limit else ""


def check_values(value: object, key: str = "", owner: str = "", depth: int = 1) -> None:
    """Refuse JSON data that is nested too deeply, or that holds too long a list or text."""
    if isinstance(value, str):
        if problem := excess(key, value):
            raise LimitError(f"{quoted(key)}{owner and f' of {quoted(owner)}'} {problem}")
    elif isinstance(value, Collection):
        if depth > DEEPEST_NESTING:
            raise LimitError(TOO_DEEP)
        check_rows(len(value))
        if isinstance(value, dict):
            owner = value["name"] if isinstance(value.get("name"), str) else owner
            for inner_key, inner in value.items():
                check_values(inner, inner_key, owner, depth + 1)
        else:
            for inner in value:
                check_values(inner, key, owner, depth + 1)
