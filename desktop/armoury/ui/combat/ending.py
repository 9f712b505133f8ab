"""Ending a fight: what happened to each fighter, and whether it goes on the sheets."""

from typing import Any

from PySide6.QtWidgets import QDialog, QWidget

from armoury.campaign import fighting
from armoury.core.combat.state import Fight
from armoury.core.errors import InputError
from armoury.core.explained import Explanation, Figure
from armoury.ui.document import Document
from armoury.ui.matchups.explanation import ExplanationView
from armoury.ui.widgets.layout import STRETCH, button, column, label, row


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


class _Ending(QDialog):
    def __init__(self, document: Document, fight: Fight[Any], parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle("End the Fight")
        self._document = document
        everyone = sorted([*fight.fighters, *fight.departed], key=lambda each: each.side)
        self._lasting = fighting.carry_injuries(document.campaign, everyone)
        summary = ExplanationView()
        fates = [(each.name, each.aftermath() or ["Unhurt"]) for each in everyone]
        summary.explain(
            Explanation(
                "What happened", [Figure(name, first, ". ".join(rest)) for name, (first, *rest) in fates], []
            )
        )
        note = "Numbered copies never change the sheet that they came from." * any(
            each.number for each in everyone
        )
        foot = row(button("Keep Fighting", self.reject), STRETCH)
        if self._lasting.edits:
            foot.addWidget(button("Leave the Sheets Alone", self.accept))
        main = button(
            "Record on the Sheets" if self._lasting.edits else "End the Fight", self._record, "primary"
        )
        main.setDefault(True)
        foot.addWidget(main)
        self.setLayout(column(summary, label(note, "small"), foot, margins=14))
        self.resize(660, min(560, 170 + 30 * len(everyone)))
        main.setFocus()

    def _record(self) -> None:
        self._document.make(self._lasting)
        self.accept()
