"""The house rules dialog, built from what the game declares."""

from functools import partial

from PySide6.QtWidgets import QGridLayout, QWidget

from armoury.campaign import editing
from armoury.ui.document import Document
from armoury.ui.widgets.dialog import Dialog
from armoury.ui.widgets.fields import FlagField
from armoury.ui.widgets.forms import control_for, declared, show_values
from armoury.ui.widgets.layout import STRETCH, button, column, frame, label, row, rule, scrolling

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
        self.fields: dict[str, QWidget] = {}
        grid = QGridLayout()
        grid.setColumnStretch(0, 1)
        grid.setHorizontalSpacing(20)
        grid.setVerticalSpacing(10)
        for line, field in enumerate(declared(system.house_rules)):
            widget = self.fields[field.key] = control_for(
                document, field, partial(self._values.__setitem__, field.key)
            )
            default = self._defaults[field.key]
            if isinstance(widget, FlagField):
                widget.setText("On")
                default = "on" if default else "off"
            words = label(field.title, "strong"), label(field.info.description or "", "muted", wrap=True)
            grid.addLayout(column(*words, STRETCH, spacing=0), line, 0)
            grid.addLayout(column(widget, label(f"Default: {default}", "small"), STRETCH, spacing=0), line, 1)
        apply = button("Apply", self.accept, "primary")
        apply.setDefault(True)
        foot = row(button("Restore Defaults", self._restore), STRETCH, button("Cancel", self.reject), apply)
        rules = frame(column(grid, STRETCH, margins=18))
        foot.setContentsMargins(18, 10, 18, 10)
        height = _LINE_HEIGHT * len(self.fields) + 100
        self.lay_out(column((scrolling(rules), 1), rule(), foot, spacing=0), 660, height)
        show_values(self.fields, self._values)

    def accept(self) -> None:
        self._document.make(editing.set_house_rules(self._document.campaign, self._values))
        super().accept()

    def _restore(self) -> None:
        self._values.update(self._defaults)
        show_values(self.fields, self._values)
