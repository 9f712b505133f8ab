"""The fields of an armoury entry, or of one character's copy of it."""

from collections.abc import Mapping
from functools import partial

from PySide6.QtWidgets import QGridLayout, QToolButton, QWidget

from armoury.core.catalogue import EntryLayout
from armoury.core.records import Ability, Entry
from armoury.ui.armoury.entry_picture import EntryPicture
from armoury.ui.armoury.grid_fields import GridListField, NumbersByWordField
from armoury.ui.document import Document
from armoury.ui.widgets.effects import EffectsField
from armoury.ui.widgets.fields import LineField, NotesField, OnEdit
from armoury.ui.widgets.forms import Declared, SetField, declared, field_for, show_values
from armoury.ui.widgets.layout import icon_button, label, row
from armoury.ui.zoom import px

_WITH_EFFECTS = 470


class EntryForm(QWidget):
    """Built from what the entry's type declares, and from its layout in the game's catalogue."""

    def __init__(self, document: Document, entry_type: type[Entry], set_field: SetField) -> None:
        super().__init__()
        self.document = document
        self._set_field = set_field
        self._standard: Mapping[str, object] = {}
        self._fields: dict[str, QWidget] = {}
        self._resets: dict[str, QToolButton] = {}
        self._picture = EntryPicture(document, self._set_picture)
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setVerticalSpacing(5)
        grid.setColumnStretch(1, 1)
        layout = document.campaign.system.catalogue.layout(entry_type.kind)
        self.wanted_width = max(layout.form_width, _WITH_EFFECTS if issubclass(entry_type, Ability) else 0)
        fields = sorted(
            declared(entry_type),
            key=lambda field: (field.key == "effects", field.key == "notes", field.is_flag),
        )
        for line, field in enumerate(fields):
            on_edit = partial(set_field, field.key)
            wide = _wide_field(document, field, layout, on_edit)
            widget = self._fields[field.key] = wide or field_for(document, field, on_edit)
            reset = icon_button("undo-2", f"Reset {field.title.lower()}", partial(self._reset, field.key))
            reset.setToolTip("Changed on this copy. Click to follow the armoury again.")
            self._resets[field.key] = reset
            if field.key == "name":
                grid.addWidget(self._picture, line, 0)
                grid.addLayout(row((widget, 1), reset, spacing=2), line, 1)
            elif wide:
                grid.addLayout(row((widget, 1), reset, spacing=2), line, 0, 1, 2)
            else:
                grid.addWidget(label("" if field.is_flag else field.title, "muted"), line, 0)
                grid.addLayout(row((widget, 1), reset, spacing=2), line, 1)
            if isinstance(widget, NotesField):
                widget.setMaximumHeight(px(72))

    def show_entry(self, entry: Entry, standard: Mapping[str, object] | None = None) -> None:
        """`standard` has the armoury's value of each field that this copy has changed."""
        self._standard = standard or {}
        show_values(self._fields, entry.data())
        self._picture.show_entry(entry)
        for key, reset in self._resets.items():
            reset.setVisible(key in self._standard)

    def start_naming(self) -> None:
        if isinstance(name := self._fields["name"], LineField):
            name.start_typing()

    def _set_picture(self, picture: object) -> None:
        self.document.attempt(lambda: self._set_field("picture", picture))

    def _reset(self, key: str) -> None:
        self.document.settle()
        self._set_field(key, self._standard[key])


def _wide_field(document: Document, field: Declared, layout: EntryLayout, on_edit: OnEdit) -> QWidget | None:
    """The widget for a field that takes the form's whole width, with no label beside it."""
    if field.key == "effects":
        return EffectsField(document, on_edit)
    if field.key in layout.grid_lists:
        return GridListField(document, field.title, layout.grid_lists[field.key], on_edit)
    return NumbersByWordField(document, field.title, *field.by_word, on_edit) if field.by_word else None
