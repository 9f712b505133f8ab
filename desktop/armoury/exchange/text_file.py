"""Reading a file that is to be imported, and its text however that was saved."""

import os
from pathlib import Path
from typing import NamedTuple

from armoury.core.errors import FileError, InputError
from armoury.exchange.limits import LARGEST_FILE, OPENING_LENGTH, check_size, size_limit

ENCODINGS = {
    "UTF-8": "utf-8",
    "UTF-16": "utf-16",
    "Windows-1252": "cp1252",
    "Windows-1250": "cp1250",
    "Windows-1251": "cp1251",
    "Mac Roman": "mac-roman",
    "Shift JIS": "cp932",
}
"""Those that a user may choose, and Python's names for them."""
_DETECTED = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252")
"""With more to choose from, a short file is often misread."""


class Decoded(NamedTuple):
    text: str
    remarks: tuple[str, ...] = ()


def read_bytes(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(OPENING_LENGTH)
            check_size(str(path), data, os.fstat(file.fileno()).st_size)
            # A pipe has no size, so it is read only as far as the limit.
            parts, room = [data], size_limit(data) + 1 - len(data)
            while room and (part := file.read(min(room, LARGEST_FILE))):
                parts.append(part)
                room -= len(part)
    except OSError as error:
        raise FileError(f"Cannot read {path}: {error.strerror}.") from error
    check_size(str(path), data, sum(map(len, parts)))
    return b"".join(parts)


def decoded(data: bytes, encoding: str = "") -> Decoded:
    """`encoding` is one of `ENCODINGS`, or empty to have it detected."""
    codec = ENCODINGS[encoding] if encoding else _detected(data)
    try:
        text = data.decode(codec).lstrip("\ufeff")
    except UnicodeError:
        raise InputError(f"it is not {encoding or 'readable'} text. Save it as UTF-8.") from None
    if not encoding and codec == "cp1252" and not text.isascii():
        return Decoded(text, ("It is not UTF-8, so it was read as Windows-1252. Check any accents.",))
    return Decoded(text)


def _detected(data: bytes) -> str:
    import chardet

    found = chardet.detect(data, include_encodings=_DETECTED, compat_names=False, max_bytes=len(data) + 1)
    return found["encoding"] or "utf-8"  # It names none for text with many control characters.
