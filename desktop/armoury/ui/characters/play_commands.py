"""What happens to characters between fights. Each command's dialog is imported when it is first wanted."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QWidget

from armoury.core.records import Character
from armoury.ui.document import Document

if TYPE_CHECKING:
    from armoury.core.combat.attempt import Thrower

MOST_AT_ONCE = 100


class PlayCommands:
    def __init__(
        self,
        document: Document,
        selected: Callable[[], Sequence[Character]],
        throw: "Thrower",
        parent: QWidget,
    ) -> None:
        self._document = document
        self._selected = selected
        self._throw = throw
        self._parent = parent

    def roll(self, trait: str = "") -> None:
        from armoury.ui.characters.roll_dialog import RollDialog

        if characters := self._few():
            RollDialog(self._document, characters, trait, self._throw, self._parent).open()

    def take_damage(self) -> None:
        from armoury.ui.characters.recovery_dialogs import DamageDialog

        if characters := self._few():
            DamageDialog(self._document, characters, self._throw, self._parent).open()

    def heal(self) -> None:
        from armoury.ui.characters.recovery_dialogs import HealDialog

        if characters := self._few():
            HealDialog(self._document, characters, self._throw, self._parent).open()

    def roll_lasting(self) -> None:
        from armoury.ui.characters.recovery_dialogs import LastingInjuryDialog

        LastingInjuryDialog(self._document, self._selected()[:1], self._throw, self._parent).open()

    def rest(self) -> None:
        from armoury.ui.characters.recovery_dialogs import RestDialog

        self._document.settle()
        RestDialog(self._document, self._throw, self._parent).open()

    def award(self) -> None:
        from armoury.ui.characters.award_dialog import AwardDialog

        AwardDialog(self._document, self._parent).open()

    def spend(self) -> None:
        from armoury.ui.characters.advice_dialog import AdviceDialog

        AdviceDialog(self._document, self._selected()[0].id, self._parent).open()

    def _few(self) -> Sequence[Character]:
        """Those selected, or no one if they are too many, which the user is told."""
        self._document.settle()
        selected = self._selected()
        if len(selected) <= MOST_AT_ONCE:
            return selected
        self._document.refused.emit(
            f"That is for up to {MOST_AT_ONCE} characters at once, and {len(selected):,} are selected."
        )
        return ()
