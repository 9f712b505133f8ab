"""The combat dialog: a line-up, then the fight, then what it leaves on the sheets."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QStackedLayout, QWidget

from armoury.campaign.aftermath import carry_injuries
from armoury.core.bout import Bout
from armoury.core.errors import InputError
from armoury.core.model import Model
from armoury.core.scene import Thrower
from armoury.ui.combat.arena import Arena
from armoury.ui.combat.lineup import Lineup
from armoury.ui.document import Document
from armoury.ui.widgets.messages import ask

_RECORD, _DISCARD = "Record on the Sheets", "Leave the Sheets Alone"


class CombatDialog(QDialog):
    def __init__(
        self, document: Document, character_ids: Sequence[str], throw: Thrower, parent: QWidget
    ) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle("Fight")
        self._document = document
        self._throw = throw
        self.arena: Arena | None = None
        self.lineup = Lineup(document, character_ids)
        self.lineup.started.connect(self.start)
        self._stack = QStackedLayout(self)
        self._stack.addWidget(self.lineup)
        self.resize(620, 480)
        self.lineup.start.setFocus()

    def start(self, situation: Model | None = None) -> None:
        system = self._document.campaign.system
        try:
            bout = Bout(
                system.combat,
                self.lineup.entrants(),
                self._throw,
                roll_order=self.lineup.roll_order.isChecked(),
            )
        except InputError as error:
            self.lineup.problem.setText(str(error))
            return
        self.arena = Arena(self._document, bout, situation or system.situation())
        self.arena.finished.connect(self.reject)
        self._stack.setCurrentIndex(self._stack.addWidget(self.arena))
        self.lineup.start.setDefault(False)
        room = self.screen().availableGeometry()
        self.resize(min(1200, room.width() - 40), min(680, room.height() - 60))
        self.move(room.center() - self.rect().center())
        self.arena.setFocus()

    def reject(self) -> None:
        """Closing ends the fight, so ask first what should last from it."""
        if self.arena and self.arena.bout.undoable:
            self._document.settle()
            fighters = self.arena.bout.fight.fighters
            lines = [
                f"{each.name}: {', '.join(condition.text for condition in each.conditions()) or 'unhurt'}"
                for each in fighters
            ]
            if any(each.is_copy for each in fighters):
                lines.append("\nNumbered copies never change the sheet that they came from.")
            lasting = carry_injuries(self._document.campaign, fighters)
            answer = ask(
                self, "End the Fight", "\n".join(lines), [_RECORD, _DISCARD] if lasting.edits else ["End"]
            )
            if not answer:
                return
            if answer == _RECORD:
                self._document.make(lasting)
        super().reject()
