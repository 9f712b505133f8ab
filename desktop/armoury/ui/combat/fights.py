"""The ways into the combat dialog, of which a campaign has one at most."""

from collections.abc import Callable, Sequence

from PySide6.QtWidgets import QWidget

from armoury.campaign import fighting, planning
from armoury.core.combat.attempt import Thrower
from armoury.core.encounter import Encounter, check_fighter_count
from armoury.core.errors import InputError
from armoury.core.model import Model
from armoury.core.records import Record
from armoury.ui.combat.aftermath import end_fight
from armoury.ui.combat.dialog import CombatDialog
from armoury.ui.document import Document
from armoury.ui.widgets.messages import ask

_RESUME, _END = "Go Back to It", "End It, and Start This One…"


class Fights:
    def __init__(
        self, document: Document, throw: Thrower, parent: QWidget, reveal: Callable[[Record], object]
    ) -> None:
        """`reveal` turns the main window to a record."""
        self._reveal = reveal
        self._document = document
        self._throw = throw
        self._parent = parent

    @property
    def dialog(self) -> CombatDialog | None:
        dialogs = self._parent.findChildren(CombatDialog)
        return next((each for each in dialogs if each.isVisible() or each.session.attempt), None)

    def show(self, character_ids: Sequence[str] = ()) -> CombatDialog:
        """The fight in progress or, if there is none, a line-up that starts with these characters."""
        self._document.settle()
        if not (dialog := self.dialog):
            dialog = CombatDialog(self._document, self._throw, self._parent, character_ids)
            dialog.arena.menu.sheet_requested.connect(self._open_sheet)
        dialog.show()
        dialog.raise_()
        dialog.activateWindow()
        return dialog

    def line_up(self, character_ids: Sequence[str]) -> CombatDialog | None:
        """A dialog for a new fight, unless the user would rather go on with the one in progress."""
        if not self._document.attempt(lambda: check_fighter_count(len(character_ids))):
            return None
        if fighting.steps(self._document.campaign)[1:]:
            answer = ask(self._parent, "Fight", "A fight is in progress.", [_RESUME, _END])
            if answer == _RESUME:
                self.show()
            if answer != _END:
                return None
        if not end_fight(self._document, self._throw, self._parent):
            return None
        self.close()
        return self.show(character_ids)

    def duel(self, attacker_id: str, defender_id: str, situation: Model) -> None:
        if dialog := self.line_up([]):
            dialog.start_duel(attacker_id, defender_id, situation)

    def start_encounter(self, encounter: Encounter) -> None:
        document = self._document
        try:
            planning.opening(document.campaign, encounter)
        except InputError as error:
            document.refused.emit(str(error))
            return
        if dialog := self.line_up([]):
            dialog.lineup.show_encounter(encounter)

    def close(self) -> None:
        """The fight itself is in the campaign."""
        if dialog := self.dialog:
            dialog.session.cancel()
            dialog.close()

    def _open_sheet(self, character: Record) -> None:
        self._reveal(character)
        self._parent.window().raise_()
        self._parent.window().activateWindow()
