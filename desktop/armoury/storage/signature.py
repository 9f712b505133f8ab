"""Telling a campaign from any other file by its first bytes, without letting SQLite touch it."""

from pathlib import Path

APPLICATION_ID = int.from_bytes(b"Army")
"""SQLite's `application_id`."""
_MAGIC = b"SQLite format 3\0"
_APPLICATION_ID_AT = slice(68, 72)


def has_signature(path: Path) -> bool:
    with path.open("rb") as file:
        start = file.read(_APPLICATION_ID_AT.stop)
    return start.startswith(_MAGIC) and int.from_bytes(start[_APPLICATION_ID_AT]) == APPLICATION_ID


def is_campaign(path: Path) -> bool:
    try:
        return path.is_file() and has_signature(path)
    except OSError:
        return False
