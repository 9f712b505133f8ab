"""Finding a table's headings, and the column that each one means."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Self

from armoury.core.campaign import Campaign
from armoury.core.records import Character, Record
from armoury.core.wording import fold, quoted
from armoury.exchange.sheets.columns import Column, columns_of, trait_column
from armoury.exchange.sheets.grid import Cell, Line, Sheet, column_letters, is_blank

Placement = tuple[str, int]
"""A sheet's title, and a column's place in it."""

_MOST_TITLE_ROWS = 30
_LONGEST_HEADING = 500
_TRAIT = re.compile(r"(skill|attribute)s? ?[.:] ?(.+)", re.IGNORECASE)
_FIGURE = re.compile(r"\s*[-+]?[0-9]*d?[0-9][-+0-9.,/]*\s*")
_MARKDOWN_RULE = re.compile(r"\s*(:?-+:?)?\s*")
_VAGUE_HEADINGS = ("bonus", "type", "kind", "class", "category", "cost", "price", "date", "effect", "effects")
"""Any kind of record might have such a column, whether or not it does in this game."""
_USUAL_HEADINGS = {
    "name": ("item", "item name", "title"),
    "notes": ("note", "description", "comment", "comments", "remarks"),
    "gm_notes": ("gm only notes", "secret notes"),
    "player": ("pc", "player character"),
    "tags": ("tag",),
    "weapons": ("weapon",),
    "gear": ("equipment",),
    "price": ("cost",),
    "experience": ("xp", "exp", "experience points"),
    "money": ("cash", "coins", "funds"),
    "effects": ("effect",),
    "perks": ("abilities",),
    "characters": ("character", "who"),
    "gm_only": ("secret",),
    "skill": ("weapon skill", "skill used"),
}


def plain(heading: str) -> str:
    """The form in which headings are compared."""
    text = re.sub(r"[\W_]", "", fold(heading))
    return text.replace("armor", "armour").replace("defense", "defence").replace("dmg", "damage")


class Vocabulary:
    """The headings that one kind of record answers to."""

    def __init__(self, campaign: Campaign, record_type: type[Record]) -> None:
        self.record_type = record_type
        self.columns = {each.key: each for each in columns_of(campaign, record_type)}
        self._has_traits = issubclass(record_type, Character)
        noun, kind = record_type.noun, record_type.kind
        self.own_names = {plain(each) for each in (noun, kind, f"{noun}s")}
        spellings = [
            *((each.key, each.key) for each in self.columns.values()),
            *((f"{each.part_of} {each.key}", each.key) for each in self.columns.values() if each.part_of),
            *((" ".join(each.path[1:]), each.key) for each in self.columns.values() if self._is_short(each)),
            *((each.title, each.key) for each in self.columns.values() if len(each.path) == 1),
            *((each, "name") for each in (*self.own_names, f"{noun} name", f"{kind} name")),
        ]
        for others in (campaign.system.spreadsheet.headings.get(kind, {}), _USUAL_HEADINGS):
            spellings += [(each, key) for key, headings in others.items() for each in headings]
        self._keys = {plain(each): key for each, key in reversed(spellings) if key in self.columns}
        self._keys.pop("", None)

    def column(self, heading: Cell) -> Column | None:
        if not isinstance(heading, str) or len(heading) > _LONGEST_HEADING:
            return None
        heading = " ".join(heading.split())
        if self._has_traits and (trait := _TRAIT.fullmatch(heading)):
            return trait_column(f"{trait[1].lower()}s", trait[2])
        if key := self._keys.get(plain(heading)):
            return self.columns[key]
        stem = self.columns.get(self._keys.get(plain(heading.partition("(")[0]), ""))
        # In brackets is a unit, as in "Reload (AP)", or else a speciality.
        return trait_column("skills", heading) if stem and stem.path[0] == "skills" else stem

    def columns_under(self, headings: Sequence[str]) -> list[Column | None]:
        """A "Title" beside a "Name", or a "Description" beside "Notes", is something else."""
        given = set(map(plain, headings))
        taken = [key for key in _USUAL_HEADINGS if key in self.columns and plain(key) in given]
        displaced = {
            plain(each) for key in taken for each in _USUAL_HEADINGS[key] if each not in self.columns
        }
        return [None if plain(each) in displaced else self.column(each) for each in headings]

    def score(self, line: Line) -> float:
        """How much the line looks like this kind's headings. A key itself counts a little more."""
        found = {each.key: plain(str(cell)) for cell in line.cells if cell and (each := self.column(cell))}
        return sum(1.01 if plain(key) == heading else 1 for key, heading in found.items())

    def heading_line(self, lines: Sequence[Line]) -> Line:
        """If no line has a known heading, the first of the widest, so that the user can map its columns."""
        opening = lines[:_MOST_TITLE_ROWS]
        best = max(opening, key=self.score)
        if not self.score(best) or (len(best.filled) == 1 and self.score(best) <= 1):
            return max(opening, key=lambda line: len(line.filled))
        keys = {each.key for each in map(self.column, best.cells) if each}
        if keys & {"name", "id"} and not any(_FIGURE.fullmatch(str(each)) for each in best.cells):
            return best
        # A row of values can hold words that are also headings, such as "piercing".
        return next(line for line in opening if len(line.filled) >= len(best.filled))

    def is_in_doubt(self, headings: Line) -> bool:
        """Whether some of the headings are unknown, and the rest could be those of any kind of record."""
        columns = {plain(str(each)): self.column(each) for each in headings.filled}
        telling = [
            heading
            for heading, column in columns.items()
            if heading in self.own_names
            or (column and column.key not in ("name", "notes") and heading not in _VAGUE_HEADINGS)
        ]
        return not telling and not all(columns.values())

    def _is_short(self, column: Column) -> bool:
        """Whether the path is clear without its first key: "Strength", or "fast damage"."""
        return len(column.path) > 2 or (self._has_traits and len(column.path) == 2)


