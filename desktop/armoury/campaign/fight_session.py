"""The campaign's fight as people play it: each step is saved, and one may be open, waiting for an answer."""

from collections.abc import Callable
from time import monotonic
from typing import Any, NamedTuple, Protocol

from armoury.campaign import fighting
from armoury.core.campaign import Campaign
from armoury.core.change import Change
from armoury.core.combat.actions import Action
from armoury.core.combat.attempt import Asking, Assumption, Attempt, Thrower
from armoury.core.combat.referee import Step, playing
from armoury.core.combat.state import Fight
from armoury.core.combat.tactics import Smart
from armoury.core.errors import InputError
from armoury.core.records import FightStep

_SECONDS_BETWEEN_SHOWINGS = 0.2
_MOST_NPC_STEPS = 300
"""NPCs who cannot hurt each other would otherwise go on for ever."""


class CampaignHolder(Protocol):
    @property
    def campaign(self) -> Campaign: ...

    def apply(self, change: Change) -> None: ...


class Watcher(NamedTuple):
    """What to call as the fight goes on."""

    changed: Callable[[], object] = lambda: None
    progressed: Callable[[], object] = lambda: None
    """A long run of NPCs' steps is under way, and there is more to show."""
    refused: Callable[[str], object] = lambda reason: None


class _OpenStep(NamedTuple):
    label: str
    attempt: Attempt
    for_npcs: bool


class FightSession:
    def __init__(self, holder: CampaignHolder, throw: Thrower) -> None:
        self.rules = holder.campaign.system.combat
        self.asking = Asking()
        self.watcher = Watcher()
        self.fight: Fight[Any] | None = None
        self.trouble = ""
        """Why the saved fight cannot go on, if it cannot."""
        self._holder = holder
        self._throw = throw
        self._open: _OpenStep | None = None
        self._campaign = holder.campaign
        self._is_busy = False
        self._read_fight()

    @property
    def attempt(self) -> Attempt | None:
        """The step that is waiting for an answer."""
        return self._open.attempt if self._open else None

    def start(self, fight: Fight[Any], opening: Step) -> None:
        """Raises `InputError` if the fight cannot start."""
        self._begin("Start", fight, opening)
        self._go_on()

    def play(self, label: str, step: Step) -> None:
        if self.fight and not self._open:
            try:
                self._begin(label, self.fight, step)
            except InputError as error:
                self.watcher.refused(str(error))
            self._go_on()

    def act(self, action: Action[Any]) -> None:
        self.play(_label(action), playing(action.command, action.situation))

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
            self.watcher.changed()

    def reopen(self, assumption: Assumption) -> None:
        if self.attempt:
            self.attempt.reopen(assumption)
            self.watcher.changed()

    def escape(self) -> None:
        """Cancel the open step or, if it has already done harm, finish it without asking more."""
        if self._open and self._open.attempt.has_done_harm:
            self._open.attempt.skip_the_rest()
            self._go_on()
        else:
            self.cancel()

    def cancel(self) -> None:
        self._open = None
        self.watcher.changed()

    def undo(self) -> None:
        if self._open:
            self.cancel()
        else:
            self._apply(fighting.step_back(self._campaign))

    def redo(self) -> None:
        self._apply(fighting.step_forward(self._campaign))

    def catch_up(self) -> None:
        """Call when the campaign may have changed.

        An open step outlives a correction to the sheets, and finishes with its old figures.
        """
        before, self._campaign = self._campaign, self._holder.campaign
        if before is self._campaign:
            return
        if before.of(FightStep) is not self._campaign.of(FightStep):
            self._open = None
        self._read_fight()
        if not self._is_busy:
            self.watcher.changed()

    def _read_fight(self) -> None:
        try:
            self.fight, self.trouble = fighting.current(self._campaign), ""
        except InputError as error:
            self.fight, self.trouble = None, str(error)

    def _apply(self, change: Change) -> None:
        self._holder.apply(change)
        self.catch_up()

    def _begin(self, label: str, fight: Fight[Any], step: Step, *, for_npcs: bool = False) -> None:
        asking = self.asking._replace(for_npcs=not for_npcs)
        self._open = _OpenStep(label, Attempt(self.rules, fight, step, self._throw, asking), for_npcs)

    def _go_on(self, *, with_npcs: bool = False) -> None:
        """Save the open step if it is complete, and then perhaps play the NPCs' next."""
        self._is_busy, last_shown = True, monotonic()
        try:
            self._save_if_complete()
            for _ in range(_MOST_NPC_STEPS if with_npcs else 0):
                fight = self.fight
                if self._open or not fight or fight.decided or fight.actor.profile.character.player:
                    break
                if monotonic() - last_shown > _SECONDS_BETWEEN_SHOWINGS:
                    self.watcher.progressed()
                    last_shown = monotonic()
                action = Smart(self.rules)(fight).within(fight, self.rules.situation())
                self._begin(_label(action), fight, playing(action.command, action.situation), for_npcs=True)
                self._save_if_complete()
        finally:
            self._is_busy = False
        self.watcher.changed()

    def _save_if_complete(self) -> None:
        if self._open and self._open.attempt.question is None:
            self._apply(fighting.record(self._campaign, self._open.label, self._open.attempt.referee))


def _label(action: Action[Any]) -> str:
    return f"{action.actor.name}: {action.label}"
