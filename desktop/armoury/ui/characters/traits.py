"""Attributes and skills on a sheet, each on the scale that the game declares."""

from collections.abc import Callable
from functools import partial
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QWidget

from armoury.campaign.experience import learnable_skills
from armoury.core.explained import Explained
from armoury.core.sheet import DieSizes, Ladder, Numbers, TraitList
from armoury.core.wording import fold, listed, name_order
from armoury.ui.characters.parts import NUMBER_WIDTH
from armoury.ui.characters.subject import Section, Subject
from armoury.ui.document import Document
from armoury.ui.widgets.boxes import DieField
from armoury.ui.widgets.elided import ElidedLabel
from armoury.ui.widgets.fields import NumberField, OnEdit
from armoury.ui.widgets.ladder_field import LadderField
from armoury.ui.widgets.layout import button, icon_button, label, row, tip
from armoury.ui.widgets.picker import Option, Picker
from armoury.ui.widgets.rows import Rows
from armoury.ui.zoom import px, px_size


class NumberLevel(QWidget):
    """A trait as it is typed, and what its penalties and bonuses make of it."""

    def __init__(self, document: Document, name: str, scale: Numbers, on_edit: OnEdit) -> None:
        super().__init__()
        self._field = NumberField(document, name, scale.low, scale.high, on_edit)
        self._field.setFixedWidth(px(NUMBER_WIDTH))
        self._in_play = label(role="small")
        self.setFocusProxy(self._field)
        self.setLayout(row(self._in_play, self._field, spacing=4, margins=(0, 1, 0, 1)))

    def show_level(self, level: int, in_play: Explained | None) -> None:
        self._field.show_value(level)
        reasons = [reason for _, reason in in_play.terms] if in_play else []
        self._in_play.setText(f"{in_play.text} with {listed(reasons)}" if in_play and reasons else "")


LevelField = LadderField | DieField | NumberLevel


class _TraitName(ElidedLabel):
    """A click rolls it. From the keyboard that is Character > Roll, so Tab need not stop here."""

    def __init__(self, name: str, roll: Callable[[], object]) -> None:
        super().__init__(name, "rollable")
        self._roll = roll
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setToolTip(tip(f"Roll {name}"))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton and self.rect().contains(event.position().toPoint()):
            self._roll()


class TraitRow(QWidget):
    def __init__(
        self,
        name: str,
        level: LevelField,
        roll: Callable[[], object],
        remove: Callable[[], object],
        *,
        has_removable_neighbours: bool,
    ) -> None:
        super().__init__()
        self.name = name
        self.level = level
        title = _TraitName(name, roll)
        layout = row((title, 1), level, spacing=2)
        self.forget = icon_button("x", "Remove from the sheet", remove)
        self.forget.setFixedSize(px_size(20, 20))
        policy = self.forget.sizePolicy()
        policy.setRetainSizeWhenHidden(has_removable_neighbours)
        self.forget.setSizePolicy(policy)
        layout.addWidget(self.forget)
        self.setLayout(layout)


class _TraitSection(Section):
    def __init__(self, subject: Subject, key: str, traits: TraitList[Any], noun: str) -> None:
        super().__init__(subject, key)
        self._key = key
        self._traits = traits
        self.rows = Rows(self._make_row, f"No {key} yet.", spacing=0)
        tools = []
        if traits.can_add:
            add = button(
                f"+ Add {noun}", lambda: Picker(add, self._options, self._add, new_noun=noun), "link"
            )
            tools.append(add)
        self.arrange(self.rows, title=key, tools=tools)

    def suggestions(self) -> list[str]:
        """The names to offer for adding."""
        raise NotImplementedError

    def refresh(self) -> None:
        traits, profile = self._traits, self.subject.profile
        levels, always = traits.levels(profile, self._own), traits.always(profile)
        for (name, level), line in zip(levels.items(), self.rows.keep(list(levels)), strict=True):
            line.level.show_level(level, traits.in_play(profile, name) if traits.in_play else None)
            if isinstance(line.level, DieField):
                line.level.show_effects(profile.adjusted(Explained.start(0), name))
            line.forget.setVisible(name not in always)

    @property
    def _own(self) -> dict[str, object]:
        levels: dict[str, object] = getattr(self.subject.character, self._key)
        return levels

    def _options(self) -> list[Option]:
        return [
            Option(name, name) for name in dict.fromkeys(self.suggestions()) if name not in self.rows.rows
        ]

    def _add(self, name: str) -> None:
        if fold(name) not in map(fold, self.rows.rows):
            self._set(name, self._traits.usual)
        for shown, line in self.rows.rows.items():
            if fold(shown) == fold(name):
                line.level.setFocus()

    def _make_row(self, name: str) -> TraitRow:
        document, on_edit = self.subject.document, partial(self._set, name)
        level: LevelField
        match self._traits.scale:
            case Ladder() as ladder:
                level = LadderField(name, ladder, on_edit)
            case DieSizes(sides):
                level = DieField(document, name, sides, on_edit)
            case Numbers() as numbers:
                level = NumberLevel(document, name, numbers, on_edit)
        return TraitRow(
            name,
            level,
            partial(self.subject.roll_requested.emit, name),
            partial(self._remove, name),
            has_removable_neighbours=self._traits.can_add,
        )

    def _set(self, name: str, level: object) -> None:
        self.subject.edit({self._key: {**self._own, name: level}}, name)

    def _remove(self, name: str) -> None:
        self.subject.edit(
            {self._key: {each: level for each, level in self._own.items() if each != name}}, name
        )


class Attributes(_TraitSection):
    def __init__(self, subject: Subject) -> None:
        super().__init__(subject, "attributes", subject.sheet.attributes, "attribute")

    def suggestions(self) -> list[str]:
        everyone = self.subject.campaign.characters.values()
        return sorted({name for each in everyone for name in each.attributes}, key=name_order)


class Skills(_TraitSection):
    def __init__(self, subject: Subject) -> None:
        super().__init__(subject, "skills", subject.sheet.skills, "skill")

    def suggestions(self) -> list[str]:
        return learnable_skills(self.subject.campaign, self.subject.profile)
