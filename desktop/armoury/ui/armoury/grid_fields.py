"""Fields that hold several figures: a number for each of some words, and a list of grids."""

from collections.abc import Mapping
from functools import partial
from typing import Any

from PySide6.QtWidgets import QGridLayout, QWidget

from armoury.core.catalogue import GridList
from armoury.core.values import Whole, Word
from armoury.ui.document import Document
from armoury.ui.widgets.fields import NumberField, OnEdit, OptionalField
from armoury.ui.widgets.forms import declared, field_for, show_values
from armoury.ui.widgets.layout import STRETCH, button, captioned, column, icon_button, label, row
from armoury.ui.widgets.painting import CENTRE
from armoury.ui.widgets.rows import Rows
from armoury.ui.zoom import px


class NumbersByWordField(QWidget):
    """A number for each word. One that is left out is 0."""

    def __init__(
        self, document: Document, title: str, words: type[Word], limits: Whole, on_edit: OnEdit
    ) -> None:
        super().__init__()
        self._numbers: Mapping[str, int] = {}

        def set_one(word: Word, amount: int) -> None:
            on_edit({**self._numbers, word: amount})

        self._fields = {
            word: NumberField(document, word.label, limits.low, limits.high, partial(set_one, word))
            for word in words
        }
        columns = (captioned(f"{title} {word.label}", field) for word, field in self._fields.items())
        self.setLayout(row(*columns, spacing=4))

    def show_value(self, numbers: Mapping[str, int]) -> None:
        self._numbers = numbers
        for word, field in self._fields.items():
            field.show_value(numbers.get(word, 0))


class GridListField(QWidget):
    def __init__(self, document: Document, title: str, grids: GridList, on_edit: OnEdit) -> None:
        super().__init__()
        self._document = document
        self._on_edit = on_edit
        self._members: list[Mapping[str, Any]] = []
        self._rows = Rows(lambda key: _Grid(document, grids, partial(self._set, int(key))), spacing=12)
        add = button(f"+ Add {grids.noun}", lambda: on_edit([*self._members, grids.new]), "link")
        heading = row(label(title.upper(), "heading"), STRETCH, add)
        self.setLayout(column(heading, self._rows, label(grids.hint, "small", wrap=True), spacing=4))

    def show_value(self, members: list[Mapping[str, Any]]) -> None:
        self._members = members
        for grid, member in zip(self._rows.keep_count(len(members)), members, strict=True):
            grid.show_value(member)

    def _set(self, number: int, member: Mapping[str, Any] | None) -> None:
        if member is None:
            self._document.settle()
        self._on_edit([*self._members[:number], *([member] if member else []), *self._members[number + 1 :]])


class _Grid(QWidget):
    def __init__(self, document: Document, grids: GridList, on_edit: OnEdit) -> None:
        """`on_edit` gets the changed member, or None to remove it."""
        super().__init__()
        self._grids = grids
        self._on_edit = on_edit
        self._member: Mapping[str, Any] = {}
        self._fields: dict[str, QWidget] = {}
        top = row(spacing=6)
        for field in declared(grids.member_type):
            if self._fields:
                top.addWidget(label(field.title, "muted"))
            widget = field_for(document, field, partial(self._set_field, field.key))
            top.addWidget(widget, 0 if self._fields else 1)
            self._fields[field.key] = widget
        top.addWidget(icon_button("x", f"Remove this {grids.noun}", lambda: on_edit(None)))

        self._cells: dict[tuple[Word, str], OptionalField] = {}
        grid = QGridLayout()
        grid.setSpacing(2)
        grid.setColumnStretch(len(grids.columns), 1)
        for place, each in enumerate(grids.columns, 1):
            grid.addWidget(label(each.title, "small"), 0, place, CENTRE)
        for line, word in enumerate(grids.rows, 1):
            grid.addWidget(label(word.label, "muted"), line, 0)
            for place, each in enumerate(grids.columns, 1):
                if word in each.rows:
                    name = f"{word.label} {each.title.lower()}"
                    cell = OptionalField(document, name, partial(self._set_cell, word, each.key))
                    cell.save_only_when_finished().setAlignment(CENTRE)
                    cell.setFixedWidth(px(each.width))
                    grid.addWidget(cell, line, place)
                    self._cells[word, each.key] = cell
        self.setLayout(column(top, grid, spacing=2))

    def show_value(self, member: Mapping[str, Any]) -> None:
        self._member = member
        show_values(self._fields, member)
        for (word, key), cell in self._cells.items():
            cell.show_value(self._grids.cell(member, word, key))

    def _set_field(self, key: str, value: object) -> None:
        self._on_edit({**self._member, key: value})

    def _set_cell(self, word: Word, key: str, text: str | None) -> None:
        self._on_edit(self._grids.with_cell(self._member, word, key, text))
