"""Attributes and skills on a sheet. A game supplies the widget that shows one level."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, Protocol, cast

from PySide6.QtWidgets import QWidget

from armoury.core.records import Skill
from armoury.core.wording import fold, name_order
from armoury.ui.characters.subject import Section, Subject
from armoury.ui.widgets.elided import ElidedLabel
from armoury.ui.widgets.fields import OnEdit
from armoury.ui.widgets.forms import listed_entries
from armoury.ui.widgets.layout import button, icon_button, row, tip
from armoury.ui.widgets.picker import Option, Picker
from armoury.ui.widgets.rows import Rows
from armoury.ui.zoom import px, px_size

MakeLevel = Callable[[str, OnEdit], QWidget]
"""Makes the widget for the named trait. It needs a `show_value`."""


class _Level(Protocol):
    def show_value(self, value: Any) -> None: ...


class TraitRow(QWidget):
    def __init__(self, name: str, level: QWidget, remove: Callable[[], object] | None) -> None:
        super().__init__()
        self.level = level
        title = ElidedLabel(name)
        title.setToolTip(tip(name))
        layout = row((title, 1), level, spacing=2)
        if remove:
            forget = icon_button("x", "Remove from the sheet", remove)
            forget.setFixedSize(px_size(20, 20))
            layout.addWidget(forget)
        else:
            layout.addSpacing(px(22))
        self.setLayout(layout)


class Traits(Section):
    """The character's attributes or skills, with those in `always` listed even when the sheet lacks them."""

    def __init__(
        self, subject: Subject, field: str, make_level: MakeLevel, default: object, always: Sequence[str] = ()
    ) -> None:
        super().__init__(subject, field)
        self._key = field
        self._make_level = make_level
        self._default = default
        self._always = always
        self.rows = Rows(self._make_row, f"No {field} yet.", spacing=0)
        self.arrange(self.rows, title=field, tools=self.tools())

    def tools(self) -> Sequence[QWidget]:
        return ()

    @property
    def levels(self) -> dict[str, object]:
        return cast("dict[str, object]", getattr(self.subject.character, self._key))

    def refresh(self) -> None:
        names = [*self._always, *sorted(self.levels.keys() - self._always, key=name_order)]
        for name, line in zip(names, self.rows.keep(names), strict=True):
            cast(_Level, line.level).show_value(self.levels.get(name, self._default))

    def add(self, name: str) -> None:
        if fold(name) not in map(fold, self.rows.rows):
            self._set(name, self._default)
        for shown, line in self.rows.rows.items():
            if fold(shown) == fold(name):
                line.level.setFocus()

    def _make_row(self, name: str) -> TraitRow:
        remove = None if name in self._always else partial(self._remove, name)
        return TraitRow(name, self._make_level(name, partial(self._set, name)), remove)

    def _set(self, name: str, level: object) -> None:
        self.subject.edit({self._key: {**self.levels, name: level}}, name)

    def _remove(self, name: str) -> None:
        self.subject.edit(
            {self._key: {each: level for each, level in self.levels.items() if each != name}}, name
        )


class Skills(Traits):
    def __init__(self, subject: Subject, make_level: MakeLevel, first_level: object) -> None:
        super().__init__(subject, "skills", make_level, first_level)

    def tools(self) -> Sequence[QWidget]:
        add = button("+ Add skill", lambda: Picker(add, self.options, self.add, new_noun="skill"), "link")
        return [add]

    def options(self) -> list[Option]:
        skills = listed_entries(self.subject.campaign, Skill.kind)
        return [Option(each.name, each.name) for each in skills if each.name not in self.levels]
