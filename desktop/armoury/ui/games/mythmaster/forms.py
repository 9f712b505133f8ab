"""Editors for the fields that go by kind of attack: a weapon's uses, and an armour's dodges."""

from collections.abc import Mapping
from copy import deepcopy
from functools import partial
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QWidget

from armoury.core.records import Skill
from armoury.systems.mythmaster.entries import NEW_USE, Kind
from armoury.ui.armoury.entry_form import EntryForm
from armoury.ui.document import Document
from armoury.ui.widgets.fields import NumberField, OnEdit, OptionalField
from armoury.ui.widgets.forms import Declared, NameField
from armoury.ui.widgets.layout import STRETCH, button, captioned, column, icon_button, label, row
from armoury.ui.widgets.rows import Rows
from armoury.ui.zoom import px

_COLUMNS = {
    "adjust": "Attack",
    "damage": "Damage",
    "block": "Block",
    "min_range": "Min",
    "max_range": "Max range",
}


def _changed(use: Mapping[str, Any], kind: Kind, key: str, text: str | None) -> dict[str, Any]:
    """An empty damage removes the attack, and an empty block the block. Any other figure creates it."""
    new = deepcopy(dict(use))
    if key == "block":
        new["block"][kind] = text
    elif text is not None:
        fresh = {"damage": 0, "max_range": "1 x Physical"} if kind.is_ranged else {"damage": 0}
        new["attacks"].setdefault(kind, fresh)[key] = text
    elif key == "damage":
        new["attacks"][kind] = None
    else:
        new["attacks"].get(kind, {}).pop(key, None)
    return new | {
        part: {k: v for k, v in new[part].items() if v is not None} for part in ("attacks", "block")
    }


class _UseGrid(QWidget):
    def __init__(self, document: Document, on_edit: OnEdit) -> None:
        """`on_edit` gets the changed use, or None to remove it."""
        super().__init__()
        self._use: Mapping[str, Any] = {}
        self._skill = NameField(
            document, "Skill", Skill.kind, lambda name: on_edit({**self._use, "skill": name})
        )
        self._cells: dict[tuple[Kind, str], OptionalField] = {}
        grid = QGridLayout()
        grid.setSpacing(2)
        grid.setColumnStretch(len(_COLUMNS), 1)
        for place, title in enumerate(_COLUMNS.values(), 1):
            grid.addWidget(label(title, "small"), 0, place, Qt.AlignmentFlag.AlignCenter)
        for kind in Kind:
            grid.addWidget(label(kind.label, "muted"), kind.step + 1, 0)
            for place, (key, title) in enumerate(_COLUMNS.items(), 1):
                if kind.is_ranged or not key.endswith("range"):
                    edit = partial(
                        lambda kind, key, text: on_edit(_changed(self._use, kind, key, text)), kind, key
                    )
                    cell = self._cells[kind, key] = OptionalField(
                        document, f"{kind.label} {title.lower()}", edit
                    )
                    cell.save_only_when_finished().setAlignment(Qt.AlignmentFlag.AlignCenter)
                    cell.setFixedWidth(px(104 if key == "max_range" else 54))
                    grid.addWidget(cell, kind.step + 1, place)
        remove = icon_button("x", "Remove this use", lambda: on_edit(None))
        self.setLayout(column(row((self._skill, 1), remove), grid, spacing=2))

    def show_value(self, use: Mapping[str, Any]) -> None:
        self._use = use
        self._skill.show_value(use["skill"])
        for (kind, key), cell in self._cells.items():
            cell.show_value(
                use["block"].get(kind) if key == "block" else use["attacks"].get(kind, {}).get(key)
            )


class _Uses(QWidget):
    def __init__(self, document: Document, on_edit: OnEdit) -> None:
        super().__init__()
        self._document = document
        self._on_edit = on_edit
        self._uses: list[Mapping[str, Any]] = []
        self._rows = Rows(lambda key: _UseGrid(document, partial(self._set, int(key))), spacing=12)
        add = button("+ Add use", lambda: on_edit([*self._uses, NEW_USE]), "link")
        hint = label(
            "Leave Damage empty for no such attack, and Block empty for no such block.", "small", wrap=True
        )
        self.setLayout(column(row(label("USES", "heading"), STRETCH, add), self._rows, hint, spacing=4))

    def show_value(self, uses: list[Mapping[str, Any]]) -> None:
        self._uses = uses
        for grid, use in zip(self._rows.keep_count(len(uses)), uses, strict=True):
            grid.show_value(use)

    def _set(self, number: int, use: Mapping[str, Any] | None) -> None:
        if use is None:
            self._document.settle()
        self._on_edit([*self._uses[:number], *([use] if use else []), *self._uses[number + 1 :]])


class _Dodges(QWidget):
    def __init__(self, document: Document, on_edit: OnEdit) -> None:
        super().__init__()
        self._dodge: Mapping[str, int] = {}

        def set_one(kind: Kind, amount: int) -> None:
            on_edit({**self._dodge, kind: amount})

        self._fields = {
            kind: NumberField(document, kind.label, -999, 999, partial(set_one, kind)) for kind in Kind
        }
        columns = (captioned(f"Dodge {kind.label}", field) for kind, field in self._fields.items())
        self.setLayout(row(*columns, spacing=4))

    def show_value(self, dodge: Mapping[str, int]) -> None:
        self._dodge = dodge
        for kind, field in self._fields.items():
            field.show_value(dodge.get(kind, 0))


_BY_KIND = {"uses": _Uses, "dodge": _Dodges}


class Form(EntryForm):
    def make_field(self, field: Declared, on_edit: OnEdit) -> QWidget:
        special = _BY_KIND.get(field.key)
        return special(self.document, on_edit) if special else super().make_field(field, on_edit)

    def spans(self, field: Declared) -> bool:
        return field.key in _BY_KIND
