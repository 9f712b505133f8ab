"""The cells of a workbook that hold an error, or a formula with no saved result.

The workbook reader gives both as empty, and an empty cell clears its field. So they are looked for here.
"""

import re
from collections.abc import Iterator
from posixpath import join, normpath
from zipfile import ZipFile

from defusedxml.ElementTree import fromstring  # type: ignore[import-untyped]

from armoury.exchange.limits import MEGABYTE, check_cells
from armoury.exchange.sheets.grid import Spoilt, column_place, error_cell

SpoiltCells = dict[int, dict[int, Spoilt]]
"""By the row's number from 1, and then the column's place from 0."""

_UNCALCULATED = Spoilt("holds a formula with no saved result. Open the file in a spreadsheet and save it")
_SIGNS = (b't="e"', b"<f", b":f")
_CELL = re.compile(rb"<(?:\w+:)?c\s([^<>]*+)(?<!/)>(.{0,20000}?)</(?:\w+:)?c>", re.DOTALL)
_ADDRESS = re.compile(rb'\br="([A-Z]{1,3})([0-9]{1,7})"')
_FORMULA = re.compile(rb"<(?:\w+:)?f\b")
_VALUE = re.compile(rb"<(?:\w+:)?v>([^<]+)")


def spoilt_cells(archive: ZipFile) -> dict[str, SpoiltCells]:
    """By the sheet's title."""
    return {title: _spoilt_in(archive, part) for title, part in _sheet_parts(archive)}


def _sheet_parts(archive: ZipFile) -> Iterator[tuple[str, str]]:
    """Each sheet's title, and the name of its file in the archive."""
    links = fromstring(archive.read("xl/_rels/workbook.xml.rels"))
    targets = {each.get("Id"): each.get("Target") for each in links}
    for sheet in fromstring(archive.read("xl/workbook.xml")).iterfind("{*}sheets/{*}sheet"):
        link = next(value for key, value in sheet.items() if key.endswith("}id"))
        yield sheet.get("name"), normpath(join("/xl", targets[link])).lstrip("/")


def _spoilt_in(archive: ZipFile, part: str) -> SpoiltCells:
    found: SpoiltCells = {}
    values = 0
    for xml in _pieces(archive, part):
        values += xml.count(b"</v>") + xml.count(b"</is>")
        check_cells(values)
        for attributes, content in _CELL.findall(xml) if any(sign in xml for sign in _SIGNS) else ():
            if (cell := _spoilt(attributes, content)) and (address := _ADDRESS.search(attributes)):
                found.setdefault(int(address[2]), {})[column_place(address[1].decode())] = cell
    return found


def _pieces(archive: ZipFile, part: str) -> Iterator[bytes]:
    """The sheet's XML, some whole rows at a time, since it may be far larger than the values in it."""
    rest = b""
    with archive.open(part) as file:
        while more := file.read(MEGABYTE):
            rows, _, rest = (rest[-MEGABYTE:] + more).rpartition(b"row>")
            yield rows


def _spoilt(attributes: bytes, content: bytes) -> Spoilt | None:
    value = _VALUE.search(content)
    if b't="e"' in attributes:
        return error_cell(value[1].decode() if value else "value")
    if _FORMULA.search(content) and not value and b't="str"' not in attributes:
        return _UNCALCULATED
    return None
