"""The campaign's fight as people play it: each step is saved, and one may be open, waiting for an answer."""

from collections.abc import Callable, Sequence
from time import monotonic
from typing import Any, NamedTuple, Protocol

from armoury.campaign import fighting
from armoury.campaign.aiming import Aims, is_npcs_turn, lasting, within_reach
from armoury.core.campaign import Campaign
from armoury.core.change import Change
from armoury.core.combat.actions import ATTACKS, Action
from armoury.core.combat.attempt import Asking, Assumption, Attempt, Thrower
from armoury.core.combat.basics import EndTurn
from armoury.core.combat.events import Fell
from armoury.core.combat.log import log_of
from armoury.core.combat.referee import Step, playing
from armoury.core.combat.state import Fight, named
from armoury.core.errors import InputError
from armoury.core.model import Model
from armoury.core.records import FightStep, LogLine

_SECONDS_AT_A_TIME = 0.05
_MOST_NPC_STEPS = 300
"""NPCs who cannot hurt each other would otherwise go on for ever."""


class CampaignHolder(Protocol):
    @property
    def campaign(self) -> Campaign: ...

    def apply(self, change: Change) -> None: ...


class Watcher(NamedTuple):
    """What to call as the fight goes on."""

    changed: Callable[[], object] = lambda: None
    told: Callable[[str], object] = lambda news: None
    """Why something was refused, or why the NPCs have stopped."""


class _OpenStep(NamedTuple):
    label: str
    attempt: Attempt
    is_attack: bool = False
    """One that people chose, so the turn may end with it."""


class _NpcRun(NamedTuple):
    situation: Model
    only_turn: tuple[int, str] | None
    """The round and the fighter, if it is for one turn alone."""
    steps_left: int = _MOST_NPC_STEPS


