"""Plays steps of the campaign's fight, holding one open while it waits for an answer."""

from dataclasses import dataclass
from functools import partial
from time import monotonic
from typing import Any

from PySide6.QtCore import QObject, Signal

from armoury.campaign import fighting
from armoury.core.combat import tactics, turns
from armoury.core.combat.attempt import Asking, Attempt, Thrower
from armoury.core.combat.rules import Action, Move
from armoury.core.combat.state import Fight
from armoury.core.errors import InputError
from armoury.core.records import FightStep
from armoury.ui.document import Document

_SECONDS_BETWEEN_SHOWINGS = 0.2
_MOST_NPC_STEPS = 300
"""NPCs who cannot hurt each other would otherwise go on for ever."""


@dataclass
class _Open:
    label: str
    attempt: Attempt
    for_npcs: bool


class Referee(QObject):
    changed = Signal()
    refused = Signal(str)
    progressed = Signal()
    """A long run of NPCs' steps is under way, and there is more to show."""

    def __init__(self, document: Document, throw: Thrower, parent: QObject) -> None:
        super().__init__(parent)
        self.document = document
        self.rules = document.campaign.system.combat
        self.asking = Asking()
        self.fight: Fight[Any] | None = None
        self.trouble = ""
        """Why the saved fight cannot go on, if it cannot."""
        self._throw = throw
        self._open: _Open | None = None
        self._steps: object = None
        self._is_busy = False
        document.changed.connect(self._reload)
        self._reload()

    @property
    def attempt(self) -> Attempt | None:
        """The step that is waiting for an answer."""
        return self._open.attempt if self._open else None

    def start(self, fight: Fight[Any], move: Move) -> None:
        """Raises `InputError` if the fight cannot start."""
        self._begin("Start", fight, move, for_npcs=False)
        self._go_on()

    def play(self, label: str, move: Move) -> None:
        if self.fight and not self._open:
            try:
                self._begin(label, self.fight, move, for_npcs=False)
            except InputError as error:
                self.refused.emit(str(error))
            self._go_on()

    def act(self, action: Action[Any]) -> None:
        if self.fight and not action.obstacle:
            self.play(f"{self.fight.actor.name}: {action.label}", partial(turns.act, self.rules, action))

    def play_npcs(self) -> None:
        """Until it is a player's turn, or someone must roll or choose."""
        if not self._open:
            self._go_on(with_npcs=True)

    def answer(self, value: Any) -> None:
        """Raises `InputError` if the answer is refused."""
        if self._open:
            self._open.attempt.answer(value)
            self._go_on(with_npcs=self._open.for_npcs)

    def back(self) -> None:
        if self.attempt and self.attempt.can_go_back:
            self.attempt.back()
            self.changed.emit()

    def cancel(self) -> None:
        self._open = None
        self.changed.emit()

    def undo(self) -> None:
        if self._open:
            self.cancel()
        else:
            self.document.apply(fighting.step_back(self.document.campaign))

    def redo(self) -> None:
        self.document.apply(fighting.step_forward(self.document.campaign))

    def _begin(self, label: str, fight: Fight[Any], move: Move, *, for_npcs: bool) -> None:
        asking = self.asking._replace(for_npcs=not for_npcs)
        self._open = _Open(label, Attempt(self.rules, fight, move, self._throw, asking), for_npcs)

    def _go_on(self, *, with_npcs: bool = False) -> None:
        """Save the open step if it is complete, and then perhaps play the NPCs' next."""
        self._is_busy, last_shown = True, monotonic()
        try:
            for _ in range(_MOST_NPC_STEPS):
                self._save_if_complete()
                fight = self.fight
                if (
                    self._open
                    or not (with_npcs and fight)
                    or fight.decided
                    or fight.actor.profile.character.player
                ):
                    break
                if monotonic() - last_shown > _SECONDS_BETWEEN_SHOWINGS:
                    self.progressed.emit()
                    last_shown = monotonic()
                action = tactics.smart(self.rules, fight, self.rules.situation(), tactics.at_distance(fight))
                move = partial(turns.act, self.rules, action)
                self._begin(f"{fight.actor.name}: {action.label}", fight, move, for_npcs=True)
            self._save_if_complete()
        finally:
            self._is_busy = False
        self.changed.emit()

    def _save_if_complete(self) -> None:
        if self._open and self._open.attempt.question is None:
            self.document.apply(
                fighting.record(self.document.campaign, self._open.label, self._open.attempt.scene)
            )

    def _reload(self) -> None:
        """An open step outlives a correction to the sheets, and finishes with its old figures."""
        steps = self.document.campaign.of(FightStep)
        if steps is not self._steps:
            self._open, self._steps = None, steps
        self.trouble = ""
        try:
            self.fight = fighting.current(self.document.campaign)
        except InputError as error:
            self.fight, self.trouble = None, str(error)
        if not self._is_busy:
            self.changed.emit()
