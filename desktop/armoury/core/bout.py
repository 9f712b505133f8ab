"""A fight being played: whose turn it is, and a history in which redo never rolls again."""

from collections import Counter
from collections.abc import Sequence
from typing import Any, NamedTuple

from armoury.core.errors import InputError
from armoury.core.fight import Action, CombatRules, Fight, Fighter
from armoury.core.matchup import Profile
from armoury.core.model import Model
from armoury.core.scene import Event, NewRound, Scene, Thrower
from armoury.core.wording import distinct, listed


class Entrant(NamedTuple):
    profile: Profile
    side: int


class Step(NamedTuple):
    label: str
    events: Sequence[Event]
    fight: Fight[Any]
    """The state after the step."""


class Bout:
    def __init__(
        self,
        rules: CombatRules[Any],
        entrants: Sequence[Entrant],
        throw: Thrower,
        *,
        roll_order: bool = False,
    ) -> None:
        """Start a fight. The entrants act in the order given, unless they roll for it."""
        self._rules = rules
        self._throw = throw
        fight = Fight(_fighters(rules, entrants))
        if len(fight.sides_fighting) < 2:
            raise InputError("A fight needs someone who can fight on each side.")
        scene = Scene(throw)
        if roll_order:
            fight.fighters.sort(key=lambda fighter: -rules.roll_for_order(scene, fighter))
        fight.turn = len(fight.fighters) - 1
        self._pass_turn(fight, scene)
        self._done = [Step("Start", scene.events, fight)]
        self._undone: list[Step] = []

    @property
    def fight(self) -> Fight[Any]:
        return self._done[-1].fight

    @property
    def steps(self) -> Sequence[Step]:
        return self._done

    @property
    def decided(self) -> bool:
        return len(self.fight.sides_fighting) < 2

    def actions(self, target: Fighter | None, situation: Model) -> Sequence[Action[Any]]:
        return self._rules.actions(self.fight, target, situation) if self.fight.actor.fighting else []

    def act(self, action: Action[Any]) -> None:
        """Do one of the current `actions`."""
        if action.obstacle:
            raise InputError(action.obstacle)
        fight, scene = self.fight.copy(), Scene(self._throw)
        action.perform(scene, fight.actor, fight.fighter(action.target))
        if not self.decided and len(fight.sides_fighting) < 2:
            standing = [fighter.name for fighter in fight.fighters if fighter.fighting]
            scene.say(f"The fight is over. Still standing: {listed(standing) or 'no one'}.", grave=True)
        self._record(Step(f"{fight.actor.name}: {action.label}", scene.events, fight))

    def end_turn(self) -> None:
        fight, scene = self.fight.copy(), Scene(self._throw)
        self._pass_turn(fight, scene)
        self._record(Step(f"End of {self.fight.actor.name}'s turn", scene.events, fight))

    @property
    def undoable(self) -> Step | None:
        return self._done[-1] if len(self._done) > 1 else None

    @property
    def redoable(self) -> Step | None:
        return self._undone[-1] if self._undone else None

    def undo(self) -> None:
        if self.undoable:
            self._undone.append(self._done.pop())

    def redo(self) -> None:
        if self.redoable:
            self._done.append(self._undone.pop())

    def _record(self, step: Step) -> None:
        self._done.append(step)
        self._undone.clear()

    def _pass_turn(self, fight: Fight[Any], scene: Scene) -> None:
        for _ in fight.fighters:
            fight.turn = (fight.turn + 1) % len(fight.fighters)
            if fight.turn == 0:
                fight.round += 1
                scene.events.append(NewRound(fight.round))
                for fighter in fight.fighters:
                    self._rules.start_round(scene, fighter)
            if fight.actor.fighting:
                return


def _fighters(rules: CombatRules[Any], entrants: Sequence[Entrant]) -> list[Fighter]:
    """A character who enters more than once does so as numbered copies."""
    entries = Counter(entrant.profile.character.id for entrant in entrants)
    seen: Counter[str] = Counter()
    names = []
    for profile, _ in entrants:
        id_ = profile.character.id
        seen[id_] += 1
        names.append(f"{profile.label} {seen[id_]}" if entries[id_] > 1 else profile.label)
    return [
        rules.enter(profile, name, side, entries[profile.character.id] > 1)
        for (profile, side), name in zip(entrants, distinct(names), strict=True)
    ]