class FightSession:
    def __init__(self, holder: CampaignHolder, throw: Thrower) -> None:
        self.rules = holder.campaign.system.combat
        self.asking = Asking()
        self.watcher = Watcher()
        self.aims = Aims(self.rules)
        self.fight: Fight[Any] | None = None
        self.trouble = ""
        """Why the saved fight cannot go on, if it cannot."""
        self.turn_ended_for = ""
        """The name of the fighter whose turn has just been ended for them. Undo gives it back."""
        self._holder = holder
        self._throw = throw
        self._open: _OpenStep | None = None
        self._run: _NpcRun | None = None
        self._campaign = holder.campaign
        self._is_busy = False
        self._read_fight()

    @property
    def attempt(self) -> Attempt | None:
        """The step that is waiting for an answer."""
        return self._open.attempt if self._open else None

    @property
    def is_playing_npcs(self) -> bool:
        """They have more to do that needs no answer. Call `go_on` when there is time."""
        return self._run is not None and not self._open

    @property
    def fight_so_far(self) -> Fight[Any] | None:
        """With as much of any open step as has been played."""
        return self.attempt.referee.fight if self.attempt else self.fight

    def log(self) -> list[Sequence[LogLine]]:
        """The lines of each saved step, and then those of any open one."""
        done: list[Sequence[LogLine]] = [step.log for step in fighting.steps(self._campaign)]
        referee = self.attempt and self.attempt.referee
        return [*done, log_of(referee.fight, referee.events)] if referee else done

    def start(self, fight: Fight[Any], opening: Step) -> None:
        """Raises `InputError` if the fight cannot start."""
        self._begin("Start", fight, opening)
        self.go_on()

    def play(self, label: str, step: Step, *, is_attack: bool = False) -> None:
        if self.fight and not self._open:
            self._run = None
            try:
                self._begin(label, self.fight, step, is_attack=is_attack)
            except InputError as error:
                self.watcher.told(str(error))
            self.go_on()

    def act(self, action: Action[Any]) -> None:
        if action.is_aimed and action.actor.profile.character.player:
            self.aims.choose(action.actor, action.target)
        self.aims.reconsider()
        self.play(
            _label(action), playing(action.command, action.situation), is_attack=action.group == ATTACKS
        )

    def play_npcs(self, situation: Model | None = None, *, only_one: bool = False) -> None:
        """Until it is a player's turn, or a player character goes down."""
        if self.fight and not self._open:
            only_turn = self.fight.turn if only_one else None
            self._run = _NpcRun(situation or self.rules.situation(), only_turn)
            self.go_on()

    def go_on(self) -> None:
        """Save the open step if it is complete, and play any NPCs for as long as a window can wait."""
        self._is_busy, deadline = True, monotonic() + _SECONDS_AT_A_TIME
        try:
            self._save_if_complete()
            while self._run and not self._open and self._begin_for_npc(self._run):
                self._save_if_complete()
                if monotonic() > deadline:
                    break
        finally:
            self._is_busy = False
        self.watcher.changed()

    def answer(self, value: Any) -> None:
        """Raises `InputError` if the answer is refused."""
        if self._open:
            self._open.attempt.answer(value)
            self.go_on()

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
            self._run = None
            self.go_on()
        else:
            self.cancel()

    def cancel(self) -> None:
        self._open = self._run = None
        self.watcher.changed()

    def undo(self) -> None:
        if self._open or self._run:
            self.cancel()
        else:
            self.aims.reconsider()
            self._apply(fighting.step_back(self._campaign))

    def redo(self) -> None:
        self.aims.reconsider()
        self._apply(fighting.step_forward(self._campaign))

    def catch_up(self) -> None:
        """Call when the campaign may have changed.

        An open step outlives a correction to the sheets, and finishes with its old figures.
        """
        before, self._campaign = self._campaign, self._holder.campaign
        if before is self._campaign:
            return
        if before.of(FightStep) is not self._campaign.of(FightStep):
            self._open, self.turn_ended_for = None, ""
            self._run = self._run if self._is_busy else None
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

    def _begin(self, label: str, fight: Fight[Any], step: Step, *, is_attack: bool = False) -> None:
        asking = self.asking._replace(for_npcs=self._run is None)
        self._open = _OpenStep(label, Attempt(self.rules, fight, step, self._throw, asking), is_attack)

    def _begin_for_npc(self, run: _NpcRun) -> bool:
        """False, and the run is over, if there is no more to play."""
        fight, self._run = self.fight, None
        if not (fight and is_npcs_turn(fight) and run.only_turn in (None, fight.turn)):
            return False
        if not run.steps_left:
            self.watcher.told(f"The NPCs have stopped after {_MOST_NPC_STEPS} actions. Play them to go on.")
            return False
        action = self.aims.advice(fight, self.aims.foe(fight), run.situation).action
        self.aims.reconsider()
        self._run = run._replace(situation=lasting(run.situation), steps_left=run.steps_left - 1)
        self._begin(_label(action), fight, playing(action.command, action.situation))
        return True

    def _save_if_complete(self) -> None:
        if not self._open or self._open.attempt.question:
            return
        (label, attempt, is_attack), before = self._open, self.fight
        referee = attempt.referee
        self._apply(fighting.record(self._campaign, label, referee))
        if is_attack and before and before.turn == referee.fight.turn:
            self._end_turn_if_idle()
        fell = {each.who for each in referee.events if isinstance(each, Fell)}
        down = [each for each in referee.fight.fighters if each.id in fell and each.profile.character.player]
        if self._run and down and is_npcs_turn(referee.fight):
            self._run = None
            self.watcher.told(f"The NPCs have stopped, since {named(down)} went down.")

    def _end_turn_if_idle(self) -> None:
        """As a step of its own, so that Undo gives back what was left of the turn."""
        fight, situation = self.fight, self.rules.situation()
        if not fight or fight.decided or within_reach(self.rules, fight):
            return
        action = self.aims.advice(fight, self.aims.foe(fight), situation).action
        if isinstance(action, EndTurn):
            self._begin(_label(action), fight, playing(action.command, situation))
            self._save_if_complete()
            self.turn_ended_for = "" if self._open else fight.actor.name


def _label(action: Action[Any]) -> str:
    return f"{action.actor.name}: {action.label}"
