"""The tables in a workbook or a text, and which kind of record each holds."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from armoury.core import markdown
from armoury.core.errors import InputError
from armoury.core.wording import distinct, listed, quoted
from armoury.exchange.sheets.delimited import delimited_lines, separator_of
from armoury.exchange.sheets.grid import Line, Sheet, lines_of
from armoury.exchange.sheets.headings import HeadedTable, Vocabulary, plain

Vocabularies = Mapping[str, Vocabulary]


class UnclearKindError(InputError):
    """The headings could be those of any of these `kinds`, so the user must say which."""

    def __init__(self, headings: Line, kinds: Sequence[str]) -> None:
        self.kinds = kinds
        self.doubt = (
            f"the headings in row {headings.number} ({headings.listing()}) "
            f"do not show whether the rows are {listed(kinds, 'or')}."
        )
        super().__init__(f"{self.doubt} Say which kind with --kind.")


def sheets_in_text(text: str, path: Path) -> list[Sheet]:
    """CSV or TSV is one sheet, and Markdown has one for each table."""
    separator = separator_of(text)
    # A cell of notes may hold a Markdown table of its own.
    is_delimited = separator == "\t" or (separator != "|" and path.suffix.lower() in (".csv", ".tsv"))
    if not is_delimited and (tables := markdown.tables_in(text)):
        titles = distinct([each.heading or ("Table" if len(tables) > 1 else "") for each in tables])
        sheets = [
            Sheet(title, lines_of((number, [*cells]) for number, cells in each.rows.items()))
            for title, each in zip(titles, tables, strict=True)
        ]
    else:
        sheets = [Sheet("", delimited_lines(text, separator))]
    return [each for each in sheets if each.lines]


def headed_tables(
    sheets: Sequence[Sheet], path: Path, vocabularies: Vocabularies, kind: str
) -> tuple[list[HeadedTable], list[str]]:
    """The sheets that can be read, and a remark about any others. `kind` is empty to have it worked out."""
    if not sheets:
        raise InputError("it is empty.")
    if len(sheets) == 1:
        kind = kind or _kind_of(sheets[0], path.stem, vocabularies)
        return [HeadedTable.found_in(sheets[0], vocabularies[kind])], []
    likely = {each.title: _likely_kinds(each, "", vocabularies) for each in sheets}
    kinds = {title: found[0] for title, found in likely.items() if len(found) == 1 and kind in ("", *found)}
    if kind and not kinds:
        kinds = {title: kind for title, found in likely.items() if kind in found} or {sheets[0].title: kind}
    if not kinds:
        raise _unclear(sheets[0], list(vocabularies), vocabularies)
    tables = [
        HeadedTable.found_in(each, vocabularies[kinds[each.title]]) for each in sheets if each.title in kinds
    ]
    others = [quoted(each.title) for each in sheets if each.title not in kinds]
    return tables, [f"{sheets[0].noun.capitalize()}s ignored: {listed(others)}."] if others else []


def _likely_kinds(sheet: Sheet, file_name: str, vocabularies: Vocabularies) -> list[str]:
    """The kinds whose headings fit best. Of several, those that its title, or else the file's, names."""
    tops = {kind: each.heading_line(sheet.lines) for kind, each in vocabularies.items()}
    scores = {kind: int(each.score(tops[kind])) for kind, each in vocabularies.items()}
    best = [kind for kind, score in scores.items() if score and score == max(scores.values())]
    if len(best) == 1 and vocabularies[best[0]].is_in_doubt(tops[best[0]]):
        best = [kind for kind, score in scores.items() if score]
    for title in map(plain, (sheet.title, file_name)):
        if named := [kind for kind in best if any(name in title for name in vocabularies[kind].own_names)]:
            return named
    exported = [kind for kind in best if tops[kind].filled == list(vocabularies[kind].columns)]
    return exported or best


def _kind_of(sheet: Sheet, file_name: str, vocabularies: Vocabularies) -> str:
    kinds = _likely_kinds(sheet, file_name, vocabularies)
    if len(kinds) != 1:
        raise _unclear(sheet, kinds or list(vocabularies), vocabularies)
    return kinds[0]


def _unclear(sheet: Sheet, kinds: Sequence[str], vocabularies: Vocabularies) -> UnclearKindError:
    return UnclearKindError(vocabularies[kinds[0]].heading_line(sheet.lines), kinds)
