"""Forms built from what a model declares: each field with a title gets a widget that suits its type."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import partial
from types import NoneType
from typing import Any, NamedTuple, Protocol, cast, get_args, get_origin

from pydantic.fields import FieldInfo
from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QBoxLayout, QPushButton, QWidget

from armoury.core.campaign import Campaign
from armoury.core.matchup import Situation
from armoury.core.model import Model
from armoury.core.profile import Profile
from armoury.core.records import Entry
from armoury.core.references import NameOf
from armoury.core.values import Choices, OneOf, Whole, Word
from armoury.core.wording import fold, name_order
from armoury.ui.document import Document
from armoury.ui.widgets.fields import (
    ChoiceField,
    FlagField,
    LineField,
    ListField,
    NotesField,
    NumberField,
    NumberOrNoneField,
    OnEdit,
    OptionalField,
)
from armoury.ui.widgets.layout import captioned, label, literal, row, styled, tip
from armoury.ui.widgets.picker import Option, Picker
from armoury.ui.zoom import px

SetField = Callable[[str, object], object]
"""Sets one field of a record, given the field's key and its new value."""
USUAL = "Usual"
"""What stands for a number that is left to the rules."""
_MOST_IN_A_LIST = 20
_AFTER_THE_GAMES_OWN = ("price", "ammunition", "consumed")


class Declared(NamedTuple):
    """A model's field that has a title, and so a place in a form."""

    key: str
    """As campaign JSON spells it."""
    title: str
    info: FieldInfo

    @property
    def is_flag(self) -> bool:
        return self.info.annotation is bool

    @property
    def is_list(self) -> bool:
        return get_origin(self.info.annotation) is tuple

    @property
    def words(self) -> type[Word] | None:
        kind = self.info.annotation
        return kind if isinstance(kind, type) and issubclass(kind, Word) else None

    @property
    def limits(self) -> Whole | None:
        """Of a whole number, whether or not it can be left out."""
        return _whole([*self.info.metadata, self.info.annotation])

    @property
    def by_word(self) -> tuple[type[Word], Whole] | None:
        """For a field that has a whole number for each of some words: the words, and the numbers' limits."""
        if get_origin(self.info.annotation) is not dict:
            return None
        words, numbers = get_args(self.info.annotation)
        limits = _whole([numbers])
        return (words, limits) if limits else None


def _whole(marks: Sequence[object]) -> Whole | None:
    for mark in marks:
        if found := mark if isinstance(mark, Whole) else _whole(get_args(mark)):
            return found
    return None


def declared(model: type[Model]) -> Iterator[Declared]:
    for name, info in sorted(model.model_fields.items(), key=lambda field: field[0] in _AFTER_THE_GAMES_OWN):
        if info.title:
            yield Declared(info.alias or name, info.title, info)


class _Shows(Protocol):
    def show_value(self, value: Any) -> None: ...


class NameField(ChoiceField):
    """A choice among the armoury's entries of one kind."""

    def __init__(
        self, document: Document, name: str, kind: str, on_edit: OnEdit, *, optional: bool = False
    ) -> None:
        super().__init__(name, [], on_edit)
        self._nothing = [("None", None)] if optional else []
        self.shrinkable()
        self._document = document
        self._kind = kind

    def show_value(self, value: object) -> None:
        names = {entry.name for entry in listed_entries(self._document.campaign, self._kind)}
        if value:
            names.add(str(value))
        self.offer([*self._nothing, *((name, name) for name in sorted(names, key=name_order))])
        super().show_value(value)


def listed_entries(campaign: Campaign, kind: str) -> list[Entry]:
    entries = cast("Mapping[str, Entry]", campaign.records[kind]).values()
    return sorted((entry for entry in entries if not entry.retired), key=lambda entry: name_order(entry.name))


class NamesField(QPushButton):
    """Any number of names, ticked in a list."""

    def __init__(self, name: str, offered: Callable[[], Mapping[str, str]], on_edit: OnEdit) -> None:
        """`offered` gives each name with its description."""
        super().__init__()
        styled(self, "choice").setAccessibleName(name)
        self.setFixedWidth(px(140))
        self._names: Sequence[str] = ()

        def options() -> list[Option]:
            details = offered()
            names = dict.fromkeys([*details, *self._names])
            return [
                Option(each, each, details.get(each, "no longer listed"), each in self._names)
                for each in names
            ]

        def toggle(chosen: str) -> None:
            others = [each for each in self._names if each != chosen]
            on_edit(others if chosen in self._names else [*others, chosen])

        self.clicked.connect(lambda: Picker(self, options, toggle))

    def show_value(self, names: Sequence[str]) -> None:
        self._names = names
        self.setText(literal(names[0] if len(names) == 1 else f"{len(names)} chosen" if names else "None"))
        self.setToolTip(tip("\n".join(names)))


def _described(document: Document, kind: str) -> dict[str, str]:
    return {each.name: " ".join(each.notes.split()) for each in listed_entries(document.campaign, kind)}


def field_for(document: Document, field: Declared, on_edit: OnEdit) -> QWidget:
    """A widget for a field of a record, whose edits can be undone."""
    widget = _limited_field(document, field, on_edit, document) or _text_field(document, field, on_edit)
    widget.setToolTip(tip(field.info.description or ""))
    return widget


