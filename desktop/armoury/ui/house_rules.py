"""The house rules dialog, built from what the game declares."""

from functools import partial
from typing import Any

from PySide6.QtWidgets import QGridLayout, QWidget

from armoury.campaign.house_rules import set_house_rules
from armoury.core.attributes import ONE_OF_THE_LIST, THE_LIST
from armoury.core.errors import InputError
from armoury.core.values import NumberForEach
from armoury.ui.document import Document
from armoury.ui.widgets.dialog import Dialog
from armoury.ui.widgets.fields import ChoiceField, FlagField
from armoury.ui.widgets.forms import USUAL, Declared, control_for, declared, show_values
from armoury.ui.widgets.layout import STRETCH, button, column, frame, label, row, rule, scrolling
from armoury.ui.widgets.rule_fields import AttributesField, NumbersField

_LINE_HEIGHT = 72


class HouseRulesDialog(Dialog):
    def __init__(self, document: Document, parent: QWidget) -> None:
        system = document.campaign.system
        super().__init__(parent, f"{system.title} House Rules", f"{system.id}.md#house-rules")
        self.delete_when_closed()
        self.warn_when_unsaved(document)
        self._document = document
        self._defaults = system.house_rules().data()
        self._values = document.campaign.house_rules.data()
        self._attributes: AttributesField | None = None
        self._naming_attributes: dict[str, ChoiceField] = {}
        self.fields: dict[str, QWidget] = {}
        grid = QGridLayout()
        grid.setColumnStretch(0, 1)
        grid.setHorizontalSpacing(20)
        grid.setVerticalSpacing(10)
        for line, field in enumerate(declared(system.house_rules)):
            widget = self.fields[field.key] = self._control(field)
            words = label(field.title, "strong"), label(field.info.description or "", "muted", wrap=True)
            default = label(f"Default: {_in_words(self._defaults[field.key])}", "small")
            if field.is_list:
                grid.addLayout(column(*words, widget, default, spacing=2), line, 0, 1, 2)
            else:
                grid.addLayout(column(*words, STRETCH, spacing=0), line, 0)
                grid.addLayout(column(widget, default, STRETCH, spacing=0), line, 1)
        self.problem = label(role="warning", wrap=True)
        apply = button("Apply", self.accept, "primary")
        apply.setDefault(True)
        foot = row(
            button("Restore Defaults", self._restore), (self.problem, 1), button("Cancel", self.reject), apply
        )
        rules = frame(column(grid, STRETCH, margins=18))
        foot.setContentsMargins(18, 10, 18, 10)
        height = _LINE_HEIGHT * len(self.fields) + 100
        self.lay_out(column((scrolling(rules), 1), rule(), foot, spacing=0), 660, height)
        self._show()

    def accept(self) -> None:
        renamed = self._attributes.renamed if self._attributes else {}
        try:
            change = set_house_rules(self._document.campaign, self._values, renamed)
        except InputError as error:
            self.problem.setText(str(error))
            return
        self._document.make(change)
        super().accept()

    def _control(self, field: Declared) -> QWidget:
        on_edit, marks = partial(self._values.__setitem__, field.key), field.info.metadata
        if THE_LIST in marks:
            self._attributes = AttributesField(field.title, partial(self._set_attributes, field.key))
            return self._attributes
        if ONE_OF_THE_LIST in marks:
            return self._naming_attributes.setdefault(
                field.key, ChoiceField(field.title, [], on_edit).shrinkable()
            )
        if numbers := next((each for each in marks if isinstance(each, NumberForEach)), None):
            return NumbersField(field.title, numbers, on_edit)
        widget = control_for(self._document, field, on_edit)
        if isinstance(widget, FlagField):
            widget.setText("On")
        return widget

    def _set_attributes(self, key: str, names: list[str]) -> None:
        """A rule that names an attribute follows it through a renaming, and is cleared with it."""
        gone, come = set(self._values[key]) - set(names), set(names) - set(self._values[key])
        for rule_key in (each for each in self._naming_attributes if self._values[each] in gone):
            self._values[rule_key] = next(iter(come), None)
        self._values[key] = names
        self._show()

    def _show(self) -> None:
        for field in self._naming_attributes.values():
            field.offer([("None", None), *((name, name) for name in self._values["attributes"])])
        show_values(self.fields, self._values)

    def _restore(self) -> None:
        self._values.update(self._defaults)
        self._show()


def _in_words(value: Any) -> str:
    if isinstance(value, bool):
        return "on" if value else "off"
    if isinstance(value, list):
        return ", ".join(map(str, value))
    return USUAL.lower() if value is None else str(value)
