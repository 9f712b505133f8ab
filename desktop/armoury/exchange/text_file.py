"""Reading a text file, however it was saved."""

import codecs
from pathlib import Path
from typing import NamedTuple

from armoury.core.errors import FileError, InputError


class Decoded(NamedTuple):
    text: str
    guessed: bool
    """The file was not Unicode, so it was read as Windows-1252."""


def read_text(path: Path) -> Decoded:
    """Decode by fixed rules. Libraries that guess an encoding misread short files."""
    try:
        data = path.read_bytes()
    except OSError as error:
        raise FileError(f"Cannot read {path}: {error.strerror}.") from error
    encoding = _unicode_encoding(data)
    try:
        return Decoded(data.decode(encoding), guessed=False)
    except UnicodeDecodeError:
        pass
    try:
        if encoding == "utf-8":
            return Decoded(data.decode("cp1252"), guessed=True)
    except UnicodeDecodeError:
        pass
    raise InputError(f"{path} is not text that Armoury can read. Save it as UTF-8.")


def _unicode_encoding(data: bytes) -> str:
    if data.startswith(codecs.BOM_UTF8):
        return "utf-8-sig"
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return "utf-16"
    if b"\0" in data[:2]:
        return "utf-16-be" if data[0] == 0 else "utf-16-le"
    return "utf-8"
