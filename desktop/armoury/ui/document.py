"""The open campaign as widgets see it: one way to change it, undo, and a notice after each change."""

from collections.abc import Callable, Sequence
from enum import StrEnum
from typing import Concatenate, ParamSpec

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QUndoCommand, QUndoStack

from armoury.campaign.restoring import fight_of, replace_fight
from armoury.campaign.session import Session
from armoury.core.campaign import Campaign
from armoury.core.change import Change
from armoury.core.errors import ArmouryError
from armoury.core.records import FightStep
from armoury.ui.preferences import Place

A = ParamSpec("A")


class Remedy(StrEnum):
    """What the user can do when saving has stopped."""

    TRY_AGAIN = "Try Again"
    RELOAD = "Reload"
    SAVE_COPY = "Save a Copy…"


class Document(QObject):
    changed = Signal()
    saving_tried = Signal()
    """The session's `trouble` may have come or gone."""
    remedy_requested = Signal(object)
    settling = Signal()
    """Asks every field to hand over the text still being typed in it."""
    refused = Signal(str)
    told = Signal(str)
    announced = Signal(str)
    """Something that the user is waiting to read, such as a roll."""

    def __init__(self, session: Session, place: Place, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.session = session
        self.place = place
        self.history = QUndoStack(self)
        self.gesture: object = None
        """While this is set, consecutive changes made under the same value undo as one."""
        self._attempting = False
        self.changed.connect(self.saving_tried)

    @property
    def campaign(self) -> Campaign:
        return self.session.campaign

    def settle(self) -> None:
        """Call before anything that reads or leaves what the user may be typing."""
        self.settling.emit()

    def save(self) -> None:
        """Write any edits that are waiting, and learn whether something else has touched the file."""
        self.session.save()
        self.saving_tried.emit()

    def make(self, change: Change) -> Change:
        if change.edits:
            self.history.push(_Command(self, change))
        return change

    def make_with_fight(self, change: Change, fight: Sequence[FightStep]) -> None:
        """Make the change and put this fight in place of any in progress, as one undo step."""
        self.history.push(_FightSwappingCommand(self, change, fight))

    def attempt(self, action: Callable[[], object], gesture: object = None, *, quietly: bool = False) -> bool:
        """Run something that makes changes. If it is refused, the user is told why.

        Inside another attempt, the outer one decides the gesture and deals with a refusal.
        """
        if self._attempting:
            action()
            return True
        self.gesture, self._attempting = gesture, True
        try:
            action()
        except ArmouryError as error:
            if not quietly:
                self.refused.emit(str(error))
                self.changed.emit()  # So that the widget goes back to the value that stands.
            return False
        finally:
            self.gesture, self._attempting = None, False
        return True

    def do(
        self, use_case: Callable[Concatenate[Campaign, A], Change], *args: A.args, **kwargs: A.kwargs
    ) -> bool:
        """Attempt the change that a use case gives for the campaign."""
        return self.attempt(lambda: self.make(use_case(self.campaign, *args, **kwargs)))

    def undo(self) -> None:
        self.settle()
        if self.history.canUndo():
            self.told.emit(f"Undone: {self.history.undoText()}")
            self.history.undo()

    def redo(self) -> None:
        self.settle()
        if self.history.canRedo():
            self.told.emit(f"Redone: {self.history.redoText()}")
            self.history.redo()

    def apply(self, change: Change) -> None:
        """Make a change that Undo does not reach: a step of a fight, or an undo itself."""
        self.session.apply(change)
        self.changed.emit()


class _Command(QUndoCommand):
    """Never raises: a change that cannot be saved is kept by the session, which reports the trouble."""

    def __init__(self, document: Document, change: Change) -> None:
        super().__init__(change.label)
        self._document = document
        self._change = change
        self._gesture = document.gesture

    def redo(self) -> None:
        self._document.apply(self._change)

    def undo(self) -> None:
        self._document.apply(self._change.reversed())

    def id(self) -> int:
        return 1

    def mergeWith(self, other: QUndoCommand) -> bool:
        if not isinstance(other, _Command) or self._gesture is None or self._gesture is not other._gesture:
            return False
        self._change = self._change.then(other._change)
        self.setObsolete(not self._change.edits)
        return True


class _FightSwappingCommand(_Command):
    """Holds whichever fight is not in the campaign, so that steps played in between are never lost."""

    def __init__(self, document: Document, change: Change, fight: Sequence[FightStep]) -> None:
        super().__init__(document, change)
        self._other_fight = fight

    def redo(self) -> None:
        self._swap(self._change)

    def undo(self) -> None:
        self._swap(self._change.reversed())

    def _swap(self, change: Change) -> None:
        campaign = self._document.campaign
        swap, self._other_fight = replace_fight(campaign, self._other_fight), fight_of(campaign)
        self._document.apply(change.then(swap))