def control_for(document: Document, field: Declared, on_edit: OnEdit) -> QWidget:
    """A widget for an option, which is not itself an edit of the campaign."""
    widget = _limited_field(document, field, on_edit, None)
    if not widget:
        raise TypeError(f"{field.title} is free text, which an option cannot be.")
    widget.setToolTip(tip(field.info.description or ""))
    return widget


def _limited_field(
    document: Document, field: Declared, on_edit: OnEdit, undo_in: Document | None
) -> QWidget | None:
    title = field.title
    if field.is_flag:
        return FlagField(title, on_edit)
    if field.words:
        return ChoiceField(title, [(word.label, word.value) for word in field.words], on_edit)
    if limits := field.limits:
        if field.info.default is not None and NoneType in get_args(field.info.annotation):
            return NumberOrNoneField(undo_in, title, limits.low, limits.high, "None", on_edit)
        if field.info.default is not None:
            return NumberField(undo_in, title, limits.low, limits.high, on_edit)
        if limits.high - limits.low > _MOST_IN_A_LIST:
            return NumberOrNoneField(undo_in, title, limits.low, limits.high, USUAL, on_edit)
        numbers = [(str(each), each) for each in range(limits.low, limits.high + 1)]
        return ChoiceField(title, [(USUAL, None), *numbers], on_edit)
    for mark in field.info.metadata:
        match mark:
            case OneOf(values) | Choices(values):
                return ChoiceField(title, [(str(value), value) for value in values], on_edit)
            case NameOf(kind) if field.is_list:
                return NamesField(title, partial(_described, document, kind), on_edit)
            case NameOf(kind):
                return NameField(document, title, kind, on_edit, optional=field.info.default is None)
    return None


def _text_field(document: Document, field: Declared, on_edit: OnEdit) -> QWidget:
    if field.key == "notes":
        return NotesField(document, field.title, on_edit)
    if field.is_list:
        return ListField(document, field.title, on_edit)
    # Other records follow a name, so passing through another entry's on the way would mix them up.
    line = (OptionalField if field.info.default is None else LineField)(document, field.title, on_edit)
    return line.save_only_when_finished() if field.key == "name" else line


def show_values(fields: Mapping[str, QWidget], data: Mapping[str, Any]) -> None:
    for key, widget in fields.items():
        cast(_Shows, widget).show_value(data[key])


class OptionsBar(QWidget):
    """A row of controls whose values are a model that is not stored, such as range and modifier."""

    changed = Signal()

    def __init__(self, document: Document, model: type[Model], *, captions_above: bool = False) -> None:
        super().__init__()
        self.value = model()
        self._fields: dict[str, QWidget] = {}
        self._captions: dict[str, QWidget] = {}
        layout = row(spacing=6)
        for field in declared(model):
            widget = self._fields[field.key] = control_for(document, field, partial(self._set, field.key))
            if field.is_flag:
                level = Qt.AlignmentFlag.AlignBottom if captions_above else Qt.AlignmentFlag.AlignVCenter
                layout.addWidget(widget, alignment=level)
            elif captions_above:
                layout.addLayout(captioned(field.title, widget), 1)
            else:
                caption = self._captions[field.key] = label(field.title, "muted")
                layout.addLayout(row(caption, widget, spacing=6, margins=(0, 0, 6, 0)))
        self.setLayout(layout)
        self.show_value(self.value)

    def show_value(self, value: Model) -> None:
        self.value = value
        show_values(self._fields, value.data())

    def focus_on(self, key: str) -> None:
        self._fields[key].setFocus(Qt.FocusReason.TabFocusReason)

    def _set(self, key: str, value: object) -> None:
        self.value = self.value.edited({key: value}, "Options")
        show_values(self._fields, self.value.data())
        self.changed.emit()


class _Switches(NamesField):
    def show_value(self, names: Sequence[str]) -> None:
        super().show_value(names)
        self.setText(f"When: {len(names)}" if names else "When…")
        self.setToolTip(tip("\n".join(names) or "Switch on effects that count only sometimes"))


class SituationBar(OptionsBar):
    """The circumstances of an attack. It offers switches only while someone concerned has any."""

    def __init__(self, document: Document, model: type[Model], *, captions_above: bool = False) -> None:
        super().__init__(document, model, captions_above=captions_above)
        self._switches: dict[str, str] = {}
        self._when = self._fields["when"] = _Switches(
            "When", lambda: self._switches, partial(self._set, "when")
        )
        self._when.setFixedWidth(px(92))
        cast(QBoxLayout, self.layout()).addWidget(self._when, alignment=Qt.AlignmentFlag.AlignBottom)
        self.show_value(self.value)
        self.offer_switches([])

    def suit_the_ground(self, *, is_a_map: bool) -> None:
        """Leave out whatever a map settles."""
        for key in cast(Situation, self.value).told_by_a_map:
            for each in filter(None, (self._fields[key], self._captions.get(key))):
                each.setVisible(not is_a_map)

    def offer_switches(self, profiles: Iterable[Profile], *, for_any_roll: bool = False) -> None:
        found: dict[str, tuple[str, dict[str, None]]] = {}
        for profile in profiles:
            wanted = profile.switches() if for_any_roll else profile.attack_switches
            for source, effect in profile.effects:
                if effect.when in wanted:
                    found.setdefault(fold(effect.when), (effect.when, {}))[1][source] = None
        self._switches = {when: ", ".join(sources) for when, sources in found.values()}
        self._when.setVisible(bool(self._switches or self.value.data()["when"]))
