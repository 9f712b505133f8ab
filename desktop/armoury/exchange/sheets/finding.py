"""The tables in a spreadsheet, and which kind of record each holds."""

from collections.abc import Mapping, Sequence

from armoury.core.errors import InputError
from armoury.core.wording import listed, quoted
from armoury.exchange.sheets import delimited
from armoury.exchange.sheets.grid import Line
from armoury.exchange.sheets.headings import HeadedTable, Vocabulary, plain

Vocabularies = Mapping[str, Vocabulary]


def tables_in_text(text: str, stem: str, vocabularies: Vocabularies, kind: str) -> list[HeadedTable]:
    def fit(separator: str) -> tuple[float, int]:
        lines = delimited.opening_lines(text, separator)
        wanted = [vocabularies[kind]] if kind else vocabularies.values()
        return (
            max((each.score(each.heading_line(lines)) for each in wanted if lines), default=0),
            sum(len(each.cells) > 1 for each in lines),
        )

    lines = delimited.all_lines(text, max(delimited.SEPARATORS, key=fit))
    if not lines:
        raise InputError("it is empty.")
    return [HeadedTable.found_in("", lines, vocabularies[kind or _kind_of(lines, stem, vocabularies)])]


def tables_in_workbook(
    data: bytes, vocabularies: Vocabularies, kind: str
) -> tuple[list[HeadedTable], list[str]]:
    """The sheets that can be read, and a remark about any others."""
    from armoury.exchange.sheets.workbook import read_workbook

    sheets = {title: lines for title, lines in read_workbook(data).items() if lines}
    if not sheets:
        raise InputError("it is empty.")
    if len(sheets) == 1:
        kinds = {title: kind or _kind_of(lines, title, vocabularies) for title, lines in sheets.items()}
    else:
        likely = {title: _likely_kinds(lines, title, vocabularies) for title, lines in sheets.items()}
        kinds = {
            title: found[0] for title, found in likely.items() if len(found) == 1 and kind in ("", *found)
        }
        if kind and not kinds:
            kinds = {title: kind for title, found in likely.items() if kind in found}
            kinds = kinds or {next(iter(sheets)): kind}
    if not kinds:
        raise InputError(_say_the_kind(list(vocabularies)))
    others = [quoted(title) for title in sheets if title not in kinds]
    tables = [HeadedTable.found_in(title, sheets[title], vocabularies[each]) for title, each in kinds.items()]
    return tables, [f"Sheets ignored: {listed(others)}."] if others else []


def _likely_kinds(lines: Sequence[Line], title: str, vocabularies: Vocabularies) -> list[str]:
    """The kinds whose headings fit best. Of several, the one that the title names."""
    scores = {kind: int(each.score(each.heading_line(lines))) for kind, each in vocabularies.items()}
    best = [kind for kind, score in scores.items() if score and score == max(scores.values())]
    named = [kind for kind in best if any(name in plain(title) for name in vocabularies[kind].own_names)]
    return named or best


def _kind_of(lines: Sequence[Line], title: str, vocabularies: Vocabularies) -> str:
    kinds = _likely_kinds(lines, title, vocabularies)
    if len(kinds) != 1:
        raise InputError(_say_the_kind(kinds or list(vocabularies)))
    return kinds[0]


def _say_the_kind(kinds: Sequence[str]) -> str:
    return (
        f"its headings do not show whether the rows are {listed(kinds, 'or')}. "
        'Say which kind: under "Read as" in the window, or with --kind.'
    )