@dataclass(frozen=True)
class HeadedTable:
    """A sheet as one kind of record: its headings, the column that each means, and the lines below."""

    sheet: Sheet
    vocabulary: Vocabulary
    top: Line
    """The line of headings."""
    headings: Sequence[str]
    columns: Sequence[Column | None]
    lines: Sequence[Line]

    @classmethod
    def found_in(cls, sheet: Sheet, vocabulary: Vocabulary) -> Self:
        top = vocabulary.heading_line(sheet.lines)
        headings = [each if isinstance(each, str) else "?" for each in top.cells]
        # A workbook's rows stop at their last cell, but a longer line of text has a stray separator.
        if sheet.is_in_a_workbook:
            headings += [""] * (max(len(each.cells) for each in sheet.lines) - len(headings))
        body = [each for each in sheet.lines if each.number > top.number and each.cells != top.cells]
        if body and all(_MARKDOWN_RULE.fullmatch(str(each)) for each in body[0].cells):
            del body[0]  # With too few or too many cells, a rule does not make its table Markdown.
        return cls(sheet, vocabulary, top, headings, vocabulary.columns_under(headings), body)

    @property
    def title(self) -> str:
        return self.sheet.title

    @property
    def kind(self) -> str:
        return self.vocabulary.record_type.kind

    def remapped(self, keys: Mapping[Placement, str]) -> Self:
        columns = list(self.columns)
        for (title, place), key in keys.items():
            if title == self.title and place < len(columns):
                columns[place] = self.vocabulary.columns.get(key) or self.vocabulary.column(key)
        return replace(self, columns=columns)

    def label(self, place: int) -> str:
        heading = self.headings[place].strip()
        return quoted(heading) if heading else f"{column_letters(place)} (no heading)"

    def is_in_use(self, place: int) -> bool:
        cells = (line.cells[place] for line in self.lines if place < len(line.cells))
        return not is_blank(self.headings[place]) or not all(map(is_blank, cells))

    def row(self, number: int) -> str:
        return f"Sheet {quoted(self.title)}, row {number}" if self.sheet.is_in_a_workbook else f"Row {number}"
