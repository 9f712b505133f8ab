"""A file or pasted text, and the document that it holds whatever its format."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple, Self

from armoury.core.campaign import Campaign
from armoury.core.collection import without_collection
from armoury.core.errors import InputError
from armoury.core.records import Character, JournalEntry, Record
from armoury.core.system import RuleSystem
from armoury.core.wording import listed, quoted
from armoury.exchange.json_document import ImportDocument, json_document
from armoury.exchange.limits import check_size
from armoury.exchange.one_kind import only
from armoury.exchange.sheets.finding import headed_tables, sheets_in_text
from armoury.exchange.sheets.headings import HeadedTable, Placement, Vocabulary
from armoury.exchange.sheets.reading import read_tables
from armoury.exchange.stat_blocks import has_stat_blocks, read_stat_blocks, refuse_our_own
from armoury.exchange.text_file import Decoded, decoded, read_bytes

_ZIP = b"PK\x03\x04"
_NOT_FOR_IMPORT = {
    b"SQLite format": "this is a database. To take records from another campaign, export it as JSON first.",
    b"\xd0\xcf\x11\xe0": "this is an old Office file, or has a password. Save it as plain XLSX or CSV.",
    b"%PDF-": "this is a PDF. Copy the text out of it, and import or paste that.",
    b"\x89PNG": "this is a picture. To use it as a portrait, drop it on the one at the top of a sheet.",
    b"\xff\xd8\xff": "this is a picture. To use it as a portrait, drop it on the one at the top of a sheet.",
}


@dataclass(frozen=True)
class Reading:
    """What the user has said about a source. Whatever is left empty is worked out."""

    kind: str = ""
    encoding: str = ""
    columns: Mapping[Placement, str] = field(default_factory=dict)
    """The key for each column, or "" to ignore it."""


class SourceContents(NamedTuple):
    document: ImportDocument
    tables: Sequence[HeadedTable] = ()
    """If the source is a spreadsheet, how its columns were understood."""


def listed_types(system: RuleSystem[Any, Any]) -> dict[str, type[Record]]:
    """The kinds of record that can be imported or exported by themselves."""
    return {each.kind: each for each in (system.character_type, *system.entry_types, JournalEntry)}


def check_kind(system: RuleSystem[Any, Any], kind: str) -> None:
    if kind and kind not in (kinds := list(listed_types(system))):
        raise InputError(f"{system.title} has no {quoted(kind)}. The kinds are {listed(kinds)}.")


@dataclass(frozen=True)
class ImportSource:
    path: Path
    data: bytes
    is_pasted: bool = False

    @classmethod
    def from_file(cls, path: Path) -> Self:
        return cls(path, read_bytes(path))

    @classmethod
    def pasted(cls, text: str) -> Self:
        source = cls(Path("Pasted text"), text.encode("utf-8-sig", errors="replace"), is_pasted=True)
        check_size(str(source.path), source.data, len(source.data))
        return source

    @property
    def is_workbook(self) -> bool:
        return self.data.startswith(_ZIP)

    def read(self, campaign: Campaign, reading: Reading) -> SourceContents:
        check_kind(campaign.system, reading.kind)
        try:
            return self._contents(campaign, reading)
        except InputError as error:
            error.args = (f"{self.path}: {error}",)
            raise

    @without_collection()
    def _contents(self, campaign: Campaign, reading: Reading) -> SourceContents:
        for signature, advice in _NOT_FOR_IMPORT.items():
            if self.data.startswith(signature):
                raise InputError(advice)
        if self.is_workbook:
            from armoury.exchange.sheets.workbook_reading import read_workbook

            sheets, remarks = read_workbook(self.data), []
        else:
            text = _unfenced(decoded(self.data, "UTF-8" if self.is_pasted else reading.encoding))
            suffix = self.path.suffix.lower()
            if not text.text.strip():
                raise InputError("it is empty.")
            is_table = suffix in (".csv", ".tsv")
            if suffix == ".json" or (not is_table and text.text.lstrip().startswith("{")):
                document = json_document(self.path, text)
                return SourceContents(only(reading.kind, document, campaign) if reading.kind else document)
            if not is_table:
                refuse_our_own(text.text)
            if not is_table and reading.kind in ("", Character.kind) and has_stat_blocks(campaign, text.text):
                return SourceContents(read_stat_blocks(campaign, self.path, text))
            sheets, remarks = sheets_in_text(text.text, self.path), list(text.remarks)
        tables, ignored = headed_tables(sheets, self.path, _vocabularies(campaign), reading.kind)
        tables = [table.remapped(reading.columns) for table in tables]
        return SourceContents(read_tables(campaign, self.path, tables, [*remarks, *ignored]), tables)


def _unfenced(source: Decoded) -> Decoded:
    """Text copied from a chat or a wiki may come inside a Markdown code fence."""
    first, _, rest = source.text.partition("\n")
    if first.startswith("```") and rest.rstrip().endswith("\n```"):
        return source._replace(text="\n" + rest.rstrip().removesuffix("```"))
    return source


def _vocabularies(campaign: Campaign) -> dict[str, Vocabulary]:
    return {kind: Vocabulary(campaign, each) for kind, each in listed_types(campaign.system).items()}
