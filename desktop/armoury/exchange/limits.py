"""How much an import may hold. Each limit is far above real use, and is checked before the costly work."""

from collections.abc import Collection

from armoury.core.errors import InputError
from armoury.core.wording import quoted

MEGABYTE = 2**20
LARGEST_FILE = 50 * MEGABYTE
LARGEST_UNPACKED_WORKBOOK = 200 * MEGABYTE
LARGEST_PORTRAIT = 5 * MEGABYTE
MOST_ROWS = 200_000
MOST_COLUMNS = 5_000
MOST_CELLS = 20_000_000
DEEPEST_NESTING = 32
LONGEST_NOTES = 1_000_000
LONGEST_OTHER_TEXT = 20_000

TOO_DEEP = f"it is nested too deeply: the limit is {DEEPEST_NESTING} levels."


def check_rows(count: int) -> None:
    if count > MOST_ROWS:
        raise InputError(f"it has more than the limit of {MOST_ROWS:,} rows. Split it into smaller files.")


def excess(key: str, text: str) -> str:
    """Why the text is too long to be the value of this key, if it is."""
    if key == "portrait":
        is_over = len(text) * 3 // 4 > LARGEST_PORTRAIT
        return f"is larger than the limit of {LARGEST_PORTRAIT // MEGABYTE} MB." if is_over else ""
    limit = LONGEST_NOTES if key.endswith("notes") else LONGEST_OTHER_TEXT
    return f"is longer than the limit of {limit:,} characters." if len(text) > limit else ""


def check_values(value: object, key: str = "", owner: str = "", depth: int = 1) -> None:
    """Refuse JSON data that is nested too deeply, or that holds too long a list or text."""
    if isinstance(value, str):
        if problem := excess(key, value):
            raise InputError(f"{quoted(key)}{owner and f' of {quoted(owner)}'} {problem}")
    elif isinstance(value, Collection):
        if depth > DEEPEST_NESTING:
            raise InputError(TOO_DEEP)
        check_rows(len(value))
        if isinstance(value, dict):
            owner = value["name"] if isinstance(value.get("name"), str) else owner
            for inner_key, inner in value.items():
                check_values(inner, inner_key, owner, depth + 1)
        else:
            for inner in value:
                check_values(inner, key, owner, depth + 1)
