"""The combat dialog: a line-up, then the fight. Closing it leaves the fight in the campaign."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtGui import QCloseEvent, QKeyEvent
from PySide6.QtWidgets import QStackedLayout, QWidget

from armoury.campaign.fight_session import FightSession, Watcher
from armoury.core.combat.attempt import Thrower
from armoury.core.errors import InputError
from armoury.core.model import Model
from armoury.ui.combat.aftermath import end_fight
from armoury.ui.combat.arena import Arena
from armoury.ui.combat.lineup import Lineup
from armoury.ui.document import Document
from armoury.ui.widgets.dialog import Dialog
from armoury.ui.widgets.messages import Toast

_GEOMETRY = "fight geometry"


class CombatDialog(Dialog):
    def __init__(
        self, document: Document, throw: Thrower, parent: QWidget, character_ids: Sequence[str] = ()
    ) -> None:
        """Shows the campaign's fight or, if there is none, a line-up that starts with these characters."""
        super().__init__(parent, "Fight", "combat.md")
        self.setWindowFlags(Qt.WindowType.Window)  # A window of its own, not one kept above the sheets.
        self.delete_when_closed()
        self.warn_when_unsaved(document, with_remedies=True)
        self._document = document
        self._throw = throw
        self.session = FightSession(document, throw)
        self.lineup = Lineup(document, character_ids)
        self.arena = Arena(document, self.session, parent)
        self._stack = QStackedLayout()
        self._stack.addWidget(self.lineup)
        self.lay_out(self._stack, 720, 520)
        self.toast = Toast(self)
        self.lineup.started.connect(self.start)
        self.arena.finished.connect(self._end)
        self.session.watcher = Watcher(self._show_stage, self.toast.say)
        document.changed.connect(self._catch_up)
        self.arena.setParent(self)
        self.arena.hide()
        self.lineup.setFocus()
        self.lineup.problem.setText(self.session.trouble)
        self._show_stage()

    def start(self, situation: Model | None = None) -> None:
        if self.session.trouble:
            end_fight(self._document, self._throw, self)
        if situation:
            bar = self.arena.turn.situation
            bar.show_value(
                bar.value.edited({key: situation.data()[key] for key in bar.value.json_keys()}, "Situation")
            )
        try:
            self.session.start(*self.lineup.opening())
        except InputError as error:
            self.lineup.problem.setText(str(error))

    def start_duel(self, attacker_id: str, defender_id: str, situation: Model) -> None:
        self.lineup.add(attacker_id, 0)
        self.lineup.add(defender_id, 1)
        self.start(situation)

    def closeEvent(self, event: QCloseEvent) -> None:
        """In the middle of an action it only hides, so that the dice typed so far are not lost."""
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose, self.session.attempt is None)
        if self._stack.indexOf(self.arena) >= 0:
            self._document.place.everywhere.remember_geometry(_GEOMETRY, self)
        self.arena.players_screen.close()
        if self.session.is_playing_npcs:
            self.session.cancel()
        super().closeEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """In a fight, one Esc too many after cancelling a question must not close the dialog."""
        if self._stack.currentWidget() is self.lineup:
            super().keyPressEvent(event)

    def _catch_up(self) -> None:
        """A slot of the dialog's own, so that Qt disconnects it when the dialog goes."""
        self.session.catch_up()

    def _show_stage(self) -> None:
        if not (self.session.fight or self.session.attempt):
            if self._stack.currentWidget() is self.arena:
                self._stack.setCurrentWidget(self.lineup)
                self.lineup.problem.setText(self.session.trouble)
            return
        if self._stack.indexOf(self.arena) < 0:
            self._stack.addWidget(self.arena)
            if not self._document.place.everywhere.restore_geometry(_GEOMETRY, self):
                self.grow_to(1280, 720)
        self._stack.setCurrentWidget(self.arena)
        self.arena.refresh()

    def _end(self) -> None:
        if end_fight(self._document, self._throw, self):
            self.close()
