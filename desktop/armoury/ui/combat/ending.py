"""Ending a fight: what happened to each fighter, and whether it goes on the sheets."""

from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QCheckBox, QDialog, QGridLayout, QWidget

from armoury.campaign import fighting
from armoury.core.combat.state import Fight, Fighter
from armoury.core.errors import InputError
from armoury.ui.document import Document
from armoury.ui.widgets.dialog import Dialog
from armoury.ui.widgets.layout import STRETCH, button, column, frame, label, row, scrolling


def end_fight(document: Document, parent: QWidget) -> bool:
    """False if the user chose to go on with it."""
    document.settle()
    try:
        fight = fighting.current(document.campaign)
    except InputError:
        fight = None
    if fight and fighting.steps(document.campaign)[1:]:
        dialog = _Ending(document, fight, parent)
        is_ended = dialog.exec() == QDialog.DialogCode.Accepted
        dialog.deleteLater()
        if not is_ended:
            return False
    document.apply(fighting.end(document.campaign))
    return True


class _Ending(Dialog):
    def __init__(self, document: Document, fight: Fight[Any], parent: QWidget) -> None:
        super().__init__(parent, "End the Fight", "combat.md#the-sheets")
        self.warn_when_unsaved(document)
        self._document = document
        self._ticks: dict[QCheckBox, Fighter] = {}
        grid = QGridLayout()
        grid.setColumnStretch(2, 1)
        everyone = sorted([*fight.fighters, *fight.departed], key=lambda each: each.side)
        for line, fighter in enumerate(everyone):
            tick = QCheckBox()
            tick.setAccessibleName(fighter.name)
            tick.setChecked(bool(fighting.carry_injuries(document.campaign, [fighter]).edits))
            tick.setEnabled(tick.isChecked())
            self._ticks[tick] = fighter
            grid.addWidget(tick, line, 0, Qt.AlignmentFlag.AlignTop)
            grid.addWidget(label(fighter.name, "strong"), line, 1, Qt.AlignmentFlag.AlignTop)
            grid.addWidget(label(". ".join(fighter.aftermath()) or "No new injury", wrap=True), line, 2)
        note = "Ticked fighters' injuries go on their sheets. Numbered copies never change a sheet."
        log = fighting.log_as_markdown(document.campaign)
        foot = row(
            button("Keep Fighting", self.reject),
            button("Copy the Log", lambda: QApplication.clipboard().setText(log)),
            STRETCH,
        )
        anything = any(tick.isChecked() for tick in self._ticks)
        if anything:
            foot.addWidget(button("Leave the Sheets Alone", self.accept))
        main = button("Record on the Sheets" if anything else "End the Fight", self._record, "primary")
        main.setDefault(True)
        foot.addWidget(main)
        summary = scrolling(frame(column(grid, STRETCH, margins=12), "paper"))
        self.lay_out(
            column(label("What happened", "title"), summary, label(note, "small"), foot, margins=14),
            720,
            min(600, 220 + 32 * len(everyone)),
        )
        main.setFocus()

    def _record(self) -> None:
        ticked = (fighter for tick, fighter in self._ticks.items() if tick.isChecked())
        self._document.make(fighting.carry_injuries(self._document.campaign, ticked))
        self.accept()
