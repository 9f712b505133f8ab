"""The effects of an ability or condition, each as a sentence to fill in."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any

from PySide6.QtWidgets import QWidget

from armoury.core.records import ATTACK, ROLLS, Skill
from armoury.ui.document import Document
from armoury.ui.widgets.fields import ChoiceField, LineField, NumberField, OnEdit
from armoury.ui.widgets.forms import listed_entries
from armoury.ui.widgets.layout import STRETCH, button, column, icon_button, label, row
from armoury.ui.widgets.rows import Rows
from armoury.ui.zoom import px

_NEW = {"on": ATTACK, "by": 1, "when": ""}


class EffectsField(QWidget):
    """It shows, and hands to `on_edit`, a list of effects as campaign JSON has them."""

    def __init__(self, document: Document, on_edit: OnEdit) -> None:
        super().__init__()
        self._document = document
        self._on_edit = on_edit
        self._effects: Sequence[Mapping[str, Any]] = ()
        self._rows = Rows(
            lambda key: _EffectRow(document, partial(self._set, int(key))), "None: it changes no figure.", 4
        )
        heading = row(label("EFFECTS", "heading"), STRETCH, button("+ Add effect", self._add, "link"))
        self.setLayout(column(heading, self._rows, spacing=2))

    def show_value(self, effects: Sequence[Mapping[str, Any]]) -> None:
        self._effects = effects
        campaign = self._document.campaign
        traits = [*campaign.attributes, *(each.name for each in listed_entries(campaign, Skill.kind))]
        added = (name for each in campaign.characters.values() for name in each.attributes) if effects else ()
        names = dict.fromkeys([*ROLLS, *traits, *added, *(each["on"] for each in effects)])
        for line, effect in zip(self._rows.keep_count(len(effects)), effects, strict=True):
            line.show_value(effect, list(names))

    def _add(self) -> None:
        self._document.settle()
        if self._document.attempt(lambda: self._on_edit([*self._effects, _NEW])):
            list(self._rows.rows.values())[-1].setFocus()

    def _set(self, number: int, effect: Mapping[str, Any] | None) -> None:
        if effect is None:
            self._document.settle()
        self._on_edit([*self._effects[:number], *([effect] if effect else []), *self._effects[number + 1 :]])


class _EffectRow(QWidget):
    def __init__(self, document: Document, on_edit: OnEdit) -> None:
        """`on_edit` gets the changed effect, or None to remove it."""
        super().__init__()
        self._effect: Mapping[str, Any] = {}

        def setter(key: str) -> OnEdit:
            return lambda value: on_edit({**self._effect, key: value})

        self._by = NumberField(document, "Adds", -999, 999, setter("by"))
        self._by.setFixedWidth(px(62))
        self._on = ChoiceField("To", [], setter("on")).shrinkable()
        self._when = LineField(document, "When", setter("when"))
        self._when.setPlaceholderText("always")
        self._when.setToolTip("Such as “in the dark”. It then counts only when switched on at the roll.")
        remove = icon_button("x", "Remove this effect", lambda: on_edit(None))
        self.setFocusProxy(self._by)
        self.setLayout(row(self._by, label("to", "muted"), (self._on, 2), (self._when, 3), remove, spacing=4))

    def show_value(self, effect: Mapping[str, Any], names: Sequence[str]) -> None:
        self._effect = effect
        self._by.show_value(effect["by"])
        self._on.offer([(name, name) for name in names])
        self._on.show_value(effect["on"])
        self._when.show_value(effect["when"])
