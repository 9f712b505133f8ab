"""A step that may have to wait for people.

Rules never wait. The step is played from its start with the answers so far, and stops at the first
question that has none. So Back is forgetting an answer, and Cancel is dropping the attempt.
"""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from armoury.core.combat.questions import Blanks, Choice, Question
from armoury.core.combat.referee import Referee, Step
from armoury.core.combat.rules import CombatRules
from armoury.core.combat.state import Fight
from armoury.core.dice import Dice, Throw
from armoury.core.errors import InputError
from armoury.core.source import Roll

Thrower = Callable[[Dice], Throw]


class Asking(NamedTuple):
    """Which questions go to people, besides the rolls of sides with real dice."""

    every_roll: bool = False
    routine_choices: bool = True
    for_npcs: bool = True


class TypedRoll(NamedTuple):
    """An answer to a roll. With no throw, the program rolls."""

    throw: Throw | None = None
    modifier: int = 0


class _UnansweredError(Exception):
    def __init__(self, question: Question) -> None:
        self.question = question


class Attempt:
    def __init__(
        self, rules: CombatRules[Any], fight: Fight[Any], step: Step, throw: Thrower, asking: Asking
    ) -> None:
        """Raises `InputError` if the step is refused outright."""
        self._rules = rules
        self._start = fight
        self._step = step
        self._throw = throw
        self._asking = asking
        self._answers: list[Any] = []
        self._thrown: dict[tuple[int, Dice], Throw] = {}
        """The program's own rolls, kept so that going back does not roll them again."""
        self._replay()

    @property
    def can_go_back(self) -> bool:
        return bool(self._answers)

    def answer(self, value: TypedRoll | int | Mapping[str, Any]) -> None:
        """Raises `InputError`, and stays at the same question, if the rules refuse the answer."""
        self._answers.append(value)
        try:
            self._replay()
        except InputError:
            self.back()
            raise

    def back(self) -> None:
        del self._answers[-1:]
        self._replay()

    def roll(self, roll: Roll) -> tuple[Throw, int]:
        fight = self.referee.fight
        roller = fight.find(roll.by)
        is_asked = self._asking.every_roll or (roller is not None and roller.side in fight.real_dice)
        typed: TypedRoll = self._next(roll) if is_asked else TypedRoll()
        self._rolls += 1
        key = self._rolls, roll.dice
        if not typed.throw and key not in self._thrown:
            self._thrown[key] = self._throw(roll.dice)
        return typed.throw or self._thrown[key], typed.modifier

    def choose(self, choice: Choice) -> int:
        is_asked = self._is_for_people(choice.by) and (self._asking.routine_choices or not choice.routine)
        return int(self._next(choice)) if is_asked else 0

    def fill(self, blanks: Blanks) -> Mapping[str, Any]:
        return blanks.as_they_stand() | (self._next(blanks) if self._is_for_people(blanks.by) else {})

    def _is_for_people(self, fighter_id: str) -> bool:
        fighter = self.referee.fight.find(fighter_id)
        return self._asking.for_npcs or not fighter or fighter.profile.character.player

    def _next(self, question: Question) -> Any:
        if self._used == len(self._answers):
            raise _UnansweredError(question)
        self._used += 1
        return self._answers[self._used - 1]

    def _replay(self) -> None:
        self._used = self._rolls = 0
        self.referee = Referee(self._rules, self._start.copy(), self)
        self.question: Question | None = None
        """None once the step is complete, and then `referee` holds its result."""
        try:
            self.referee.play(self._step)
        except _UnansweredError as waiting:
            self.question = waiting.question
