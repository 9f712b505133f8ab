"""Reading a file that is to be imported, and its text however that was saved."""

import codecs
from pathlib import Path
from typing import NamedTuple

from armoury.core.errors import FileError, InputError
from armoury.exchange.limits import LARGEST_FILE, check_size, size_limit

ENCODINGS = {
    "UTF-8": "utf-8-sig",
    "UTF-16": "utf-16",
    "Windows-1252": "cp1252",
    "Windows-1250": "cp1250",
    "Windows-1251": "cp1251",
    "Mac Roman": "mac-roman",
    "Shift JIS": "cp932",
}
"""Those that a user may choose, and Python's names for them."""


class Decoded(NamedTuple):
    text: str
    remarks: tuple[str, ...] = ()


def read_bytes(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(LARGEST_FILE + 1)
            if len(data) > LARGEST_FILE:
                data += file.read(size_limit(data) + 1 - len(data))
    except OSError as error:
        raise FileError(f"Cannot read {path}: {error.strerror}.") from error
    check_size(str(path), data)
    return data


def decoded(data: bytes, encoding: str = "") -> Decoded:
    """Without an `encoding`, decode by fixed rules: libraries that guess one misread short files."""
    codec = ENCODINGS[encoding] if encoding else _unicode_codec(data)
    try:
        return Decoded(data.decode(codec).lstrip("\ufeff"))
    except UnicodeError:
        if codec != "utf-8":
            raise InputError(f"it is not {encoding or 'readable'} text. Save it as UTF-8.") from None
    remark = "It is not UTF-8, so it was read as Windows-1252. Check any accents."
    try:
        return Decoded(data.decode("cp1252"), (remark,))
    except UnicodeError:
        raise InputError("it is not readable text. Save it as UTF-8.") from None


def _unicode_codec(data: bytes) -> str:
    if data.startswith(codecs.BOM_UTF8):
        return "utf-8-sig"
    if data.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        return "utf-32"
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return "utf-16"
    start = data[:400]
    even, odd = start[::2].count(0), start[1::2].count(0)
    if abs(even - odd) > len(start) / 8:
        return "utf-16-be" if even > odd else "utf-16-le"
    return "utf-8"
