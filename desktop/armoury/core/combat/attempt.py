"""A step that may have to wait for people.

Rules never wait. The step is played from its start with the answers so far, and stops at the first
question that has none. So Back is forgetting an answer, and Cancel is dropping the attempt.

People are asked only for real dice and for choices that matter. The rest are assumed, and can be reopened.
"""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from armoury.core.combat.events import Injured
from armoury.core.combat.questions import Blanks, Choice, Question
from armoury.core.combat.referee import Referee, Step
from armoury.core.combat.rules import CombatRules
from armoury.core.combat.state import Fight
from armoury.core.dice import Dice, Throw
from armoury.core.errors import InputError
from armoury.core.source import Roll
from armoury.core.typed_dice import TypedRoll

Thrower = Callable[[Dice], Throw]


class Asking(NamedTuple):
    """Which questions go to people, besides the rolls of sides with real dice."""

    every_roll: bool = False
    routine_choices: bool = False
    for_npcs: bool = True
    """False while the program plays the NPCs."""


class Chosen(NamedTuple):
    """An answer to a choice."""

    place: int
    always: bool = False
    """It stands for this fighter's later choices on the same topic."""


class Assumption(NamedTuple):
    """A choice that no one was asked."""

    number: int
    """Among the step's questions."""
    choice: Choice
    place: int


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
        self._answers: dict[int, Any] = {}
        """By the number of the question, counting those that were not put to anyone."""
        self._reopened: set[int] = set()
        self._thrown: dict[tuple[int, Dice], Throw] = {}
        """The program's own rolls, kept so that going back does not roll them again."""
        self._is_skipping = False
        self._ahead: list[tuple[str, Dice, Throw | None]]
        """Dice that were typed with an earlier roll, each with who threw it."""
        self.referee: Referee
        self._replay()

    @property
    def can_go_back(self) -> bool:
        return bool(self._answers)

    @property
    def has_done_harm(self) -> bool:
        """Whether someone has been injured in this step, so that cancelling it would lose the blow."""
        return any(isinstance(each, Injured) for each in self.referee.events)

    def answer(self, value: TypedRoll | Chosen | Mapping[str, Any]) -> None:
        """Raises `InputError`, and stays at the same question, if the rules refuse the answer."""
        self._answers[self._number] = value
        try:
            self._replay()
        except InputError:
            self.back()
            raise

    def back(self) -> None:
        if self._answers:
            self._answers.popitem()
        self._replay()

    def reopen(self, assumption: Assumption) -> None:
        self._reopened.add(assumption.number)
        self._answers = {number: each for number, each in self._answers.items() if number < assumption.number}
        self._replay()

    def skip_the_rest(self) -> None:
        """Finish with the program's dice and the answers that spend nothing."""
        self._is_skipping = True
        self._replay()

    def roll(self, roll: Roll) -> tuple[Throw, int]:
        self._number += 1
        fight = self.referee.fight
        roller = fight.find(roll.by)
        typed = self._typed_ahead(roll)
        if not typed and (self._asking.every_roll or (roller and roller.side in fight.real_dice)):
            typed = self._ask(roll, TypedRoll())
            self._ahead = [(roll.by, dice, throw) for dice, throw in typed.later_for(roll)]
        typed = typed or TypedRoll()
        key = self._number, roll.dice
        if not typed.throw and key not in self._thrown:
            self._thrown[key] = self._throw(roll.dice)
        return typed.throw or self._thrown[key], typed.modifier

    def choose(self, choice: Choice) -> int:
        self._number += 1
        chooser = self.referee.fight.find(choice.by)
        assert chooser
        keys = [each.key or each.label for each in choice.offers()]
        standing = chooser.standing_answers.get(choice.topic)
        usual = keys.index(standing) if standing in keys else 0
        is_wanted = standing not in keys and self._is_for_people(choice.by, is_routine=choice.routine)
        if not (is_wanted or self._number in self._reopened):
            self.assumptions.append(Assumption(self._number, choice, usual))
            return usual
        chosen: Chosen = self._ask(choice, Chosen(choice.thrifty))
        others = {topic: key for topic, key in chooser.standing_answers.items() if topic != choice.topic}
        chooser.standing_answers = others | ({choice.topic: keys[chosen.place]} if chosen.always else {})
        return chosen.place

    def fill(self, blanks: Blanks) -> Mapping[str, Any]:
        self._number += 1
        is_wanted = self._is_for_people(blanks.by, is_routine=False)
        return blanks.as_they_stand() | (self._ask(blanks, {}) if is_wanted else {})

    def _is_for_people(self, fighter_id: str, *, is_routine: bool) -> bool:
        """An NPC answers for itself, except on a turn that the GM is playing."""
        asking, fighter = self._asking, self.referee.fight.find(fighter_id)
        if is_routine and not asking.routine_choices:
            return False
        if not fighter or fighter.profile.character.player:
            return True
        return asking.for_npcs and (asking.routine_choices or fighter.id == self._start.acting)

    def _typed_ahead(self, roll: Roll) -> TypedRoll | None:
        for place, (by, dice, throw) in enumerate(self._ahead):
            if (by, dice) == (roll.by, roll.dice):
                del self._ahead[place]
                return TypedRoll(throw)
        return None

    def _ask(self, question: Question, default: Any) -> Any:
        if self._number not in self._answers and not self._is_skipping:
            raise _UnansweredError(question)
        return self._answers.get(self._number, default)

    def _replay(self) -> None:
        self._number = 0
        self._ahead = []
        self.assumptions: list[Assumption] = []
        self.referee = Referee(self._rules, self._start.copy(), self)
        self.question: Question | None = None
        """None once the step is complete, and then `referee` holds its result."""
        try:
            self.referee.play(self._step)
        except _UnansweredError as waiting:
            self.question = waiting.question
