"""Forms built from what a model declares: each field with a title gets a widget that suits its type."""

from collections.abc import Callable, Iterator, Mapping
from functools import partial
from typing import Any, NamedTuple, Protocol, cast

from pydantic.fields import FieldInfo
from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from armoury.core.campaign import Campaign
from armoury.core.model import Model
from armoury.core.records import Entry
from armoury.core.values import Choices, NameOf, OneOf, Whole, Word
from armoury.ui.document import Document
from armoury.ui.widgets.fields import ChoiceField, FlagField, LineField, NotesField, NumberField, OnEdit
from armoury.ui.widgets.layout import captioned, label, row, tip


class Declared(NamedTuple):
    key: str
    """As campaign JSON spells it."""
    title: str
    info: FieldInfo

    @property
    def is_flag(self) -> bool:
        return self.info.annotation is bool

    @property
    def words(self) -> type[Word] | None:
        kind = self.info.annotation
        return kind if isinstance(kind, type) and issubclass(kind, Word) else None


def declared(model: type[Model]) -> Iterator[Declared]:
    for name, info in model.model_fields.items():
        if info.title:
            yield Declared(info.alias or name, info.title, info)


class _Shows(Protocol):
    def show_value(self, value: Any) -> None: ...


class NameField(ChoiceField):
    """A choice among the armoury's entries of one kind."""

    def __init__(self, document: Document, name: str, kind: str, on_edit: OnEdit) -> None:
        super().__init__(name, [], on_edit)
        self.shrinkable()
        self._document = document
        self._kind = kind

    def show_value(self, value: object) -> None:
        names = {entry.name for entry in listed_entries(self._document.campaign, self._kind)} | {str(value)}
        self.offer([(name, name) for name in sorted(names, key=str.casefold)])
        super().show_value(value)


def listed_entries(campaign: Campaign, kind: str) -> list[Entry]:
    entries = cast("Mapping[str, Entry]", campaign.records[kind]).values()
    return sorted((entry for entry in entries if not entry.retired), key=lambda entry: entry.name.casefold())


def field_for(field: Declared, on_edit: OnEdit, document: Document | None = None) -> QWidget:
    """Text, and references to the armoury, need a document."""
    widget = _field_for(field, on_edit, document)
    widget.setToolTip(tip(field.info.description or ""))
    return widget


def _field_for(field: Declared, on_edit: OnEdit, document: Document | None) -> QWidget:
    title = field.title
    if field.is_flag:
        return FlagField(title, on_edit)
    if field.words:
        return ChoiceField(title, [(word.label, word.value) for word in field.words], on_edit)
    for mark in field.info.metadata:
        match mark:
            case Whole(low, high):
                return NumberField(document, title, low, high, on_edit)
            case OneOf(values) | Choices(values):
                return ChoiceField(title, [(str(value), value) for value in values], on_edit)
            case NameOf(kind) if document:
                return NameField(document, title, kind, on_edit)
    if not document:
        raise TypeError(f"{title} is text, which only a form on a campaign's record can edit.")
    return (
        NotesField(document, title, on_edit) if field.key == "notes" else LineField(document, title, on_edit)
    )


def show_values(fields: Mapping[str, QWidget], data: Mapping[str, Any]) -> None:
    for key, widget in fields.items():
        cast(_Shows, widget).show_value(data[key])


class OptionsBar(QWidget):
    """A row of controls whose values are a model that is not stored, such as range and modifier."""

    changed = Signal()

    def __init__(self, model: type[Model], *, captions_above: bool = False) -> None:
        super().__init__()
        self.value = model()
        self._fields = {}
        layout = row(spacing=6)
        for field in declared(model):
            widget = self._fields[field.key] = field_for(field, partial(self._set, field.key))
            if field.is_flag:
                layout.addWidget(widget)
            elif captions_above:
                layout.addLayout(captioned(field.title, widget), 1)
            else:
                layout.addLayout(row(label(field.title, "muted"), widget, spacing=6, margins=(0, 0, 6, 0)))
        self.setLayout(layout)
        self.show_value(self.value)

    def show_value(self, value: Model) -> None:
        self.value = value
        show_values(self._fields, value.data())

    def _set(self, key: str, value: object) -> None:
        self.value = self.value.edited({key: value}, "Options")
        self.changed.emit()


SetField = Callable[[str, object], object]
"""Sets one field of a record, given the field's key and its new value."""
